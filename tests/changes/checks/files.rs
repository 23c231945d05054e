use rulescope_core::checks::Severity::{Error, Hint, Warning};
use rulescope_core::release::OLDEST_MEASURED;

use super::*;

const AGENTS: (&str, &str) = ("AGENTS.md", "- Run the tests.\n");
const CLAUDE: (&str, &str) = ("CLAUDE.md", "# Shop\n\n- Be brief.\n");
const SETTINGS: &str = ".claude/settings.json";

#[test]
fn a_shadowed_agents_file() {
    assert_eq!(fires("agents-shadowed", &[AGENTS, CLAUDE]).severity, Warning);
    assert_eq!(
        fixed("agents-shadowed", &[AGENTS, CLAUDE], "CLAUDE.md"),
        "@AGENTS.md\n\n# Shop\n\n- Be brief.\n"
    );
    assert_eq!(
        fixed("agents-shadowed", &[("api/AGENTS.md", AGENTS.1), CLAUDE], "api/CLAUDE.md"),
        "@AGENTS.md\n"
    );
    fires("agents-shadowed", &[AGENTS, ("CLAUDE.local.md", CLAUDE.1)]);
    silent("agents-shadowed", &[AGENTS, ("CLAUDE.md", "@AGENTS.md\n")]);
    silent("agents-shadowed", &[AGENTS, ("CLAUDE.md", "# For Claude\n\n- Run the tests.\n")]);
    silent("agents-shadowed", &[("AGENTS.md", "See CLAUDE.md.\n"), CLAUDE]);
    silent("agents-shadowed", &[("pdf/AGENTS.md", AGENTS.1), ("pdf/SKILL.md", "A skill."), CLAUDE]);
}

#[test]
fn agents_named_in_words_only() {
    for text in
        ["Read AGENTS.md first.\n", "See [AGENTS.md](./AGENTS.md).\n", "请先阅读 AGENTS.md\n"]
    {
        fires("agents-only-mentioned", &[AGENTS, ("CLAUDE.md", text)]);
        silent("agents-shadowed", &[AGENTS, ("CLAUDE.md", text)]);
    }
    silent("agents-only-mentioned", &[AGENTS, ("CLAUDE.md", "Read @AGENTS.md first.\n")]);
    silent(
        "agents-only-mentioned",
        &[AGENTS, ("CLAUDE.md", "Do not read AGENTS.md; it is for Codex.\n")],
    );
}

#[test]
fn agents_on_older_releases() {
    let files = [AGENTS, ("api/AGENTS.md", "- Return JSON.\n")];
    assert_eq!(fires("agents-old-release", &files).severity, Hint);
    assert_eq!(fixed("agents-old-release", &files, "api/CLAUDE.md"), "@AGENTS.md\n");
    silent("agents-old-release", &[AGENTS, ("CLAUDE.md", "@AGENTS.md\n")]);

    silent("agents-not-read", &files);
    let mut old = repository(&files);
    old.host.release = OLDEST_MEASURED;
    clear(&old, "agents-not-read", 0);
}

#[test]
fn a_flattened_link() {
    assert_eq!(
        fixed("symlink-flattened", &[AGENTS, ("CLAUDE.md", "AGENTS.md")], "CLAUDE.md"),
        "@AGENTS.md"
    );
    silent("symlink-flattened", &[AGENTS, ("CLAUDE.md", "@AGENTS.md")]);
    silent("symlink-flattened", &[("CLAUDE.md", "Keep a NOTES.md")]);
}

