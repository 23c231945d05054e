//! Finding projects.

use rulescope_core::projects::discover;
use rulescope_core::sandbox::Sandbox;

#[test]
fn projects_come_from_state_and_transcripts_never_from_folder_names() {
    let sandbox = Sandbox::with(&[
        ("~/.claude.json", r#"{"projects": {"/w/repo": {}, "/w/gone": {}}}"#),
        (
            "~/.claude/projects/-w---/1.jsonl",
            "{\"type\":\"summary\"}\nhalf a line\n{\"cwd\":\"/w/甲乙\"}\n",
        ),
        ("~/.claude/projects/-w-other/memory/MEMORY.md", "- fact"),
    ]);
    sandbox.folder("/w/甲乙").folder("/w/other");
    let found = discover(&sandbox.host, &sandbox.files(), &[]);
    let found = Vec::from_iter(found.iter().map(|project| (project.name.as_str(), project.exists)));
    assert_eq!(found, [("甲乙", true), ("gone", false), ("repo", true)]);
}

#[cfg(windows)]
#[test]
fn a_drive_letter_in_either_case_names_one_project() {
    use rulescope_core::{Files, Host, Workspace, paths};

    let sandbox = Sandbox::with(&[("CLAUDE.md", "@~/shared.md"), ("~/shared.md", "Shared")]);
    let (repo, written) = (sandbox.on_disk("."), paths::slashed(&sandbox.on_disk(".")));
    let lower = written[..1].to_lowercase() + &written[1..];
    let state = serde_json::json!({"projects": {&written: {}, &lower: {"hasClaudeMdExternalIncludesApproved": true}}});
    sandbox.write("~/.claude.json", state.to_string());
    let host =
        Host::new(sandbox.on_disk("~/"), sandbox.on_disk("/managed"), sandbox.on_disk("/data"));
    assert_eq!(discover(&host, &Files::disk(), &[]).len(), 1);

    let verbatim = std::fs::canonicalize(&repo).unwrap();
    let workspace = Workspace::open(host, Files::disk(), &verbatim).unwrap();
    assert_eq!(workspace.start, repo);
    assert!(workspace.report().launch.iter().any(|entry| entry.text() == "Shared"));
}
