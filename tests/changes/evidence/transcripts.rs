//! Conversations that real releases recorded, against the files as they are now.

use std::fs::File;
use std::time::{Duration, SystemTime};

use rulescope_core::change::LineKind;
use rulescope_core::host::var;
use rulescope_core::sandbox::{MEMORY, REPO, Sandbox};
use rulescope_core::transcripts::{
    Comparison, DriftKind, Evidence, History, LoadedFile, SurpriseCause, SurpriseKind,
};
use rulescope_core::{Reason, Scope};

pub const FOLDER: &str = "~/.claude/projects/-w-repo";
const OLD: &str = include_str!("../../transcripts/claude-md-2.1.276.jsonl");
pub const NEW: &str = include_str!("../../transcripts/claude-md-2.1.358.jsonl");
const AGENTS_OLD: &str = include_str!("../../transcripts/agents-md-2.1.281.jsonl");
const AGENTS_NEW: &str = include_str!("../../transcripts/agents-md-2.1.358.jsonl");
const RESUMED: &str = include_str!("../../transcripts/resumed-2.1.358.jsonl");
const MEMORY_OFF: &str = include_str!("../../transcripts/memory-off-2.1.358.jsonl");
const CUT_INDEX: &str = include_str!("../../transcripts/cut-index-2.1.358.jsonl");
const NOTHING: &str = include_str!("../../transcripts/nothing-2.1.358.jsonl");

/// In seconds since 1970, on either side of every recording.
const BEFORE: u64 = 1_790_000_000;
const AFTER: u64 = 1_810_000_000;

const CLAUDE_FILES: &[(&str, &str)] = &[
    ("/etc/claude-code/managed-settings.json", r#"{"claudeMd": "Never share customer data.\n"}"#),
    ("~/.claude/CLAUDE.md", "- Answer briefly.\r\n- 用中文回答。\r\n"),
    ("CLAUDE.md", "# Shop\n\n<!-- for people -->\n- Use pnpm.\n- See @docs/style.md\n"),
    ("docs/style.md", "- Two spaces.\n"),
    ("CLAUDE.local.md", "- My port is 4000.\n"),
    (".claude/rules/api.md", "---\npaths: src/**\n---\n- Validate input.\n"),
    ("src/CLAUDE.md", "- No default exports.\n"),
    ("~/.claude/projects/-w-repo/memory/MEMORY.md", "- [Deploys](deploys.md) — never on Fridays\n"),
    ("~/.claude/projects/-w-repo/memory/deploys.md", "Never on Fridays.\n"),
];

const AGENTS_FILES: &[(&str, &str)] = &[
    ("AGENTS.md", "- Run the tests.\n- See @x.md\n"),
    ("x.md", "X\n"),
    ("lib/AGENTS.md", "- Keep it pure.\n"),
    ("lib/.claude/AGENTS.md", "- Second.\n"),
];

fn save(sandbox: &Sandbox, path: &str, text: &str, seconds: u64) {
    let file = File::options().write(true).open(sandbox.write(path, text).on_disk(path)).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)).unwrap();
}

fn delete(sandbox: &Sandbox, path: &str) {
    std::fs::remove_file(sandbox.on_disk(path)).unwrap();
}

fn recorded(files: &[(&str, &str)], transcript: &str) -> Sandbox {
    let sandbox = Sandbox::default();
    files.iter().for_each(|(path, text)| save(&sandbox, path, text, BEFORE));
    sandbox.write(&format!("{FOLDER}/one.jsonl"), transcript);
    sandbox
}

pub fn history(sandbox: &Sandbox) -> History {
    History::read(&sandbox.workspace(), &|_| {})
}

fn latest(sandbox: &Sandbox) -> Comparison {
    history(sandbox).compare(None).unwrap().unwrap()
}

fn name(path: &std::path::Path) -> String {
    rulescope_core::paths::slashed(
        path.strip_prefix(REPO).or(path.strip_prefix(MEMORY)).unwrap_or(path),
    )
}

fn names(files: &[LoadedFile]) -> Vec<String> {
    files.iter().map(|file| name(&file.path)).collect()
}

#[track_caller]
fn assert_found(
    found: &Comparison,
    changes: &[(DriftKind, &str)],
    surprises: &[(SurpriseKind, &str)],
) {
    let changed =
        Vec::from_iter(found.changes.iter().map(|change| (change.kind, name(&change.path))));
    let surprising = Vec::from_iter(
        found.surprises.iter().map(|surprise| (surprise.kind, name(&surprise.path))),
    );
    assert_eq!(
        changed,
        Vec::from_iter(changes.iter().map(|&(kind, name)| (kind, name.to_owned())))
    );
    assert_eq!(
        surprising,
        Vec::from_iter(surprises.iter().map(|&(kind, name)| (kind, name.to_owned())))
    );
}

