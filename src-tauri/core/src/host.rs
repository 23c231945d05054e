//! The machine that Claude Code runs on, as a plain value.

use std::collections::BTreeMap;
use std::path::PathBuf;

use semver::Version;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Scope;
use crate::settings::Mode;

/// The variables that change what loads. No other variable is ever kept.
pub mod var {
    pub const CONFIG_DIR: &str = "CLAUDE_CONFIG_DIR";
    pub const PROJECT_DIR_NAME: &str = "CLAUDE_CODE_PROJECT_DIR_NAME";
    pub const ADDED_FOLDERS: &str = "CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD";
    pub const DISABLE_FILES: &str = "CLAUDE_CODE_DISABLE_CLAUDE_MDS";
    pub const DISABLE_MEMORY: &str = "CLAUDE_CODE_DISABLE_AUTO_MEMORY";
    pub const SAFE_MODE: &str = "CLAUDE_CODE_SAFE_MODE";
    pub const SIMPLE: &str = "CLAUDE_CODE_SIMPLE";
    pub const BEDROCK: &str = "CLAUDE_CODE_USE_BEDROCK";
    pub const VERTEX: &str = "CLAUDE_CODE_USE_VERTEX";
    pub const FOUNDRY: &str = "CLAUDE_CODE_USE_FOUNDRY";
    pub const DISABLE_TELEMETRY: &str = "DISABLE_TELEMETRY";
    pub const DO_NOT_TRACK: &str = "DO_NOT_TRACK";
    pub const DISABLE_TRAFFIC: &str = "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC";

    pub const ALL: [&str; 13] = [
        CONFIG_DIR,
        PROJECT_DIR_NAME,
        ADDED_FOLDERS,
        DISABLE_FILES,
        DISABLE_MEMORY,
        SAFE_MODE,
        SIMPLE,
        BEDROCK,
        VERTEX,
        FOUNDRY,
        DISABLE_TELEMETRY,
        DO_NOT_TRACK,
        DISABLE_TRAFFIC,
    ];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Host {
    pub home: PathBuf,
    pub managed_dir: PathBuf,
    /// Rulescope's own folder, for history and preferences.
    pub data_dir: PathBuf,
    /// The shell's values of [`var::ALL`].
    pub vars: BTreeMap<String, String>,
    pub release: Version,
    pub flags: Flags,
    pub policy: Policy,
    pub assume: Assumptions,
}

/// Flags that Claude Code is started with.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Flags {
    pub add_dirs: Vec<PathBuf>,
    /// A file's path, or JSON text.
    pub settings: Option<String>,
    /// Which of the user, project and local scopes are read; `None` means all.
    pub setting_sources: Option<Vec<Scope>>,
}

/// Managed settings that the operating system keeps outside the managed folder.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Policy {
    /// The macOS domain or `HKLM`, which outrank the managed folder.
    pub machine: Option<PolicyText>,
    /// `HKCU`, which counts only when no other managed source has settings.
    pub user: Option<PolicyText>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PolicyText {
    /// The property list's path or the registry key.
    pub place: PathBuf,
    pub json: String,
}

/// What-if answers that replace what the files say.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assumptions {
    pub mode: Option<Mode>,
    pub imports_approved: Option<bool>,
    pub agents_flag: Option<CachedFlag>,
    /// These beat the shell and every `env` block; `None` unsets.
    pub vars: BTreeMap<String, Option<String>>,
    /// No folder above this one is read, so that a repository can be judged on its own.
    pub ceiling: Option<PathBuf>,
}

/// The AGENTS.md feature flag as Claude Code last cached it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum CachedFlag {
    /// As on the first run after an upgrade.
    Absent,
    On,
    Off,
}

impl Host {
    /// A machine with no variables or flags, on the newest known release.
    pub fn new(home: PathBuf, managed_dir: PathBuf, data_dir: PathBuf) -> Self {
        Self {
            home,
            managed_dir,
            data_dir,
            vars: BTreeMap::new(),
            release: crate::release::NEWEST_MEASURED,
            flags: Flags::default(),
            policy: Policy::default(),
            assume: Assumptions::default(),
        }
    }

    /// Whether `--setting-sources` leaves this scope's files and settings in.
    pub fn reads(&self, scope: Scope) -> bool {
        matches!(scope, Scope::Managed | Scope::Auto)
            || self.flags.setting_sources.as_ref().is_none_or(|kept| kept.contains(&scope))
    }
}
