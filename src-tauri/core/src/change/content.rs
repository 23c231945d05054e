//! What lies at one path, before or after an edit.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::files::ReadError;
use crate::text::SIZE_LIMIT;
use crate::{Files, Result};

/// Room enough to open a file that is too large for Claude Code, and cut it down.
pub(super) const EDIT_LIMIT: u64 = 4 * SIZE_LIMIT;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Content {
    Absent,
    Text(Arc<str>),
    /// Not UTF-8, so it can be moved or removed but never edited.
    Bytes(Arc<[u8]>),
    /// A symbolic link itself, by what it says.
    Link(PathBuf),
}

impl Content {
    /// Does not follow a link at `path`.
    pub(super) fn read(files: &Files, path: &Path) -> Result<Self> {
        if let Some(target) = files.link_target(path) {
            return Ok(Self::Link(target));
        }
        match files.read_up_to(path, EDIT_LIMIT) {
            Ok(bytes) => Ok(match String::from_utf8(bytes) {
                Ok(text) => Self::Text(text.into()),
                Err(other) => Self::Bytes(other.into_bytes().into()),
            }),
            Err(ReadError::Missing) => Ok(Self::Absent),
            Err(error) => Err(error.at(path)),
        }
    }

    pub fn exists(&self) -> bool {
        *self != Self::Absent
    }

    /// A file that is absent counts as empty.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Absent => Some(""),
            Self::Text(text) => Some(text),
            Self::Bytes(_) | Self::Link(_) => None,
        }
    }

    pub fn bytes(&self) -> Option<Arc<[u8]>> {
        match self {
            Self::Text(text) => Some(text.clone().into()),
            Self::Bytes(bytes) => Some(bytes.clone()),
            Self::Absent | Self::Link(_) => None,
        }
    }
}
