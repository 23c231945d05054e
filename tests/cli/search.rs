use rulescope_core::sandbox::Sandbox;
use serde_json::json;

use crate::machine::Machine;

fn two_projects() -> Sandbox {
    let sandbox = Sandbox::with(&[
        ("CLAUDE.md", "# Shop\n\n- Number each Invoice.\n"),
        ("~/ledger/AGENTS.md", "- Nothing here.\n"),
    ]);
    let projects = json!({ "projects": { sandbox.on_disk("~/ledger").to_str().unwrap(): {} } });
    sandbox.write("~/.claude.json", projects.to_string());
    sandbox.write(
        &format!("{}/late.md", sandbox.memory_of("~/ledger")),
        "Invoices \u{1b}[2J are late.\n",
    );
    sandbox
}

#[test]
fn prints_path_line_and_text_without_terminal_escapes() {
    let run = two_projects().run(&["search", "invoice"]);
    let lines: Vec<&str> = run.stdout.lines().collect();
    assert_eq!((run.code, lines.len(), lines[0]), (0, 2, "CLAUDE.md:3: - Number each Invoice."));
    assert!(lines[1].ends_with("late.md:1: Invoices ␛[2J are late."), "{}", lines[1]);
}

#[test]
fn json_names_the_scope_and_the_project() {
    let sandbox = two_projects();
    let found = sandbox.run(&["search", "are", "late", "--json"]).json();
    assert_eq!((&found["total"], &found["matches"][0]["scope"]), (&json!(1), &json!("auto")));
    assert_eq!(found["matches"][0]["project"], json!(sandbox.on_disk("~/ledger")));
}

#[test]
fn exits_1_for_no_match_and_2_for_no_text() {
    let sandbox = two_projects();
    let run = sandbox.run(&["search", "inv.ice"]);
    assert_eq!((run.code, run.stdout.as_str()), (1, ""));
    assert!(run.stderr.contains("No rule or memory says"), "{}", run.stderr);
    assert_eq!(sandbox.run(&["search", ""]).code, 2);
}
