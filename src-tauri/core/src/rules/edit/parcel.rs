//! Rules on their way, with the headings, lead-ins and headers that give them their meaning.

use super::items::{itemised, remarked};
use crate::document::marker::{Marker, indent_of};
use crate::document::{CardKind, Document, GroupKind, wording};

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

#[derive(Clone, Debug, Default)]
pub struct Rule {
    /// The comment lines above it. They are never indented, or Claude would get them.
    pub comments: String,
    /// The first block; an item's includes its marker.
    pub text: String,
    /// The blocks after it, which no marker indents.
    pub tail: String,
}

impl Rule {
    pub fn as_item(&self, prefix: &str) -> String {
        let item = self.comments.clone() + &remarked(&self.text, prefix);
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

    /// Without its comments.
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
        let lead_in = self.lead_in.as_deref().unwrap_or_default();
        let Some(marker) = first else {
            let comments = String::from_iter(self.rules.iter().map(|rule| &*rule.comments));
            let lines = self.header.iter().cloned().chain(self.rules.iter().map(Rule::written));
            return format!("{comments}{lead_in}{}", Vec::from_iter(lines).join("\n"));
        };
        let items = self.rules.iter().zip(1..).map(|(rule, number)| match bullet {
            Some(bullet) if marker.number.is_none() => rule.as_item(bullet),
            _ => rule.as_item(marker.numbered(number).trim_start()),
        });
        format!("{lead_in}{}", Vec::from_iter(items).join("\n"))
    }
}

impl Parcel {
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

    /// As the text of a memory. One rule becomes a sentence that starts with its nearest heading
    /// and with what negates or introduces it.
    pub fn as_memory(&self) -> String {
        let markdown = self.written();
        let document = Document::parse_fragment(&markdown);
        let [only] = &document.cards[..] else { return markdown };
        if only.kind == CardKind::Row {
            return markdown;
        }
        let headings = document.lineage(only.section).into_iter().filter_map(|index| {
            let section = &document.sections[index];
            (section.qualifies || Some(index) == only.section).then_some(section.title.as_str())
        });
        let context = headings.chain(document.lead_in(only)).map(wording::label);
        let rule = if only.kind == CardKind::Item {
            remarked(document.slice(only.span), "")
        } else {
            document.slice(only.span).to_owned()
        };
        let parts: Vec<String> = context.chain([rule]).collect();
        let asides =
            document.fillers.iter().flat_map(|filler| ["\n\n", document.slice(filler.span)]);
        parts.join(if only.kind == CardKind::Block { ":\n\n" } else { ": " })
            + &String::from_iter(asides)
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
