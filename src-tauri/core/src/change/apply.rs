//! Writes a plan under the journal, and rolls back one that was cut short.

use std::collections::BTreeSet;

use serde::Serialize;
use ts_rs::TS;

use super::journal::{Entry, Found, Journal};
use super::steps::{self, Step};
use super::{Content, Edit, History, Plan, Record, disk};
use crate::{Files, Message, Result, Workspace, message, paths};

/// Whether the person has allowed, for this once, the writes that the guard holds back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approval {
    Withheld,
    Given,
}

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

/// `progress` hears how many steps are written, from none to all, and can stop the plan.
pub(super) fn apply(
    workspace: &Workspace,
    journal: &Journal,
    plan: &Plan,
    progress: &mut dyn FnMut(usize) -> Result<()>,
) -> Result<Record> {
    let files = &workspace.files.fresh();
    settle(workspace, journal)?;
    for edit in plan.edits.iter().chain(&plan.relies_on) {
        expect(files, edit, &edit.before)?;
    }
    let entry = Entry { record: new_record(workspace, files, plan), edits: plan.edits.clone() };
    journal.begin(&entry)?;

    let steps = steps::order(&entry.edits);
    // A step counts as begun once its file is found unchanged: only those can need rolling back.
    let mut begun = 0;
    let written = progress(0).and_then(|()| {
        steps.iter().try_for_each(|step| {
            let unchanged = || expect(files, step.edit, &step.from).map(|()| begun += 1);
            disk::put(files, step.real_path(), &step.to, step.edit.mode, unchanged)?;
            progress(begun)
        })
    });
    if let Err(error) =
        written.and_then(|()| History::new(workspace).add(&entry.record, &entry.edits))
    {
        // If this fails too, the journal stays for the next write to settle.
        let _ = roll_back(workspace, journal, &entry, &steps[..begun]);
        return Err(error);
    }
    journal.end()?;
    disk::remove_empty_folders(files, &plan.vacates);
    Ok(entry.record)
}

fn new_record(workspace: &Workspace, files: &Files, plan: &Plan) -> Record {
    let created = plan.edits.iter().filter(|edit| edit.after.exists());
    let folders =
        BTreeSet::from_iter(created.flat_map(|edit| disk::missing_folders(files, &edit.real_path)));
    Record {
        id: History::new(workspace).next_id(),
        time: jiff::Timestamp::now().as_millisecond(),
        title: plan.title.clone(),
        action: plan.action,
        project: workspace.setup().project.clone(),
        files: plan.edits.iter().map(|edit| edit.real_path.clone()).collect(),
        created_folders: folders.into_iter().collect(),
        interrupted: false,
    }
}

/// Fails unless the file holds `content`, and no folder above it has become a link.
fn expect(files: &Files, edit: &Edit, content: &Content) -> Result<()> {
    let folder = paths::parent(&edit.real_path);
    let holds =
        files.real_path(folder) == folder && Content::read(files, &edit.real_path)? == *content;
    if holds { Ok(()) } else { Err(message!("changes-conflict", path = edit.real_path).into()) }
}

fn settle(workspace: &Workspace, journal: &Journal) -> Result<Option<Recovery>> {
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
    if entry.edits.iter().all(|edit| expect(files, edit, &edit.after).is_ok()) {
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
fn roll_back(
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
            expect(files, step.edit, &present)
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
