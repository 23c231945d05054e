//! The part of a result that is compared.

use std::path::PathBuf;

use rulescope_core::{Entry, Scope, Workspace};
use serde::Deserialize;
use sha2::{Digest, Sha256};

use crate::case::Case;

const LONG_TEXT: usize = 1500;

#[derive(Debug, PartialEq, Deserialize)]
pub struct Outcome {
    launch: Vec<File>,
    reads: Vec<Read>,
    memory_dir: Option<PathBuf>,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Read {
    file: PathBuf,
    loads: Vec<File>,
}

#[derive(Debug, PartialEq, Deserialize)]
struct File {
    path: String,
    scope: Option<Scope>,
    text: String,
    #[serde(default)]
    truncated: bool,
}

impl Outcome {
    pub fn predict(case: &Case, workspace: &Workspace) -> Self {
        let report = workspace.report();
        let launch =
            report.launch.iter().map(|entry| File::new(entry, Some(entry.scope))).collect();
        let reads = workspace.reads(&case.reads).into_iter().map(|read| {
            for entry in &read.loads {
                assert!(
                    report.find(&entry.real_path).is_some(),
                    "{} loads but is not listed",
                    entry.path.display()
                );
            }
            Read {
                file: read.file,
                loads: by_path(read.loads.iter().map(|entry| File::new(entry, None)).collect()),
            }
        });
        Self {
            launch: if case.any_order { by_path(launch) } else { launch },
            reads: reads.collect(),
            memory_dir: report.memory_dir.clone(),
        }
    }
}

impl File {
    fn new(entry: &Entry, scope: Option<Scope>) -> Self {
        let mut text = entry.text().replace("\r\n", "\n").trim().to_owned();
        let length = text.chars().count();
        if length > LONG_TEXT {
            let digest =
                String::from_iter(Sha256::digest(&text).iter().map(|byte| format!("{byte:02x}")));
            text = format!("sha256:{digest} ({length} characters)");
        }
        Self { path: entry.path.display().to_string(), scope, text, truncated: entry.truncated }
    }
}

fn by_path(mut files: Vec<File>) -> Vec<File> {
    files.sort_by(|a, b| a.path.cmp(&b.path));
    files
}
