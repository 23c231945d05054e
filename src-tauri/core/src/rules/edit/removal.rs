//! Taking rules out, with the lead-ins, headers and headings that this leaves empty.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::insertion::RULER;
use super::items::{Numbering, renumbered};
use super::selection::Selection;
use super::splice::{Splice, Spliced, after_blank_lines, before_blank_lines, next_line};
use super::verify::leaves_others_alone;
use crate::document::{Document, Filler, FillerKind, Span};

/// `None` if every way to remove them would change another rule.
pub fn remove(document: &Document, selection: &Selection) -> Option<String> {
    let holes = holes(document, leaving(document, selection));
    ["", "\n", &format!("\n{RULER}\n\n")].into_iter().find_map(|separator| {
        let mut splices = renumbering(document, selection);
        splices.extend(holes.iter().map(|hole| close(document, hole, separator)));
        let spliced = Spliced::new(document.text, splices);
        leaves_others_alone(document, &spliced, |card| !selection.cards[card])
            .then_some(spliced.text)
    })
}

fn leaving(document: &Document, selection: &Selection) -> Vec<Span> {
    let mut spans: Vec<Span> =
        selection.indexes().map(|index| document.cards[index].span).collect();
    let (emptied, staying): (Vec<_>, Vec<_>) = document
        .groups
        .iter()
        .partition(|group| !selection.cards[group.cards.clone()].contains(&false));
    let kept_labels: HashMap<usize, Span> = staying
        .iter()
        .filter_map(|group| group.shared_label)
        .map(|label| (label.start, label))
        .collect();
    for group in emptied {
        let lead_in = group.lead_in.map(|span| match kept_labels.get(&span.start) {
            Some(label) => Span {
                start: after_blank_lines(document.text, next_line(document.text, label.end)),
                ..span
            },
            None => span,
        });
        spans.extend(lead_in.into_iter().chain(group.header));
    }
    let mut gone = vec![false; document.sections.len()];
    let mut fillers: Vec<&Filler> = selection
        .indexes()
        .flat_map(|index| document.comments_above(document.cards[index].span))
        .collect();
    for (index, section) in document.sections.iter().enumerate().rev() {
        let chosen = &selection.cards[document.cards_in(section.span.bytes())];
        let is_whole = selection.sections[index];
        gone[index] = (is_whole || !chosen.is_empty())
            && chosen.iter().all(|&chosen| chosen)
            && document.children(Some(index)).all(|child| gone[child]);
        if gone[index] {
            spans.push(section.heading);
            let own = document.fillers_in(document.own_bytes(Some(index)));
            fillers
                .extend(own.iter().filter(|filler| is_whole || filler.kind == FillerKind::Ruler));
        }
    }
    if selection.whole_file {
        fillers.extend(document.fillers_in(document.own_bytes(None)));
    }
    let labels = labels_still_used(document, selection);
    let is_needed = |filler: &Filler| {
        let defined = document
            .slice(filler.span)
            .trim_start()
            .strip_prefix('[')
            .and_then(|rest| rest.split_once("]:"));
        document.marks_generated(filler)
            || defined.is_some_and(|(label, _)| labels.contains(&label.to_lowercase()))
    };
    spans.extend(fillers.into_iter().filter(|filler| !is_needed(filler)).map(|filler| filler.span));
    spans.sort_by_key(|span| span.start);
    spans
}

/// Whatever stands in square brackets in the rules that stay: a link definition may serve it.
fn labels_still_used(document: &Document, selection: &Selection) -> HashSet<String> {
    let staying = document.cards.iter().zip(&selection.cards).filter(|(_, chosen)| !**chosen);
    let opened = staying.flat_map(|(card, _)| document.slice(card.span).split('[').skip(1));
    opened.filter_map(|rest| Some(rest.split_once(']')?.0.to_lowercase())).collect()
}

/// The stretches of whole lines to take out. Spans with only blank lines between them make one.
fn holes(document: &Document, spans: Vec<Span>) -> Vec<Range<usize>> {
    let text = document.text;
    let mut holes: Vec<Range<usize>> = Vec::new();
    for span in spans {
        let mut end = next_line(text, span.end);
        let joins = holes.last().is_some_and(|last| {
            last.end >= span.start || text[last.end..span.start].trim_ascii_start().is_empty()
        });
        let start =
            if joins { holes.pop().map_or(span.start, |last| last.start) } else { span.start };
        // A ruler that came to stand first would open frontmatter and hide the rules after it.
        if holes.is_empty() && text[document.body..start].trim_ascii_start().is_empty() {
            while let Some(ruler) = ruler_at(document, after_blank_lines(text, end)) {
                end = next_line(text, ruler.span.end);
            }
        }
        holes.push(start..end);
    }
    holes
}

fn ruler_at<'a>(document: &'a Document, offset: usize) -> Option<&'a Filler> {
    document
        .fillers_in(offset..offset + 1)
        .first()
        .filter(|filler| filler.kind == FillerKind::Ruler)
}

/// Takes out a hole and one of the gaps beside it. `separator` goes between unrelated neighbours.
fn close(document: &Document, hole: &Range<usize>, separator: &str) -> Splice {
    let text = document.text;
    let (start, end) =
        (before_blank_lines(text, document.body, hole.start), after_blank_lines(text, hole.end));
    if start == document.body {
        Splice::new(hole.start..end, "")
    } else if end == text.len() {
        Splice::new(start..hole.end, "")
    } else if !separator.is_empty() && parts_strangers(document, start..end) {
        let is_heading_next =
            document.sections.binary_search_by_key(&end, |section| section.heading.start).is_ok();
        Splice::new(start..end, if is_heading_next { "\n" } else { separator })
    } else if hole.start - start > end - hole.end {
        Splice::new(hole.start..end, "")
    } else {
        Splice::new(start..hole.end, "")
    }
}

/// Whether the cards above and below `hole` are not of one list or table.
fn parts_strangers(document: &Document, hole: Range<usize>) -> bool {
    let cards = document.cards_in(hole.clone());
    let above = cards.start.checked_sub(1).map(|index| &document.cards[index]);
    let (Some(above), Some(below)) = (above, document.cards.get(cards.end)) else {
        return above.is_some();
    };
    let group_start = document.group_of(below).and_then(|group| group.lead_in.or(group.header));
    (above.group.is_none() || above.group != below.group)
        && group_start.is_none_or(|span| span.start >= hole.start)
}

/// Closes the gaps in lists that count up, and lets any other list start as it did.
fn renumbering(document: &Document, selection: &Selection) -> Vec<Splice> {
    let mut splices = Vec::new();
    for group in
        document.groups.iter().filter(|group| selection.cards[group.cards.clone()].contains(&true))
    {
        let Some(numbering) = Numbering::of(document, group) else { continue };
        let staying = group.cards.clone().filter(|&card| !selection.cards[card]).enumerate();
        let counted = staying.take(if numbering.step.is_some() { usize::MAX } else { 1 });
        splices.extend(counted.filter_map(|(index, card)| {
            renumbered(document, &document.cards[card], numbering.at(index))
        }));
    }
    splices
}
