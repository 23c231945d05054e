//! What Claude Code's transcripts say that each conversation was given.
//!
//! [`History::read`] streams the project's transcripts into small summaries, which hold paths,
//! times and offsets but no text. [`History::compare`] reads one conversation's instruction files
//! back from those offsets and sets them against now.

mod compare;
mod history;
mod lines;
mod record;
mod scan;
mod stream;
mod summary;
mod surprises;

pub use compare::{Comparison, Drift, DriftKind, Evidence, LoadedFile};
pub use history::{Conversation, FileUse, History, Usage};
pub use scan::Progress;
pub use surprises::{Surprise, SurpriseCause, SurpriseKind};
