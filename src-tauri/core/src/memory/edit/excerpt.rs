//! Lifts cards out of the index with the headings, lead-ins and table headers that give them sense.

use std::ops::Range;

use crate::document::{Card, CardKind, Document, Section};
use crate::rules::edit::{Splice, next_line};

/// The text of `cards`, which are in order, for another file.
pub fn text(document: &Document, cards: &[usize]) -> String {
    let mut text = String::new();
    let mut last: Option<&Card> = None;
    for card in cards.iter().map(|&at| &document.cards[at]) {
        let new_section = last.is_none_or(|last| last.section != card.section);
        if new_section || card.group.is_none() || last.is_some_and(|last| last.group != card.group)
        {
            text.push('\n');
            text.push_str(&context(document, card, new_section));
        }
        text.extend([document.slice(card.span), "\n"]);
        last = Some(card);
    }
    text.trim_matches('\n').replace("\r\n", "\n")
}

/// What has to stand above `card` elsewhere, ending in a line end.
pub fn context(document: &Document, card: &Card, with_headings: bool) -> String {
    let headings = document.headings(card).join(" / ");
    let heading = (with_headings && !headings.is_empty()).then(|| format!("## {headings}\n\n"));
    let lead_in = document.lead_in(card).map(|lead_in| format!("{lead_in}\n\n"));
    let header = document
        .header(card)
        .filter(|_| card.kind == CardKind::Row)
        .map(|header| format!("{header}\n"));
    [heading, lead_in, header].into_iter().flatten().collect()
}

/// Cards that leave one by one. A heading goes with the last card under it.
pub struct Removal<'a> {
    document: &'a Document<'a>,
    cards: Vec<usize>,
    /// For each section, how many of its blocks and subheadings stay.
    staying: Vec<usize>,
}

impl<'a> Removal<'a> {
    pub fn new(document: &'a Document<'a>) -> Self {
        let within = |(at, section): (usize, &Section)| {
            let bytes = section.span.bytes();
            let is_leaf = section.level > 1 && document.children(Some(at)).next().is_none();
            document.cards_in(bytes.clone()).len()
                + document.fillers_in(bytes).len()
                + usize::from(!is_leaf)
        };
        Self {
            document,
            cards: Vec::new(),
            staying: document.sections.iter().enumerate().map(within).collect(),
        }
    }

    /// Gives the texts that go: the card's, and its heading's if that is now empty.
    pub fn take(&mut self, card: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        self.cards.push(card);
        let (document, card) = (self.document, &self.document.cards[card]);
        let emptied = card.section.filter(|&section| {
            self.staying[section] -= 1;
            self.staying[section] == 0
        });
        let spans = [Some(card.span), emptied.map(|section| document.sections[section].heading)];
        spans.into_iter().flatten().map(|span| document.slice(span))
    }

    pub fn splices(mut self) -> Vec<Splice> {
        let document = self.document;
        self.cards.sort_unstable();
        let splices_for = |cards: &[usize]| match document.cards[cards[0]].section {
            Some(section) if self.staying[section] == 0 => {
                vec![Splice::new(
                    whole_lines(document.text, document.sections[section].span.bytes()),
                    "",
                )]
            }
            _ => removal(document, cards),
        };
        let same_section = |one: &usize, next: &usize| {
            document.cards[*one].section == document.cards[*next].section
        };
        self.cards.chunk_by(same_section).flat_map(splices_for).collect()
    }
}

/// Takes out `cards`, which are in order, and the lead-in and header of a group that they empty.
pub fn removal(document: &Document, cards: &[usize]) -> Vec<Splice> {
    let mut splices = Vec::new();
    let same_group = |one: &usize, next: &usize| {
        document.cards[*one].group.is_some()
            && document.cards[*one].group == document.cards[*next].group
    };
    for run in cards.chunk_by(same_group) {
        let spans = match document.group_of(&document.cards[run[0]]) {
            Some(group) if group.cards.len() == run.len() => vec![document.group_span(group)],
            _ => run.iter().map(|&at| document.cards[at].span).collect(),
        };
        splices.extend(
            spans.into_iter().map(|span| Splice::new(whole_lines(document.text, span.bytes()), "")),
        );
    }
    splices
}

/// With the line end, and with the blank line after it if one comes before it too.
fn whole_lines(text: &str, bytes: Range<usize>) -> Range<usize> {
    let end = next_line(text, bytes.end);
    let is_blank = |line: Option<&str>| line.is_some_and(|line| line.trim().is_empty());
    let stands_apart =
        is_blank(text[..bytes.start].lines().next_back()) && is_blank(text[end..].lines().next());
    bytes.start..if stands_apart { next_line(text, end) } else { end }
}
