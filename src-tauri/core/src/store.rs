//! Rulescope's own data folder: private to the user, with a format version.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::files::ReadError;
use crate::{Error, Files, Host, Result, message, paths};

pub const FORMAT: u32 = 1;
const FORMAT_FILE: &str = "format";

#[derive(Clone)]
pub struct Store {
    folder: PathBuf,
}

impl Store {
    pub fn new(host: &Host, files: &Files) -> Self {
        Self { folder: files.on_disk(&host.data_dir).into_owned() }
    }

    /// The on-disk path of `name`, which need not exist.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// The JSON document `name`, or the default if it was never written.
    pub fn read<T: DeserializeOwned + Default>(&self, name: &str) -> Result<T> {
        let path = self.path(name);
        match Files::disk().read(&path) {
            Ok(bytes) => {
                self.has_format()?;
                serde_json::from_slice(&bytes).map_err(|cause| Error::io(&path, cause))
            }
            Err(ReadError::Missing) => Ok(T::default()),
            Err(error) => Err(error.at(&path)),
        }
    }

    pub fn write(&self, name: &str, value: &impl Serialize) -> Result<()> {
        let bytes =
            serde_json::to_vec(value).map_err(|cause| Error::io(&self.path(name), cause))?;
        self.write_bytes(name, &bytes)
    }

    /// Replaces `name` atomically and durably. It may lie in a subfolder.
    pub fn write_bytes(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.prepare()?;
        self.replace(name, bytes)
    }

    /// Creates the folder, and refuses one that a later Rulescope has written.
    pub fn prepare(&self) -> Result<()> {
        if self.has_format()? {
            Ok(())
        } else {
            self.replace(FORMAT_FILE, format!("{FORMAT}\n").as_bytes())
        }
    }

    fn has_format(&self) -> Result<bool> {
        let text = Files::disk().text(&self.path(FORMAT_FILE)).unwrap_or_default();
        match text.trim().parse::<u32>() {
            Ok(found) if found > FORMAT => {
                Err(message!("error-newer-data", path = self.folder, format = found).into())
            }
            found => Ok(found.is_ok()),
        }
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.path(name);
        let write = || -> std::io::Result<()> {
            let mut folders = fs::DirBuilder::new();
            folders.recursive(true).create(paths::parent(&path))?;
            #[cfg(unix)]
            fs::set_permissions(&self.folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
            let mut file = tempfile::NamedTempFile::new_in(paths::parent(&path))?;
            file.write_all(bytes)?;
            file.as_file().sync_all()?;
            file.persist(&path)?;
            Ok(())
        };
        write().map_err(|cause| Error::io(&path, cause))
    }
}
