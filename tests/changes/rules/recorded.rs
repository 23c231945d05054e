//! Real Claude Code releases load what the preview promised.
//!
//! Each file in `recorded/` is a conformance case: `files` is the layout after a move, and
//! `observed` is what the releases loaded there. `move` says how that layout came about.

#![cfg(unix)]

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rulescope_core::{Entry, Verdict, Workspace};
use serde::Deserialize;

use super::*;

#[derive(Deserialize)]
struct Case {
    r#move: Move,
    files: BTreeMap<String, String>,
    /// The last is a file that the rule is for; the others only look like one.
    reads: Vec<PathBuf>,
    observed: Vec<Observed>,
}

#[derive(Deserialize)]
struct Move {
    before: BTreeMap<String, String>,
    intent: RulesIntent,
    /// Found in the moved rule and nowhere else.
    words: String,
}

#[derive(Deserialize)]
struct Observed {
    versions: Vec<semver::Version>,
    result: Loaded,
}

#[derive(Deserialize)]
struct Loaded {
    launch: BTreeSet<File>,
    reads: Vec<Read>,
}

#[derive(Deserialize)]
struct Read {
    loads: BTreeSet<File>,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
struct File {
    path: PathBuf,
    text: String,
}

fn files(entries: &[Entry]) -> BTreeSet<File> {
    entries
        .iter()
        .map(|entry| File { path: entry.path.clone(), text: entry.text().to_owned() })
        .collect()
}

/// At launch, then for each read.
fn predicted(workspace: &Workspace, reads: &[PathBuf]) -> Vec<BTreeSet<File>> {
    let on_demand = workspace.reads(reads).into_iter().map(|read| files(&read.loads));
    [files(&workspace.report().launch)].into_iter().chain(on_demand).collect()
}

fn check(name: &str, case: &Case, release: &semver::Version, loaded: &Loaded) {
    let mut sandbox = Sandbox::default();
    sandbox.host.release = release.clone();
    for (path, text) in &case.r#move.before {
        sandbox.write(path, text);
    }
    let launched_before = files(&sandbox.workspace().report().launch);
    let preview = apply(&sandbox, case.r#move.intent.clone());
    for (path, text) in &case.files {
        assert_eq!(&sandbox.read(path), text, "{name}: {path} is not what was recorded");
    }
    let observed: Vec<_> =
        [&loaded.launch].into_iter().chain(loaded.reads.iter().map(|read| &read.loads)).collect();
    assert_eq!(Vec::from_iter(&predicted(&sandbox.workspace(), &case.reads)), observed, "{name}");

    let has_rule =
        |files: &&BTreeSet<File>| files.iter().any(|file| file.text.contains(&case.r#move.words));
    let promised = match row(&preview, "rules-label-loads")[..] {
        ["rules-loads-never"] => None,
        ["rules-loads-launch" | "rules-loads-launch-as-before" | "rules-loads-memory"] => Some(0),
        _ => Some(case.reads.len()),
    };
    assert_eq!(observed.iter().position(has_rule), promised, "{name}: when the rule loads");

    let [before, after] = [&launched_before, &loaded.launch]
        .map(|files| BTreeSet::from_iter(files.iter().map(|file| &file.path)));
    let is_unedited = |path: &&PathBuf| {
        let path = path.to_str().unwrap();
        case.r#move.before.get(path).is_some_and(|text| case.files.get(path) == Some(text))
    };
    let shifted =
        BTreeSet::from_iter(before.symmetric_difference(&after).copied().filter(is_unedited));
    let announced = preview
        .side_effects
        .iter()
        .filter(|shift| [shift.before, shift.after].contains(&Verdict::Launch));
    assert_eq!(shifted, announced.map(|shift| &shift.path).collect(), "{name}: other files");
}

#[test]
fn releases_load_what_the_preview_promised() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/changes/rules/recorded");
    let paths: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(paths.len() >= 10);
    for path in paths {
        let case: Case = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        assert!(!case.observed.is_empty(), "{} is not recorded", path.display());
        for Observed { versions, result } in &case.observed {
            for release in versions {
                check(&format!("{} on {release}", path.display()), &case, release, result);
            }
        }
    }
}
