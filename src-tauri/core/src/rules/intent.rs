//! What a person can ask to do with rules.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Scope;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
pub enum RulesIntent {
    /// Also reorders, when the destination is a position in the rules' own file.
    Move {
        rules: Vec<RuleRef>,
        to: Destination,
        #[serde(default)]
        copy: bool,
        #[serde(default)]
        #[ts(as = "Option<MoveOptions>", optional)]
        options: MoveOptions,
    },
    /// Plain text becomes a list item; a list or a heading stays as typed.
    Add {
        text: String,
        to: Destination,
    },
    /// New text for a card, a heading or a lead-in. No text deletes it.
    Edit {
        rule: RuleRef,
        text: String,
    },
    Delete {
        rules: Vec<RuleRef>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, optional_fields = nullable)]
pub struct RuleRef {
    pub path: PathBuf,
    /// Any line of a card, from 1. A heading means its section, a lead-in or header its list or
    /// table, and no line the whole file.
    pub line: Option<usize>,
    /// The [`file_hash`] of the text in which `line` was counted. A file that differs is refused.
    pub hash: Option<String>,
}

impl RuleRef {
    pub fn new(path: impl Into<PathBuf>, line: usize) -> Self {
        Self { path: path.into(), line: Some(line), hash: None }
    }

    pub fn whole_file(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), line: None, hash: None }
    }
}

/// `project` is a start folder; without one, the current project is meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
pub enum Destination {
    /// The scope's main file, or for [`Scope::Auto`] a new memory.
    Scope {
        scope: Scope,
        #[ts(optional = nullable)]
        project: Option<PathBuf>,
    },
    File {
        path: PathBuf,
        #[ts(optional = nullable)]
        position: Option<Position>,
    },
    /// The folder's CLAUDE.md, or its AGENTS.md in a project that uses those.
    Folder { path: PathBuf },
    /// The scope's rules file with exactly these `paths`, created if there is none.
    Paths {
        scope: Scope,
        patterns: Vec<String>,
        /// The file's name; by default it is made from the first pattern. With a name and no
        /// patterns, the file always loads.
        #[ts(optional = nullable)]
        name: Option<String>,
        #[ts(optional = nullable)]
        project: Option<PathBuf>,
    },
}

impl Destination {
    pub fn scope(scope: Scope) -> Self {
        Self::Scope { scope, project: None }
    }

    pub fn file(path: impl Into<PathBuf>) -> Self {
        Self::File { path: path.into(), position: None }
    }
}

/// Beside the card, heading or lead-in on `line`. After a heading is the top of its section.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, rename = "RulePosition", optional_fields = nullable)]
pub struct Position {
    pub line: usize,
    pub side: Side,
    /// As in [`RuleRef`].
    pub hash: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export, rename = "RuleSide")]
pub enum Side {
    Before,
    After,
}

/// The defaults keep a rule's meaning and keep private paths private.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct MoveOptions {
    /// These `paths` replace whatever limited the rules; an empty list lifts the limit.
    #[ts(optional = nullable)]
    pub paths: Option<Vec<String>>,
    /// Lets an import or link in a shared file point into the home folder, as `~/…`.
    #[ts(as = "Option<bool>", optional)]
    pub allow_home_paths: bool,
    /// In a move to User, also removes the same rules from other projects.
    #[ts(as = "Option<bool>", optional)]
    pub remove_copies: bool,
}

/// Names one version of a file's text.
pub fn file_hash(text: &str) -> String {
    blake3::hash(text.as_bytes()).to_hex()[..16].to_owned()
}
