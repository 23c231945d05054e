//! Auto memory and subagent memory: an index, `MEMORY.md`, and the topic files that it lists.

mod edit;
mod folder;
mod frontmatter;
mod intent;
pub mod listing;
pub mod markdown;
mod page;
mod places;
mod resolver;
pub mod review;
mod scan;
mod situation;
mod stranded;
mod topic;
mod walk;

pub use edit::{add_rule, plan, remove, rule_text};
pub use folder::Folder;
pub use intent::{MemoryIntent, NewMemory, Placement, Revision};
pub use page::Page;
pub use places::{Place, folder_holding, holds_agent_memory, places, users_folder};
pub use scan::{Form, Link, Target};
pub use situation::Situation;
pub use stranded::{Cause, Shared, Stranded, shared, stranded};
pub use topic::{Listing, MemoryType, Reach, Topic};
pub use walk::topic_files;
