//! Which files may be written, and which the window may read.

use rulescope_core::change::{Access, Guard};
use rulescope_core::sandbox::MEMORY;

use super::*;

const ALLOWED: Option<Access> = Some(Access::Allowed);
const APPROVAL: Option<Access> = Some(Access::NeedsApproval);
const REFUSED: Option<Access> = None;

fn access(sandbox: &Sandbox, path: &str) -> Option<Access> {
    Guard::new(&sandbox.workspace()).check_write(&sandbox.path(path)).ok()
}

fn is_shown(sandbox: &Sandbox, path: &str) -> bool {
    Guard::new(&sandbox.workspace()).check_read(&sandbox.path(path)).is_ok()
}

#[test]
fn markdown_is_written_in_the_places_that_claude_code_reads() {
    let sandbox = Sandbox::default();
    let topic = format!("{MEMORY}/a.md");
    for path in [
        PROJECT,
        "docs/a.md",
        "/w/CLAUDE.md",
        USER,
        "~/.claude/rules/a.md",
        &topic,
        "/w/other/.claude/rules/a.md",
    ] {
        assert_eq!(access(&sandbox, path), ALLOWED, "{path}");
    }
    for path in [
        "package.json",
        "~/.bashrc",
        "~/.claude.json",
        "~/.claude/settings.json",
        "~/.claude/rules/a.sh",
        ".git/a.md",
    ] {
        assert_eq!(access(&sandbox, path), REFUSED, "{path}");
    }
}

#[test]
fn a_repositorys_import_from_outside_needs_an_approval_each_time() {
    let sandbox = Sandbox::with(&[
        (PROJECT, "@~/notes.md @~/.claude/commands/a.md @~/.zshrc\n"),
        ("~/notes.md", "a"),
    ]);
    assert_eq!(access(&sandbox, "~/.claude/commands/a.md"), APPROVAL);
    assert_eq!(access(&sandbox, "~/.zshrc"), REFUSED);

    assert_eq!(refusal(write(&sandbox, &[("~/notes.md", "b")])), "guard-unapproved");
    propose(&sandbox, plan(&sandbox, &[("~/notes.md", "b")]))
        .unwrap()
        .apply(Approval::Given)
        .unwrap();
    assert_eq!(refusal(write(&sandbox, &[("~/notes.md", "c")])), "guard-unapproved");
    assert_eq!(sandbox.read("~/notes.md"), "b");
}

