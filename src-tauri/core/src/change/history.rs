//! Every applied change, in the data folder: `history/<id>.json` and `history/<id>.edits.json`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Edit, FileDiff, mask};
use crate::store::Store;
use crate::{Error, Message, Result, Workspace, message};

const FOLDER: &str = "history";
const MOST_RECORDS: usize = 500;
const MOST_BYTES: u64 = 64 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, rename = "HistoryRecord")]
pub struct Record {
    pub id: u64,
    /// In milliseconds since 1970.
    pub time: i64,
    /// An undo or a redo has the title of the change that it is about.
    pub title: Message,
    pub action: Action,
    /// The project in which it was made.
    pub project: PathBuf,
    /// The real paths that were written.
    pub files: Vec<PathBuf>,
    pub created_folders: Vec<PathBuf>,
    /// It was cut short, and later edits kept it from being rolled back.
    pub interrupted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export, rename = "HistoryAction")]
pub enum Action {
    Do,
    Undo { of: u64 },
    Redo { of: u64 },
}

#[derive(Clone, Debug, Default, Serialize, TS)]
#[ts(export, rename = "HistoryListing")]
pub struct Listing {
    /// Newest first.
    pub changes: Vec<Listed>,
    /// Records that could not be read.
    pub problems: Vec<Message>,
    /// Whether the newest record is among them, so that "the latest change" is not known.
    #[serde(skip)]
    pub latest_is_damaged: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "HistoryRow")]
pub struct Listed {
    #[serde(flatten)]
    pub record: Record,
    /// Whether the change that this record makes, undoes or redoes is undone now.
    pub undone: bool,
}

pub struct History {
    store: Store,
}

impl Record {
    /// The id of the change that this record makes, undoes or redoes.
    pub fn change(&self) -> u64 {
        match self.action {
            Action::Do => self.id,
            Action::Undo { of } | Action::Redo { of } => of,
        }
    }

    pub(super) fn is_undo(&self) -> bool {
        matches!(self.action, Action::Undo { .. })
    }

    pub(super) fn naming_files(&self, id: &str) -> Message {
        message!(
            id,
            path = self.files.first().unwrap_or(&self.project),
            others = self.files.len().saturating_sub(1)
        )
    }
}

impl History {
    pub fn new(workspace: &Workspace) -> Self {
        Self { store: workspace.store() }
    }

    pub fn list(&self) -> Listing {
        let mut listing = Listing::default();
        let mut undone = BTreeMap::new();
        for id in
            self.sizes().into_keys().rev().filter(|&id| self.store.path(&record_name(id)).exists())
        {
            match self.record(id) {
                Ok(record) => {
                    let undone = *undone.entry(record.change()).or_insert(record.is_undo());
                    listing.changes.push(Listed { record, undone });
                }
                Err(error) => {
                    listing.latest_is_damaged |= listing.changes.is_empty();
                    listing.problems.push(error.message);
                }
            }
        }
        listing
    }

    pub fn diffs(&self, id: u64) -> Result<Vec<FileDiff>> {
        Ok(self.edits(id)?.iter().map(FileDiff::of).collect())
    }

    /// With the values of settings files masked.
    pub(super) fn edits(&self, id: u64) -> Result<Vec<Edit>> {
        self.record(id)?;
        read_whole(&self.store.path(&edits_name(id)))
    }

    pub(super) fn next_id(&self) -> u64 {
        self.sizes().last_key_value().map_or(1, |(id, _)| id + 1)
    }

    /// The record goes last, so a listed change always has its edits.
    pub(super) fn add(&self, record: &Record, edits: &[Edit]) -> Result<()> {
        self.store.write(&edits_name(record.id), &Vec::from_iter(edits.iter().map(mask::mask)))?;
        self.store.write(&record_name(record.id), record)?;
        self.drop_oldest();
        Ok(())
    }

    /// The newest record stays, whatever its size.
    fn drop_oldest(&self) {
        let mut total = 0;
        for (newer, (id, bytes)) in self.sizes().into_iter().rev().enumerate() {
            total += bytes;
            if newer > 0 && (newer >= MOST_RECORDS || total > MOST_BYTES) {
                for name in [record_name(id), edits_name(id)] {
                    let _ = fs::remove_file(self.store.path(&name));
                }
            }
        }
    }

    /// The bytes that each id takes.
    fn sizes(&self) -> BTreeMap<u64, u64> {
        let mut sizes = BTreeMap::new();
        for file in fs::read_dir(self.store.path(FOLDER)).into_iter().flatten().flatten() {
            if let Some(id) = file
                .file_name()
                .to_str()
                .and_then(|name| name.split('.').next()?.parse::<u32>().ok())
            {
                *sizes.entry(id.into()).or_default() +=
                    file.metadata().map_or(0, |found| found.len());
            }
        }
        sizes
    }

    fn record(&self, id: u64) -> Result<Record> {
        self.store
            .read::<Option<Record>>(&record_name(id))?
            .ok_or_else(|| Error::from(message!("history-unknown", id = id.to_string())))
    }
}

/// Not through [`Store::read`]: edits hold whole files, and together may be past its size limit.
pub(super) fn read_whole<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let bytes = fs::read(path).map_err(|cause| Error::io(path, cause))?;
    serde_json::from_slice(&bytes).map_err(|cause| Error::io(path, cause))
}

fn record_name(id: u64) -> String {
    format!("{FOLDER}/{id}.json")
}

fn edits_name(id: u64) -> String {
    format!("{FOLDER}/{id}.edits.json")
}
