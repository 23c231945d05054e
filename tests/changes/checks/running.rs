use rulescope_core::checks::Severity::{Error, Hint};
use rulescope_core::checks::{ChecksIntent, IGNORE_FILE, dismissed};
use rulescope_core::release::NEWEST_MEASURED;

use super::memory::across;
use super::*;

const BROKEN: (&str, &str) = ("CLAUDE.md", "@gone.md\n");

fn names(findings: &[Finding]) -> Vec<&str> {
    findings.iter().map(|finding| finding.check).collect()
}

#[test]
fn the_docs_list_every_check_once() {
    let docs = include_str!("../../../docs/checks.md");
    let rows = docs.lines().filter_map(|line| Some(line.strip_prefix("| `")?.split_once('`')?.0));
    let listed: Vec<&str> = rows.filter(|name| !name.starts_with('-')).collect();
    assert_eq!(listed, Vec::from_iter(checks::catalogue().map(|(_, check)| check.name)));
}

#[test]
fn a_dismissed_hint_stays_away_when_its_line_moves() {
    let sandbox = repository(&[("CLAUDE.md", "@~/mine.md\n\n@gone.md\n")]);
    let ids =
        Vec::from_iter(found(&sandbox, "import-missing").into_iter().map(|finding| finding.id));
    dismissed::set(&sandbox.workspace(), &ids, true).unwrap();
    sandbox.write("CLAUDE.md", "# Shop\n\n@~/mine.md\n\n@gone.md\n");
    assert_eq!(only(&sandbox, "import-missing").severity, Error);
    assert_eq!(checks::project(&sandbox.workspace()).dismissed.len(), 1);
    dismissed::set(&sandbox.workspace(), &ids, false).unwrap();
    assert_eq!(found(&sandbox, "import-missing").len(), 2);
}

#[test]
fn the_ignore_file_names_checks_and_paths() {
    let left = |lines| {
        found(
            &repository(&[BROKEN, ("docs/CLAUDE.md", BROKEN.1), (IGNORE_FILE, lines)]),
            "import-missing",
        )
        .len()
    };
    assert_eq!(left("# nothing\nstale-path\n"), 2);
    assert_eq!(left("\u{feff}import-missing # on purpose\r\n"), 0);
    assert_eq!(left("import-missing docs/\n"), 1);
    assert_eq!(left("docs/**\n"), 1);
    assert_eq!(left("* CLAUDE.md\nimport-missing !/CLAUDE.md\n"), 1);
    assert_eq!(fires("ignore-file", &[(IGNORE_FILE, "\nimport-mising\n")]).spot.line, 2);
    silent("ignore-file", &[(IGNORE_FILE, "stale-path docs/\nthird-party\n")]);
}

#[test]
fn ignoring_a_finding_writes_a_line_for_just_that_file() {
    let sandbox = repository(&[BROKEN, ("[id]/CLAUDE.md", BROKEN.1)]);
    let ignore = ChecksIntent::Ignore {
        project: sandbox.path("."),
        check: "import-missing".into(),
        path: sandbox.path("[id]/CLAUDE.md"),
    };
    change::perform(&sandbox.workspace(), ignore).unwrap();
    assert_eq!(only(&sandbox, "import-missing").spot.path, sandbox.path("CLAUDE.md"));
}

