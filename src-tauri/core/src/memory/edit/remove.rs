//! Deletes topics, and the two small repairs: lines with no file and files with no line.

use std::path::{Path, PathBuf};

use super::entries::{self, Entry};
use super::relink::{self, Fate};
use super::steps::{self, Chosen};
use crate::Result;
use crate::change::Draft;
use crate::memory::{Folder, Reach, Target};

/// Deletes topics of any project, with their index lines. Links to them become plain words.
pub fn remove(draft: &mut Draft, paths: &[PathBuf]) -> Result<()> {
    steps::choose(draft, paths)?.iter().try_for_each(|chosen| remove_chosen(draft, chosen))
}

pub fn remove_chosen(draft: &mut Draft, chosen: &Chosen) -> Result<()> {
    let goes = chosen.marks();
    relink::in_place(
        draft,
        &chosen.folder,
        |topic| !goes[topic],
        |_, _, link| match link.topic() {
            Some(topic) if goes[topic] => Fate::Goes,
            _ => Fate::Stays,
        },
    )?;
    chosen.iter().try_for_each(|topic| draft.remove(topic.path()))?;
    steps::settle(draft, &chosen.folder)
}

/// Takes out the links to missing files: all, or those written as `address`.
pub fn remove_dead(draft: &mut Draft, folder: &Path, address: Option<&str>) -> Result<()> {
    let folder = steps::open(draft, folder)?;
    unlink_dead(draft, &folder, address)?;
    steps::settle(draft, &folder)
}

pub fn unlink_dead(draft: &mut Draft, folder: &Folder, address: Option<&str>) -> Result<()> {
    relink::in_place(
        draft,
        folder,
        |_| true,
        |page, is_index, link| {
            let is_dead = is_index && link.target == Target::Missing;
            if is_dead && address.is_none_or(|address| address == page.address(link)) {
                Fate::Goes
            } else {
                Fate::Stays
            }
        },
    )
}

/// Gives an index line to each of these topics that nothing leads to.
pub fn list(draft: &mut Draft, paths: &[PathBuf]) -> Result<()> {
    for chosen in steps::choose(draft, paths)? {
        let unlisted = chosen.iter().filter(|topic| topic.reach == Reach::Unlisted);
        let lines: Vec<Entry> = unlisted.map(|topic| Entry::of(&chosen.folder, topic)).collect();
        entries::add(draft, &chosen.folder, &lines)?;
        steps::settle(draft, &chosen.folder)?;
    }
    Ok(())
}
