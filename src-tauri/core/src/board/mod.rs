//! The Rules screen's columns: every file of each scope, laid out as headings and cards.

mod matching;
mod memories;
mod rows;

use std::path::{Path, PathBuf};

use foldhash::HashSet;
use rayon::prelude::*;
use serde::Serialize;
use ts_rs::TS;

use crate::{Entry, FileKind, Message, Reason, Scope, Verdict, Workspace, message, paths, rules};
pub use matching::{Matches, folders, matches, project_files};
pub use memories::{Memories, memories};
pub use rows::{Outline, ROW_LIMIT, Row, RowKind};

/// Auto memory is no file of rules; its column is [`memories`].
const SCOPES: [Scope; 4] = [Scope::Managed, Scope::User, Scope::Project, Scope::Local];
/// The last is for `.cursorrules` and its like.
const PROSE_ENDINGS: [&str; 6] = [".md", ".mdx", ".mdc", ".markdown", ".txt", "rules"];

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "BoardColumn")]
pub struct Column {
    pub scope: Scope,
    /// Where a rule that is dropped on the column goes. It need not exist yet.
    pub main_file: PathBuf,
    /// At launch, on demand, not loaded, and last those in folders that git ignores.
    pub files: Vec<File>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "BoardFile")]
pub struct File {
    pub path: PathBuf,
    pub real_path: PathBuf,
    pub kind: FileKind,
    pub verdict: Verdict,
    pub reason: Reason,
    pub patterns: Vec<String>,
    pub git_ignored: bool,
    /// Why its rules cannot be changed on the board.
    pub locked: Option<Message>,
    /// The [`rules::file_hash`] of its text; `None` if it shows no cards.
    pub hash: Option<String>,
    /// `None` also where the caller has it already.
    pub outline: Option<Outline>,
}

/// Files whose hash is in `known` come without their outline, so a large one is sent only once.
pub fn columns(workspace: &Workspace, known: &[String]) -> Vec<Column> {
    let known: HashSet<&str> = known.iter().map(String::as_str).collect();
    let mut seen = HashSet::default();
    let mut entries: Vec<(Verdict, &Entry)> = workspace
        .report()
        .entries()
        .filter(|(_, entry)| entry.source.is_some() || workspace.files.is_file(&entry.path))
        .filter(|(_, entry)| seen.insert(&entry.real_path))
        .collect();
    entries.sort_by_key(|(_, entry)| entry.git_ignored);
    let column = |scope| {
        let own = entries.par_iter().filter(|(_, entry)| rules::shown_scope(entry) == scope);
        let files = own.map(|(verdict, entry)| file(*verdict, entry, &known)).collect();
        Column { scope, main_file: rules::scope_file(workspace, scope), files }
    };
    SCOPES.map(column).into()
}

/// Whether the file is written as rules. An imported `package.json` or `.env` is not, and neither
/// is a private key that a repository's CLAUDE.md links to.
pub fn holds_rules(entry: &Entry) -> bool {
    let is_prose = |path: &Path| {
        let name = paths::name(path).to_lowercase();
        PROSE_ENDINGS.iter().any(|ending| name.ends_with(ending))
    };
    let is_own = matches!(entry.scope, Scope::User | Scope::Managed)
        && (entry.kind != FileKind::Import || is_prose(&entry.path));
    entry.source.is_some() && (is_own || is_prose(&entry.real_path))
}

fn file(verdict: Verdict, entry: &Entry, known: &HashSet<&str>) -> File {
    let hash = holds_rules(entry).then(|| rules::file_hash(entry.written()));
    let is_new = hash.as_deref().is_some_and(|hash| !known.contains(hash));
    File {
        path: entry.path.clone(),
        real_path: entry.real_path.clone(),
        kind: entry.kind,
        verdict,
        reason: entry.reason.clone(),
        patterns: entry.patterns.clone(),
        git_ignored: entry.git_ignored,
        locked: lock(entry),
        outline: is_new.then(|| Outline::of(entry.written())),
        hash,
    }
}

fn lock(entry: &Entry) -> Option<Message> {
    match &entry.source {
        None => Some(entry.reason.message()),
        Some(_) if entry.kind == FileKind::Setting => Some(message!("board-locked-setting")),
        Some(_) if !holds_rules(entry) => Some(message!("board-locked-not-markdown")),
        Some(source) => (!source.is_utf8).then(|| message!("board-locked-encoding")),
    }
}

#[cfg(test)]
mod tests;
