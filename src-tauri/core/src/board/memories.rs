//! The Memory column: a card for each memory, and for each bare fact in the index.

use std::path::PathBuf;

use serde::Serialize;
use ts_rs::TS;

use super::{Outline, Row, RowKind};
use crate::memory::{Folder, MemoryType, Reach};
use crate::text::IndexFill;
use crate::{Reason, Workspace, rules};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "BoardMemories")]
pub struct Memories {
    pub index: PathBuf,
    /// The [`rules::file_hash`] of the index.
    pub hash: String,
    pub fill: Option<IndexFill>,
    /// Why auto memory is off.
    pub off: Option<Reason>,
    /// In the order of the index; those that it does not list come last.
    pub topics: Vec<Topic>,
    /// The rules that stand in the index itself and link to no topic.
    pub facts: Vec<Row>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "BoardTopic")]
pub struct Topic {
    pub path: PathBuf,
    pub summary: String,
    /// For the filter.
    pub body: String,
    pub memory_type: Option<MemoryType>,
    pub reach: Reach,
}

pub fn memories(workspace: &Workspace) -> Memories {
    let folder = Folder::of(workspace);
    let mut topics: Vec<_> = folder.topics.iter().filter(|topic| !topic.is_sub_index).collect();
    topics.sort_by_key(|topic| topic.index_line.unwrap_or(usize::MAX));
    let card = |topic: &crate::memory::Topic| Topic {
        path: topic.path().to_owned(),
        summary: folder.summary(topic).to_owned(),
        body: topic.body().to_owned(),
        memory_type: topic.memory_type,
        reach: topic.reach,
    };
    let links = &folder.index.links;
    let mut facts = Outline::of(&folder.index.text).rows;
    facts.retain(|row| {
        let next_link = links.get(links.partition_point(|link| link.line < row.line));
        row.kind == RowKind::Rule && next_link.is_none_or(|link| link.line > row.last)
    });
    Memories {
        index: folder.index.path.clone(),
        hash: rules::file_hash(&folder.index.text),
        fill: folder.fill.clone(),
        off: workspace.setup().memory.off.clone(),
        topics: topics.into_iter().map(card).collect(),
        facts,
    }
}
