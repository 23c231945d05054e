//! Shows and changes the settings that decide loading.

mod claims;
mod edit;
mod excludes;
mod json;
mod mode;
mod target;
mod view;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::change::{Draft, Plan};
use crate::settings::Mode;
use crate::{Message, Result, Scope, Workspace};
pub use claims::{Claim, Setting, Standing};
pub use edit::add_to;
pub use excludes::{ExcludeView, pattern_for};
pub use view::{LayerView, ManagedOnly, SettingsView, view};

const EXCLUDES: &str = "claudeMdExcludes";
const MEMORY_ENABLED: &str = "autoMemoryEnabled";
const MEMORY_DIRECTORY: &str = "autoMemoryDirectory";

/// A `scope` of `None` picks a file in which the value takes effect. A value of `None` removes
/// the key: from that scope's files, or from all of the user's and the project's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
pub enum ConfigureIntent {
    /// Project instructions. Only the user's settings can hold it.
    Mode {
        mode: Option<Mode>,
    },
    /// Switches the AGENTS.md plugin back on, and with it the modes.
    EnableAgents,
    Exclude {
        pattern: String,
        scope: Option<Scope>,
    },
    /// Excludes exactly this file.
    ExcludeFile {
        path: PathBuf,
        scope: Option<Scope>,
    },
    RemoveExclude {
        pattern: String,
        scope: Option<Scope>,
    },
    ReplaceExclude {
        pattern: String,
        with: String,
    },
    MemoryEnabled {
        enabled: Option<bool>,
        scope: Option<Scope>,
    },
    MemoryDirectory {
        folder: Option<String>,
        scope: Option<Scope>,
    },
    /// One of [`crate::host::var::ALL`], in the `env` block.
    Variable {
        name: String,
        value: Option<String>,
        scope: Option<Scope>,
    },
}

pub fn plan(workspace: &Workspace, intent: &ConfigureIntent) -> Result<Plan> {
    let mut draft = Draft::new(workspace, intent.title());
    add_to(&mut draft, intent)?;
    Ok(draft.finish())
}

impl ConfigureIntent {
    fn title(&self) -> Message {
        let unset = |key: &str| Message::new("configure-unset").with("key", key);
        match self {
            Self::Mode { mode: None } => Message::new("configure-default-mode"),
            Self::MemoryEnabled { enabled: None, .. } => unset(MEMORY_ENABLED),
            Self::MemoryDirectory { folder: None, .. } => unset(MEMORY_DIRECTORY),
            Self::Variable { name, value: None, .. } => unset(name),
            _ => Message::of("configure-title", self),
        }
    }
}
