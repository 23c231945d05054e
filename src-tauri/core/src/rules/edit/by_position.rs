//! A drop at a position: the rules land there, and bring what negates or introduces them.

use std::mem::take;

use super::by_heading::end_of;
use super::duplicates::header_print;
use super::insertion::Layout;
use super::items::itemised;
use super::parcel::{Parcel, Rule, Run};
use super::splice::{before_blank_lines, next_line};
use crate::document::{Document, GroupKind, Span, wording};
use crate::rules::Side;

/// A place between two blocks or cards.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    /// The start of a line.
    pub at: usize,
    section: Option<usize>,
    /// The list or table that it is in, and the index of the card that comes next.
    slot: Option<(usize, usize)>,
    /// The heading that it is just before.
    before_section: Option<usize>,
}

impl Spot {
    /// `None` if `line` is in no card, heading, lead-in or header.
    pub fn find(document: &Document, line: usize, side: Side) -> Option<Self> {
        let (span, section, slot, before_section) = if let Some(index) = document.card_at(line) {
            let card = &document.cards[index];
            (
                card.span,
                card.section,
                card.group.map(|group| (group, index + usize::from(side == Side::After))),
                None,
            )
        } else if let Some(index) = document.group_at(line) {
            let group = &document.groups[index];
            let slot = (side == Side::After).then_some((index, group.cards.start));
            (group.lead_in.or(group.header)?, document.cards[group.cards.start].section, slot, None)
        } else {
            let index = document.heading_at(line)?;
            match side {
                Side::Before => {
                    (document.sections[index].heading, index.checked_sub(1), None, Some(index))
                }
                Side::After => (document.sections[index].heading, Some(index), None, None),
            }
        };
        let at = match side {
            Side::Before => above(document, span),
            Side::After => next_line(document.text, span.end),
        };
        Some(Self {
            at,
            section,
            slot: slot.or_else(|| bare_list_beside(document, at)),
            before_section,
        })
    }
}

/// The place before `span`, its comments and the blank lines above them.
fn above(document: &Document, span: Span) -> usize {
    before_blank_lines(document.text, document.body, document.with_comments(span).start)
}

/// A list with no lead-in that ends or starts at `at`.
fn bare_list_beside(document: &Document, at: usize) -> Option<(usize, usize)> {
    let next = document.cards_in(0..at).end;
    [next.checked_sub(1), Some(next)].into_iter().flatten().find_map(|index| {
        let card = document.cards.get(index)?;
        let group = document
            .group_of(card)
            .filter(|group| group.kind != GroupKind::Table && group.lead_in.is_none())?;
        let top = document.with_comments(card.span).start.max(at);
        let between = if index < next { card.span.end..at } else { at..top };
        let is_edge = next == group.cards.start || next == group.cards.end;
        (is_edge && document.text[between].trim_ascii().is_empty()).then_some((card.group?, next))
    })
}

impl Layout<'_> {
    pub fn put_at(&mut self, parcel: &Parcel, spot: Spot) {
        let mut sections = Vec::new();
        self.put_runs(parcel, spot, &mut Vec::new(), &mut sections);

        // A heading claims all that follows it, so sections go where the next one starts.
        let document = self.document;
        let next = document.sections.get(spot.section.map_or(0, |index| index + 1));
        let own_level = spot.section.map(|index| {
            document.sections[index].level + usize::from(index == 0 && document.title().is_some())
        });
        let level = if spot.before_section.is_some() { None } else { own_level }
            .max(next.map(|next| next.level));
        let at = if spot.before_section.is_some() {
            spot.at
        } else {
            end_of(document, document.own_bytes(spot.section)).max(spot.at)
        };
        for section in &sections {
            let level = level.unwrap_or(section.level);
            let mut around =
                document.lineage(spot.section).into_iter().map(|index| &document.sections[index]);
            let negating = around.rfind(|outer| outer.level < level && outer.qualifies);
            self.now_under = self.now_under.take().or(negating.map(|outer| outer.title.clone()));
            self.add_section(at, section, level);
        }
    }

    fn put_runs<'p>(
        &mut self,
        parcel: &'p Parcel,
        spot: Spot,
        negations: &mut Vec<&'p Parcel>,
        sections: &mut Vec<Parcel>,
    ) {
        if parcel.is_whole {
            let within = |inner: Parcel, outer: &&Parcel| Parcel {
                title: outer.title.clone(),
                level: outer.level,
                children: vec![inner],
                ..Parcel::default()
            };
            return sections.push(negations.iter().rev().fold(parcel.clone(), within));
        }
        let depth = negations.len();
        negations.extend(wording::qualifies(&parcel.title).then_some(parcel));
        let titles: Vec<&str> = negations.iter().map(|outer| outer.title.as_str()).collect();
        for run in &parcel.runs {
            self.put_run(run, spot, &titles);
        }
        parcel.asides.iter().for_each(|aside| self.add_text(spot.at, aside.clone()));
        for child in &parcel.children {
            self.put_runs(child, spot, negations, sections);
        }
        negations.truncate(depth);
    }

    fn put_run(&mut self, run: &Run, spot: Spot, negations: &[&str]) {
        let document = self.document;
        let headings = document.qualifiers(spot.section);
        let had: Vec<String> = negations
            .iter()
            .copied()
            .chain(run.lead_in.as_deref())
            .map(wording::label_key)
            .collect();
        let mut note_new = |labels: &[&str]| {
            let new = labels.iter().find(|label| !had.contains(&wording::label_key(label)));
            self.now_under = self.now_under.take().or(new.map(|label| wording::label(label)));
        };
        note_new(&headings);
        let apart = with_missing_labels(run, negations, &headings);
        let Some((index, before)) = spot.slot else { return self.add_run(spot.at, &apart) };

        let group = &document.groups[index];
        let lead_in = group.lead_in.map(|span| document.slice(span));
        let mut within =
            with_missing_labels(run, negations, &[&headings[..], lead_in.as_slice()].concat());
        let same_header = run.header.as_deref().map(header_print)
            == group.header.map(|span| header_print(document.slice(span)));
        let fits = run.kind.is_some() && same_header && within.lead_in.is_none();
        let is_first =
            before == group.cards.start && (lead_in.is_none() || group.kind == GroupKind::Table);
        let is_inside = group.kind != GroupKind::Table && !is_first && before != group.cards.end;
        if fits || is_inside {
            note_new(lead_in.as_slice());
        }
        let span = document.group_span(group);
        if fits {
            self.join(index, before, within.rules);
        } else if is_inside {
            // As one item, it leaves the rest of the list under the lead-in that it has.
            let comments = within.rules.iter_mut().map(|rule| take(&mut rule.comments)).collect();
            let text = itemised(&within.written(self.bullet.as_deref()), "- ");
            self.join(index, before, [Rule { comments, text, ..Rule::default() }]);
        } else if is_first {
            self.add_run(above(document, span), &apart);
        } else {
            self.add_run(next_line(document.text, span.end), &apart);
        }
    }
}

/// `run` with a lead-in that says all of `negations` and its own lead-in that `present` does not.
fn with_missing_labels(run: &Run, negations: &[&str], present: &[&str]) -> Run {
    let is_missing = |label: &str| {
        !present.iter().any(|other| wording::label_key(other) == wording::label_key(label))
    };
    let mut run = run.clone();
    run.lead_in = run.lead_in.filter(|lead_in| is_missing(lead_in));
    for negation in negations.iter().rev().filter(|negation| is_missing(negation)) {
        run.qualify(&wording::label(negation));
    }
    run
}
