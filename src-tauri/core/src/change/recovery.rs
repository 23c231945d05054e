//! Finishes or rolls back a plan that was cut short.

use std::collections::BTreeSet;

use serde::Serialize;
use ts_rs::TS;

use super::journal::{Entry, Found, Journal};
use super::steps::{self, Step};
use super::{Content, History, Record, disk};
use crate::{Files, Message, Result, Workspace, message, paths};

/// What became of a plan that was interrupted.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct Recovery {
    /// Its files are as they were before it.
    pub rolled_back: bool,
    pub message: Message,
}

/// Completes the record of an interrupted plan if all of it was written, and else rolls it back.
pub fn recover(workspace: &Workspace) -> Result<Option<Recovery>> {
    if !Journal::exists(&workspace.store()) {
        return Ok(None);
    }
    settle(workspace, &Journal::open(workspace.store())?)
}

pub(super) fn settle(workspace: &Workspace, journal: &Journal) -> Result<Option<Recovery>> {
    let entry = match journal.read() {
        Found::Nothing => return Ok(None),
        Found::Damaged => {
            return Ok(Some(Recovery { rolled_back: false, message: journal.set_aside()? }));
        }
        Found::Entry(entry) => entry,
    };
    let files = &workspace.files.fresh();
    for folder in BTreeSet::from_iter(entry.edits.iter().map(|edit| paths::parent(&edit.real_path)))
    {
        disk::remove_staged(files, folder);
    }
    if entry.edits.iter().all(|edit| edit.expect(files, &edit.after).is_ok()) {
        History::new(workspace).add(&entry.record, &entry.edits)?;
        journal.end()?;
        return Ok(Some(Recovery {
            rolled_back: false,
            message: entry.record.naming_files("journal-finished"),
        }));
    }
    roll_back(workspace, journal, &entry, &steps::order(&entry.edits)).map(Some)
}

/// Takes back those of `steps` that were written, last first, so that lines return to their old
/// file before they leave the new one. It stops at a file that someone else has changed.
pub(super) fn roll_back(
    workspace: &Workspace,
    journal: &Journal,
    entry: &Entry,
    steps: &[Step],
) -> Result<Recovery> {
    let files = &workspace.files.fresh();
    for step in steps.iter().rev() {
        let present = Content::read(files, step.real_path()).ok();
        let is = |content: &Content| present.as_ref() == Some(content);
        if is(&step.from) || is(&step.edit.before) {
            continue;
        }
        let Some(present) =
            present.filter(|present| *present == step.to || is_torn(files, step, present))
        else {
            History::new(workspace)
                .add(&Record { interrupted: true, ..entry.record.clone() }, &entry.edits)?;
            journal.end()?;
            return Ok(Recovery {
                rolled_back: false,
                message: message!("journal-left-alone", path = step.real_path()),
            });
        };
        disk::put(files, step.real_path(), &step.from, step.edit.mode, || {
            step.edit.expect(files, &present)
        })?;
    }
    disk::remove_empty_folders(files, &entry.record.created_folders);
    journal.end()?;
    Ok(Recovery { rolled_back: true, message: entry.record.naming_files("journal-rolled-back") })
}

/// Whether a write in place stopped halfway, leaving each byte either the old or the new one.
fn is_torn(files: &Files, step: &Step, present: &Content) -> bool {
    let (Some(old), Some(new), Some(present)) =
        (step.from.bytes(), step.to.bytes(), present.bytes())
    else {
        return false;
    };
    disk::is_written_in_place(files, step.real_path())
        && present.len() >= old.len().min(new.len())
        && present
            .iter()
            .enumerate()
            .all(|(at, byte)| old.get(at) == Some(byte) || new.get(at) == Some(byte))
}