#[test]
fn unchanged_files_are_what_each_release_recorded() {
    for transcript in [OLD, NEW] {
        let found = latest(&recorded(CLAUDE_FILES, transcript));
        let scopes = Vec::from_iter(found.launch.iter().map(|file| file.scope));
        assert_eq!(
            scopes,
            [
                Scope::Managed,
                Scope::User,
                Scope::Project,
                Scope::Project,
                Scope::Local,
                Scope::Auto
            ]
        );
        assert_eq!(names(&found.on_demand), [".claude/rules/api.md", "src/CLAUDE.md"]);
        assert_found(&found, &[], &[]);
    }
    for transcript in [AGENTS_OLD, AGENTS_NEW] {
        let found = latest(&recorded(AGENTS_FILES, transcript));
        assert_eq!(names(&found.launch), ["AGENTS.md", "x.md"]);
        assert_eq!(names(&found.on_demand), ["lib/.claude/AGENTS.md", "lib/AGENTS.md"]);
        assert_found(&found, &[], &[]);
    }
}

#[test]
fn added_gone_and_edited_files_come_with_their_diff_and_are_no_surprise() {
    let sandbox = recorded(CLAUDE_FILES, NEW);
    save(&sandbox, "CLAUDE.md", "# Shop\n\n- Use npm.\n", AFTER);
    save(&sandbox, "src/CLAUDE.md", "- Default exports are fine.\n", AFTER);
    save(&sandbox, ".claude/rules/new.md", "- New.\n", AFTER);
    delete(&sandbox, "CLAUDE.local.md");
    let found = latest(&sandbox);
    use DriftKind::*;
    let expected = [
        (Edited, "CLAUDE.md"),
        (Gone, "docs/style.md"),
        (Gone, "CLAUDE.local.md"),
        (Edited, "src/CLAUDE.md"),
        (Added, ".claude/rules/new.md"),
    ];
    assert_found(&found, &expected, &[]);
    let lines =
        found.changes[0].diff.hunks.iter().flatten().filter(|line| line.kind != LineKind::Kept);
    assert_eq!(
        Vec::from_iter(lines.map(|line| &*line.text)),
        ["- Use pnpm.", "- See @docs/style.md", "- Use npm."]
    );
    assert_eq!(found.changes[2].reason, Some(Reason::Missing));
}

#[test]
fn line_ends_a_bom_and_comments_are_no_change() {
    let sandbox = recorded(CLAUDE_FILES, NEW);
    save(
        &sandbox,
        "CLAUDE.md",
        "\u{feff}# Shop\r\n\r\n<!-- other -->\r\n- Use pnpm.\r\n- See @docs/style.md",
        AFTER,
    );
    assert_found(&latest(&sandbox), &[], &[]);
}

#[test]
fn a_new_file_that_shadows_agents_md_explains_its_loss() {
    let sandbox = recorded(AGENTS_FILES, AGENTS_NEW);
    save(&sandbox, "CLAUDE.local.md", "- Mine.\n", AFTER);
    let found = latest(&sandbox);
    std::assert_matches!(found.changes[0].reason, Some(Reason::Shadowed { .. }));
    assert_eq!((found.changes.len(), found.surprises), (5, vec![]));
}

