//! What Claude Code loads, and safe edits to it. Knows neither Tauri nor the terminal.
//!
//! A [`Workspace`] (a [`Host`], its [`Files`] and a start folder) resolves to a [`Report`].
//! Every write is an [`intent::Intent`] that becomes a plan in [`change`].

pub mod board;
pub mod change;
pub mod checks;
pub mod configure;
pub mod document;
pub mod error;
pub mod files;
pub mod git;
pub mod host;
pub mod inspect;
pub mod intent;
pub mod memory;
pub mod message;
pub mod overview;
pub mod paths;
pub mod projects;
pub mod reason;
pub mod release;
pub mod repeats;
pub mod report;
pub mod resolve;
pub mod rules;
pub mod sandbox;
pub mod search;
pub mod settings;
pub mod store;
pub mod survey;
pub mod text;
pub mod transcripts;
pub mod watch;
pub mod what_if;
pub mod workspace;

pub use error::{Error, Result};
pub use files::Files;
pub use host::Host;
pub use message::Message;
pub use reason::Reason;
pub use report::{Entry, FileKind, Report, Scope, Verdict};
pub use workspace::Workspace;
