//! Moves index lines. What comes first is what Claude still gets when the index is full.

use std::ops::Range;
use std::path::PathBuf;

use super::chosen::{choose_in_one, position};
use super::entries::{self, Entry};
use super::relink::{self, Fate};
use super::settle::settle;
use super::{negation, pages};
use crate::change::Draft;
use crate::memory::page::{indent, is_item, is_row};
use crate::memory::{Folder, Placement, Topic};
use crate::rules::edit::Splice;
use crate::{Result, message};

pub fn reorder(draft: &mut Draft, paths: &[PathBuf], to: &Placement) -> Result<()> {
    let chosen = choose_in_one(draft, paths)?;
    let (folder, index) = (&chosen.folder, &chosen.folder.index);
    let anchor = match to {
        Placement::Before { path } | Placement::After { path } => {
            let topic = &folder.topics[position(folder, path)?];
            Some(
                own_block(folder, topic)
                    .ok_or_else(|| message!("memory-error-no-line", name = topic.name))?,
            )
        }
        _ => None,
    };
    let in_table = anchor.as_ref().is_some_and(|anchor| is_row(&index.text[anchor.clone()]));
    let margin = anchor.as_ref().map_or("", |anchor| indent(&index.text[anchor.clone()]));

    let mut blocks: Vec<Range<usize>> =
        chosen.iter().filter_map(|topic| own_block(folder, topic)).collect();
    blocks.sort_by_key(|block| block.start);
    blocks.dedup_by(|inner, outer| inner.start < outer.end);
    if anchor
        .as_ref()
        .is_some_and(|anchor| blocks.iter().any(|block| block.contains(&anchor.start)))
    {
        return Ok(());
    }
    let newcomers: Vec<&Topic> =
        chosen.iter().filter(|topic| own_block(folder, topic).is_none()).collect();
    let written = blocks.iter().map(|block| index.text[block.clone()].to_owned());
    let written: Vec<String> = written
        .chain(newcomers.iter().map(|topic| Entry::of(folder, topic).line(&folder.path)))
        .collect();
    if in_table && !written.iter().all(|block| is_row(block)) {
        return Err(message!("memory-error-into-table").into());
    }
    let lines = written
        .iter()
        .map(|block| refitted(block, margin, in_table))
        .collect::<Vec<_>>()
        .join("\n");

    let mut splices: Vec<Splice> = blocks.into_iter().map(|block| Splice::new(block, "")).collect();
    splices.push(match (to, anchor) {
        (Placement::Before { .. }, Some(anchor)) => Splice::lines(anchor.start, &lines),
        (_, Some(anchor)) => Splice::lines(anchor.end, &lines),
        (Placement::Top, _) => entries::at_top(folder, &lines),
        _ => entries::at_bottom(index, &lines),
    });
    pages::splice(draft, index, splices)?;

    let moved = pages::open(draft, &folder.path)?;
    negation::warn_of_change(draft, &chosen, Some(&moved));
    // A topic that came up from a sub-index leaves it.
    let came_up: foldhash::HashSet<usize> =
        newcomers.iter().filter_map(|topic| moved.position(topic.path())).collect();
    relink::in_place(
        draft,
        &moved,
        |_| true,
        |page, is_index, link| {
            let leaves = is_index
                && page.path != index.path
                && link.topic().is_some_and(|at| came_up.contains(&at));
            if leaves { Fate::Goes } else { Fate::Stays }
        },
    )?;
    draft.set_verb(message!("memory-verb-move"));
    settle(draft, folder)
}

/// The lines of the index itself that list `topic`, unless it is only mentioned in prose.
fn own_block(folder: &Folder, topic: &Topic) -> Option<Range<usize>> {
    let (index, listing) = (&folder.index, topic.listing.filter(|listing| listing.page.is_none())?);
    let line = index.line_around(index.links[listing.link].range.start);
    let stands_alone =
        is_item(&index.text[line.clone()]) || index.is_entry(&line, &index.links_in(&line)[0]);
    stands_alone.then(|| index.block(&line))
}

/// A block at another indent. A table's row becomes a list item outside a table.
fn refitted(block: &str, margin: &str, in_table: bool) -> String {
    if is_row(block) && !in_table {
        let cells: Vec<&str> = block
            .trim()
            .trim_matches('|')
            .split(" | ")
            .map(str::trim)
            .filter(|cell| !cell.is_empty())
            .collect();
        return format!("{margin}- {}", cells.join(" — "));
    }
    let lines = block.lines().map(|line| format!("{margin}{}", line.trim_prefix(indent(block))));
    lines.collect::<Vec<_>>().join("\n")
}
