//! Writes index lines, and finds the place for them.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::pages;
use crate::change::Draft;
use crate::document::wording::{one_line, qualifies};
use crate::document::{Document, Section};
use crate::memory::page::{clipped, indent, is_item, is_row};
use crate::memory::{Folder, Form, MemoryType, Page, Topic, scan};
use crate::rules::edit::{Splice, next_line};
use crate::rules::links::address_of;
use crate::{Result, paths};

/// In characters. With a title and a link, 200 such lines are near the index's other limit.
pub const HOOK_LENGTH: usize = 100;
const TITLE_LENGTH: usize = 60;

pub struct Entry {
    pub path: PathBuf,
    pub title: String,
    pub hook: String,
    pub memory_type: Option<MemoryType>,
}

impl Entry {
    /// With the title and hook that the topic has now.
    pub fn of(folder: &Folder, topic: &Topic) -> Self {
        let hook = folder.hook(topic).map_or_else(|| hook_text(folder.summary(topic)), Into::into);
        Self {
            path: topic.path().to_owned(),
            title: folder.title(topic),
            hook,
            memory_type: topic.memory_type,
        }
    }

    /// For an index in the folder `from`.
    pub fn line(&self, from: &Path) -> String {
        let title = clipped(&one_line(&self.title.replace(['`', '\\'], "")), TITLE_LENGTH)
            .replace('[', "\\[")
            .replace(']', "\\]");
        let link = format!("- [{title}]({})", address_of(&paths::relative(from, &self.path)));
        if self.hook.is_empty() { link } else { format!("{link} — {}", self.hook) }
    }
}

/// `text` on one short line, with no link that could be dead.
pub fn hook_text(text: &str) -> String {
    clipped(&without_links(text), HOOK_LENGTH)
}

/// New words for the hook at `old`. In a table, a bar would end its cell.
pub fn rehooked(page: &Page, old: Range<usize>, hook: String) -> Splice {
    let in_table = is_row(&page.text[page.line_around(old.start)]);
    Splice::new(old, if in_table { hook.replace("\\|", "|").replace('|', "\\|") } else { hook })
}

/// On one line, with each link as its label.
pub fn without_links(text: &str) -> String {
    let text = one_line(text);
    let links = scan::links(&text, 0).into_iter().filter(|link| link.form != Form::Bare);
    let labels = links.map(|link| Splice::new(link.range, &text[link.label])).collect();
    pages::spliced(&text, labels).replace("[[", "[ [ ").replace("](", "] (")
}

/// Each entry goes under the heading that names its type, if there is one, else at the end.
pub fn add(draft: &mut Draft, folder: &Folder, entries: &[Entry]) -> Result<()> {
    let (index, document) = (&folder.index, Document::parse(&folder.index.text));
    let end_for = |memory_type: MemoryType| {
        let names_it = |section: &Section| {
            section.level > 1
                && section.title.to_lowercase().trim_end_matches('s') == memory_type.name()
        };
        let section = document.sections.iter().position(names_it)?;
        document
            .cards_in(document.own_bytes(Some(section)))
            .last()
            .map(|card| document.cards[card].span.end)
    };
    let ends = MemoryType::ALL.map(end_for);
    let mut by_end: BTreeMap<Option<usize>, Vec<String>> = BTreeMap::new();
    for entry in entries {
        let end = entry.memory_type.and_then(|memory_type| ends[memory_type as usize]);
        by_end.entry(end).or_default().push(entry.line(&folder.path));
    }
    let place = |(end, lines): (Option<usize>, Vec<String>)| match end {
        Some(end) => after(index, end, &lines.join("\n")),
        None => at_bottom(index, &lines.join("\n")),
    };
    pages::splice(draft, index, by_end.into_iter().rev().map(place).collect())
}

/// List lines at the end of `page`, but never under a heading or lead-in such as "Never".
pub fn at_bottom(page: &Page, lines: &str) -> Splice {
    let document = Document::parse(&page.text);
    let last_section = document.sections.len().checked_sub(1);
    let mut above = document.lineage(last_section).into_iter().map(|at| &document.sections[at]);
    let last_card = document.cards.last().filter(|card| card.section == last_section);
    let lead_in = last_card.and_then(|card| document.lead_in(card));
    let level = above
        .find(|section| section.level > 1 && section.qualifies)
        .map(|section| section.level)
        .or(lead_in.is_some_and(qualifies).then_some(2));
    match level {
        Some(level) => {
            Splice::block(page.text.len(), &format!("{} More\n\n{lines}", "#".repeat(level)))
        }
        None => after(page, page.text.trim_end().len().max(page.body), lines),
    }
}

/// List lines before the first list of the index, or else right below its title.
pub fn at_top(folder: &Folder, lines: &str) -> Splice {
    let (text, document) = (&folder.index.text, Document::parse(&folder.index.text));
    let is_first = |section: &&Section| {
        section.level == 1
            && document.cards.first().is_none_or(|card| card.span.start > section.span.start)
    };
    let title = document.sections.first().filter(is_first);
    let opening = &document.cards[document.cards_in(document.own_bytes(title.map(|_| 0)))];
    let list = opening.iter().find(|card| {
        is_item(document.slice(card.span)) && !folder.index.links_in(&card.span.bytes()).is_empty()
    });
    match list.filter(|card| !folder.is_past_cut(card.span.line + lines.lines().count())) {
        Some(card) => Splice::lines(card.span.start, lines),
        None => Splice::block(
            title.map_or(folder.index.body, |title| next_line(text, title.heading.end)),
            lines,
        ),
    }
}

/// They join a list that ends at `end`, and keep a blank line from anything else.
fn after(page: &Page, end: usize, lines: &str) -> Splice {
    let last = &page.text[page.line_around(end)];
    let at = if end == page.body { end } else { next_line(&page.text, end) };
    let is_listed = is_item(last) || !indent(last).is_empty() || last.starts_with('[');
    if is_listed { Splice::lines(at, lines) } else { Splice::block(at, lines) }
}
