//! The one error type. Its message names the file and the cause.

use std::fmt::Display;
use std::path::Path;

use serde::Serialize;

use crate::{Message, message};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Serialises as its [`Message`], which is what the window receives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(transparent)]
#[error("{} {:?}", message.id, message.args)]
pub struct Error {
    pub message: Message,
}

impl Error {
    /// A failure that the system or a library reported for `path`.
    pub fn io(path: &Path, cause: impl Display) -> Self {
        message!("error-io", path = path, cause = cause.to_string()).into()
    }

    pub fn id(&self) -> &str {
        &self.message.id
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self { message }
    }
}
