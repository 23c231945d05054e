//! `rulescope move`.

use rulescope_core::sandbox::Sandbox;

use crate::machine::Machine;

const USER: &str = "~/.claude/CLAUDE.md";
const TEXT: &str = "## Style\n- Use tabs.\n- Be brief.\n\n## Never\n- Push to main.\n";

fn project() -> Sandbox {
    Sandbox::with(&[("CLAUDE.md", TEXT)])
}

#[track_caller]
fn apply(sandbox: &Sandbox, arguments: &str) {
    let run =
        sandbox.run(&[&["move", "--yes"], &arguments.split(' ').collect::<Vec<_>>()[..]].concat());
    assert_eq!(run.code, 0, "{}", run.stderr);
}

#[test]
fn without_yes_it_only_previews() {
    let sandbox = project();
    let run = sandbox.run(&["move", "CLAUDE.md:6", "--to", "user"]);
    assert_eq!(run.code, 3);
    for words in ["Move 1 rule", "your team in repo", "at launch, as before", "Push to main."] {
        assert!(run.stdout.contains(words), "{words}: {}", run.stdout);
    }
    assert!(sandbox.read("CLAUDE.md") == TEXT && !sandbox.exists(USER));
}

#[test]
fn moves_and_undoes() {
    let sandbox = project();
    apply(&sandbox, "CLAUDE.md:6 CLAUDE.md:2 --to user");
    assert_eq!(sandbox.read(USER), "## Style\n\n- Use tabs.\n\n## Never\n\n- Push to main.\n");
    assert_eq!(sandbox.run(&["undo", "--yes"]).code, 0);
    assert!(sandbox.read("CLAUDE.md") == TEXT && !sandbox.exists(USER));
}

#[test]
fn copies_to_a_rules_file_with_paths() {
    let sandbox = project();
    apply(&sandbox, "CLAUDE.md:2 --to project --copy --paths **/*.go --paths Makefile");
    assert_eq!(
        sandbox.read(".claude/rules/go.md"),
        "---\npaths:\n  - \"**/*.go\"\n  - \"Makefile\"\n---\n\n## Style\n\n- Use tabs.\n"
    );
    assert_eq!(sandbox.read("CLAUDE.md"), TEXT);
}

#[test]
fn reorders_and_reaches_folders_and_other_projects() {
    let sandbox = project();
    sandbox.folder("web").folder("/w/other");
    apply(&sandbox, "CLAUDE.md:3 --to CLAUDE.md --before 2");
    apply(&sandbox, "CLAUDE.md:5 --to web");
    apply(&sandbox, "CLAUDE.md --to project --project ../other");
    assert_eq!(sandbox.read("web/CLAUDE.md"), "## Never\n\n- Push to main.\n");
    assert_eq!(sandbox.read("/w/other/CLAUDE.md"), "## Style\n\n- Be brief.\n- Use tabs.\n");
}

#[test]
fn errors_name_the_cause_and_change_nothing() {
    let sandbox = project();
    sandbox.write("gbk.md", b"- \xb9\xe6\xd4\xf2\n");
    for (arguments, words) in [
        ("CLAUDE.md:4 --to user", "Line 4 of"),
        ("CLAUDE.md:99 --to user", "no line 99"),
        ("CLAUDE.md:two --to user", "FILE:LINE"),
        ("gone.md:1 --to user", "gone.md"),
        ("gbk.md:1 --to user", "UTF-8"),
        ("CLAUDE.md:2 --to gbk.md", "UTF-8"),
        ("CLAUDE.md:2 --to usr", "no destination"),
        ("CLAUDE.md:2 --to project", "already in"),
        ("CLAUDE.md:2 --to user --after 1", "need a file"),
        ("CLAUDE.md:2 --to CLAUDE.local.md --paths *.ts", "rules folder"),
    ] {
        let run = sandbox
            .run(&[&["move", "--yes"], &arguments.split(' ').collect::<Vec<_>>()[..]].concat());
        assert!(run.code == 2 && run.stderr.contains(words), "{arguments}: {}", run.stderr);
    }
    assert_eq!(sandbox.read("CLAUDE.md"), TEXT);
}
