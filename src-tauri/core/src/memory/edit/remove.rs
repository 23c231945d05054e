//! Deletes topics.

use std::path::PathBuf;

use super::chosen::{Chosen, choose};
use super::relink::{self, Fate};
use super::settle::settle;
use crate::Result;
use crate::change::Draft;

/// Deletes topics of any project, with their index lines. Links to them become plain words.
pub fn remove(draft: &mut Draft, paths: &[PathBuf]) -> Result<()> {
    choose(draft, paths)?.iter().try_for_each(|chosen| remove_chosen(draft, chosen))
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
    settle(draft, &chosen.folder)
}
