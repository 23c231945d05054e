//! Lifts cards out of the index with the headings, lead-ins and table headers that give them sense.

use std::ops::Range;

use crate::document::{Card, CardKind, Document};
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
