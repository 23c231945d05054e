//! Rules on their way, with the headings, lead-ins and headers that give them their meaning.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::items::{itemised, remarked};
use super::selection::Selection;
use super::splice::{Splice, next_line};
use crate::document::marker::{Marker, indent_of};
use crate::document::{Card, CardKind, Document, Filler, FillerKind, GroupKind, wording};

/// The rules under one heading. The outermost parcel has no heading. All text has LF line ends.
#[derive(Clone, Debug, Default)]
pub struct Parcel {
    pub title: String,
    pub level: usize,
    /// Whether the section itself moves, and not just some of its rules.
    pub is_whole: bool,
    /// A whole section's text up to its first subheading, comments and spacing included.
    pub as_written: Option<String>,
    pub runs: Vec<Run>,
    /// A whole section's comments and link definitions, for when it cannot stay as written.
    pub asides: Vec<String>,
    pub children: Vec<Parcel>,
}

/// One paragraph or block, or rules of one list or table.
#[derive(Clone, Debug)]
pub struct Run {
    pub kind: Option<GroupKind>,
    pub is_paragraph: bool,
    /// With the white space between it and the first rule.
    pub lead_in: Option<String>,
    pub header: Option<String>,
    pub rules: Vec<Rule>,
}

#[derive(Clone, Debug)]
pub struct Rule {
    /// The first block; an item's includes its marker.
    pub text: String,
    /// The blocks after it, which no marker indents.
    pub tail: String,
}

impl Rule {
    pub fn as_item(&self, prefix: &str) -> String {
        let item = remarked(&self.text, prefix);
        let is_bullet = Marker::of(prefix).is_some_and(|marker| marker.number.is_none());
        // Below a bullet, unindented bullets would be its siblings.
        if is_bullet
            && !self.tail.is_empty()
            && !Document::parse_fragment(&self.tail).groups.is_empty()
        {
            let missing =
                prefix.len().saturating_sub(indent_of(self.tail.trim_start_matches('\n')));
            return item + &itemised(&self.tail, &" ".repeat(missing))[missing..];
        }
        item + &self.tail
    }

    pub fn written(&self) -> String {
        format!("{}{}", self.text, self.tail)
    }
}

impl Run {
    pub fn is_list(&self) -> bool {
        matches!(self.kind, Some(GroupKind::Bullets | GroupKind::Steps))
    }

    /// Puts `label`, such as "Never", in front of what the rules already hang on.
    pub fn qualify(&mut self, label: &str) {
        let colon = if label.ends_with(wording::is_chinese) { "：" } else { ":" };
        self.lead_in = Some(match &self.lead_in {
            Some(lead_in) => format!("{label}{colon} {}", lead_in.trim_start()),
            None if self.is_paragraph => format!("{label}: "),
            None if self.is_list() => format!("{label}{colon}\n"),
            None => format!("{label}{colon}\n\n"),
        });
    }

    /// As a block of its own. `bullet` is the destination's, if it has one.
    pub fn written(&self, bullet: Option<&str>) -> String {
        let first =
            self.rules.first().filter(|_| self.is_list()).and_then(|rule| Marker::of(&rule.text));
        let rules = self.rules.iter().zip(1..).map(|(rule, number)| match (&first, bullet) {
            (Some(marker), Some(bullet)) if marker.number.is_none() => rule.as_item(bullet),
            (Some(marker), _) => rule.as_item(marker.numbered(number).trim_start()),
            (None, _) => rule.written(),
        });
        let lines: Vec<String> = self.header.iter().cloned().chain(rules).collect();
        format!("{}{}", self.lead_in.as_deref().unwrap_or_default(), lines.join("\n"))
    }
}

