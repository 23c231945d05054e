//! One bad file gets a verdict, and the rest still shows.

use rulescope_core::sandbox::Sandbox;
use rulescope_core::text::Quirk;
use rulescope_core::{Reason, Report};

fn beside_a_good_file(prepare: impl FnOnce(&Sandbox)) -> Report {
    let sandbox = Sandbox::with(&[("~/.claude/CLAUDE.md", "Good")]);
    prepare(&sandbox);
    let report = sandbox.workspace().report().clone();
    assert_eq!(report.launch[0].text(), "Good");
    serde_json::to_string(&report).expect("a report that the window can be sent");
    report
}

#[test]
fn broken_settings_and_state_are_problems_that_quote_nothing() {
    let report = beside_a_good_file(|sandbox| {
        sandbox.write(".claude/settings.json", "{\n\"env\": {\"KEY\": \"hunter2\"},\n}");
        sandbox.write("~/.claude.json", r#"{"projects": "hunter2"}"#);
    });
    let found = Vec::from_iter(
        report.problems.iter().map(|problem| (problem.message.id.as_str(), problem.line)),
    );
    assert_eq!(found, [("problem-settings-not-json", Some(3)), ("problem-state", None)]);
    assert!(!format!("{:?}", report.problems).contains("hunter2"));
}

#[test]
fn utf16_and_gbk_are_named() {
    let report = beside_a_good_file(|sandbox| {
        sandbox
            .write("CLAUDE.md", b"\xff\xfeH\0i\0")
            .write("CLAUDE.local.md", b"ok\n\xd6\xd0\xce\xc4");
    });
    assert_eq!(report.launch[1].quirks, [Quirk::NotUtf8 { line: 1 }]);
    assert_eq!(report.launch[2].quirks, [Quirk::NotUtf8 { line: 2 }]);
}

#[test]
fn yaml_and_brace_bombs_end() {
    let levels =
        (1..40).map(|level| format!("k{level}: &k{level} [*k{0}, *k{0}, *k{0}]\n", level - 1));
    let aliases = format!("---\nk0: &k0 [a]\n{}paths: *k39\n---\nR", String::from_iter(levels));
    let braces = format!("---\npaths: \"{}\"\n---\nR", "{a,b}".repeat(5000));
    let nesting = format!("---\npaths: {}\nx: \"\n---\nR", "[".repeat(20_000));
    let report = beside_a_good_file(|sandbox| {
        sandbox.write(".claude/rules/aliases.md", aliases).write(".claude/rules/braces.md", braces);
        sandbox.write(".claude/rules/nesting.md", nesting);
        assert!(sandbox.workspace().reads(&[sandbox.path("a.ts")])[0].loads.is_empty());
    });
    assert_eq!(report.entries().count(), 4);
}

#[test]
fn ten_thousand_rules_and_deep_folders_are_all_listed() {
    let report = beside_a_good_file(|sandbox| {
        for number in 0..10_000 {
            sandbox.write(&format!(".claude/rules/{}/{number}.md", number % 100), "Rule");
        }
        sandbox.write(&format!("{}CLAUDE.md", "d/".repeat(300)), "Deep");
    });
    assert_eq!((report.launch.len(), report.on_demand.len()), (10_001, 1));
}

#[test]
fn a_file_over_four_mebibytes_is_refused() {
    let report = beside_a_good_file(|sandbox| {
        sandbox.write("CLAUDE.md", vec![b'a'; (4 << 20) + 1]);
    });
    assert_eq!(report.not_loaded[0].reason, Reason::TooLarge { bytes: (4 << 20) + 1 });
}

#[cfg(unix)]
#[test]
fn pipes_and_link_loops_do_not_block() {
    let report = beside_a_good_file(|sandbox| {
        for pipe in ["CLAUDE.md", "~/.claude.json", "~/.claude/settings.json"] {
            assert!(
                std::process::Command::new("mkfifo")
                    .arg(sandbox.on_disk(pipe))
                    .status()
                    .unwrap()
                    .success()
            );
        }
        sandbox
            .link("CLAUDE.local.md", "CLAUDE.local.md")
            .link("a/up", "..")
            .link(".claude/rules/self", ".");
    });
    let reasons = Vec::from_iter(report.not_loaded.iter().map(|entry| &entry.reason));
    std::assert_matches!(reasons[..], [Reason::NotAFile, Reason::Unreadable { .. }]);
    assert_eq!(report.problems.len(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_are_not_utf8_are_passed_over() {
    use std::os::unix::ffi::OsStrExt;
    let name = std::ffi::OsStr::from_bytes(b"\xd6\xd0.md");
    let report = beside_a_good_file(|sandbox| {
        let odd_folder = sandbox.on_disk(".").join(name);
        std::fs::create_dir(&odd_folder).unwrap();
        std::fs::write(odd_folder.join("CLAUDE.md"), "Text").unwrap();
        std::fs::write(sandbox.folder(".claude/rules").on_disk(".claude/rules").join(name), "Text")
            .unwrap();
        std::os::unix::fs::symlink(odd_folder.join("gone"), sandbox.on_disk("CLAUDE.md")).unwrap();
    });
    assert_eq!((report.launch.len(), report.on_demand.len(), report.not_loaded.len()), (1, 0, 1));
}

#[test]
fn a_path_too_long_to_open_is_no_import() {
    let deep = "a/".repeat(200_000) + "b.md";
    let report = beside_a_good_file(|sandbox| {
        let path = sandbox.write("CLAUDE.md", format!("@{deep}")).path(&deep);
        assert_eq!(sandbox.files().known_real_path(&path), path);
    });
    assert_eq!((report.launch.len(), report.not_loaded.len()), (2, 0));
}
