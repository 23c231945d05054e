//! Joins top-level blocks into cards, groups and sections.

use super::blocks::{Block, Kind};
use super::marker::{Marker, indent_of};
use super::{
    Card, CardKind, Document, Filler, FillerKind, Group, GroupKind, Section, Span, wording,
};

pub fn document<'a>(text: &'a str, body: usize, blocks: &[Block]) -> Document<'a> {
    let mut builder =
        Builder { document: Document { text, body, ..Document::default() }, ..Builder::default() };
    for (index, block) in blocks.iter().enumerate() {
        builder.add(*block, &blocks[index + 1..]);
    }
    let mut document = builder.document;
    document.open_fence = blocks
        .last()
        .filter(|block| block.kind == Kind::Code { fenced: true })
        .and_then(|block| unclosed_fence(&text[block.span.bytes()]));
    document
}

#[derive(Default)]
struct Builder<'a> {
    document: Document<'a>,
    section: Option<usize>,
    /// The last block of the last card, while only comments have come after it.
    previous: Option<Block>,
    /// Whether `previous` is an item of a list that hangs, unindented, on the last card.
    in_sublist: bool,
    lead_in: Option<Span>,
    /// The negating label over the latest lead-in, and that lead-in without it.
    label: Option<(Span, Span)>,
    header: Option<Span>,
}

