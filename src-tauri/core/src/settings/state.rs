//! The few keys of `~/.claude.json` that Rulescope needs. The rest is skipped unread.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use crate::files::ReadError;
use crate::host::CachedFlag;
use crate::text::BOM;
use crate::{Files, paths};

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct State {
    /// By path, with `/` between folders on every platform.
    pub projects: BTreeMap<String, ProjectState>,
    cached_growth_book_features: Features,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ProjectState {
    has_claude_md_external_includes_approved: Value,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct Features {
    tengu_agents_md_mod: Value,
}

impl State {
    /// The cause of a failure gives a position but quotes nothing: the file holds credentials.
    pub fn read(files: &Files, path: &Path) -> Arc<Result<Self, String>> {
        files.remembered(path, || match files.text(path) {
            Ok(text) => serde_json::from_str(text.trim_start_matches(BOM))
                .map_err(|error| format!("JSON {}:{}", error.line(), error.column())),
            Err(ReadError::Missing) => Ok(Self::default()),
            Err(error) => Err(error.to_string()),
        })
    }

    pub fn approves_imports(&self, project: &Path) -> bool {
        let key = paths::slashed(project);
        // An editor on Windows starts Claude Code with the drive letter in lower case.
        let lower_drive = key
            .split_once(':')
            .filter(|_| cfg!(windows))
            .map(|(drive, rest)| format!("{}:{rest}", drive.to_lowercase()));
        let mut known = lower_drive.iter().chain([&key]).filter_map(|key| self.projects.get(key));
        known.any(|project| project.has_claude_md_external_includes_approved == true)
    }

    pub fn agents_flag(&self) -> CachedFlag {
        match self.cached_growth_book_features.tengu_agents_md_mod {
            Value::Bool(true) => CachedFlag::On,
            Value::Bool(false) => CachedFlag::Off,
            _ => CachedFlag::Absent,
        }
    }
}
