//! Brings an index back under its limits. Whatever leaves it goes to a file that it links to.

use std::collections::BTreeMap;
use std::path::Path;

use super::entries::{self, Entry, HOOK_LENGTH, hook_text};
use super::excerpt::Removal;
use super::names::{self, Names};
use super::settle::settle;
use super::sub_index::SubIndex;
use super::{add, excerpt, fields, pages};
use crate::change::{Draft, Level};
use crate::document::Document;
use crate::document::wording::one_line;
use crate::memory::page::clipped;
use crate::memory::{Folder, Link, MemoryType, Target};
use crate::rules::edit::{Splice, next_line};
use crate::text::index::{LINE_LIMIT, UNIT_LIMIT};
use crate::{Result, message};

/// A tenth of each limit is left free, so that the next memory fits.
const ROOMY: Size = Size { lines: LINE_LIMIT * 9 / 10, units: UNIT_LIMIT * 9 / 10 };
/// What one new line with the blank lines around it can take.
const POINTER: Size = Size { lines: 3, units: 250 };
/// Memories about the person and their feedback are the last to leave the index.
const LEAVING_ORDER: [Option<MemoryType>; 5] = [
    Some(MemoryType::Project),
    Some(MemoryType::Reference),
    None,
    Some(MemoryType::Feedback),
    Some(MemoryType::User),
];

#[derive(Clone, Copy)]
struct Size {
    lines: usize,
    units: usize,
}

impl Size {
    fn of(text: &str) -> Self {
        Self { lines: text.lines().count(), units: text.encode_utf16().count() + 1 }
    }

    fn is_roomy(self) -> bool {
        self.lines <= ROOMY.lines && self.units <= ROOMY.units
    }

    fn plus(self, other: Self) -> Self {
        Self { lines: self.lines + other.lines, units: self.units + other.units }
    }

    fn minus(self, other: Self) -> Self {
        Self {
            lines: self.lines.saturating_sub(other.lines),
            units: self.units.saturating_sub(other.units),
        }
    }
}

pub fn shrink(draft: &mut Draft, path: &Path) -> Result<()> {
    let before = pages::open(draft, path)?;
    fit(draft, &before)
}

/// Each step is more drastic than the one before, and the last always succeeds.
pub fn fit(draft: &mut Draft, before: &Folder) -> Result<()> {
    for step in [move_detail, shorten_hooks, group_entries, move_tail] {
        let folder = pages::open(draft, &before.path)?;
        let Some(fill) = folder.fill.as_ref().filter(|fill| fill.cut.is_some()) else { break };
        pages::readable(draft, &folder.index)?;
        step(draft, &folder, Size { lines: fill.lines, units: fill.units })?;
    }
    draft.set_verb(message!("memory-verb-repair"));
    settle(draft, before)
}

/// Makes a topic of each section's text that links to no memory, the longest first.
fn move_detail(draft: &mut Draft, folder: &Folder, mut size: Size) -> Result<()> {
    let (index, document) = (&folder.index, Document::parse(&folder.index.text));
    let mut sections: BTreeMap<Option<usize>, Vec<usize>> = BTreeMap::new();
    for (at, card) in document.cards.iter().enumerate() {
        if index.links_in(&card.span.bytes()).iter().all(|link| link.target == Target::Elsewhere) {
            sections.entry(card.section).or_default().push(at);
        }
    }
    let weigh = |cards: &[usize]| {
        cards.iter().map(|&at| Size::of(document.slice(document.cards[at].span))).reduce(Size::plus)
    };
    let mut details: Vec<_> = sections
        .into_iter()
        .filter_map(|(section, cards)| Some((weigh(&cards)?, section, cards)))
        .collect();
    details.retain(|(gain, ..)| gain.lines > 2 * POINTER.lines || gain.units > 2 * POINTER.units);
    details.sort_by_key(|(gain, ..)| std::cmp::Reverse(gain.units));

    let (mut names, mut splices) = (Names::of(folder), Vec::new());
    for (gain, section, cards) in details {
        if size.is_roomy() {
            break;
        }
        size = size.plus(POINTER).minus(gain);
        let (section, body) =
            (section.map(|at| &document.sections[at]), excerpt::text(&document, &cards));
        let title = section.map_or("Notes", |section| &section.title);
        let (name, description) = (names.claim(draft, &names::slug(title)), add::describe(&body));
        let entry = Entry {
            path: folder.file(&name),
            title: entries::without_links(title),
            hook: hook_text(&description),
            memory_type: None,
        };
        draft.write(
            &entry.path,
            fields::topic_text(&name, &description, MemoryType::Project, &body),
        )?;
        draft.note(Level::Info, message!("memory-note-detail", count = gain.lines, name = name));
        splices.push(Splice::block(
            section.map_or(index.body, |section| next_line(&index.text, section.heading.end)),
            &entry.line(&folder.path),
        ));
        splices.extend(excerpt::removal(&document, &cards));
    }
    pages::splice(draft, index, splices)
}

