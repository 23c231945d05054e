//! What a destination that is being typed stands for: the files that `paths` match, or subfolders.

use std::path::PathBuf;

use foldhash::HashSet;
use rayon::prelude::*;
use serde::Serialize;
use serde_yaml::Value;
use ts_rs::TS;

use crate::text::patterns::{self, Matcher};
use crate::{Scope, Workspace, checks, paths, rules};

const SAMPLE: usize = 200;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "PathMatches")]
pub struct Matches {
    /// What was typed, split as Claude Code splits it.
    pub patterns: Vec<String>,
    /// False for `**`, with which the rules would load always.
    pub is_limit: bool,
    /// Those that no file can ever match, such as `./src/**`.
    pub impossible: Vec<String>,
    pub count: usize,
    /// The first of the files, relative to the folder that the patterns count from.
    pub sample: Vec<String>,
}

/// The files that git does not ignore. Worth keeping while someone types.
pub fn project_files(workspace: &Workspace) -> Vec<PathBuf> {
    checks::Tree::new(workspace).files()
}

pub fn matches(workspace: &Workspace, files: &[PathBuf], scope: Scope, typed: &str) -> Matches {
    let patterns = patterns::listed(&Value::from(typed));
    let matcher = Matcher::new(&patterns, &workspace.host.release);
    let base = rules::pattern_base(workspace, scope);
    let found: Vec<_> = files
        .par_iter()
        .filter_map(|file| file.strip_prefix(&base).ok())
        .filter(|file| matcher.matches(file))
        .collect();
    Matches {
        is_limit: patterns::limit_a_rule(&patterns),
        impossible: patterns
            .iter()
            .filter(|pattern| patterns::never_matches(pattern))
            .cloned()
            .collect(),
        count: found.len(),
        sample: found.into_iter().take(SAMPLE).map(paths::slashed).collect(),
        patterns,
    }
}

/// The subfolders with `typed` in their path, the nearest to the top first.
pub fn folders(workspace: &Workspace, files: &[PathBuf], typed: &str) -> Vec<PathBuf> {
    let (root, typed) =
        (rules::project_root(workspace), typed.trim().trim_end_matches('/').to_lowercase());
    let mut seen = HashSet::default();
    for file in files.iter().filter_map(|file| file.strip_prefix(&root).ok()) {
        for folder in file.ancestors().skip(1) {
            if !seen.insert(folder) {
                break;
            }
        }
    }
    let mut found: Vec<String> = seen
        .into_iter()
        .filter(|folder| !folder.iter().any(|name| name == ".claude"))
        .map(paths::slashed)
        .collect();
    found.retain(|folder| !folder.is_empty() && folder.to_lowercase().contains(&typed));
    found.sort_by_cached_key(|folder| (folder.matches('/').count(), folder.to_lowercase()));
    found.into_iter().take(SAMPLE).map(|folder| paths::absolute(&root, folder)).collect()
}
