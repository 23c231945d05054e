//! The proof that an edit left every other rule as it was.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::splice::Spliced;
use crate::document::{Card, Document, Group};

/// Whether each card that `stays` still has its words, headings, lead-in and header, and no new
/// block has grown together with its neighbours.
pub fn leaves_others_alone(
    old: &Document,
    spliced: &Spliced,
    stays: impl Fn(usize) -> bool,
) -> bool {
    let new = Document::parse(&spliced.text);
    let (old_prints, new_prints) = (Prints::of(old), Prints::of(&new));
    let is_intact = |card: &Card| {
        let start = spliced.shifted(card.span.start);
        let found = new.cards[new.cards_in(start..start + 1)].first();
        found.is_some_and(|found| old_prints.card(card) == new_prints.card(found))
    };
    old.text[..old.body].trim_ascii_end() == new.text[..new.body].trim_ascii_end()
        && old.cards.iter().enumerate().all(|(index, card)| !stays(index) || is_intact(card))
        && spliced
            .blocks
            .iter()
            .all(|block| is_boundary(&new, block.start) && is_boundary(&new, block.end))
}

/// Whether `offset` lies neither within a card nor between a card and its lead-in or header.
fn is_boundary(document: &Document, offset: usize) -> bool {
    let next = document.cards.get(document.cards.partition_point(|card| card.span.end <= offset));
    next.is_none_or(|card| {
        let context = document.group_of(card).and_then(|group| group.lead_in.or(group.header));
        context.unwrap_or(card.span).start >= offset
    })
}

struct Prints<'a> {
    document: &'a Document<'a>,
    sections: Vec<u64>,
    groups: Vec<Option<u64>>,
}

impl<'a> Prints<'a> {
    fn of(document: &'a Document<'a>) -> Self {
        let mut sections: Vec<u64> = Vec::new();
        for section in &document.sections {
            sections.push(
                FixedState::default()
                    .hash_one((&section.title, section.parent.map(|parent| sections[parent]))),
            );
        }
        let context = |group: &Group| {
            let spans = [group.shared_label, group.lead_in, group.header].into_iter().flatten();
            let words =
                Vec::from_iter(spans.flat_map(|span| document.slice(span).split_whitespace()));
            (!words.is_empty()).then(|| FixedState::default().hash_one(words))
        };
        let groups = document.groups.iter().map(context).collect();
        Self { document, sections, groups }
    }

    fn card(&self, card: &Card) -> (Option<u64>, Option<u64>, Vec<&'a str>) {
        let words = self.document.body_of(card).split_whitespace().collect();
        (
            card.section.map(|section| self.sections[section]),
            card.group.and_then(|group| self.groups[group]),
            words,
        )
    }
}
