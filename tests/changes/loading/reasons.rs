//! Every file that a person might expect to load has a verdict that names its cause.

use std::sync::Arc;

use rulescope_core::sandbox::{MEMORY, Sandbox};
use rulescope_core::text::Quirk;
use rulescope_core::text::index::{IndexCut, IndexLimit};
use rulescope_core::{Verdict, message};
use semver::Version;
use serde_json::{Value, json};

fn reason(sandbox: &Sandbox, path: &str) -> Value {
    let workspace = sandbox.workspace();
    let path = sandbox.path(path);
    let listed = workspace.report().entries().find(|(_, entry)| entry.path == path);
    let text = serde_json::to_string(&listed.expect("a verdict").1.reason).unwrap();
    serde_json::from_str(&text.replace("\\\\", "/")).unwrap()
}

fn kind(files: &[(&str, &str)], path: &str) -> Value {
    reason(&Sandbox::with(files), path)["kind"].clone()
}

fn quirks(rule: &str, patch: u64) -> Vec<Quirk> {
    let mut sandbox = Sandbox::with(&[(".claude/rules/r.md", rule)]);
    sandbox.host.release = Version::new(2, 1, patch);
    sandbox.workspace().why(&sandbox.path(".claude/rules/r.md")).entry.quirks
}

#[test]
fn a_shadowed_agents_file_names_the_file_that_shadows_it() {
    let sandbox =
        Sandbox::with(&[("AGENTS.md", "A"), ("a/AGENTS.md", "B"), ("CLAUDE.local.md", "C")]);
    let expected = json!({"kind": "shadowed", "by": "/w/repo/CLAUDE.local.md"});
    assert_eq!(reason(&sandbox, "AGENTS.md"), expected);
    assert_eq!(reason(&sandbox, "a/AGENTS.md"), expected);
}

