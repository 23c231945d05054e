use rulescope_core::memory::{self, Cause, Situation, Stranded};
use rulescope_core::projects;

use super::*;

const OLD: &str = "/home/u/.claude/projects/-w-old/memory";

fn stranded(sandbox: &Sandbox) -> Vec<Stranded> {
    memory::stranded(
        &sandbox.workspace(),
        &projects::discover(&sandbox.host, &sandbox.files(), &[]),
    )
}

fn reattach(from: &str) -> MemoryIntent {
    MemoryIntent::Reattach { from: from.into(), project: None }
}

#[test]
fn memory_is_stranded_only_once_its_folder_is_gone() {
    let sandbox = Sandbox::with(&[
        (&format!("{OLD}/a.md"), "A."),
        ("~/.claude/projects/-w-my-app/memory/a.md", "A."),
    ]);
    sandbox.folder("/w/my.app").write("~/.claude/projects/-w-empty/memory/MEMORY.md", "");
    assert_eq!(Vec::from_iter(stranded(&sandbox).into_iter().map(|found| found.project)), [None]);
    sandbox
        .write("~/.claude.json", r#"{"projects": {"/w/old": {}, "/w/new/old": {}}}"#)
        .folder("/w/new/old");
    let expected = Stranded {
        folder: OLD.into(),
        project: Some("/w/old".into()),
        cause: Cause::Gone,
        suggested: Some("/w/new/old".into()),
        count: 1,
    };
    assert_eq!(stranded(&sandbox), [expected]);
}

#[test]
#[cfg_attr(windows, ignore = "needs git, which Wine lacks")]
fn a_deleted_worktree_strands_nothing() {
    let sandbox = memory("- [A](a.md)\n", &["a"]);
    sandbox.commit_all(".").git(".", &["worktree", "add", "-q", "../tree"]);
    sandbox.write("~/.claude.json", r#"{"projects": {"/w/tree": {}}}"#);
    for store in ["-w-tree", "-w-repo"] {
        sandbox.write(&format!("~/.claude/projects/{store}/1.jsonl"), "{\"cwd\": \"/w/tree\"}\n");
    }
    std::fs::remove_dir_all(sandbox.on_disk("/w/tree")).unwrap();
    let elsewhere = sandbox.workspace_at("~/");
    assert_eq!(
        memory::stranded(&elsewhere, &projects::discover(&sandbox.host, &sandbox.files(), &[])),
        []
    );
}

#[test]
fn what_a_setting_left_behind_moves_whole() {
    let index = "\u{feff}# Mine\r\n- [A](a.md)\r\n- A fact.";
    let sandbox = memory(index, &["a"]);
    sandbox.write("~/.claude/settings.json", r#"{"autoMemoryDirectory": "~/notes"}"#);
    assert_eq!(stranded(&sandbox)[0].cause, Cause::Moved);
    apply(&sandbox, reattach(MEMORY));
    assert_eq!(sandbox.read("~/notes/MEMORY.md"), index);
    assert_eq!(stranded(&sandbox), []);
}

#[test]
fn reattaching_merges_without_losing_either_side() {
    let sandbox =
        memory("# Memory\n- [Same](same.md)\n- [Clash](clash.md) — new\n", &["same", "clash"]);
    sandbox.write(
        &format!("{OLD}/MEMORY.md"),
        "# Memory\n- [Same](same.md)\n- [Clash](clash.md) — old\n- A bare fact.\n",
    );
    sandbox.write(&format!("{OLD}/same.md"), sandbox.read(&file("same")));
    sandbox
        .write(&format!("{OLD}/clash.md"), "The old side.\n")
        .write(&format!("{OLD}/loose.md"), "See [[clash]].\n");
    apply(&sandbox, reattach(OLD));
    assert_eq!(
        sandbox.read(&file(INDEX)),
        "# Memory\n- [Same](same.md)\n- [Clash](clash.md) — new\n- [Clash](clash-2.md) — old\n- A bare fact.\n- [loose](loose.md) — See clash-2.\n"
    );
    assert_eq!(sandbox.read(&file("loose")), "See [[clash-2]].\n");
    assert_eq!(sandbox.read(&file("clash-2")), "The old side.\n");
    assert_eq!(stranded(&sandbox), []);
    assert_eq!(refusal(&sandbox, reattach(MEMORY)), "memory-error-same-folder");
}

#[test]
fn projects_whose_names_collide_share_memory() {
    let sandbox = Sandbox::with(&[(
        "~/.claude.json",
        r#"{"projects": {"/w/甲乙": {}, "/w/丙丁": {}, "/w/repo": {}}}"#,
    )]);
    sandbox.folder("/w/甲乙").folder("/w/丙丁");
    let shared = |start| {
        Situation::of(
            &sandbox.workspace_at(start),
            &projects::discover(&sandbox.host, &sandbox.files(), &[]),
        )
        .shared
    };
    let found = shared("/w/甲乙").unwrap();
    assert_eq!((found.by_name, found.projects), (true, vec!["/w/丙丁".into()]));
    assert_eq!(shared("/w/repo"), None);
}

#[test]
fn a_folder_whose_setting_is_overruled_is_stranded_unless_another_project_reads_it() {
    let sandbox = Sandbox::with(&[
        ("~/.claude/settings.json", r#"{"autoMemoryDirectory": "~/notes"}"#),
        (".claude/settings.local.json", r#"{"autoMemoryDirectory": "/w/repo/notes"}"#),
        ("~/notes/MEMORY.md", "- [A](a.md)\n"),
        ("~/notes/a.md", "A.\n"),
    ]);
    let found = stranded(&sandbox).remove(0);
    assert_eq!((&found.folder, found.cause), (&sandbox.path("~/notes"), Cause::Moved));
    let workspace = sandbox.workspace();
    let plan = memory::plan(&workspace, &reattach("/home/u/notes")).unwrap();
    assert!(change::Proposal::for_window(&workspace, plan).is_ok());
    sandbox.folder("/w/other").write("~/.claude.json", r#"{"projects": {"/w/other": {}}}"#);
    assert_eq!(stranded(&sandbox), []);
}

#[test]
fn other_files_move_along_unless_their_name_is_taken() {
    let sandbox = memory("", &[]);
    let (old, new) = (|name| format!("{OLD}/{name}"), |name| format!("{MEMORY}/{name}"));
    sandbox.write(&old("a.md"), "![](img/a.png) [run](run.sh)\n").write(&old("img/a.png"), [0xff]);
    sandbox.write(&old("run.sh"), "old").write(&new("run.sh"), "new");
    sandbox.write(&old("same.txt"), "same").write(&new("same.txt"), "same");
    let before = snapshot(&sandbox);
    apply(&sandbox, reattach(OLD));
    assert_eq!(sandbox.read(&file("a")), "![](img/a.png) [run](../../-w-old/memory/run.sh)\n");
    assert_eq!(std::fs::read(sandbox.on_disk(&new("img/a.png"))).unwrap(), [0xff]);
    assert!(!sandbox.exists(&old("img/a.png")) && !sandbox.exists(&old("same.txt")));
    assert_eq!(sandbox.read(&new("run.sh")), "new");
    change::perform(&sandbox.workspace(), change::ChangesIntent::Undo { id: None }).unwrap();
    assert_eq!(snapshot(&sandbox), before);
}

#[test]
fn a_folder_that_a_repository_chose_gets_only_markdown() {
    let sandbox = memory("- [A](a.md)\n", &["a"]);
    sandbox.write(&format!("{MEMORY}/run.sh"), "x");
    sandbox.write(".claude/settings.json", r#"{"autoMemoryDirectory": "/w/repo/notes"}"#);
    apply(&sandbox, reattach(MEMORY));
    assert!(sandbox.exists("notes/a.md") && !sandbox.exists("notes/run.sh"));
}
