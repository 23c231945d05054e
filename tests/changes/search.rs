//! Repeated rules, from finding them to keeping them once.

use rulescope_core::change::{self, ChangesIntent};
use rulescope_core::repeats::{self, Repeat, RepeatsIntent};
use rulescope_core::sandbox::Sandbox;
use rulescope_core::settings::memory::folder_name;
use rulescope_core::{overview, paths, projects};

const USER: &str = "~/.claude/CLAUDE.md";

fn repeats_in(sandbox: &Sandbox, folders: &[&str]) -> Vec<Repeat> {
    let known: serde_json::Map<_, _> = folders
        .iter()
        .map(|path| (paths::slashed(&sandbox.path(path)), serde_json::json!({})))
        .collect();
    sandbox.write("~/.claude.json", serde_json::json!({ "projects": known }).to_string());
    let projects = projects::discover(&sandbox.host, &sandbox.files(), &[]);
    repeats::find(&overview::workspaces(&sandbox.host.clone().into(), &sandbox.files(), &projects))
}

/// Writes one memory with its index line, and returns the folder.
fn remember(sandbox: &Sandbox, project: &str, body: &str) -> String {
    let folder = format!(
        "~/.claude/projects/{}/memory",
        folder_name(&sandbox.folder(project).path(project))
    );
    sandbox.write(
        &format!("{folder}/habit.md"),
        format!("---\nname: habit\ntype: feedback\n---\n\n{body}\n"),
    );
    sandbox.write(&format!("{folder}/MEMORY.md"), "- A fact.\n- [Habit](habit.md)\n");
    folder
}

#[test]
fn one_action_keeps_a_habit_in_user_and_leaves_team_files_alone() {
    let sandbox = Sandbox::with(&[
        ("~/a/CLAUDE.md", "## Tools\r\n\r\n- Use pnpm, not npm.\r\n"),
        ("~/b/CLAUDE.local.md", "- Keep this.\n- Use pnpm, not npm.\n"),
    ]);
    let memory =
        remember(&sandbox, "~/c", "Always use pnpm instead of npm.\n\n**Why:** one lockfile.");
    let [repeat] = &repeats_in(&sandbox, &["~/a", "~/b", "~/c"])[..] else { panic!("one repeat") };
    assert_eq!((repeat.text.as_str(), repeat.repositories), ("Use pnpm, not npm.", 3));

    change::perform(&sandbox.workspace(), repeat.intent()).unwrap();
    assert_eq!(sandbox.read(USER), "## Tools\n\n- Use pnpm, not npm.\n");
    assert_eq!(sandbox.read("~/a/CLAUDE.md"), "## Tools\r\n\r\n- Use pnpm, not npm.\r\n");
    assert_eq!(sandbox.read("~/b/CLAUDE.local.md"), "- Keep this.\n");
    assert_eq!(sandbox.read(&format!("{memory}/MEMORY.md")), "- A fact.\n");
    assert!(!sandbox.exists(&format!("{memory}/habit.md")));
    assert!(repeats_in(&sandbox, &["~/a", "~/b", "~/c"]).is_empty());

    change::perform(&sandbox.workspace(), ChangesIntent::Undo { id: None }).unwrap();
    assert_eq!(repeats_in(&sandbox, &["~/a", "~/b", "~/c"])[0].copies.len(), 3);
}

#[test]
fn a_memory_takes_its_reason_along() {
    let sandbox = Sandbox::default();
    remember(&sandbox, "~/a", "提交前先跑测试。\n\n**Why:** 上次弄坏了 CI。");
    remember(&sandbox, "~/b", "提交之前请运行测试。");
    change::perform(&sandbox.workspace(), repeats_in(&sandbox, &["~/a", "~/b"])[0].intent())
        .unwrap();
    assert!(
        sandbox.read(USER).contains("提交前先跑测试。")
            && sandbox.read(USER).contains("上次弄坏了 CI。")
    );
}

#[test]
fn a_rule_keeps_the_heading_that_negates_it() {
    let sandbox = Sandbox::with(&[
        ("~/a/CLAUDE.md", "## Never\n\n- Push to main.\n"),
        ("~/b/CLAUDE.md", "- Do not push to main.\n"),
    ]);
    change::perform(&sandbox.workspace(), repeats_in(&sandbox, &["~/a", "~/b"])[0].intent())
        .unwrap();
    assert_eq!(sandbox.read(USER), "## Never\n\n- Push to main.\n");
}

#[test]
fn what_user_says_already_is_only_removed() {
    let rule = "- Answer briefly.\n";
    let sandbox = Sandbox::with(&[
        (USER, "- Always answer briefly.\n"),
        ("~/a/CLAUDE.local.md", rule),
        ("~/b/CLAUDE.md", rule),
    ]);
    let RepeatsIntent::Hoist { source, remove } = repeats_in(&sandbox, &["~/a", "~/b"])[0].intent();
    assert_eq!((source, remove.len()), (None, 1));
}

#[test]
fn a_copy_that_changed_since_it_was_listed_is_left_alone() {
    let sandbox = Sandbox::with(&[
        ("~/a/CLAUDE.local.md", "- Answer briefly.\n"),
        ("~/b/CLAUDE.md", "- Answer briefly.\n"),
    ]);
    let intent = repeats_in(&sandbox, &["~/a", "~/b"])[0].intent();
    sandbox.write("~/a/CLAUDE.local.md", "- Something new.\n");
    assert_eq!(
        change::perform(&sandbox.workspace(), intent).unwrap_err().message.id,
        "repeats-changed"
    );
    assert!(!sandbox.exists(USER));
}

#[test]
#[cfg_attr(windows, ignore = "needs git, which Wine lacks")]
fn worktrees_count_once() {
    let sandbox = Sandbox::with(&[("~/a/CLAUDE.md", "- Answer briefly.\n")]);
    sandbox.commit_all("~/a").git("~/a", &["worktree", "add", "-q", "../a-fix"]);
    assert!(repeats_in(&sandbox, &["~/a", "~/a-fix"]).is_empty());
}

#[test]
fn opposites_shared_parents_and_boilerplate_are_no_repeats() {
    let text = |rule| {
        format!(
            "This file provides guidance to Claude Code.\n\n@docs/a.md\n\n- `npm test` runs the tests\n- {rule}\n"
        )
    };
    let (a, b) = (text("Use pnpm, never npm."), text("Use npm, never pnpm."));
    let sandbox = Sandbox::with(&[
        ("~/code/CLAUDE.md", "- Answer briefly.\n"),
        ("~/code/a/CLAUDE.md", &a),
        ("~/code/b/CLAUDE.md", &b),
    ]);
    assert!(repeats_in(&sandbox, &["~/code/a", "~/code/b"]).is_empty());
}