impl Builder<'_> {
    fn add(&mut self, block: Block, rest: &[Block]) {
        match block.kind {
            Kind::Heading(level) => self.open_section(level, block.span),
            Kind::Filler(kind) => {
                self.document.fillers.push(Filler { kind, span: block.span });
                self.previous = self.previous.filter(|_| kind == FillerKind::Comment);
            }
            _ if self.belongs_to_last_card(block, rest) => self.extend_card(block),
            Kind::Paragraph if self.leads_in(block, rest) => self.open_lead_in(block),
            Kind::Quote
                if wording::ends_with_colon(self.document.slice(block.span))
                    && self.leads_in(block, rest) =>
            {
                self.open_lead_in(block)
            }
            Kind::TableHeader if has_rows(rest) => {
                (self.header, self.previous) = (Some(block.span), None)
            }
            Kind::Paragraph => self.push_card(CardKind::Paragraph, block, None),
            Kind::Row => self.push_card(CardKind::Row, block, Some(GroupKind::Table)),
            Kind::Item { ordered } => {
                let list = if ordered { GroupKind::Steps } else { GroupKind::Bullets };
                self.push_card(CardKind::Item, block, Some(list));
            }
            Kind::TableHeader | Kind::Code { .. } | Kind::Quote | Kind::Html => {
                self.push_card(CardKind::Block, block, None)
            }
        }
        let mut open = self.section;
        while let Some(section) = open.map(|index| &mut self.document.sections[index]) {
            section.span = section.span.through(block.span);
            open = section.parent;
        }
    }

    fn open_section(&mut self, level: usize, heading: Span) {
        let title = wording::title_of(self.document.slice(heading));
        let sections = &mut self.document.sections;
        let parent = std::iter::successors(self.section, |&index| sections[index].parent)
            .find(|&index| sections[index].level < level);
        (self.section, self.previous) = (Some(sections.len()), None);
        sections.push(Section {
            level,
            qualifies: wording::qualifies(&title),
            title,
            heading,
            span: heading,
            parent,
        });
    }

    fn leads_in(&self, paragraph: Block, rest: &[Block]) -> bool {
        let is_touched = rest.first().is_some_and(|next| touches(paragraph.span, next.span));
        let opens_group = match after_comments(rest) {
            [Block { kind: Kind::Item { .. }, .. }, ..] => true,
            [Block { kind: Kind::TableHeader, .. }, rows @ ..] => has_rows(rows),
            _ => false,
        };
        opens_group && wording::introduces(self.document.slice(paragraph.span), is_touched)
    }

    fn open_lead_in(&mut self, paragraph: Block) {
        let is_labelled = self.has_label_above(paragraph);
        let label = self.document.cards.pop_if(|_| is_labelled);
        self.lead_in =
            Some(label.as_ref().map_or(paragraph.span, |label| label.span.through(paragraph.span)));
        let document = &self.document;
        let own = label
            .map(|label| label.span)
            .filter(|&label| wording::is_negating_label(document.slice(label)));
        // "In staging:" after "In production:" is still under the label; "Instead:" is not.
        let shared = self.label.filter(|&(_, above)| {
            let last_list =
                self.previous.and(document.cards.last()).and_then(|card| document.group_of(card));
            last_list
                .and_then(|group| group.lead_in)
                .is_some_and(|lead_in| lead_in.end == above.end)
                && wording::are_parallel(document.slice(above), document.slice(paragraph.span))
        });
        self.label = own.or(shared.map(|(label, _)| label)).map(|label| (label, paragraph.span));
        self.previous = None;
    }

    /// Whether the last card is only a label, such as `**Setup:**`, that heads `paragraph`.
    fn has_label_above(&self, paragraph: Block) -> bool {
        let is_lone_paragraph = |card: &&Card| {
            card.kind == CardKind::Paragraph
                && self.previous.is_some_and(|previous| previous.span == card.span)
        };
        let Some(card) = self.document.cards.last().filter(is_lone_paragraph) else { return false };
        let (label, text) = (self.document.slice(card.span), self.document.slice(paragraph.span));
        let is_heading_like =
            wording::is_bold(label) && wording::ends_with_colon(label) && !wording::is_bold(text);
        (is_heading_like || wording::is_negating_label(label))
            && self.document.fillers_in(card.span.end..paragraph.span.start).is_empty()
    }

    fn belongs_to_last_card(&self, block: Block, rest: &[Block]) -> bool {
        let (Some(previous), Some(card)) = (self.previous, self.document.cards.last()) else {
            return false;
        };
        // A comment between two blocks may be another tool's marker, which must stay where it is.
        if self
            .document
            .fillers
            .last()
            .is_some_and(|filler| filler.span.start > previous.span.start)
        {
            return false;
        }
        let (before, text) = (self.document.slice(previous.span), self.document.slice(block.span));
        let announced =
            || !matches!(previous.kind, Kind::Code { .. }) && wording::ends_with_colon(before);
        match (card.kind, block.kind) {
            (CardKind::Paragraph, Kind::Code { .. }) => true,
            (CardKind::Paragraph, Kind::Quote | Kind::Html) => {
                previous.kind == Kind::Paragraph
                    && wording::introduces(before, touches(previous.span, block.span))
            }
            (CardKind::Paragraph, Kind::Paragraph) => {
                let introduces_code =
                    rest.first().is_some_and(|next| matches!(next.kind, Kind::Code { .. }));
                let is_forbidden = || {
                    previous.kind == Kind::Paragraph
                        && !before.contains('\n')
                        && wording::forbids_what_follows(before)
                };
                let continues = !wording::ends_with_colon(text)
                    && !introduces_code
                    && (announced() || is_forbidden());
                (continues || self.has_label_above(block)) && !self.leads_in(block, rest)
            }
            (CardKind::Item, Kind::Code { .. } | Kind::Quote) => {
                announced() || touches(previous.span, block.span)
            }
            (CardKind::Item, Kind::Item { ordered: false }) => {
                // Bullets under a numbered step, indented too little for Markdown.
                let step = self.document.slice(card.span);
                Marker::of(step).is_some_and(|marker| marker.number.is_some())
                    && (self.in_sublist || announced() || indent_of(text) > indent_of(step))
            }
            _ => false,
        }
    }

    fn extend_card(&mut self, block: Block) {
        if let Some(card) = self.document.cards.last_mut() {
            card.span = card.span.through(block.span);
        }
        (self.previous, self.in_sublist) = (Some(block), matches!(block.kind, Kind::Item { .. }));
    }

    fn push_card(&mut self, kind: CardKind, block: Block, list: Option<GroupKind>) {
        let Document { cards, groups, .. } = &mut self.document;
        let group = list.map(|list| {
            let open = self.previous.and(cards.last()).and_then(|card| card.group);
            let index = open.filter(|&index| groups[index].kind == list).unwrap_or_else(|| {
                let cards = cards.len()..cards.len();
                groups.push(Group {
                    kind: list,
                    shared_label: self
                        .label
                        .zip(self.lead_in)
                        .and_then(|((label, own), lead_in)| (own == lead_in).then_some(label)),
                    lead_in: self.lead_in.take(),
                    header: self.header.take(),
                    cards,
                });
                groups.len() - 1
            });
            groups[index].cards.end += 1;
            index
        });
        cards.push(Card {
            kind,
            span: block.span,
            first_block_end: block.span.end,
            section: self.section,
            group,
        });
        (self.previous, self.in_sublist) = (Some(block), false);
    }
}

fn after_comments(blocks: &[Block]) -> &[Block] {
    &blocks[blocks
        .iter()
        .take_while(|block| block.kind == Kind::Filler(FillerKind::Comment))
        .count()..]
}

fn has_rows(after_header: &[Block]) -> bool {
    after_header.first().is_some_and(|block| block.kind == Kind::Row)
}

fn touches(above: Span, below: Span) -> bool {
    above.end_line + 1 == below.line
}

fn unclosed_fence(code: &str) -> Option<&str> {
    let code = code.trim_start();
    let sign = code.chars().next().filter(|sign| "`~".contains(*sign))?;
    let fence = &code[..code.len() - code.trim_start_matches(sign).len()];
    let closes = |line: &str| {
        indent_of(line) < 4
            && line.trim().starts_with(fence)
            && line.trim().chars().all(|c| c == sign)
    };
    (!code.rsplit_once('\n').is_some_and(|(_, last)| closes(last))).then_some(fence)
}