#[test]
fn a_repository_gives_the_same_findings_on_every_machine() {
    let committed = [
        ("AGENTS.md", "@gone.md @~/mine.md @../team.md @private.md\n\nSee `gen/api/a.ts`.\n"),
        (".gitignore", "CLAUDE.md\nprivate.md\ngen/\n"),
    ];
    let personal = [
        ("CLAUDE.md", "@also-gone.md\n"),
        ("CLAUDE.local.md", BROKEN.1),
        ("private.md", BROKEN.1),
        ("gen/CLAUDE.md", BROKEN.1),
        ("~/mine.md", BROKEN.1),
        ("/w/team.md", BROKEN.1),
        ("/w/CLAUDE.md", BROKEN.1),
        ("~/.claude/CLAUDE.md", BROKEN.1),
        ("~/.claude/settings.json", r#"{"claudeMdExcludes": ["**"]}"#),
        ("/etc/claude-code/CLAUDE.md", BROKEN.1),
        ("memory/MEMORY.md", "- [Old](old.md)\n"),
    ];
    let check =
        |files: &Tree| checks::repository(&repository(files).workspace(), NEWEST_MEASURED).findings;
    let (in_ci, at_home) = (check(&committed), check(&[&committed[..], &personal].concat()));
    assert_eq!(names(&in_ci).len(), 2, "{in_ci:#?}");
    assert_eq!(format!("{in_ci:?}"), format!("{at_home:?}"));
}

#[test]
#[cfg_attr(windows, ignore = "needs git, which Wine lacks")]
fn certain_fixes_make_one_change_and_leave_the_guesses() {
    let sandbox = repository(&[
        ("CLAUDE.md", "@规范.md\n\n见@g.md\n\n@gone.md\n"),
        ("规范.md", "表名用复数。\n"),
        ("g.md", "Be brief.\n"),
        ("memory/lost.md", "Latency is on the checkout board.\n"),
        ("memory/MEMORY.md", "- [Old](old.md)\n- [Older](older.md)\n"),
    ]);
    let workspace = sandbox.commit_all(".").workspace();
    let checked = checks::project(&workspace);
    assert_eq!(checked.certain_fixes(&workspace.files, false).1, 2);
    change::perform(&workspace, checked.certain_fixes(&workspace.files, true).0.unwrap()).unwrap();
    assert_eq!(sandbox.read("CLAUDE.md"), "@./规范.md\n\n见 @g.md\n\n@gone.md\n");
    assert_eq!(names(&checks::findings(&sandbox.workspace())), ["import-missing"]);
}

#[test]
fn a_fix_for_text_that_has_changed_is_refused() {
    let sandbox = repository(&[("CLAUDE.md", "@规范.md\n"), ("规范.md", "表名用复数。\n")]);
    let intent = only(&sandbox, "import-syntax").fixes[0].intent.clone();
    sandbox.write("CLAUDE.md", "中文在前\n");
    assert_eq!(change::perform(&sandbox.workspace(), intent).unwrap_err().id(), "fix-out-of-date");
}

#[test]
fn a_users_file_is_reported_once_for_all_projects() {
    let sandbox = repository(&[("~/.claude/CLAUDE.md", BROKEN.1), ("/w/other/a", "")]);
    assert_eq!(across(&sandbox, &[".", "/w/other"], "import-missing").len(), 1);
}

#[test]
fn templates_and_dependencies_raise_no_alarm() {
    assert_eq!(
        fires("import-missing", &[("templates/go/CLAUDE.md", "Be brief.\n\n@gone.md\n")]).severity,
        Hint
    );
    silent("import-missing", &[("vendor/kit/CLAUDE.md", BROKEN.1), ("vendor/kit/.git/HEAD", "")]);
    silent(
        "import-missing",
        &[("node_modules/kit/CLAUDE.md", BROKEN.1), (".gitignore", "node_modules\n")],
    );
}

#[test]
fn unsaved_text_is_checked() {
    let sandbox = repository(&[("CLAUDE.md", "Be brief.\n")]);
    assert_eq!(
        names(&checks::in_text(&sandbox.workspace(), &sandbox.path("CLAUDE.md"), BROKEN.1)),
        ["import-missing"]
    );
}

#[test]
fn any_text_can_be_checked() {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed, TestRunner};

    let pieces = "---\n|paths: |globs: |\n|\r\n|\r|\u{feff}|- |# |`|```\n|@|a.md|src/|b.ts|./|[|](|)|<!--|-->|规范|。| |. |npm run x|React 18|tomorrow|下周二|f()| in |/Users/ann/x|AGENTS.md|\t|\\|&amp;|!|*";
    let text =
        prop::collection::vec(prop::sample::select(Vec::from_iter(pieces.split('|'))), 0..40)
            .prop_map(|parts| parts.concat());
    let package = r#"{"scripts": {}, "dependencies": {"react": "19"}}"#;
    let sandbox = repository(&[
        ("a.md", "A"),
        ("AGENTS.md", "B"),
        ("src/b.ts", ""),
        ("package.json", package),
        ("memory/note.md", ""),
    ]);
    let config = Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&text, |text| {
        for path in ["CLAUDE.md", ".claude/rules/r.md", "memory/note.md"] {
            sandbox.write(&in_memory(path), &text);
        }
        for finding in checks::findings(&sandbox.workspace()) {
            prop_assert!(finding.spot.line <= text.split('\n').count(), "{finding:?}");
            prop_assert!(
                finding.spot.excerpt.iter().all(|excerpt| text.contains(excerpt)),
                "{finding:?}"
            );
        }
        Ok(())
    });
    outcome.unwrap();
}
