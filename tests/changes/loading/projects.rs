//! Finding projects, and reading git state.

use rulescope_core::git::Checkout;
use rulescope_core::projects::discover;
use rulescope_core::sandbox::{REPO, Sandbox};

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

#[cfg(unix)]
#[test]
fn worktrees_and_subfolders_are_one_project() {
    let state = r#"{"projects": {"/w/repo/pkg": {}, "/w/tree": {}}}"#;
    let sandbox = Sandbox::with(&[("~/.claude.json", state), ("pkg/a", "")]);
    sandbox.commit_all(REPO).git(REPO, &["worktree", "add", "-q", "../tree"]);
    let found = discover(&sandbox.host, &sandbox.files(), &[]);
    assert_eq!((found.len(), &found[0].root, found[0].starts.len()), (1, &sandbox.path(REPO), 2));
    let branches = Vec::from_iter(found[0].worktrees.iter().map(|tree| tree.branch.as_deref()));
    assert_eq!(branches, [Some("main"), Some("tree")]);
}

#[cfg(unix)]
#[test]
fn tracked_and_ignored_files_are_known_without_running_git() {
    let sandbox = Sandbox::with(&[
        ("CLAUDE.md", "C"),
        (".gitignore", "*.log\r\n"),
        ("a/.gitignore", "!kept.log\n"),
        ("~/.gitconfig", "[core]\n\texcludesFile = ~/ignore\n"),
        ("~/ignore", "CLAUDE.local.md\n"),
    ]);
    let files = sandbox.commit_all(REPO).write(".git/info/exclude", "/private/\n").files();
    let checkout = Checkout::find(&files, &sandbox.path("a")).unwrap();
    let tracked =
        ["CLAUDE.md", "new.md"].map(|path| checkout.tracked(&files).contains(&sandbox.path(path)));
    assert_eq!(tracked, [true, false]);
    let ignores = checkout.ignores(&files, &sandbox.host.home);
    let paths = ["a/x.log", "a/kept.log", "private/x", "CLAUDE.local.md", "CLAUDE.md"];
    assert_eq!(
        paths.map(|path| ignores.contains(&sandbox.path(path), false)),
        [true, false, true, true, false]
    );
}
