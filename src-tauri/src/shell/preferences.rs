//! What the user has chosen in the window, kept across restarts.

use std::collections::BTreeMap;
use std::path::PathBuf;

use rulescope_core::store::Store;
use rulescope_core::{Error, Files, Host, Result};
use semver::Version;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

const DOCUMENT: &str = "preferences.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct Preferences {
    pub theme: Theme,
    /// `None` follows the system.
    #[ts(type = r#""en" | "zh-CN" | null"#)]
    pub language: Option<String>,
    /// The release of Claude Code to go by, in place of the installed one.
    pub release: Option<Version>,
    pub pinned: Vec<PathBuf>,
    pub hidden: Vec<PathBuf>,
    /// Projects that were opened by hand, which Claude Code may not know.
    pub opened: Vec<PathBuf>,
    pub last: Option<LastProject>,
    pub window: Option<WindowPlace>,
    /// Widths in pixels, by the pane's name.
    pub panes: BTreeMap<String, u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct LastProject {
    pub root: PathBuf,
    pub start: PathBuf,
}

/// In logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct WindowPlace {
    pub width: f64,
    pub height: f64,
    pub position: Option<(f64, f64)>,
    #[serde(default)]
    pub maximized: bool,
}

impl Preferences {
    pub fn read(host: &Host) -> Result<Self> {
        Store::new(host, &Files::disk()).read(DOCUMENT)
    }

    pub fn write(&self, host: &Host) -> Result<()> {
        Store::new(host, &Files::disk()).write(DOCUMENT, self)
    }

    /// Replaces the fields that `patch` names.
    pub fn patch(&mut self, patch: Map<String, Value>) -> Result<()> {
        let refuse = |cause| Error::io(DOCUMENT.as_ref(), cause);
        let mut fields = serde_json::to_value(&*self).map_err(refuse)?;
        patch.into_iter().for_each(|(name, value)| fields[name] = value);
        *self = serde_json::from_value(fields).map_err(refuse)?;
        Ok(())
    }
}
