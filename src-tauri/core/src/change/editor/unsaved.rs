//! Text that was typed and not saved, kept in the data folder until it is saved or discarded.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::store::Store;
use crate::{Error, Result, Workspace};

const FOLDER: &str = "unsaved";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, rename = "UnsavedText")]
pub struct Unsaved {
    pub path: PathBuf,
    /// The version and text of the file that it was typed over.
    pub version: String,
    pub base: String,
    pub text: String,
}

pub struct UnsavedTexts {
    store: Store,
}

impl UnsavedTexts {
    pub fn new(workspace: &Workspace) -> Self {
        Self { store: workspace.store() }
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.store.path(FOLDER)).into_iter().flatten().flatten();
        let names = files.map(|file| format!("{FOLDER}/{}", file.file_name().to_string_lossy()));
        let kept = names
            .filter(|name| name.ends_with(".json"))
            .filter_map(|name| self.store.read::<Option<Unsaved>>(&name).ok()?);
        let mut paths = Vec::from_iter(kept.map(|unsaved| unsaved.path));
        paths.sort();
        paths
    }

    pub fn get(&self, path: &Path) -> Result<Option<Unsaved>> {
        self.store.read(&name(path))
    }

    pub fn keep(&self, unsaved: &Unsaved) -> Result<()> {
        self.store.write(&name(&unsaved.path), unsaved)
    }

    pub fn forget(&self, path: &Path) -> Result<()> {
        let file = self.store.path(&name(path));
        match fs::remove_file(&file) {
            Err(cause) if cause.kind() != ErrorKind::NotFound => Err(Error::io(&file, cause)),
            _ => Ok(()),
        }
    }
}

fn name(path: &Path) -> String {
    format!("{FOLDER}/{}.json", blake3::hash(path.as_os_str().as_encoded_bytes()))
}
