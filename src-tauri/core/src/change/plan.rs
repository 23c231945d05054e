//! A list of file edits, and what the preview should say about them.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Action, Content};
use crate::intent::Intent;
use crate::{Files, Message, Result, Scope, Workspace, message, paths};

#[derive(Clone, Debug)]
pub struct Plan {
    pub title: Message,
    pub edits: Vec<Edit>,
    /// Files that were read and left as they are. The plan holds only while they stay so.
    pub relies_on: Vec<Edit>,
    pub notes: Vec<Note>,
    pub offers: Offers,
    pub action: Action,
    /// Folders that go afterwards, if they are empty.
    pub vacates: Vec<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    /// The name by which the file was first reached.
    pub path: PathBuf,
    pub real_path: PathBuf,
    pub purpose: Purpose,
    /// What must still be there when the plan is applied.
    pub before: Content,
    pub after: Content,
    /// The Unix permissions to give the file if it has to be created.
    pub mode: Option<u32>,
    /// Further names under which the plan reached this file: links, and hard links' real paths.
    #[serde(skip)]
    pub other_names: Vec<PathBuf>,
}

/// Each kind of file changes only through its own calls on a [`super::Draft`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    Instructions,
    Settings,
    Ignore,
    /// A file in a memory folder that is not Markdown. It is only ever moved.
    Attachment,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export, rename = "PlanNote")]
pub struct Note {
    pub level: Level,
    /// With a label, the note is a row in the preview's table of facts.
    pub label: Option<Message>,
    pub message: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export, rename = "NoteLevel")]
pub enum Level {
    /// A warning that the preview opens with.
    Lead,
    Warning,
    Info,
}

/// What the window's preview shows and offers beside the notes.
#[derive(Clone, Debug, Default, Serialize, TS)]
#[ts(export, rename = "PlanOffers")]
pub struct Offers {
    /// The scopes that the text comes from and goes to.
    pub route: Option<(Vec<Scope>, Scope)>,
    /// The word on the button that applies the plan.
    pub verb: Option<Message>,
    pub choices: Vec<Choice>,
    pub wording: Option<Wording>,
}

/// Another intent that the preview can plan in place of the present one.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "PlanChoice")]
pub struct Choice {
    pub label: Message,
    /// A checkbox's present state; `None` makes a button.
    pub checked: Option<bool>,
    pub intent: Intent,
}

/// Text that can be edited in the preview, which then plans again.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "PlanWording")]
pub struct Wording {
    pub label: Message,
    pub text: String,
    /// The field of the area's intent that takes the edited text.
    pub field: String,
}

impl Plan {
    pub fn is_empty(&self) -> bool {
        self.edits.is_empty()
    }

    /// `workspace` as it would be once this plan is applied.
    pub fn laid_over(&self, workspace: &Workspace) -> Workspace {
        lay_over(workspace, &self.edits)
    }
}

impl Edit {
    pub(super) fn changes(&self) -> bool {
        self.before != self.after
    }

    /// Fails unless the file holds `content`, and no folder above it has become a link.
    pub(super) fn expect(&self, files: &Files, content: &Content) -> Result<()> {
        let (path, folder) = (&self.real_path, paths::parent(&self.real_path));
        let holds = files.real_path(folder) == folder && Content::read(files, path)? == *content;
        if holds { Ok(()) } else { Err(message!("changes-conflict", path = path).into()) }
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &PathBuf> {
        std::iter::once(&self.path).chain(&self.other_names)
    }
}

pub(super) fn lay_over<'a>(
    workspace: &Workspace,
    edits: impl IntoIterator<Item = &'a Edit>,
) -> Workspace {
    let files = &workspace.files;
    let mut planned: Vec<(PathBuf, Option<Arc<[u8]>>)> = Vec::new();
    for edit in edits.into_iter().filter(|edit| edit.changes()) {
        planned.push((edit.real_path.clone(), edit.after.bytes()));
        // Removing one hard link leaves the others.
        if let Some(bytes) = edit.after.bytes() {
            planned.extend(
                edit.other_names.iter().map(|name| (files.real_path(name), Some(bytes.clone()))),
            );
        }
    }
    workspace.with_files(files.with_planned(planned))
}