#[test]
fn agents_gates_name_the_release_and_the_variable() {
    let mut sandbox = Sandbox::with(&[("AGENTS.md", "A")]);
    sandbox.host.release = Version::new(2, 1, 276);
    assert_eq!(
        reason(&sandbox, "AGENTS.md"),
        json!({"kind": "needs-release", "version": "2.1.277"})
    );
    sandbox.host.release = Version::new(2, 1, 280);
    assert_eq!(reason(&sandbox, "AGENTS.md")["kind"], "flag-not-cached");
    sandbox.write("~/.claude/settings.json", r#"{"env": {"DISABLE_TELEMETRY": 0}}"#);
    assert_eq!(
        reason(&sandbox, "AGENTS.md"),
        json!({"kind": "flags-unused", "variable": "DISABLE_TELEMETRY", "version": "2.1.281",
               "layer": "user", "file": "/home/u/.claude/settings.json"})
    );
}

#[test]
fn an_exclusion_names_the_pattern_and_its_file() {
    let settings = (".claude/settings.json", r#"{"claudeMdExcludes": ["**/a/*.md"]}"#);
    let sandbox = Sandbox::with(&[settings, ("a/CLAUDE.md", "@../b.md"), ("b.md", "B")]);
    assert_eq!(
        reason(&sandbox, "a/CLAUDE.md"),
        json!({"kind": "excluded", "pattern": "**/a/*.md", "layer": "project", "file": "/w/repo/.claude/settings.json"})
    );
    assert_eq!(reason(&sandbox, "b.md")["kind"], "importer-not-loaded");
}

#[test]
fn near_misses_are_listed() {
    for (path, expected) in [
        ("Claude.MD.txt", "wrong-name"),
        ("a/AGENT.md", "wrong-name"),
        (".claude/CLAUDE.local.md", "wrong-place"),
        ("AGENTS.override.md", "never-read"),
        ("a/.agents/rules/r.md", "never-read"),
        ("~/.claude/AGENTS.md", "wrong-name"),
        ("/etc/claude-code/rules/org.md", "wrong-place"),
        (".claude/memory/MEMORY.md", "wrong-place"),
        (".claude/rules/r.mdc", "rule-extension"),
        ("/CLAUDE.md", "root-folder"),
    ] {
        assert_eq!(kind(&[(path, "Text")], path), expected, "{path}");
    }
}

#[test]
fn a_failed_import_says_why() {
    for (text, target, expected) in [
        ("@规范.md", "规范.md", "import-bad-start"),
        ("见@g.md", "g.md", "import-glued"),
        ("@g.md。然后", "g.md", "import-punctuation"),
        ("See @g.json.", "g.json", "import-punctuation"),
        ("@g.mdx", "g.mdx", "import-extension"),
        ("@/x/g.md", "/x/g.md", "import-unapproved"),
    ] {
        assert_eq!(kind(&[("CLAUDE.md", text), (target, "G")], target), expected, "{text}");
    }
    assert_eq!(kind(&[("CLAUDE.md", "\n@gone.md")], "gone.md"), "import-missing");
    assert_eq!(
        kind(&[("a/CLAUDE.md", "@/x/g.md"), ("/x/g.md", "G")], "/x/g.md"),
        "import-outside-on-demand"
    );
}

#[test]
fn handles_and_package_names_are_not_missing_imports() {
    let sandbox =
        Sandbox::with(&[("CLAUDE.md", "Ask @team-lead about @types/node, or me@example.md.")]);
    assert_eq!(sandbox.workspace().report().not_loaded.len(), 0);
}

#[test]
fn a_rule_that_only_looks_limited_says_so() {
    assert_eq!(
        quirks("---\nglobs: src/**\n---\nR", 358),
        [Quirk::WrongKey { line: 2, key: "globs".into() }]
    );
    assert_eq!(
        quirks("\n---\npaths: src/**\n---\nR", 358),
        [Quirk::FrontmatterNotFirst { line: 2 }]
    );
    assert_eq!(quirks("---\npaths: \"**\"\n---\nR", 358), [Quirk::PathsLimitNothing { line: 2 }]);
    std::assert_matches!(
        quirks("---\npaths:\n  - **/*.ts\n---\nR", 358)[..],
        [Quirk::BrokenYaml { line: 2, .. }]
    );
    assert_eq!(quirks("---\npaths: src/**\n---\nR", 358), []);
}

#[test]
fn crlf_is_named_where_a_release_misreads_it() {
    let rule = "---\r\npaths: **/*.ts\r\n---\r\nR\r\n";
    assert_eq!(quirks(rule, 332), [Quirk::CrlfBreaksYaml { line: 2 }]);
    assert_eq!(quirks(rule, 333), []);
}

#[test]
fn the_cut_of_the_index_is_a_written_line() {
    let index = format!("---\nk: v\n---\n<!-- note -->\n\n{}", "- fact\n".repeat(205));
    let sandbox = Sandbox::with(&[(&format!("{MEMORY}/MEMORY.md"), &index)]);
    let fill = sandbox.workspace().report().launch[0].fill.clone().unwrap();
    assert_eq!((fill.lines, fill.cut), (205, Some(IndexCut { by: IndexLimit::Lines, line: 206 })));
}

#[test]
fn finds_in_git_ignored_folders_are_marked() {
    let files = [
        (".gitignore", "node_modules/\n"),
        ("node_modules/p/CLAUDE.md", "P"),
        ("src/CLAUDE.md", "S"),
    ];
    let sandbox = Sandbox::with(&files);
    let workspace = sandbox.folder(".git").workspace();
    let marks = Vec::from_iter(workspace.report().on_demand.iter().map(|entry| entry.git_ignored));
    assert_eq!(marks, [true, false]);
}

#[test]
fn planned_files_count_before_they_are_written() {
    let sandbox = Sandbox::with(&[("CLAUDE.md", "C"), ("AGENTS.md", "A")]);
    let before = sandbox.workspace();
    assert_eq!(before.why(&sandbox.path("AGENTS.md")).verdict, Verdict::NotLoaded);
    let new = |path, text: &str| (sandbox.path(path), Some(Arc::from(text.as_bytes())));
    let edits = [
        (sandbox.path("CLAUDE.md"), None),
        new("a/CLAUDE.md", "N"),
        new(".claude/rules/x/r.md", "R"),
    ];
    let after = before.with_files(before.files.with_planned(edits));
    let verdicts = ["AGENTS.md", "a/CLAUDE.md", ".claude/rules/x/r.md"]
        .map(|path| after.why(&sandbox.path(path)).verdict);
    assert_eq!(verdicts, [Verdict::Launch, Verdict::OnDemand, Verdict::Launch]);
}

#[test]
fn the_folder_of_a_missing_import_is_watched() {
    let sandbox = Sandbox::with(&[("CLAUDE.md", "@docs/later/a.md")]);
    assert!(sandbox.workspace().report().watched.contains(&sandbox.path("docs/later")));
}

#[test]
fn a_reason_becomes_a_message_with_its_fields() {
    let sandbox = Sandbox::with(&[("CLAUDE.md", "\n@a.md"), ("a.md", "A")]);
    let by = sandbox.path("CLAUDE.md");
    let found = sandbox.workspace().why(&sandbox.path("a.md")).entry.reason.message();
    assert_eq!(found, message!("reason-imported", by = by, line = 2));
}
