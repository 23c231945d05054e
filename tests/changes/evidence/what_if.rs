//! Other set-ups, and the table for a team.

use rulescope_core::Verdict::{self, Launch, NotLoaded, OnDemand};
use rulescope_core::host::var;
use rulescope_core::sandbox::{REPO, Sandbox};
use rulescope_core::what_if::{self, TeamTable, WhatIf};
use serde_json::{Value, json};

fn verdict(sandbox: &Sandbox, switches: Value, path: &str) -> Verdict {
    let switches: WhatIf = serde_json::from_value(switches).unwrap();
    switches.apply(&sandbox.workspace()).unwrap().why(&sandbox.path(path)).verdict
}

fn row(sandbox: &Sandbox, table: &TeamTable, path: &str) -> Vec<Verdict> {
    let row = table.rows.iter().find(|row| row.path == sandbox.path(path)).unwrap();
    row.cells.iter().map(|cell| cell.verdict).collect()
}

#[test]
fn each_switch_moves_agents_md() {
    let mut sandbox = Sandbox::with(&[("AGENTS.md", "A\n")]);
    sandbox.host.vars.insert(var::DO_NOT_TRACK.into(), "1".into());
    let cases = [
        (json!({}), Launch),
        (json!({"release": "2.1.276", "telemetry": true, "first_run": false}), NotLoaded),
        (json!({"release": "2.1.277", "telemetry": true, "first_run": false}), Launch),
        (json!({"release": "2.1.277", "first_run": false}), NotLoaded),
        (json!({"release": "2.1.280", "telemetry": true, "first_run": true}), NotLoaded),
        (
            json!({"release": "2.1.280", "telemetry": true, "first_run": false, "provider": "bedrock"}),
            NotLoaded,
        ),
        (
            json!({"release": "2.1.281", "telemetry": false, "first_run": true, "provider": "bedrock"}),
            Launch,
        ),
        (json!({"mode": "claude-md"}), NotLoaded),
    ];
    for (switches, expected) in cases {
        assert_eq!(verdict(&sandbox, switches.clone(), "AGENTS.md"), expected, "{switches}");
    }
}

#[test]
fn from_a_subfolder_the_roots_import_needs_approval() {
    let sandbox = Sandbox::with(&[("CLAUDE.md", "@x.md\n"), ("x.md", "X\n"), ("sub/a", "")]);
    assert_eq!(verdict(&sandbox, json!({"start": "sub"}), "x.md"), NotLoaded);
    assert_eq!(
        verdict(&sandbox, json!({"start": "sub", "imports_approved": true}), "x.md"),
        Launch
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs git, which Wine lacks")]
fn teammates_get_a_fresh_clone_whatever_this_machine_has() {
    let mut sandbox = Sandbox::with(&[
        ("AGENTS.md", "A\n"),
        ("src/CLAUDE.md", "B\n"),
        (".gitignore", "CLAUDE.local.md\nmine.md\n"),
        ("CLAUDE.local.md", "Shadows AGENTS.md for me.\n"),
        (".claude/rules/mine.md", "Mine.\n"),
        ("/w/CLAUDE.md", "Above the repository.\n"),
    ]);
    sandbox.commit_all(REPO).write(".claude/rules/new.md", "New.\n");
    sandbox.host.vars.insert(var::DISABLE_FILES.into(), "1".into());
    let table = what_if::team(&sandbox.workspace());
    assert_eq!(
        row(&sandbox, &table, "AGENTS.md"),
        [NotLoaded, Launch, NotLoaded, NotLoaded, NotLoaded, Launch]
    );
    assert_eq!(row(&sandbox, &table, "src/CLAUDE.md"), [OnDemand; 6]);
    let marks = Vec::from_iter(table.rows.iter().map(|row| (row.differs, row.untracked)));
    assert_eq!(marks, [(true, false), (false, true), (false, false)]);
}

#[test]
fn a_later_release_gets_its_own_column_only_where_it_differs() {
    let sandbox = Sandbox::with(&[("CLAUDE.md", "See @x.md.\n"), ("x.md", "X\n")]);
    let table = what_if::team(&sandbox.workspace());
    let patch = |version: &Option<semver::Version>| version.as_ref().map(|version| version.patch);
    let ranges = Vec::from_iter(
        table.columns[5..].iter().map(|column| (patch(&column.from), patch(&column.to))),
    );
    assert_eq!(ranges, [(Some(281), Some(338)), (Some(339), None)]);
    assert_eq!(row(&sandbox, &table, "x.md")[5..], [NotLoaded, Launch]);
}