#[cfg(unix)]
#[test]
fn a_link_that_git_still_records_is_not_rewritten() {
    let sandbox = repository(&[AGENTS]);
    sandbox.link("CLAUDE.md", "AGENTS.md").commit_all(".");
    assert!(found(&sandbox, "symlink-flattened").is_empty());
    std::fs::remove_file(sandbox.on_disk("CLAUDE.md")).unwrap();
    assert!(only(sandbox.write("CLAUDE.md", "AGENTS.md"), "symlink-flattened").fixes.is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_never_read() {
    assert_eq!(fixed("file-misnamed", &[("claude.md", CLAUDE.1)], "CLAUDE.md"), CLAUDE.1);
    fires("file-misnamed", &[(".claude/rules/style.mdc", CLAUDE.1)]);
    assert_eq!(fires("file-misnamed", &[("MEMORY.md", CLAUDE.1)]).severity, Hint);
    silent("file-misnamed", &[CLAUDE, ("docs/agents.md", "# On agents\n")]);
}

#[test]
fn a_file_over_four_mebibytes() {
    let sandbox = repository(&[("CLAUDE.md", &"a".repeat((4 << 20) + 1))]);
    assert_eq!(only(&sandbox, "file-too-large").severity, Error);
    silent("file-too-large", &[CLAUDE]);
}

#[cfg(unix)]
#[test]
fn one_bad_file_is_one_finding() {
    let sandbox = repository(&[("CLAUDE.md", "Code is in @src\n"), ("src/a.ts", "")]);
    assert!(found(&sandbox, "file-unreadable").is_empty());
    sandbox.link(".claude/rules/loop.md", "loop.md");
    assert_eq!(only(&sandbox, "file-unreadable").severity, Error);
}

#[test]
fn another_encoding() {
    let sandbox = repository(&[("CLAUDE.md", "\u{feff}- 注释用中文。\r\n")]);
    assert!(found(&sandbox, "not-utf8").is_empty());
    assert_eq!(
        only(sandbox.write("CLAUDE.md", b"# A\n\xd6\xd0\xce\xc4\n"), "not-utf8").spot.line,
        2
    );
}

#[test]
fn text_between_two_rulers() {
    let files = [("CLAUDE.md", "---\nNever push to main.\n\n---\n\nBe brief.\n")];
    assert!(fixed("text-dropped", &files, "CLAUDE.md").starts_with("***\nNever push"));
    fires("text-dropped", &[(".claude/rules/a.md", "---\ndescription: a --- b\n---\nBe brief.\n")]);
    silent("text-dropped", &[("CLAUDE.md", "---\ntitle: Shop\n---\n\nBe brief.\n\n---\n")]);
}

#[test]
#[cfg_attr(windows, ignore = "needs git, which Wine lacks")]
fn a_tracked_local_file() {
    let sandbox = repository(&[("CLAUDE.local.md", CLAUDE.1)]);
    assert!(found(&sandbox, "local-file-tracked").is_empty());
    assert_eq!(only(sandbox.commit_all("."), "local-file-tracked").severity, Warning);
}

#[test]
fn a_settings_file_that_is_ignored_whole() {
    let finding =
        fires("settings-broken", &[(SETTINGS, "{\n\"env\": {\"KEY\": \"hunter22\"},\n}\n")]);
    assert_eq!((finding.severity, finding.spot.line), (Error, 3));
    assert!(!format!("{finding:?}").contains("hunter22"));
    silent("settings-broken", &[(SETTINGS, "\u{feff}{\"unknown\": 1}")]);
}

#[test]
fn a_setting_in_the_wrong_file() {
    let mode = |mode| {
        format!(
            r#"{{"pluginConfigs": {{"agents-md@builtin": {{"options": {{"instructionFiles": "{mode}"}}}}}}}}"#
        )
    };
    fires("setting-ignored", &[(SETTINGS, &mode("claude-md"))]);
    fires("setting-ignored", &[("~/.claude/settings.json", &mode("both"))]);
    fires("setting-ignored", &[(SETTINGS, r#"{"claudeMd": "Be brief."}"#)]);
    fires("setting-ignored", &[(SETTINGS, r#"{"autoMemoryDirectory": "notes"}"#)]);
    let below = repository(&[(SETTINGS, r#"{"autoMemoryEnabled": false}"#), ("api/a", "")]);
    assert!(found(&below, "setting-ignored").is_empty());
    assert_eq!(checks::findings(&below.workspace_at("api"))[0].check, "setting-ignored");
    let off = r#"{"enabledPlugins": {"agents-md@builtin": false}}"#;
    fires(
        "setting-ignored",
        &[(SETTINGS, off), ("/etc/claude-code/managed-settings.json", &mode("managed-only"))],
    );
    silent(
        "setting-ignored",
        &[
            ("~/.claude/settings.json", &mode("claude-md")),
            (SETTINGS, r#"{"autoMemoryDirectory": "~/notes"}"#),
        ],
    );
}

#[test]
fn an_exclude_pattern_that_misfires() {
    let files = |pattern| {
        [
            (SETTINGS, format!(r#"{{"claudeMdExcludes": ["{pattern}"]}}"#)),
            ("legacy/CLAUDE.md", CLAUDE.1.into()),
        ]
    };
    for (pattern, severity) in
        [("legacy/CLAUDE.md", Warning), ("**/legacy", Warning), ("!**/keep.md", Error)]
    {
        assert_eq!(
            fires(
                "exclude-pattern",
                &files(pattern).each_ref().map(|(path, text)| (*path, text.as_str()))
            )
            .severity,
            severity
        );
    }
    silent(
        "exclude-pattern",
        &[
            (SETTINGS, r#"{"claudeMdExcludes": ["**/legacy/**", "/w/other/CLAUDE.md"]}"#),
            ("legacy/CLAUDE.md", CLAUDE.1),
        ],
    );
}
