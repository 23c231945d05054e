//! Putting a parcel into a document, in the document's own style.

use std::collections::BTreeMap;

use super::by_position::Spot;
use super::items::{Numbering, renumbered};
use super::parcel::{Parcel, Rule, Run, heading};
use super::splice::{Splice, Spliced, before_blank_lines, next_line};
use super::verify::leaves_others_alone;
use crate::document::marker::Marker;
use crate::document::{Card, CardKind, Document, GroupKind};

/// Parts two blocks that would otherwise be read as one. `---` could open or close frontmatter.
pub const RULER: &str = "***";

pub struct Inserted {
    pub spliced: Spliced,
    /// A negating heading or a lead-in that the rules did not have and now stand under.
    pub now_under: Option<String>,
}

/// Without a `spot`, each rule lands under its own heading. `None` if every way to insert the
/// parcel would change another rule.
pub fn insert(document: &Document, parcel: &Parcel, spot: Option<Spot>) -> Option<Inserted> {
    let mut layout = Layout::new(document);
    match spot {
        Some(spot) => layout.put_at(parcel, spot),
        None => layout.merge(parcel, None),
    }
    [(false, false), (true, false), (false, true), (true, true)].into_iter().find_map(|rulers| {
        let spliced = Spliced::new(document.text, layout.splices(rulers));
        leaves_others_alone(document, &spliced, |_| true)
            .then(|| Inserted { spliced, now_under: layout.now_under.clone() })
    })
}

/// A code block that is never closed would swallow whatever is added after it.
pub fn with_fence_closed(text: &str) -> Option<String> {
    let fence = Document::parse(text).open_fence?;
    Some(
        Spliced::new(text, vec![Splice::lines(before_blank_lines(text, 0, text.len()), fence)])
            .text,
    )
}

/// What is to go where.
pub(super) struct Layout<'a> {
    pub document: &'a Document<'a>,
    pub now_under: Option<String>,
    /// For a list or table, the card that the new rules go before, and the rules.
    joined: BTreeMap<usize, (usize, Vec<Rule>)>,
    blocks: Vec<NewBlock>,
    pub bullet: Option<String>,
    /// Whether text follows a heading with no blank line between.
    tight_headings: bool,
}

struct NewBlock {
    at: usize,
    text: String,
    has_heading: bool,
}

impl<'a> Layout<'a> {
    fn new(document: &'a Document<'a>) -> Self {
        let list = document.groups.iter().find(|group| group.kind == GroupKind::Bullets);
        let marker =
            list.and_then(|list| Marker::of(document.slice(document.cards[list.cards.start].span)));
        let headed =
            document.cards.iter().find_map(|card| Some((card, &document.sections[card.section?])));
        Self {
            document,
            now_under: None,
            joined: BTreeMap::new(),
            blocks: Vec::new(),
            bullet: marker.map(|marker| marker.numbered(0).trim_start().to_owned()),
            tight_headings: headed.is_some_and(|(card, section)| {
                section.heading.end_line + 1 == document.with_comments(card.span).line
            }),
        }
    }

    pub fn join(&mut self, group: usize, before: usize, rules: impl IntoIterator<Item = Rule>) {
        self.joined.entry(group).or_insert((before, Vec::new())).1.extend(rules);
    }

    pub fn add_run(&mut self, at: usize, run: &Run) {
        self.add_text(at, run.written(self.bullet.as_deref()));
    }

    pub fn add_text(&mut self, at: usize, text: String) {
        self.blocks.push(NewBlock { at, text, has_heading: false });
    }

    /// Adds `parcel` under a new heading of this level.
    pub fn add_section(&mut self, at: usize, parcel: &Parcel, level: usize) {
        let mut bodies = parcel.blocks(self.bullet.as_deref()).into_iter();
        let gap = if self.tight_headings { "\n" } else { "\n\n" };
        let text = heading(level, &parcel.title)
            + &bodies.next().map(|body| format!("{gap}{body}")).unwrap_or_default();
        self.blocks.push(NewBlock { at, text, has_heading: true });
        bodies.for_each(|body| self.add_text(at, body));
        for child in &parcel.children {
            self.add_section(at, child, level + child.level.saturating_sub(parcel.level));
        }
    }

    fn splices(&self, (ruler_before, ruler_after): (bool, bool)) -> Vec<Splice> {
        let mut splices = Vec::new();
        for (&group, (before, rules)) in &self.joined {
            self.splice_into_group(&mut splices, group, *before, rules);
            // The line below the list may read as more of the new last item.
            let (document, cards) = (self.document, &self.document.groups[group].cards);
            if ruler_after && *before == cards.end {
                splices.push(Splice::lines(
                    next_line(document.text, document.cards[cards.end - 1].span.end),
                    "",
                ));
            }
        }
        for block in &self.blocks {
            let ruler = |wanted: bool| {
                (wanted && !block.has_heading).then(|| Splice::block(block.at, RULER))
            };
            splices.extend(
                ruler(ruler_before)
                    .into_iter()
                    .chain([Splice::block(block.at, &block.text)])
                    .chain(ruler(ruler_after)),
            );
        }
        splices
    }

    fn splice_into_group(
        &self,
        splices: &mut Vec<Splice>,
        group: usize,
        before: usize,
        rules: &[Rule],
    ) {
        let document = self.document;
        let group = &document.groups[group];
        let cards = &document.cards[group.cards.clone()];
        let slot = before - group.cards.start;
        let neighbour = &cards[slot.saturating_sub(1)];
        let marker =
            Marker::of(document.slice(neighbour.span)).filter(|_| neighbour.kind == CardKind::Item);
        let numbering = Numbering::of(document, group);
        let number =
            |index: usize| match (numbering, marker.as_ref().and_then(|marker| marker.number)) {
                (Some(Numbering { step: None, .. }), Some(last)) if slot > 0 => {
                    last + 1 + index as u32
                }
                _ => numbering.map_or(0, |numbering| numbering.at(slot + index)),
            };
        let written = rules.iter().enumerate().map(|(index, rule)| match &marker {
            Some(marker) => rule.as_item(&marker.numbered(number(index))),
            None => rule.written(),
        });
        let top = |card: &Card| document.with_comments(card.span);
        let is_loose = cards.len() > 1
            && cards.windows(2).all(|pair| pair[0].span.end_line + 1 < top(&pair[1]).line);
        let gap = if is_loose { "\n" } else { "" };
        let text = written.collect::<Vec<_>>().join(&format!("\n{gap}"));
        splices.push(match slot {
            0 => Splice::lines(top(neighbour).start, &format!("{text}{gap}")),
            _ => {
                Splice::lines(next_line(document.text, neighbour.span.end), &format!("{gap}{text}"))
            }
        });
        if numbering.is_some_and(|numbering| numbering.step == Some(1)) {
            let later = cards[slot..].iter().zip(rules.len()..);
            splices.extend(
                later.filter_map(|(card, index)| renumbered(document, card, number(index))),
            );
        }
    }
}
