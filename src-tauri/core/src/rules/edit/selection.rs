//! Which cards and sections of one document are meant.

use std::ops::Range;

use super::splice::Spliced;
use crate::document::Document;

/// One flag for each card and section of the document that it was made for.
#[derive(Clone, Debug)]
pub struct Selection {
    pub cards: Vec<bool>,
    /// The sections that are meant whole, with their headings and comments.
    pub sections: Vec<bool>,
    pub whole_file: bool,
}

impl Selection {
    pub fn none(document: &Document) -> Self {
        Self::filled(document, false)
    }

    pub fn everything(document: &Document) -> Self {
        Self::filled(document, true)
    }

    fn filled(document: &Document, chosen: bool) -> Self {
        Self {
            cards: vec![chosen; document.cards.len()],
            sections: vec![chosen; document.sections.len()],
            whole_file: chosen,
        }
    }

    /// Adds the card on `line`, a heading's section, or the list or table that `line` introduces.
    /// Returns false if the line is none of these.
    pub fn add_line(&mut self, document: &Document, line: usize) -> bool {
        if let Some(card) = document.card_at(line) {
            self.cards[card] = true;
        } else if let Some(group) = document.group_at(line) {
            self.cards[document.groups[group].cards.clone()].fill(true);
        } else if let Some(section) = document.heading_at(line) {
            let span = document.sections[section].span;
            let end = document.sections.partition_point(|other| other.heading.start < span.end);
            self.sections[section..end].fill(true);
            self.cards[document.cards_in(span.bytes())].fill(true);
        } else {
            return false;
        }
        true
    }

    pub fn count(&self) -> usize {
        self.indexes().count()
    }

    pub fn indexes(&self) -> impl Iterator<Item = usize> {
        (0..self.cards.len()).filter(|&index| self.cards[index])
    }

    /// Whether `offset` lies within a section that is meant whole.
    pub fn surrounds(&self, document: &Document, offset: usize) -> bool {
        let mut sections = document.sections.iter().zip(&self.sections);
        sections.any(|(section, whole)| {
            *whole && section.heading.start < offset && offset <= section.span.end
        })
    }

    /// The bytes that go along in a move, in order and without overlap.
    pub fn carried(&self, document: &Document) -> Vec<Range<usize>> {
        if self.whole_file {
            return std::iter::once(document.body..document.text.len()).collect();
        }
        let sections = document.sections.iter().zip(&self.sections).filter(|(_, whole)| **whole);
        let mut ranges: Vec<_> = sections.map(|(section, _)| section.span.bytes()).collect();
        let has_title = document.title().is_some();
        for card in self.indexes().map(|index| &document.cards[index]) {
            let context = document
                .group_of(card)
                .into_iter()
                .flat_map(|group| [group.shared_label, group.lead_in, group.header])
                .flatten();
            // A file's title goes along only as the nearest heading.
            let sections = document.lineage(card.section).into_iter();
            let headings = sections
                .filter(|&index| index > 0 || !has_title || card.section == Some(0))
                .map(|index| document.sections[index].heading);
            let own = document.with_comments(card.span);
            ranges.extend(context.chain(headings).chain([own]).map(|span| span.bytes()));
        }
        ranges.sort_by_key(|range| (range.start, std::cmp::Reverse(range.end)));
        ranges.dedup_by(|next, kept| next.end <= kept.end);
        ranges
    }

    /// The same rules in `new`, which is `old` with other text spliced in.
    pub fn after(&self, old: &Document, spliced: &Spliced, new: &Document) -> Self {
        let mut moved = Self::none(new);
        for index in self.indexes() {
            let start = spliced.shifted(old.cards[index].span.start);
            moved.cards[new.cards_in(start..start + 1)].fill(true);
        }
        for (section, _) in old.sections.iter().zip(&self.sections).filter(|(_, whole)| **whole) {
            let start = spliced.shifted(section.heading.start);
            if let Ok(index) =
                new.sections.binary_search_by_key(&start, |section| section.heading.start)
            {
                moved.sections[index] = true;
            }
        }
        moved
    }
}
