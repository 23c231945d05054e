//! A verdict, with its reason, for every file that a person might expect to load.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::text::{IndexFill, Quirk, Source};
use crate::{Message, Reason};

/// The path that Claude Code reports for the managed `claudeMd` setting.
pub const MANAGED_SETTING_PATH: &str = "<managed-settings>";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum Scope {
    Managed,
    User,
    Project,
    Local,
    Auto,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum Verdict {
    Launch,
    OnDemand,
    NotLoaded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum FileKind {
    /// `CLAUDE.md` or `CLAUDE.local.md`.
    ClaudeMd,
    Rule,
    Agents,
    Import,
    /// The auto memory index.
    Index,
    /// The managed `claudeMd` setting, which is no file.
    Setting,
    /// A name or place that Claude Code never looks at.
    NearMiss,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct Entry {
    /// As Claude Code reports it: a rule's real path, else the path that reached the file.
    pub path: PathBuf,
    pub real_path: PathBuf,
    pub scope: Scope,
    pub kind: FileKind,
    pub reason: Reason,
    /// The folder that the file speaks for, and that its `paths` are relative to.
    pub folder: PathBuf,
    /// The `paths` that limit it, as written. Empty where it has none or they are ignored.
    pub patterns: Vec<String>,
    pub imported_by: Option<Importer>,
    /// The number of imports between it and the file that Claude Code went looking for.
    pub depth: usize,
    /// An estimate, of the text that Claude gets.
    pub tokens: usize,
    /// As written.
    pub lines: usize,
    pub truncated: bool,
    /// How full it is, for the auto memory index.
    pub fill: Option<IndexFill>,
    /// Whether it lies in a subfolder that git ignores, such as `node_modules`.
    pub git_ignored: bool,
    /// Where Claude Code reads the file differently from how it looks.
    pub quirks: Vec<Quirk>,
    /// `None` if the file could not be read.
    #[serde(skip)]
    pub source: Option<Arc<Source>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Importer {
    pub path: PathBuf,
    pub line: usize,
}

impl Entry {
    /// The text as Claude gets it.
    pub fn text(&self) -> &str {
        let text = self.source.as_ref().map_or("", |source| source.text());
        self.fill.as_ref().map_or(text, |fill| &text[..fill.kept_bytes])
    }

    /// The text as written, with bytes that are not UTF-8 replaced.
    pub fn written(&self) -> &str {
        self.source.as_ref().map_or("", |source| &source.written)
    }
}

#[derive(Clone, Debug, Default, Serialize, TS)]
#[ts(export)]
pub struct Report {
    /// In the order that Claude gets them; imports follow their importer.
    pub launch: Vec<Entry>,
    pub on_demand: Vec<Entry>,
    pub not_loaded: Vec<Entry>,
    /// `None` when auto memory is off.
    pub memory_dir: Option<PathBuf>,
    /// Settings and state files that could not be used.
    pub problems: Vec<Problem>,
    /// The folders whose contents decided this report. Some may not exist yet.
    #[serde(skip)]
    pub watched: BTreeSet<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Problem {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub message: Message,
}

impl Report {
    pub fn entries(&self) -> impl Iterator<Item = (Verdict, &Entry)> {
        [
            (Verdict::Launch, &self.launch),
            (Verdict::OnDemand, &self.on_demand),
            (Verdict::NotLoaded, &self.not_loaded),
        ]
        .into_iter()
        .flat_map(|(verdict, entries)| entries.iter().map(move |entry| (verdict, entry)))
    }

    /// The best verdict that the file has under either of its names.
    pub fn find(&self, path: &Path) -> Option<(Verdict, &Entry)> {
        self.entries().find(|(_, entry)| entry.path == path || entry.real_path == path)
    }

    pub fn launch_tokens(&self) -> usize {
        self.launch.iter().map(|entry| entry.tokens).sum()
    }
}

/// What one read by Claude adds to the conversation.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct FileRead {
    pub file: PathBuf,
    pub loads: Vec<Entry>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct Explanation {
    pub verdict: Verdict,
    #[serde(flatten)]
    pub entry: Entry,
}