/// Cuts the longest hooks, each after its topic has been given the whole of it.
fn shorten_hooks(draft: &mut Draft, folder: &Folder, mut size: Size) -> Result<()> {
    if size.lines > LINE_LIMIT {
        return Ok(());
    }
    let index = &folder.index;
    // Every line gets an even share of the room, less what its link takes.
    let limit =
        (ROOMY.units / size.lines.max(1)).saturating_sub(60).clamp(HOOK_LENGTH / 2, HOOK_LENGTH);
    let listed = folder.topics.iter().filter(|topic| topic.page.is_utf8 && !topic.is_sub_index);
    let mut hooks: Vec<_> = listed
        .filter_map(|topic| {
            Some((topic, index.hook(topic.listing.filter(|by| by.page.is_none())?.link)?))
        })
        .collect();
    hooks.retain(|(topic, hook)| {
        index.text[hook.clone()].chars().count() > limit
            && !pages::lies_outside(draft, folder, &topic.page)
    });
    hooks.sort_by_key(|(_, hook)| std::cmp::Reverse(hook.len()));

    let mut splices = Vec::new();
    for (topic, range) in hooks {
        if size.units <= ROOMY.units {
            break;
        }
        let hook = &index.text[range.clone()];
        if topic.description.as_deref() == Some(hook)
            || one_line(topic.body()).contains(&one_line(hook))
        {
            pages::rely_on(draft, &topic.page)?;
        } else {
            pages::save(draft, &topic.page, &fields::with_paragraph(&topic.page.text, hook))?;
        }
        let short = clipped(&entries::without_links(hook), limit);
        size = size.plus(Size::of(&short)).minus(Size::of(hook));
        splices.push(entries::rehooked(index, range, short));
    }
    if !splices.is_empty() {
        draft.note(Level::Info, message!("memory-note-hooks", count = splices.len()));
    }
    pages::splice(draft, index, splices)
}

/// Moves the earliest lines of each type to a sub-index for that type.
fn group_entries(draft: &mut Draft, folder: &Folder, mut size: Size) -> Result<()> {
    let (index, document) = (&folder.index, Document::parse(&folder.index.text));
    let listed_by = |card: usize| {
        let topic =
            index.links_in(&document.cards[card].span.bytes()).iter().find_map(Link::topic)?;
        Some((card, &folder.topics[topic])).filter(|(_, topic)| !topic.is_sub_index)
    };
    let listed: Vec<_> = (0..document.cards.len()).filter_map(listed_by).collect();
    let (mut names, mut removal, mut pointers) =
        (Names::of(folder), Removal::new(&document), Vec::new());
    for memory_type in LEAVING_ORDER {
        let mut leaving = Vec::new();
        for &(card, topic) in listed.iter().filter(|(_, topic)| topic.memory_type == memory_type) {
            if size.is_roomy() {
                break;
            }
            if leaving.is_empty() {
                size = size.plus(POINTER);
            }
            size = removal.take(card).fold(size, |size, text| size.minus(Size::of(text)));
            leaving.push((card, folder.title(topic)));
        }
        if !leaving.is_empty() {
            let (cards, titles): (Vec<usize>, Vec<String>) = leaving.into_iter().unzip();
            let sub_index =
                SubIndex { memory_type, titles, text: excerpt::text(&document, &cards) };
            pointers.extend(sub_index.write(draft, folder, &mut names)?);
        }
    }
    pages::splice(draft, index, removal.splices())?;
    if pointers.is_empty() {
        return Ok(());
    }
    let shorter = pages::open(draft, &folder.path)?;
    pages::splice(draft, &shorter.index, vec![entries::at_top(&shorter, &pointers.join("\n"))])
}

/// Moves everything from the last card that fits to a file that continues the index.
fn move_tail(draft: &mut Draft, folder: &Folder, _: Size) -> Result<()> {
    let (index, document) = (&folder.index, Document::parse(&folder.index.text));
    let fitting = document
        .cards
        .partition_point(|card| Size::of(&index.text[index.body..card.span.start]).is_roomy());
    let first = fitting.checked_sub(1).map(|at| &document.cards[at]);
    let start = first.map_or(index.body, |card| card.span.start);
    let context = first.map(|card| excerpt::context(&document, card, true)).unwrap_or_default();
    let tail = format!("{context}{}", &index.text[start..]).replace("\r\n", "\n");

    let name = Names::of(folder).claim(draft, "index-continued");
    let entry = Entry {
        path: folder.file(&name),
        title: "The rest of this index".into(),
        hook: hook_text(&add::describe(&tail)),
        memory_type: None,
    };
    draft.write(&entry.path, format!("# {}\n\n{}\n", entry.title, tail.trim_end()))?;
    draft.note(
        Level::Info,
        message!("memory-note-grouped", count = tail.lines().count(), name = name),
    );
    let rest = pages::spliced(&index.text, vec![Splice::new(start..index.text.len(), "")]);
    pages::save(draft, index, &fields::with_paragraph(&rest, &entry.line(&folder.path)))
}
