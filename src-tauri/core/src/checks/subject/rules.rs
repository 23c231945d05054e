//! A project's rules and memories, reduced to what they say, and which of them say the same.

use std::borrow::Cow;

use super::{Subject, Text};
use crate::checks::Spot;
use crate::document::{Card, CardKind};
use crate::repeats::{self, Gist};
use crate::{Entry, Verdict};

/// The rules that load come first in `gists`, and then one fact for each memory.
pub struct Rules<'a> {
    pub gists: Vec<Cow<'a, Gist>>,
    /// Groups of indexes into `gists`.
    pub alike: Vec<Vec<usize>>,
    /// For each rule, the index of its text, and its line.
    places: Vec<(usize, usize)>,
}

#[derive(Clone, Copy)]
pub struct Rule<'s, 'a> {
    pub text: &'s Text<'a>,
    pub card: &'s Card,
}

impl<'a> Rules<'a> {
    pub(super) fn of(subject: &Subject<'a>) -> Self {
        let known = |path| subject.statements.and_then(|statements| statements.gists(path));
        let (mut gists, mut places) = (Vec::new(), Vec::new());
        for text in subject.instructions() {
            let index = subject.by_path[text.real_path()];
            let mut add = |line, gist| {
                gists.push(gist);
                places.push((index, line));
            };
            let has_paths = text.entry.is_some_and(|entry| !entry.patterns.is_empty());
            match known(text.real_path()).filter(|_| !has_paths) {
                Some(said) => {
                    said.for_each(|(line, gist)| add(line.unwrap_or(1), Cow::Borrowed(gist)))
                }
                None => {
                    let document = text.document();
                    let cards = document
                        .cards
                        .iter()
                        .filter(|card| matches!(card.kind, CardKind::Item | CardKind::Paragraph));
                    cards.for_each(|card| {
                        add(card.span.line, Cow::Owned(Gist::of(&document.meaning(card))))
                    });
                }
            }
        }
        gists.extend(subject.memories.iter().map(|memory| {
            match known(memory.text.path).and_then(|mut said| said.next()) {
                Some((_, gist)) => Cow::Borrowed(gist),
                None => Cow::Owned(Gist::of(memory.topic.fact())),
            }
        }));
        Self { alike: repeats::alike(&gists), gists, places }
    }

    pub fn rule<'s>(&self, subject: &'s Subject<'a>, index: usize) -> Option<Rule<'s, 'a>> {
        let &(text, line) = self.places.get(index)?;
        let text = &subject.texts[text];
        Some(Rule { text, card: &text.document().cards[text.document().card_at(line)?] })
    }

    /// The index into [`Subject::memories`].
    pub fn memory(&self, index: usize) -> Option<usize> {
        index.checked_sub(self.places.len())
    }
}

impl<'a> Rule<'_, 'a> {
    pub fn spot(self) -> Spot {
        self.text.line(self.card.span.line)
    }

    pub fn body(self) -> &'a str {
        self.text.document().body_of(self.card)
    }

    /// Whether Claude is sure to have this rule whenever it gets `other`.
    pub fn accompanies(self, other: Rule) -> bool {
        let is_above = |own: &Entry| {
            own.patterns.is_empty()
                && own.imported_by.is_none()
                && other.text.entry.is_some_and(|their| their.folder.starts_with(&own.folder))
        };
        self.text.verdict == Verdict::Launch
            || self.text.path == other.text.path
            || self.text.entry.is_some_and(is_above)
    }
}
