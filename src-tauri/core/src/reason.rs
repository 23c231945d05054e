//! Why a file loads or does not. Each is worded by the message `reason-<kind>`.

use std::path::PathBuf;

use semver::Version;
use serde::Serialize;
use ts_rs::TS;

use crate::settings::Origin;
use crate::{Message, Scope};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
pub enum Reason {
    // Loads at launch.
    Managed,
    ManagedSetting {
        file: PathBuf,
    },
    User,
    StartFolder,
    ParentFolder {
        folder: PathBuf,
    },
    AddedFolder {
        folder: PathBuf,
    },
    AgentsInstead,
    AgentsBeside {
        #[serde(flatten)]
        origin: Origin,
    },
    MemoryIndex,
    Imported {
        by: PathBuf,
        line: usize,
    },
    /// The importing rule waits for its `paths`; its imports do not.
    ImportedByScopedRule {
        by: PathBuf,
        line: usize,
    },

    // Loads on demand.
    Nested {
        folder: PathBuf,
    },
    Paths {
        patterns: Vec<String>,
        folder: PathBuf,
    },
    MemoryTopic,

    // The file itself.
    Missing,
    Empty,
    TooLarge {
        bytes: u64,
    },
    NotAFile,
    Unreadable {
        cause: String,
    },
    BrokenLink {
        target: PathBuf,
    },
    SameFile {
        other: PathBuf,
    },
    SameText {
        other: PathBuf,
    },

    // Settings, variables and flags.
    Excluded {
        pattern: String,
        #[serde(flatten)]
        origin: Origin,
    },
    Disabled {
        variable: String,
        #[serde(flatten)]
        origin: Origin,
    },
    MemoryOff {
        #[serde(flatten)]
        origin: Origin,
    },
    MemoryMoved {
        folder: PathBuf,
        #[serde(flatten)]
        origin: Origin,
    },
    SourceOmitted {
        scope: Scope,
    },
    ManagedOnly {
        #[serde(flatten)]
        origin: Origin,
    },
    AddedFolderOff,
    AddedFolderLaunchOnly,

    // AGENTS.md.
    Shadowed {
        by: PathBuf,
    },
    NeedsRelease {
        version: Version,
    },
    FlagNotCached {
        file: PathBuf,
        version: Version,
    },
    FlagOff {
        file: PathBuf,
    },
    FlagsUnused {
        variable: String,
        version: Version,
        #[serde(flatten)]
        origin: Origin,
    },
    PluginOff {
        plugin: String,
        #[serde(flatten)]
        origin: Origin,
    },
    ClaudeMdMode {
        #[serde(flatten)]
        origin: Origin,
    },
    AddedFolderAgents,

    // Imports.
    ImportMissing {
        by: PathBuf,
        line: usize,
    },
    ImportTooDeep {
        by: PathBuf,
        line: usize,
    },
    ImportUnapproved {
        by: PathBuf,
        line: usize,
        project: PathBuf,
    },
    ImportOutsideOnDemand {
        by: PathBuf,
        line: usize,
    },
    ImportExtension {
        by: PathBuf,
        line: usize,
    },
    /// `mark` follows the path and is taken as part of it.
    ImportPunctuation {
        by: PathBuf,
        line: usize,
        mark: String,
    },
    /// As above, with a mark that later releases forgive.
    ImportNeedsRelease {
        by: PathBuf,
        line: usize,
        mark: String,
        version: Version,
    },
    /// The path starts with a character such as a Chinese one.
    ImportBadStart {
        by: PathBuf,
        line: usize,
    },
    /// No white space comes before the `@`.
    ImportGlued {
        by: PathBuf,
        line: usize,
    },
    ImportInIndex {
        by: PathBuf,
        line: usize,
    },
    ImporterNotLoaded {
        by: PathBuf,
        line: usize,
    },

    // Rules.
    LinkUnapproved {
        target: PathBuf,
        project: PathBuf,
    },
    LinkedWithPaths {
        target: PathBuf,
    },
    PatternsNeverMatch {
        patterns: Vec<String>,
    },
    RuleExtension,

    // The name or the place.
    WrongName {
        expected: PathBuf,
    },
    WrongPlace {
        expected: PathBuf,
    },
    NeverRead,
    MainCheckout {
        worktree: PathBuf,
    },
    RootFolder,
    OldUserFolder {
        folder: PathBuf,
    },
    OutsideStart {
        start: PathBuf,
    },
    NotInstructions,
}

impl Reason {
    pub fn message(&self) -> Message {
        Message::of("reason", self)
    }

    /// Whether the file loads because another imports it.
    pub fn is_import(&self) -> bool {
        matches!(self, Self::Imported { .. } | Self::ImportedByScopedRule { .. })
    }
}
