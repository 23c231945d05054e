//! Why a file could not be read.

use std::io;
use std::path::Path;

use crate::{Error, message};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("no such file")]
    Missing,
    #[error("not a regular file")]
    NotAFile,
    #[error("{bytes} > {limit} bytes")]
    TooLarge { bytes: u64, limit: u64 },
    #[error("{0}")]
    Failed(String),
}

impl ReadError {
    pub fn at(self, path: &Path) -> Error {
        match self {
            Self::Missing => message!("error-missing", path = path).into(),
            Self::NotAFile => message!("error-not-a-file", path = path).into(),
            Self::TooLarge { bytes, limit } => {
                message!("error-too-large", path = path, bytes = bytes, limit = limit).into()
            }
            Self::Failed(cause) => Error::io(path, cause),
        }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            _ => Self::Failed(error.to_string()),
        }
    }
}
