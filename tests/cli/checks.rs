use rulescope_core::sandbox::Sandbox;
use serde_json::json;

use crate::machine::Machine;

const RULE: &str = ".claude/rules/react.md";
const GLOBS: &str = "---\nglobs: \"*.tsx\"\n---\n\n- Keep components small.\n";

fn project() -> Sandbox {
    let sandbox = Sandbox::with(&[(RULE, GLOBS), ("app.tsx", "")]);
    let known = json!({"projects": {sandbox.on_disk(".").to_string_lossy(): {}}});
    sandbox.write("~/.claude.json", known.to_string()).commit_all(".");
    sandbox
}

#[test]
fn prints_path_and_line_and_fails_on_errors() {
    let run = project().run(&["check"]);
    assert_eq!(run.code, 1);
    let first = run.stdout.lines().next().unwrap().replace('\\', "/");
    assert!(
        first.starts_with(".claude/rules/react.md:2: error: ")
            && first.ends_with("[rule-always-loads]"),
        "{first}"
    );
}

#[test]
fn json_has_the_documented_fields() {
    let sandbox = project();
    let finding = &sandbox.run(&["check", "--repo-only", "--json"]).json()["findings"][0];
    assert_eq!(
        [&finding["check"], &finding["severity"], &finding["line"]],
        [&json!("rule-always-loads"), &json!("error"), &json!(2)]
    );
    assert_eq!(finding["path"], json!(sandbox.on_disk(RULE)));
    assert!(finding["text"].as_str().unwrap().contains("always loads"));
}

#[test]
fn fail_on_sets_the_level() {
    let sandbox =
        Sandbox::with(&[("CLAUDE.md", "- Be brief.\n"), ("AGENTS.md", "- Run the tests.\n")]);
    let code = |level| sandbox.run(&["check", "--fail-on", level]).code;
    assert_eq!(["error", "warning", "hint", "never", "loud"].map(code), [0, 1, 1, 0, 2]);
    assert_eq!(Sandbox::default().run(&["check", "--fail-on", "hint"]).code, 0);
}

#[test]
fn fix_asks_first_and_can_be_undone() {
    let sandbox = project();
    assert_eq!(sandbox.run(&["check", "--fix"]).code, 3);
    let preview = sandbox.run(&["check", "--fix", "--json"]);
    assert_eq!((preview.code, &preview.json()["fix"]["applied"]), (3, &json!(false)));
    assert_eq!(sandbox.read(RULE), GLOBS);
    assert_eq!(sandbox.run(&["check", "--fix", "--yes"]).code, 0);
    assert_eq!(sandbox.read(RULE), GLOBS.replace("globs", "paths"));
    sandbox.run(&["undo", "--yes"]);
    assert_eq!(sandbox.read(RULE), GLOBS);
}

#[test]
fn fix_for_all_projects_leaves_tracked_files_unless_asked() {
    let sandbox = project();
    let home = sandbox.on_disk("~/");
    let all = ["check", "--all", "--fix", "--yes", "-C", home.to_str().unwrap()];
    assert!(sandbox.run(&all).stderr.contains("--tracked"));
    assert_eq!(sandbox.read(RULE), GLOBS);
    assert_eq!(sandbox.run(&[&all[..], &["--tracked"]].concat()).code, 0);
    assert_ne!(sandbox.read(RULE), GLOBS);
}

#[test]
fn a_hint_is_dismissed_for_good_but_not_in_ci() {
    let sandbox = Sandbox::with(&[("AGENTS.md", "- Run the tests.\n")]);
    let hint =
        sandbox.commit_all(".").run(&["check", "--json"]).json()["findings"][0]["id"].clone();
    assert_eq!(sandbox.run(&["check", "--dismiss", "unknown"]).code, 2);
    sandbox.run(&["check", "--dismiss", hint.as_str().unwrap()]);
    assert_eq!(sandbox.run(&["check", "--json"]).json()["findings"], json!([]));
    assert_eq!(sandbox.run(&["check", "--repo-only", "--json"]).json()["counts"]["hints"], 1);
}

#[test]
fn a_file_cannot_drive_the_terminal() {
    let run = Sandbox::with(&[("CLAUDE.md", "@gone\u{1b}c.md\n")]).run(&["check"]);
    assert!(
        run.stdout.contains("import-missing") && !run.stdout.contains('\u{1b}'),
        "{}",
        run.stdout
    );
}