impl Parcel {
    /// `rewrites` are in order, and change the text as it is taken.
    pub fn take(document: &Document, selection: &Selection, rewrites: &[Splice]) -> Self {
        let packer = Packer { document, selection, rewrites };
        let mut root = packer.branch(None);
        if let Some(title) = document.title().filter(|_| !root.children.is_empty()) {
            // A file's title names the file, not its rules: it goes along only as their nearest heading.
            let section = root
                .children
                .last_mut()
                .filter(|section| !section.is_whole || names_a_file(&title.title));
            if let Some(section) = section {
                let mut children = std::mem::take(&mut section.children);
                if names_a_file(&title.title) || section.runs.is_empty() {
                    root.runs.append(&mut section.runs);
                    root.asides.append(&mut section.asides);
                    root.as_written = section.as_written.take().map(|text| {
                        [root.as_written.take(), Some(text)]
                            .into_iter()
                            .flatten()
                            .collect::<Vec<_>>()
                            .join("\n\n")
                    });
                    root.children.pop();
                }
                root.children.append(&mut children);
            }
        }
        root
    }

    /// What a person typed, as Markdown. Plain text becomes one list item.
    pub fn markdown_of(typed: &str) -> String {
        let typed = typed.replace("\r\n", "\n");
        let text = typed.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let document = Document::parse_fragment(text);
        let is_plain = document
            .cards
            .first()
            .is_some_and(|card| card.kind == CardKind::Paragraph && card.span.start == 0);
        if is_plain && document.sections.is_empty() {
            itemised(text, "- ")
        } else {
            text.to_owned()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
            && self.asides.is_empty()
            && self.as_written.is_none()
            && self.children.is_empty()
            && !self.is_whole
    }

    /// Says in words what limits these rules, for a destination that cannot.
    pub fn qualify(&mut self, label: &str) {
        if !self.runs.is_empty() {
            self.as_written = None;
        }
        self.runs.iter_mut().for_each(|run| run.qualify(label));
        for child in &mut self.children {
            if child.is_whole {
                child.title = format!("{} ({label})", child.title);
            } else {
                child.qualify(label);
            }
        }
    }

    /// As the text of a memory. One rule becomes a sentence that starts with what negates or introduces it.
    pub fn as_memory(&self) -> String {
        let markdown = self.written();
        let document = Document::parse_fragment(&markdown);
        let [only] = &document.cards[..] else { return markdown };
        if only.kind == CardKind::Row {
            return markdown;
        }
        let context = document
            .qualifiers(only.section)
            .into_iter()
            .chain(document.lead_in(only))
            .map(wording::label);
        let rule = if only.kind == CardKind::Item {
            remarked(document.slice(only.span), "")
        } else {
            document.slice(only.span).to_owned()
        };
        let parts: Vec<String> = context.chain([rule]).collect();
        parts.join(if only.kind == CardKind::Block { ":\n\n" } else { ": " })
    }

    /// The blocks between its heading and the next. `bullet` is the destination's, if it has one.
    pub fn blocks(&self, bullet: Option<&str>) -> Vec<String> {
        match &self.as_written {
            Some(text) => vec![text.clone()],
            None => {
                self.runs.iter().map(|run| run.written(bullet)).chain(self.asides.clone()).collect()
            }
        }
    }

    /// The whole parcel as Markdown of its own.
    pub fn written(&self) -> String {
        let heading = (self.level > 0).then(|| heading(self.level, &self.title));
        let parts = heading
            .into_iter()
            .chain(self.blocks(None))
            .chain(self.children.iter().map(Self::written));
        parts.collect::<Vec<_>>().join("\n\n")
    }
}

pub fn heading(level: usize, title: &str) -> String {
    format!("{} {title}", "#".repeat(level.clamp(1, 6))).trim_end().to_owned()
}

fn names_a_file(title: &str) -> bool {
    static FILE_NAME: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i-u)^`?(CLAUDE|AGENTS|MEMORY)(\.local)?\.md\b").expect("a valid pattern")
    });
    FILE_NAME.is_match(title)
}

struct Packer<'a> {
    document: &'a Document<'a>,
    selection: &'a Selection,
    rewrites: &'a [Splice],
}

impl Packer<'_> {
    fn branch(&self, index: Option<usize>) -> Parcel {
        let document = self.document;
        let section = index.map(|index| &document.sections[index]);
        let own = document.own_bytes(index);
        let is_whole =
            index.map_or(self.selection.whole_file, |index| self.selection.sections[index]);
        let cards: Vec<&Card> = document
            .cards_in(own.clone())
            .filter(|&card| self.selection.cards[card])
            .map(|card| &document.cards[card])
            .collect();
        let children = document.children(index).map(|child| self.branch(Some(child)));
        Parcel {
            title: section
                .map(|section| wording::title_of(&self.text(section.heading.bytes())))
                .unwrap_or_default(),
            level: section.map_or(0, |section| section.level),
            is_whole: is_whole && index.is_some(),
            asides: if is_whole { self.asides(own.clone()) } else { Vec::new() },
            as_written: is_whole.then(|| self.as_written(own)).filter(|text| !text.is_empty()),
            runs: cards
                .chunk_by(|a, b| a.group.is_some() && a.group == b.group)
                .map(|cards| self.run(cards))
                .collect(),
            children: children.filter(|child| !child.is_empty()).collect(),
        }
    }

    fn run(&self, cards: &[&Card]) -> Run {
        let group = self.document.group_of(cards[0]);
        let lead_in = group.and_then(|group| {
            let (lead_in, first) = (
                group.lead_in?,
                group.header.unwrap_or(self.document.cards[group.cards.start].span),
            );
            Some(
                self.text(lead_in.bytes())
                    + if lead_in.end_line + 1 == first.line { "\n" } else { "\n\n" },
            )
        });
        let rule = |card: &&Card| Rule {
            text: self.text(card.span.start..card.first_block_end),
            tail: self.text(card.first_block_end..card.span.end)
                + &self.closing_fence(card.span.end),
        };
        Run {
            kind: group.map(|group| group.kind),
            is_paragraph: cards[0].kind == CardKind::Paragraph,
            lead_in,
            header: group.and_then(|group| group.header).map(|header| self.text(header.bytes())),
            rules: cards.iter().map(rule).collect(),
        }
    }

    /// Without a closing ruler, which parts sections, or the comments that mark a generated block.
    fn as_written(&self, own: Range<usize>) -> String {
        let document = self.document;
        let (mut text, mut copied) = (String::new(), own.start);
        for filler in document.fillers_in(own.clone()) {
            let is_last = || document.text[filler.span.end..own.end].trim_ascii().is_empty();
            if document.marks_generated(filler) || (filler.kind == FillerKind::Ruler && is_last()) {
                text += &self.text(copied..filler.span.start);
                copied = next_line(document.text, filler.span.end);
                if !text.ends_with("\n\n")
                    && document.text[copied..own.end]
                        .lines()
                        .next()
                        .is_some_and(|line| !line.is_empty())
                {
                    text.push('\n');
                }
            }
        }
        text += &self.text(copied..own.end);
        let first_line =
            text[..text.len() - text.trim_ascii_start().len()].rfind('\n').map_or(0, |at| at + 1);
        text[first_line..].trim_ascii_end().to_owned() + &self.closing_fence(own.end)
    }

    fn asides(&self, own: Range<usize>) -> Vec<String> {
        let is_aside = |filler: &&Filler| {
            filler.kind != FillerKind::Ruler && !self.document.marks_generated(filler)
        };
        let fillers: Vec<&Filler> = self.document.fillers_in(own).iter().filter(is_aside).collect();
        let blocks = fillers.chunk_by(|above, below| above.span.end_line + 1 == below.span.line);
        blocks
            .map(|lines| self.text(lines[0].span.start..lines[lines.len() - 1].span.end))
            .collect()
    }

    fn closing_fence(&self, end: usize) -> String {
        let is_last = self.document.cards.last().is_some_and(|last| last.span.end <= end);
        self.document
            .open_fence
            .filter(|_| is_last)
            .map(|fence| format!("\n{fence}"))
            .unwrap_or_default()
    }

    fn text(&self, range: Range<usize>) -> String {
        let first = self.rewrites.partition_point(|rewrite| rewrite.range.start < range.start);
        let (mut text, mut copied) = (String::new(), range.start);
        for rewrite in
            self.rewrites[first..].iter().take_while(|rewrite| rewrite.range.end <= range.end)
        {
            text.extend([&self.document.text[copied..rewrite.range.start], &rewrite.text]);
            copied = rewrite.range.end;
        }
        (text + &self.document.text[copied..range.end]).replace("\r\n", "\n")
    }
}
