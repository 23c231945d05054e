//! Reading git state.

use rulescope_core::git::Checkout;
use rulescope_core::projects::discover;
use rulescope_core::sandbox::{REPO, Sandbox};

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
