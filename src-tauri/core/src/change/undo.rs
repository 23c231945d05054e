//! Undo and redo: the reverse of the latest record of a change, as a new plan.

use foldhash::HashSet;

use super::merge::{merge, merge_rules};
use super::{
    Action, Content, Edit, History, Level, Note, Offers, Plan, Purpose, Record, disk, mask,
};
use crate::{Error, Result, Workspace, message};

pub(super) fn plan_undo(workspace: &Workspace, id: Option<u64>) -> Result<Plan> {
    let latest = find(workspace, id, false)?;
    reverse(workspace, &latest, Action::Undo { of: latest.change() })
}

pub(super) fn plan_redo(workspace: &Workspace, id: Option<u64>) -> Result<Plan> {
    let latest = find(workspace, id, true)?;
    reverse(workspace, &latest, Action::Redo { of: latest.change() })
}

/// The latest record of the change that `id` is about, which must be `undone` or not.
fn find(workspace: &Workspace, id: Option<u64>, undone: bool) -> Result<Record> {
    let listing = History::new(workspace).list();
    let records = || listing.changes.iter().map(|listed| &listed.record);
    let mut seen = HashSet::default();
    let mut latest = records().filter(|record| seen.insert(record.change()));
    let Some(id) = id else {
        if listing.latest_is_damaged {
            return Err(message!("history-unreadable").into());
        }
        let nothing =
            message!(if undone { "history-nothing-to-redo" } else { "history-nothing-to-undo" });
        return latest.find(|record| record.is_undo() == undone).cloned().ok_or(nothing.into());
    };
    let change = records().find(|record| record.id == id).map_or(id, Record::change);
    let problem = match latest.find(|record| record.change() == change) {
        Some(record) if record.is_undo() == undone => return Ok(record.clone()),
        Some(_) if undone => "history-not-undone",
        Some(_) => "history-already-undone",
        None => "history-unknown",
    };
    Err(message!(problem, id = id.to_string()).into())
}

fn reverse(workspace: &Workspace, record: &Record, action: Action) -> Result<Plan> {
    let (mut edits, mut notes) = (Vec::new(), Vec::new());
    let stored = History::new(workspace).edits(record.id)?;
    for stored in &stored {
        let present = Content::read(&workspace.files, &stored.real_path)?;
        let done = mask::unmask(stored, &present);
        let after = taken_back(&done, &present)?;
        if present != done.after && present != after {
            let message = message!("history-keeps-later-edits", path = done.real_path);
            notes.push(Note { level: Level::Info, label: None, message });
        }
        let mode = disk::mode(&workspace.files, &done.real_path).or(done.mode);
        edits.push(Edit { before: present, after, mode, ..done });
    }
    keep_ignored(&mut edits, &stored);
    let (edits, relies_on) = edits.into_iter().partition(Edit::changes);
    let verb = message!(if record.is_undo() { "history-redo" } else { "history-undo" });
    Ok(Plan {
        title: record.title.clone(),
        edits,
        relies_on,
        notes,
        offers: Offers { verb: Some(verb), ..Offers::default() },
        action,
        vacates: record.created_folders.clone(),
    })
}

/// A local file that outlives the undo, because it has later text, must stay hidden from git.
fn keep_ignored(reversed: &mut [Edit], stored: &[Edit]) {
    let outlives = |(undo, done): (&Edit, &Edit)| {
        done.purpose != Purpose::Ignore && !done.before.exists() && undo.after.exists()
    };
    if reversed.iter().zip(stored).any(outlives) {
        for edit in reversed.iter_mut().filter(|edit| edit.purpose == Purpose::Ignore) {
            edit.after = edit.before.clone();
        }
    }
}

/// What `present` becomes without the edit `done`.
fn taken_back(done: &Edit, present: &Content) -> Result<Content> {
    if *present == done.after || *present == done.before {
        return Ok(done.before.clone());
    }
    let path = &done.real_path;
    let replaced = || Error::from(message!("history-file-replaced", path = path));
    let (Content::Text(base), Some(ours), Content::Text(theirs)) =
        (&done.after, done.before.text(), present)
    else {
        return Err(if present.exists() {
            replaced()
        } else {
            message!("history-file-gone", path = path).into()
        });
    };
    let join = if done.purpose == Purpose::Instructions { merge_rules } else { merge };
    let merged = join(base, ours, theirs)
        .map_err(|line| message!("history-overlap", path = path, line = line))?;
    let is_json = |text: &str| {
        serde_json::from_str::<serde::de::IgnoredAny>(text.trim_start_matches(crate::text::BOM))
            .is_ok()
    };
    if done.purpose == Purpose::Settings && (mask::is_masked(&merged) || !is_json(&merged)) {
        return Err(replaced());
    }
    Ok(Content::Text(merged.into()))
}
