//! Every write in the product.
//!
//! An intent becomes a [`Plan`] through a [`Draft`]. [`Proposal::new`] checks the plan with the
//! [`Guard`] and previews it, and [`Proposal::apply`] journals it, writes it and adds it to the
//! [`History`]. An undo is one more plan.

mod apply;
mod content;
mod diff;
mod disk;
mod draft;
pub mod editor;
mod effect;
mod guard;
mod history;
mod journal;
mod lines;
mod mask;
mod merge;
mod plan;
mod preview;
mod proposal;
mod recovery;
mod steps;
mod undo;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::intent::Intent;
use crate::{Result, Workspace};
pub use apply::Approval;
pub use content::Content;
pub use diff::{DiffLine, FileDiff, FileStatus, LineKind};
pub use draft::Draft;
pub use effect::{Effect, Shift};
pub use guard::{Access, Guard};
pub use history::{Action, History, Listed, Listing, Record};
pub use journal::{Turn, unfinished};
pub use plan::{Choice, Edit, Level, Note, Offers, Plan, Purpose, Wording};
pub use preview::Preview;
pub use proposal::Proposal;
pub use recovery::{Recovery, recover};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
pub enum ChangesIntent {
    /// Saves the editor's `text` over the version of the file that it opened.
    Save { path: PathBuf, version: String, text: String },
    /// Takes back the change `id`, or the latest that still stands.
    Undo { id: Option<u64> },
    /// Makes the change `id` again, or the one undone last.
    Redo { id: Option<u64> },
}

pub fn plan(workspace: &Workspace, intent: &ChangesIntent) -> Result<Plan> {
    match intent {
        ChangesIntent::Save { path, version, text } => {
            editor::plan_save(workspace, path, version, text)
        }
        ChangesIntent::Undo { id } => undo::plan_undo(workspace, *id),
        ChangesIntent::Redo { id } => undo::plan_redo(workspace, *id),
    }
}

/// Plans and applies `intent` on a fresh look at the disk, without asking anyone.
pub fn perform(workspace: &Workspace, intent: impl Into<Intent>) -> Result<Option<Record>> {
    let workspace = workspace.refreshed();
    Proposal::new(&workspace, intent.into().plan(&workspace)?)?.apply(Approval::Withheld)
}