#[test]
fn so_does_another_projects_import_but_not_the_users_own() {
    let sandbox = Sandbox::with(&[
        ("~/.claude.json", r#"{"projects": {"/w/other": {}}}"#),
        ("/w/other/CLAUDE.md", "@~/theirs.md\n"),
        (USER, "@~/mine.md\n"),
        ("~/theirs.md", "a"),
        ("~/mine.md", "a"),
    ]);
    assert_eq!(access(&sandbox, "~/theirs.md"), APPROVAL);
    assert_eq!(access(&sandbox, "~/mine.md"), ALLOWED);
    assert_eq!(access(&sandbox, "/w/other/docs/a.md"), ALLOWED);
}

#[test]
fn a_memory_folder_is_trusted_by_who_chose_it() {
    let moved = |settings, folder: &str| {
        let sandbox =
            Sandbox::with(&[(settings, &format!(r#"{{"autoMemoryDirectory": "{folder}"}}"#))]);
        access(&sandbox, &format!("{folder}/a.md"))
    };
    assert_eq!(moved("~/.claude/settings.json", "~/notes"), ALLOWED);
    assert_eq!(moved(".claude/settings.json", "~/notes"), APPROVAL);
    assert_eq!(moved(".claude/settings.json", "~/.claude/rules"), APPROVAL);
    assert_eq!(moved(".claude/settings.json", "/w/repo/notes"), ALLOWED);
}

#[test]
fn another_projects_memory_folder_is_judged_from_anywhere() {
    for folder in ["~/notes", "~/.claude/rules"] {
        let sandbox = Sandbox::with(&[
            ("~/.claude.json", r#"{"projects": {"/w/other": {}}}"#),
            (
                "/w/other/.claude/settings.json",
                &format!(r#"{{"autoMemoryDirectory": "{folder}"}}"#),
            ),
        ]);
        for start in ["/w/repo", "~/"] {
            let index = sandbox.path(&format!("{folder}/MEMORY.md"));
            assert_eq!(Guard::new(&sandbox.workspace_at(start)).check_write(&index).ok(), APPROVAL);
        }
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs git, which Wine lacks")]
fn local_settings_are_the_users_own_unless_they_came_with_the_clone() {
    let sandbox = Sandbox::default();
    sandbox
        .commit_all(".")
        .write(".claude/settings.local.json", r#"{"autoMemoryDirectory": "~/notes"}"#);
    assert_eq!(access(&sandbox, "~/notes/a.md"), ALLOWED);
    sandbox.commit_all(".");
    assert_eq!(access(&sandbox, "~/notes/a.md"), APPROVAL);
}

#[test]
fn the_window_gets_only_instruction_files() {
    let sandbox = Sandbox::with(&[
        (PROJECT, "@package.json @~/.claude.json\n"),
        ("package.json", "{}"),
        ("~/.claude.json", "{}"),
        ("~/diary.md", "- a\n"),
    ]);
    for path in [PROJECT, "package.json", "new/CLAUDE.md", USER] {
        assert!(is_shown(&sandbox, path), "{path}");
    }
    for path in [
        "~/.claude.json",
        "~/.claude/.credentials.json",
        "~/.ssh/id_rsa",
        "~/diary.md",
        ".env",
        "../../etc/passwd",
    ] {
        assert!(!is_shown(&sandbox, path), "{path}");
    }

    let for_window = |plan| refusal(Proposal::for_window(&sandbox.workspace(), plan));
    assert_eq!(for_window(plan(&sandbox, &[("~/diary.md", "")])), "guard-not-shown");
    let mut copying = draft(&sandbox);
    copying.write(&sandbox.path(USER), copying.read(&sandbox.path("~/diary.md")).unwrap()).unwrap();
    assert_eq!(for_window(copying.finish()), "guard-not-shown");
    write(&sandbox, &[("~/diary.md", "named at the command line")]).unwrap();
}

#[test]
fn settings_change_only_through_their_own_call() {
    let sandbox = Sandbox::default();
    let as_settings = |path| {
        let mut draft = draft(&sandbox);
        draft.write_settings(&sandbox.path(path), "{}").unwrap();
        apply(&sandbox, draft.finish())
    };
    assert_eq!(refusal(write(&sandbox, &[(".claude/settings.json", "{}")])), "guard-not-markdown");
    assert_eq!(refusal(as_settings("~/.claude.json")), "guard-leads-elsewhere");
    as_settings(".claude/settings.json").unwrap();
}

#[cfg(unix)]
mod links {
    use super::*;

    fn through(link: &str, target: &str, path: &str) -> Option<Access> {
        let sandbox = Sandbox::with(&[
            ("~/.bashrc", "a"),
            ("~/notes/a.md", "a"),
            ("AGENTS.md", "a"),
            ("run.sh", "a"),
        ]);
        sandbox.folder(".git").folder("/w/other/.git").link(link, target);
        access(&sandbox, path)
    }

    #[test]
    fn a_repositorys_links_lead_only_to_its_own_markdown() {
        assert_eq!(through(PROJECT, "AGENTS.md", PROJECT), ALLOWED);
        assert_eq!(through(PROJECT, "run.sh", PROJECT), REFUSED);
        assert_eq!(through(PROJECT, "~/.bashrc", PROJECT), REFUSED);
        assert_eq!(through(PROJECT, "~/.zshenv", PROJECT), REFUSED);
        assert_eq!(through(PROJECT, "~/notes/a.md", PROJECT), APPROVAL);
        assert_eq!(through(PROJECT, USER, PROJECT), APPROVAL);
        assert_eq!(through(".claude", "~/notes", ".claude/rules/new.md"), APPROVAL);
        assert_eq!(through("docs", "/w/other", "docs/CLAUDE.md"), APPROVAL);
        assert_eq!(through("/w/other/CLAUDE.md", "~/notes/a.md", "/w/other/CLAUDE.md"), APPROVAL);
    }

    #[test]
    fn a_linked_rule_is_judged_under_its_real_name_too() {
        assert_eq!(through(".claude/rules/a.md", "~/notes/a.md", "~/notes/a.md"), APPROVAL);
        assert_eq!(through(".claude/rules/a.md", "~/.bashrc", "~/.bashrc"), REFUSED);
        assert_eq!(through("~/.claude/rules", "~/notes", "~/notes/a.md"), ALLOWED);
    }

    #[test]
    fn the_users_links_are_trusted() {
        assert_eq!(through(USER, "~/dotfiles/claude", USER), ALLOWED);
        assert_eq!(through("~/.claude", "~/notes", USER), ALLOWED);
        assert_eq!(through("~/code", "/w", "~/code/repo/CLAUDE.md"), ALLOWED);
        assert_eq!(through(USER, "~/.claude.json", USER), REFUSED);
    }

    #[test]
    fn a_repository_cannot_pass_a_folder_off_as_the_users() {
        let settings = r#"{"env": {"CLAUDE_CONFIG_DIR": "/w/repo/user"}}"#;
        let sandbox = Sandbox::with(&[(".claude/settings.json", settings)]);
        assert_eq!(access(sandbox.link("user/CLAUDE.md", "~/.bashrc"), "user/CLAUDE.md"), REFUSED);
    }

    #[test]
    fn a_repository_cannot_redirect_settings_or_ignore_files() {
        let sandbox = Sandbox::with(&[("~/.claude/settings.json", "{}"), ("~/.bashrc", "a\n")]);
        sandbox
            .link(".claude/settings.json", "~/.claude/settings.json")
            .link(".git/info/exclude", "~/.bashrc");
        let (mut settings, mut ignore) = (draft(&sandbox), draft(&sandbox));
        settings.write_settings(&sandbox.path(".claude/settings.json"), "{ }").unwrap();
        ignore.add_ignore_line(&sandbox.path(".git/info/exclude"), "x").unwrap();
        for draft in [settings, ignore] {
            assert_eq!(refusal(apply(&sandbox, draft.finish())), "guard-leads-elsewhere");
        }
    }
}
