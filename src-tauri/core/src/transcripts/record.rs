//! The instruction files that one conversation got, read back from its transcript.

use std::path::PathBuf;

use foldhash::{HashMap, HashSet};

use super::lines::{Attached, Context, File, FileText, Instructions, Nested};
use super::scan::Transcript;
use super::stream::Line;
use crate::text::is_space;
use crate::{Files, Scope};

/// Claude Code appends this to a memory index that it has cut.
const CUT_NOTICE: &str = "\n\n> WARNING: MEMORY.md is ";

pub struct Record {
    pub launch: Vec<Recorded>,
    pub on_demand: Vec<Recorded>,
}

pub struct Recorded {
    pub path: PathBuf,
    pub scope: Scope,
    /// In [`comparable`] form.
    pub text: String,
}

impl Record {
    /// `None` if the transcript no longer holds the lines that its summary points to.
    pub fn read(files: &Files, transcript: &Transcript) -> Option<Self> {
        let (file, _) = files.open(&transcript.path).ok()?;
        let mut launch: Vec<Recorded> = Vec::new();
        for &span in &transcript.summary.launch.as_ref()?.lines {
            let list =
                Line::at(&file, span).parse::<Attached<Instructions<FileText>>>()?.attachment;
            let removed = HashSet::from_iter(list.removed);
            launch.retain(|earlier| !removed.contains(&earlier.path));
            let places = HashMap::from_iter(
                launch.iter().enumerate().map(|(place, earlier)| (earlier.path.clone(), place)),
            );
            for recorded in list.files.into_iter().map(Recorded::from) {
                match places.get(&recorded.path) {
                    Some(&place) => launch[place] = recorded,
                    None => launch.push(recorded),
                }
            }
        }
        let lines = transcript
            .summary
            .files
            .iter()
            .filter_map(|used| Some((&used.path, Line::at(&file, used.line?))));
        Some(Self {
            launch,
            on_demand: lines.filter_map(|(path, line)| on_demand(path, line)).collect(),
        })
    }
}

fn on_demand(path: &str, line: Line) -> Option<Recorded> {
    if let Some(nested) = line.parse::<Attached<Nested<File<FileText>>>>() {
        return Some(Recorded { path: path.into(), ..nested.attachment.content?.into() });
    }
    let context = line.parse::<Attached<Context>>()?.attachment;
    let (_, text) = context.files().find(|(named, _)| *named == path)?;
    Some(Recorded { path: path.into(), scope: Scope::Project, text: comparable(text) })
}

impl From<File<FileText>> for Recorded {
    fn from(File { path, scope, content: FileText(text) }: File<FileText>) -> Self {
        let scope = match scope.as_str() {
            "Managed" => Scope::Managed,
            "User" => Scope::User,
            "Local" => Scope::Local,
            "AutoMem" => Scope::Auto,
            _ => Scope::Project,
        };
        let notice = text.rfind(CUT_NOTICE).filter(|_| scope == Scope::Auto);
        Self { path, scope, text: comparable(&text[..notice.unwrap_or(text.len())]) }
    }
}

/// Line ends and outer white space make no difference to Claude.
pub fn comparable(text: &str) -> String {
    text.trim_matches(is_space).replace("\r\n", "\n")
}
