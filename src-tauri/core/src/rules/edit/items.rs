//! List items under another bullet or number.

use super::splice::Splice;
use crate::document::marker::{Marker, width_of};
use crate::document::{Card, Document, Group};

/// `item` with `prefix` as its marker, and its further lines moved to stay inside it.
pub fn remarked(item: &str, prefix: &str) -> String {
    let old = Marker::of(item).map_or("", |marker| marker.prefix);
    under(prefix, &item[old.len()..], width_of(old))
}

/// `text` as the content of one list item.
pub fn itemised(text: &str, prefix: &str) -> String {
    under(prefix, text, 0)
}

/// `from` is the column at which the further lines of `content` begin now.
fn under(prefix: &str, content: &str, from: usize) -> String {
    let to = width_of(prefix);
    let mut lines = content.split('\n');
    let mut text = format!("{prefix}{}", lines.next().unwrap_or_default());
    for line in lines {
        let spaces = line.len() - line.trim_start_matches(' ').len();
        let (indent, rest) = match line.strip_prefix('\t') {
            _ if line.trim().is_empty() || from == to => (0, line),
            // Only the item's own indent changes: tabs after it may be a Makefile's.
            _ if spaces >= from => (to, &line[from..]),
            Some(rest) if to > 4 || from > 4 => ((4 + to).saturating_sub(from), rest),
            _ => (0, line),
        };
        text.extend(["\n", &" ".repeat(indent), rest]);
    }
    text
}

/// How a list counts.
#[derive(Clone, Copy)]
pub struct Numbering {
    pub first: u32,
    /// What each item adds: 1, or 0 where all say `1.`. `None` if the numbers follow no pattern.
    pub step: Option<u32>,
}

impl Numbering {
    pub fn of(document: &Document, list: &Group) -> Option<Self> {
        let numbers = document.cards[list.cards.clone()]
            .iter()
            .map(|card| Marker::of(document.slice(card.span))?.number);
        let numbers: Vec<u32> = numbers.collect::<Option<_>>()?;
        let step = [1, 0]
            .into_iter()
            .find(|step| numbers.windows(2).all(|pair| pair[0] + step == pair[1]));
        Some(Self { first: numbers[0], step })
    }

    pub fn at(self, index: usize) -> u32 {
        self.first + self.step.unwrap_or(1) * index as u32
    }
}

/// The splice that gives an item another number, if it has another now.
pub fn renumbered(document: &Document, card: &Card, number: u32) -> Option<Splice> {
    let item = &document.text[card.span.start..card.first_block_end];
    let marker = Marker::of(item).filter(|marker| marker.number != Some(number))?;
    let prefix = marker.numbered(number);
    Some(if prefix.len() == marker.prefix.len() {
        Splice::new(card.span.start..card.span.start + prefix.len(), prefix)
    } else {
        Splice::new(
            card.span.start..card.first_block_end,
            remarked(&item.replace("\r\n", "\n"), &prefix),
        )
    })
}
