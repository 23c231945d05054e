//! Which memories to look at again. What was kept is recorded in Rulescope's own folder.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::listing::modified;
use super::{Folder, Topic};
use crate::rules::file_hash;
use crate::{Result, Workspace};

/// A memory that nobody has written or kept for this many milliseconds is old.
const OLD_AGE: u64 = 30 * 24 * 60 * 60 * 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export, rename = "ReviewItem")]
pub struct Item {
    pub path: PathBuf,
    pub why: Why,
}

/// In the order of the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export, rename = "ReviewReason")]
pub enum Why {
    Changed,
    New,
    Old,
}

/// The last look at each topic, by name.
type Looks = BTreeMap<String, Look>;

#[derive(Serialize, Deserialize)]
struct Look {
    hash: String,
    /// In milliseconds since 1970.
    at: u64,
}

/// What changed and what is new, latest first, then what is old, oldest first.
pub fn queue(workspace: &Workspace, folder: &Folder, now: u64) -> Result<Vec<Item>> {
    let looks: Looks = workspace.store().read(&document(folder))?;
    let last_look = looks.values().map(|look| look.at).max();
    // A memory that was only renamed has been seen.
    let by_hash: foldhash::HashMap<&str, &Look> =
        looks.values().map(|look| (look.hash.as_str(), look)).collect();
    let is_old = |time: u64| now.saturating_sub(time) > OLD_AGE;
    let judge = |topic: &Topic| {
        let written = modified(&workspace.files, topic).unwrap_or(now);
        let why = match by_hash.get(fingerprint(topic).as_str()) {
            Some(look) => is_old(look.at).then_some(Why::Old)?,
            None if looks.contains_key(&topic.name) => Why::Changed,
            None if is_old(written) && last_look.is_none_or(|look| written < look) => Why::Old,
            None => Why::New,
        };
        Some((
            why,
            if why == Why::Old { written } else { u64::MAX - written },
            topic.path().to_owned(),
        ))
    };
    let mut due: Vec<_> =
        folder.topics.iter().filter(|topic| !topic.is_sub_index).filter_map(judge).collect();
    due.sort();
    Ok(due.into_iter().map(|(why, _, path)| Item { path, why }).collect())
}

/// Records that these memories were looked at and are worth keeping as they are.
pub fn keep(workspace: &Workspace, folder: &Folder, paths: &[PathBuf], now: u64) -> Result<()> {
    let (store, name) = (workspace.store(), document(folder));
    let mut looks: Looks = store.read(&name)?;
    for topic in paths.iter().filter_map(|path| folder.position(path)).map(|at| &folder.topics[at])
    {
        looks.insert(topic.name.clone(), Look { hash: fingerprint(topic), at: now });
    }
    store.write(&name, &looks)
}

fn fingerprint(topic: &Topic) -> String {
    file_hash(&format!("{}\n{}", topic.description.as_deref().unwrap_or_default(), topic.body()))
}

fn document(folder: &Folder) -> String {
    format!("reviews/{}.json", file_hash(&folder.path.to_string_lossy()))
}
