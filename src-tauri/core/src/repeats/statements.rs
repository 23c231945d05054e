//! What one project says that could be a habit: its rules and its memories.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Gist;
use crate::document::{Card, CardKind, Document, GroupKind, wording};
use crate::memory::Folder;
use crate::{Entry, FileKind, Scope, Workspace, board, rules};

/// The sentence that `/init` writes at the top of every CLAUDE.md.
const BOILERPLATE: &str = "This file provides guidance to";

/// One place where a repeated rule is written.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "RepeatCopy")]
pub struct Copy {
    /// The main checkout's root.
    pub project: PathBuf,
    pub spot: Spot,
    pub scope: Scope,
    pub text: String,
    /// Whether teammates would lose it.
    pub is_team: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, rename = "RepeatSpot")]
pub struct Spot {
    pub path: PathBuf,
    /// `None` for a memory, which is a whole file.
    pub line: Option<usize>,
    /// The [`rules::file_hash`] of the text in which it was found.
    pub hash: String,
}

pub struct Statements {
    project: PathBuf,
    pub(super) files: Vec<File>,
}

pub(super) struct File {
    path: PathBuf,
    pub real_path: PathBuf,
    scope: Scope,
    hash: String,
    pub said: Vec<Said>,
}

pub(super) struct Said {
    line: Option<usize>,
    text: String,
    pub gist: Gist,
    pub could_be_a_habit: bool,
}

impl Statements {
    /// A subfolder's rules are about that folder, and a parent folder's belong to no one repository.
    pub fn of(workspace: &Workspace, memory: &Folder) -> Self {
        let report = workspace.report();
        let scoped = report
            .on_demand
            .iter()
            .filter(|entry| entry.kind == FileKind::Rule && entry.folder == workspace.start);
        let is_own = |entry: &&Entry| match entry.scope {
            Scope::User => true,
            Scope::Project | Scope::Local => entry.real_path.starts_with(&workspace.start),
            Scope::Managed | Scope::Auto => false,
        };
        let entries = report
            .launch
            .iter()
            .chain(scoped)
            .filter(is_own)
            .filter(|entry| board::holds_rules(entry));
        let mut files: Vec<File> = entries.map(File::of_rules).collect();
        files.extend(memory.topics.iter().filter(|topic| !topic.is_sub_index).map(|topic| {
            let said = Said {
                line: None,
                gist: Gist::of(topic.fact()),
                text: topic.fact().to_owned(),
                could_be_a_habit: true,
            };
            File::new(topic.path(), topic.path(), Scope::Auto, &topic.page.text, vec![said])
        }));
        files.sort_unstable_by(|one, other| {
            one.real_path.as_os_str().cmp(other.real_path.as_os_str())
        });
        Self { project: workspace.setup().project.clone(), files }
    }

    /// The line and gist of each item and paragraph in a file, or of a memory's fact, if the
    /// file was read. The gists of a file with `paths` are [`Gist::limited_to`] them.
    pub fn gists(
        &self,
        real_path: &Path,
    ) -> Option<impl Iterator<Item = (Option<usize>, &Gist)> + use<'_>> {
        let at = self
            .files
            .binary_search_by(|file| file.real_path.as_os_str().cmp(real_path.as_os_str()))
            .ok()?;
        Some(self.files[at].said.iter().map(|said| (said.line, &said.gist)))
    }
}

impl File {
    fn new(path: &Path, real_path: &Path, scope: Scope, text: &str, said: Vec<Said>) -> Self {
        Self {
            path: path.to_owned(),
            real_path: real_path.to_owned(),
            scope,
            hash: rules::file_hash(text),
            said,
        }
    }

    fn of_rules(entry: &Entry) -> Self {
        let document = Document::parse(entry.written());
        let said = document
            .cards
            .iter()
            .filter(|card| matches!(card.kind, CardKind::Item | CardKind::Paragraph))
            .map(|card| {
                let text = document.meaning(card);
                Said {
                    line: Some(card.span.line),
                    gist: Gist::of(&text).limited_to(&entry.patterns),
                    text,
                    could_be_a_habit: could_be_a_habit(&document, card),
                }
            });
        Self::new(
            &entry.path,
            &entry.real_path,
            rules::shown_scope(entry),
            entry.written(),
            said.collect(),
        )
    }

    pub fn copy(&self, project: &Statements, said: &Said) -> Copy {
        Copy {
            project: project.project.clone(),
            spot: Spot { path: self.path.clone(), line: said.line, hash: self.hash.clone() },
            scope: self.scope,
            text: wording::one_line(&said.text),
            is_team: self.scope == Scope::Project,
        }
    }
}

/// Steps, imports and lists of commands or files describe the project, not the person.
fn could_be_a_habit(document: &Document, card: &Card) -> bool {
    let text = document.body_of(card);
    let is_step = document.group_of(card).is_some_and(|group| group.kind == GroupKind::Steps);
    !is_step
        && !text.starts_with(['`', '@', '['])
        && !text.contains(" @")
        && !text.starts_with(BOILERPLATE)
        && document.generated_at(card.span.start).is_none()
}
