//! Replays what published Claude Code releases loaded for each case in `cases/`.

#![cfg(unix)]

mod case;
mod outcome;

use std::path::Path;

use case::Case;
use outcome::Outcome;
use rayon::prelude::*;

fn replay(prefix: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/conformance/cases");
    let files: Vec<_> = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap())
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix))
        .map(|entry| entry.path())
        .collect();
    assert!(!files.is_empty(), "no case starts with {prefix}");
    let failures: Vec<String> =
        files.par_iter().flat_map_iter(|file| disagreements(file)).collect();
    assert!(failures.is_empty(), "{} results differ:\n{}", failures.len(), failures.join("\n"));
}

fn disagreements(file: &Path) -> Vec<String> {
    let case: Case = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    let sandbox = case.lay_out();
    let mut found = Vec::new();
    for group in &case.observed {
        for version in &group.versions {
            let predicted = Outcome::predict(&case, &case.workspace(&sandbox, version));
            if predicted != group.result {
                let name = file.file_stem().unwrap().display();
                found.push(format!(
                    "{name} on {version}\n  recorded  {:?}\n  predicted {predicted:?}",
                    group.result
                ));
                break;
            }
        }
    }
    found
}

macro_rules! areas {
    ($($area:ident),+) => {$(
        #[test]
        fn $area() {
            replay(concat!(stringify!($area), "-"));
        }
    )+};
}

areas!(agents, excludes, imports, memory, mode, nested, rules, scopes, text);
