//! `loads` and `why`, and what every command shares.

use rulescope_core::sandbox::Sandbox;

use crate::machine::Machine;

fn project() -> Sandbox {
    Sandbox::with(&[
        ("~/.claude/CLAUDE.md", "- Be brief.\n"),
        ("CLAUDE.md", "<!-- note -->\n@docs/a.md\n"),
        ("docs/a.md", "Design.\n"),
        ("AGENTS.md", "Agents.\n"),
        (".claude/rules/ts.md", "---\npaths: \"*.ts\"\n---\nTypes.\n"),
        ("src/a.ts", ""),
    ])
}

#[test]
fn loads_lists_each_verdict_with_its_reason() {
    let run = project().run(&["loads"]);
    for expected in [
        "At launch: 3 files",
        "└ docs/a.md",
        "Imported by CLAUDE.md:2",
        "matches *.ts",
        "Shadowed by CLAUDE.md",
        "/context",
    ] {
        assert!(run.stdout.contains(expected), "{expected} in\n{}", run.stdout);
    }
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
}

#[test]
fn loads_gives_json_with_the_text_that_claude_gets() {
    let json =
        project().run(&["loads", "--json", "--read", "src/a.ts", "--read", "src/a.ts"]).json();
    assert_eq!(
        (&json["launch"][1]["scope"], &json["launch"][1]["text"]),
        (&"project".into(), &"@docs/a.md".into())
    );
    assert_eq!(json["reads"][0]["loads"][0]["text"], "Types.");
    assert_eq!(json["reads"][1]["loads"], serde_json::json!([]));
    assert_eq!(json["on_demand"][0]["patterns"][0], "*.ts");
    assert_eq!(json["not_loaded"][0]["reason"]["kind"], "shadowed");
}

#[test]
fn the_release_shows_with_its_origin_and_coverage() {
    let sandbox = project();
    assert_eq!(sandbox.run(&["loads", "--json"]).json()["release"]["origin"], "newest-known");
    let run = sandbox.run(&["loads", "--claude-version", "3.0.0"]);
    assert!(
        run.stdout.contains("3.0.0 (from --claude-version)")
            && run.stdout.contains("newer than any"),
        "{}",
        run.stdout
    );
}

#[test]
fn why_explains_instruction_files_and_others() {
    let sandbox = project();
    let run = sandbox.run(&["why", "AGENTS.md", "--claude-version", "2.1.276"]);
    assert!(
        run.stdout.contains("does not load") && run.stdout.contains("needs Claude Code 2.1.277"),
        "{}",
        run.stdout
    );
    assert_eq!(
        sandbox.run(&["-C", "docs", "why", "../CLAUDE.md", "--json"]).json()["reason"]["kind"],
        "parent-folder"
    );
    assert_eq!(
        sandbox.run(&["why", "src/a.ts", "--json"]).json()["loads"][0]["patterns"][0],
        "*.ts"
    );
}

#[test]
fn bad_arguments_name_their_cause_and_exit_2() {
    let sandbox = project();
    for (args, expected) in [
        (&["why", "gone.md"][..], "gone.md does not exist"),
        (&["loads", "-C", "gone"], "gone is not a folder"),
        (&["loads", "--settings", "gone.json"], "gone.json does not exist"),
        (&["loads", "--setting-sources", "team"], "team"),
        (&["loads", "--claude-version", "new"], "new"),
        (&["lods"], "lods"),
    ] {
        let run = sandbox.run(args);
        assert!(
            run.code == 2 && run.stdout.is_empty() && run.stderr.contains(expected),
            "{args:?}: {}",
            run.stderr
        );
    }
}

#[cfg(unix)]
#[test]
fn a_repository_cannot_drive_the_terminal() {
    let sandbox =
        Sandbox::with(&[(".claude/rules/\x1b[2J.md", "---\npaths: \"\\e]0;x\\a\"\n---\nR")]);
    let output = sandbox.command(&["loads"]).env("CLICOLOR_FORCE", "1").output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(
        text.contains("␛[2J") && !text.contains("\x1b[2J") && !text.contains("\x1b]"),
        "{text}"
    );
}

#[test]
fn looking_writes_nothing() {
    let sandbox = project();
    assert_eq!((sandbox.run(&["loads"]).code, sandbox.run(&["why", "CLAUDE.md"]).code), (0, 0));
    assert!(!sandbox.exists("/data") && !sandbox.exists("~/.claude.json"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_system_language_chooses_the_catalogue() {
    let output = project().command(&["loads"]).env("LANG", "zh_CN.UTF-8").output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("启动时加载：3 个文件"));
}
