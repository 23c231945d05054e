//! Mends an index: lines with no file, and files with no line.

use std::path::{Path, PathBuf};

use super::chosen::choose;
use super::entries::{self, Entry};
use super::relink::{self, Fate};
use super::settle::settle;
use super::{pages, shrink};
use crate::Result;
use crate::change::Draft;
use crate::memory::{Folder, Reach, Target};

/// Both repairs for the whole folder, and then room in the index.
pub fn repair(draft: &mut Draft, path: &Path) -> Result<()> {
    let before = pages::open(draft, path)?;
    unlink_dead(draft, &before, None)?;
    let folder = pages::open(draft, path)?;
    entries::add(
        draft,
        &folder,
        &Vec::from_iter(folder.unlisted().map(|topic| Entry::of(&folder, topic))),
    )?;
    shrink::fit(draft, &before)
}

/// Takes out the links to missing files: all, or those written as `address`.
pub fn remove_dead(draft: &mut Draft, folder: &Path, address: Option<&str>) -> Result<()> {
    let folder = pages::open(draft, folder)?;
    unlink_dead(draft, &folder, address)?;
    settle(draft, &folder)
}

fn unlink_dead(draft: &mut Draft, folder: &Folder, address: Option<&str>) -> Result<()> {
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
    for chosen in choose(draft, paths)? {
        let unlisted = chosen.iter().filter(|topic| topic.reach == Reach::Unlisted);
        let lines: Vec<Entry> = unlisted.map(|topic| Entry::of(&chosen.folder, topic)).collect();
        entries::add(draft, &chosen.folder, &lines)?;
        settle(draft, &chosen.folder)?;
    }
    Ok(())
}
