//! Auto memory and subagent memory: an index, `MEMORY.md`, and the topic files that it lists.

mod folder;
mod head;
pub mod markdown;
mod page;
mod places;
mod resolver;
mod scan;
mod stranded;
mod topic;

pub use folder::Folder;
pub use page::Page;
pub use places::{Place, folder_holding, places};
pub use scan::{Form, Link, Target};
pub use stranded::{Cause, Shared, Stranded, shared, stranded};
pub use topic::{Listing, MemoryType, Reach, Topic};
