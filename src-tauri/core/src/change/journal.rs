//! The one plan that is being written, kept in the data folder until it is done.

use std::fs::{self, File};

use serde::{Deserialize, Serialize};

use super::history::read_whole;
use super::{Edit, Record, disk};
use crate::store::Store;
use crate::{Error, Message, Result, Workspace, message};

const JOURNAL: &str = "journal.json";
const LOCK: &str = "lock";

#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    pub record: Record,
    pub edits: Vec<Edit>,
}

/// While one exists, no other Rulescope process writes. The system ends the turn of one that dies.
pub(super) struct Journal {
    store: Store,
    _turn: File,
}

/// The turn to write, taken before planning so that no other Rulescope can outdate the plan.
pub struct Turn(pub(super) Journal);

impl Turn {
    pub fn wait(workspace: &Workspace) -> Result<Self> {
        Journal::open(workspace.store()).map(Self)
    }
}

pub(super) enum Found {
    Nothing,
    Entry(Box<Entry>),
    Damaged,
}

impl Journal {
    /// Waits for the turn.
    pub fn open(store: Store) -> Result<Self> {
        store.prepare()?;
        let path = store.path(LOCK);
        let turn = File::options()
            .append(true)
            .read(true)
            .create(true)
            .open(&path)
            .and_then(|file| file.lock().map(|()| file));
        Ok(Self { _turn: turn.map_err(|cause| Error::io(&path, cause))?, store })
    }

    pub fn exists(store: &Store) -> bool {
        store.path(JOURNAL).exists()
    }

    pub fn read(&self) -> Found {
        read(&self.store)
    }

    pub fn begin(&self, entry: &Entry) -> Result<()> {
        self.store.write(JOURNAL, entry)?;
        disk::sync_folder(&self.store.path(""));
        Ok(())
    }

    pub fn end(&self) -> Result<()> {
        let path = self.store.path(JOURNAL);
        fs::remove_file(&path).map_err(|cause| Error::io(&path, cause))
    }

    /// Keeps a journal that cannot be read, since it may hold text that a person can rescue.
    pub fn set_aside(&self) -> Result<Message> {
        let path = self.store.path(JOURNAL);
        let kept = self
            .store
            .path(&format!("journal-damaged-{}.json", jiff::Timestamp::now().as_millisecond()));
        fs::rename(&path, &kept).map_err(|cause| Error::io(&path, cause))?;
        Ok(message!("journal-set-aside", path = kept))
    }
}

/// What to tell a reader about a plan that was interrupted. Writes nothing.
pub fn unfinished(workspace: &Workspace) -> Option<Message> {
    let store = workspace.store();
    if !Journal::exists(&store) {
        return None;
    }
    let turn = File::open(store.path(LOCK)).ok();
    if turn.as_ref().is_some_and(|turn| turn.try_lock_shared().is_err()) {
        return None;
    }
    match read(&store) {
        Found::Nothing => None,
        Found::Entry(entry) => Some(entry.record.naming_files("journal-unfinished")),
        Found::Damaged => Some(message!("journal-damaged", path = store.path(JOURNAL))),
    }
}

fn read(store: &Store) -> Found {
    if !Journal::exists(store) {
        return Found::Nothing;
    }
    read_whole(&store.path(JOURNAL)).map_or(Found::Damaged, Found::Entry)
}
