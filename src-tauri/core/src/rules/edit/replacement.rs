//! New words for one card, heading or lead-in.

use super::items::{itemised, remarked};
use super::parcel::heading;
use super::splice::{Splice, Spliced};
use super::verify::leaves_others_alone;
use crate::document::marker::{Marker, indent_of};
use crate::document::{CardKind, Document, wording};

/// An item keeps its marker and a heading its level, whether `typed` repeats them or not.
/// `None` if the new text would change a rule that does not hang on the old one.
pub fn replace(document: &Document, line: usize, typed: &str) -> Option<String> {
    let typed = typed.replace("\r\n", "\n");
    let typed = typed.trim_start_matches('\n').trim_end();
    let (span, text, affected) = if let Some(index) = document.card_at(line) {
        let card = &document.cards[index];
        let marker = Marker::of(document.slice(card.span)).filter(|_| card.kind == CardKind::Item);
        (
            card.span,
            marker.map_or_else(|| typed.to_owned(), |marker| as_item(typed, &marker)),
            index..index + 1,
        )
    } else if let Some(index) = document.group_at(line) {
        let group = &document.groups[index];
        let span =
            group.lead_in.into_iter().chain(group.header).find(|span| span.has_line(line))?;
        (span, typed.to_owned(), group.cards.clone())
    } else {
        let section = &document.sections[document.heading_at(line)?];
        let title = wording::title_of(&wording::one_line(typed));
        (section.heading, heading(section.level, &title), document.cards_in(section.span.bytes()))
    };
    let spliced = Spliced::new(document.text, vec![Splice::new(span.bytes(), text)]);
    leaves_others_alone(document, &spliced, |card| !affected.contains(&card))
        .then_some(spliced.text)
}

fn as_item(typed: &str, marker: &Marker) -> String {
    let prefix = marker.numbered(marker.number.unwrap_or_default());
    let has_marker = Marker::of(typed).is_some_and(|typed| typed.prefix.ends_with([' ', '\t']));
    let is_indented =
        typed.lines().skip(1).all(|line| line.trim().is_empty() || indent_of(line) >= prefix.len());
    match (has_marker, is_indented) {
        (true, _) => remarked(typed, &prefix),
        (false, true) => prefix + typed.trim_start(),
        (false, false) => itemised(typed.trim_start(), &prefix),
    }
}
