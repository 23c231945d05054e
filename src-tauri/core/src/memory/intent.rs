//! What a person can ask to do with memories. They are named by path and never by index line,
//! so an intent can be planned again after Claude Code has added to the index.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::MemoryType;
use crate::rules::Destination;

/// A `project` is a start folder; without one, the current project is meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
pub enum MemoryIntent {
    /// Without a folder, to the project's auto memory.
    Add {
        #[ts(optional = nullable)]
        folder: Option<PathBuf>,
        memory: NewMemory,
    },
    Edit {
        path: PathBuf,
        revision: Revision,
    },
    Rename {
        path: PathBuf,
        name: String,
    },
    Retype {
        paths: Vec<PathBuf>,
        memory_type: MemoryType,
    },
    /// The text of `paths` joins `into`, and their links lead there.
    Merge {
        paths: Vec<PathBuf>,
        into: PathBuf,
    },
    Reorder {
        paths: Vec<PathBuf>,
        to: Placement,
    },
    Delete {
        paths: Vec<PathBuf>,
    },
    /// Makes rules of memories. `text` replaces the wording that is proposed.
    Promote {
        paths: Vec<PathBuf>,
        to: Destination,
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        copy: bool,
        #[ts(optional = nullable)]
        text: Option<String>,
    },
    /// To another project's auto memory.
    Transfer {
        paths: Vec<PathBuf>,
        project: PathBuf,
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        copy: bool,
    },
    /// Takes links to missing files out of the indexes: all, or those written as `address`.
    RemoveDead {
        folder: PathBuf,
        #[ts(optional = nullable)]
        address: Option<String>,
    },
    /// Gives each of these topics an index line, unless something leads to it already.
    List {
        paths: Vec<PathBuf>,
    },
    /// Brings the index back under its limits.
    Shrink {
        folder: PathBuf,
    },
    /// `RemoveDead`, `List` and `Shrink` for a whole folder.
    Repair {
        folder: PathBuf,
    },
    /// Moves a whole memory folder to a project, merging it with what is there.
    Reattach {
        from: PathBuf,
        #[ts(optional = nullable)]
        project: Option<PathBuf>,
    },
}

/// What is left out is made from the fact.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, optional_fields = nullable)]
pub struct NewMemory {
    pub fact: String,
    /// Feedback by default.
    pub memory_type: Option<MemoryType>,
    pub why: Option<String>,
    pub how: Option<String>,
    /// The file's stem.
    pub name: Option<String>,
    pub description: Option<String>,
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, rename = "MemoryRevision", optional_fields = nullable)]
pub struct Revision {
    /// The [`crate::rules::file_hash`] of the text that was edited. A file that differs is refused.
    pub hash: Option<String>,
    pub description: Option<String>,
    /// Without one, a hook that repeats the description follows it.
    pub hook: Option<String>,
    pub memory_type: Option<MemoryType>,
    pub body: Option<String>,
}

/// A place in the index.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export, rename = "MemoryPlacement")]
pub enum Placement {
    Top,
    Bottom,
    Before { path: PathBuf },
    After { path: PathBuf },
}