#[test]
fn a_renamed_file_and_a_new_setting_are_no_surprise() {
    let sandbox = recorded(CLAUDE_FILES, NEW);
    delete(&sandbox, "CLAUDE.local.md");
    save(&sandbox, ".claude/rules/port.md", "- My port is 4000.\n", BEFORE);
    save(&sandbox, ".claude/settings.json", r#"{"autoMemoryEnabled": false}"#, AFTER);
    use DriftKind::*;
    assert_found(
        &latest(&sandbox),
        &[(Gone, "CLAUDE.local.md"), (Gone, "MEMORY.md"), (Added, ".claude/rules/port.md")],
        &[],
    );
}

#[test]
fn an_upgrade_is_a_change_and_the_prediction_is_for_the_old_release() {
    let sandbox = recorded(AGENTS_FILES, &NOTHING.replace("2.1.358", "2.1.276"));
    assert_found(
        &latest(&sandbox),
        &[(DriftKind::Added, "AGENTS.md"), (DriftKind::Added, "x.md")],
        &[],
    );
}

#[test]
fn a_variable_that_only_the_shell_had_is_a_surprise_and_is_named() {
    let mut sandbox = recorded(CLAUDE_FILES, MEMORY_OFF);
    let found = latest(&sandbox);
    assert_found(&found, &[], &[(SurpriseKind::Missing, "MEMORY.md")]);
    assert_eq!(
        found.causes,
        [SurpriseCause::Variable { name: var::DISABLE_MEMORY.into(), value: "1".into() }]
    );

    sandbox.host.vars.insert(var::DISABLE_MEMORY.into(), "1".into());
    assert_found(&latest(&sandbox), &[], &[]);
}

#[test]
fn a_release_that_loads_by_other_rules_is_a_surprise() {
    let sandbox = recorded(AGENTS_FILES, &AGENTS_NEW.replace("2.1.358", "2.1.200"));
    let unexpected = ["AGENTS.md", "x.md", "lib/.claude/AGENTS.md", "lib/AGENTS.md"];
    assert_found(&latest(&sandbox), &[], &unexpected.map(|name| (SurpriseKind::Unexpected, name)));

    let keeps_comments = NEW.replace(r"# Shop\n\n", r"# Shop\n\n<!-- for people -->\n");
    assert_found(
        &latest(&recorded(CLAUDE_FILES, &keeps_comments)),
        &[],
        &[(SurpriseKind::OtherText, "CLAUDE.md")],
    );
}

#[test]
fn a_resumed_conversation_has_what_it_was_last_told() {
    let sandbox = recorded(CLAUDE_FILES, RESUMED);
    save(&sandbox, "CLAUDE.md", &format!("{}- New line.\n", CLAUDE_FILES[2].1), BEFORE);
    delete(&sandbox, "CLAUDE.local.md");
    let found = latest(&sandbox);
    assert_eq!(found.launch.len(), 5);
    assert_found(&found, &[], &[]);
}

#[test]
fn the_notice_on_a_cut_index_is_no_change() {
    let index = String::from_iter((0..203).map(|number| format!("- n{number}\n")));
    let found = latest(&recorded(&[(&format!("{MEMORY}/MEMORY.md"), &index)], CUT_INDEX));
    assert_eq!(names(&found.launch), ["MEMORY.md"]);
    assert_found(&found, &[], &[]);
}

#[test]
fn no_record_is_not_the_same_as_nothing_loaded() {
    assert_eq!(latest(&recorded(&[], NOTHING)).evidence, Evidence::Recorded);
    let opening_only = NEW.lines().next().unwrap();
    let found = latest(&recorded(CLAUDE_FILES, opening_only));
    assert_eq!(found.evidence, Evidence::NoRecord);
    assert_found(&found, &[], &[]);
}

#[test]
fn the_latest_goes_by_its_own_times_and_an_earlier_one_can_be_picked() {
    let sandbox = recorded(CLAUDE_FILES, NEW);
    sandbox.write(&format!("{FOLDER}/older.jsonl"), OLD);
    sandbox.write(
        &format!("{FOLDER}/unrecorded.jsonl"),
        r#"{"cwd": "/w/repo", "timestamp": "2027-02-01T00:00:00Z"}"#,
    );
    let history = history(&sandbox);
    assert_eq!(
        Vec::from_iter(history.conversations().map(|found| found.id)),
        ["unrecorded", "one", "older"]
    );
    let latest = history.compare(None).unwrap().unwrap();
    assert_eq!((&*latest.conversation.id, latest.passed_over), ("one", 1));
    assert_eq!(
        history.compare(Some("old")).unwrap().unwrap().conversation.release.unwrap().patch,
        276
    );
    for id in ["o", "x"] {
        assert_eq!(history.compare(Some(id)).unwrap_err().id(), "evidence-unknown-conversation");
    }
}

#[test]
fn usage_counts_conversations_and_their_subagents() {
    let sandbox = recorded(CLAUDE_FILES, NEW);
    sandbox
        .write(&format!("{FOLDER}/two.jsonl"), OLD)
        .write(&format!("{FOLDER}/three.jsonl"), NOTHING);
    sandbox.write(
        &format!("{FOLDER}/one/subagents/agent-a.jsonl"),
        NEW.replace(r#""isSidechain":false"#, r#""isSidechain":true"#),
    );
    let usage = history(&sandbox).usage();
    let counts = Vec::from_iter(
        usage
            .files
            .iter()
            .map(|(path, used)| (name(path), used.conversations, used.loaded, used.opened)),
    );
    assert_eq!(usage.conversations, 3);
    assert_eq!(
        counts,
        [
            ("deploys.md".into(), 2, 0, 3),
            (".claude/rules/api.md".into(), 2, 3, 0),
            ("src/CLAUDE.md".into(), 2, 3, 0)
        ]
    );
    assert_eq!(usage.files[&sandbox.path("src/CLAUDE.md")].last, 1_799_100_519_949);
}

#[cfg(unix)]
#[test]
fn subfolders_and_worktrees_belong_to_the_project_and_namesakes_do_not() {
    let sandbox = recorded(CLAUDE_FILES, NEW);
    sandbox.commit_all(REPO).git(REPO, &["worktree", "add", "-q", "../tree"]).folder("/w/repo-src");
    for (id, folder, start) in [
        ("sub", "-w-repo-src", "/w/repo/src"),
        ("namesake", "-w-repo-src", "/w/repo-src"),
        ("tree", "-w-tree", "/w/tree"),
    ] {
        sandbox.write(&format!("~/.claude/projects/{folder}/{id}.jsonl"), OLD.replace(REPO, start));
    }
    let history = history(&sandbox);
    assert_eq!(
        Vec::from_iter(history.conversations().map(|found| found.id)),
        ["one", "tree", "sub"]
    );
    assert_eq!(history.usage().files[&sandbox.path("src/CLAUDE.md")].conversations, 2);
}
