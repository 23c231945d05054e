//! Writes a plan under the journal.

use std::collections::BTreeSet;

use super::journal::{Entry, Journal};
use super::recovery::{roll_back, settle};
use super::{History, Plan, Record, disk, steps};
use crate::{Files, Result, Workspace};

/// Whether the person has allowed, for this once, the writes that the guard holds back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approval {
    Withheld,
    Given,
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
        edit.expect(files, &edit.before)?;
    }
    let entry = Entry { record: new_record(workspace, files, plan), edits: plan.edits.clone() };
    journal.begin(&entry)?;

    let steps = steps::order(&entry.edits);
    // A step counts as begun once its file is found unchanged: only those can need rolling back.
    let mut begun = 0;
    let written = progress(0).and_then(|()| {
        steps.iter().try_for_each(|step| {
            let unchanged = || step.edit.expect(files, &step.from).map(|()| begun += 1);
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
