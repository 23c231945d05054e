//! A project's rules and memories, reduced to what they say, and which of them say the same.

use super::{Subject, Text};
use crate::checks::Spot;
use crate::document::{Card, CardKind};
use crate::repeats::{self, Gist};
use crate::{Entry, Verdict};

/// The rules that load come first in `gists`, and then one fact for each memory.
pub struct Rules {
    pub gists: Vec<Gist>,
    /// Groups of indexes into `gists`.
    pub alike: Vec<Vec<usize>>,
    /// For each rule, the indexes of its text and its card.
    places: Vec<(usize, usize)>,
}

#[derive(Clone, Copy)]
pub struct Rule<'s, 'a> {
    pub text: &'s Text<'a>,
    pub card: &'s Card,
}

impl Rules {
    pub(super) fn of(subject: &Subject) -> Self {
        let (mut gists, mut places) = (Vec::new(), Vec::new());
        for text in subject.instructions() {
            let (index, document) = (subject.by_path[text.real_path()], text.document());
            let cards = document.cards.iter().enumerate();
            for (at, card) in
                cards.filter(|(_, card)| matches!(card.kind, CardKind::Item | CardKind::Paragraph))
            {
                gists.push(Gist::of(&document.meaning(card)));
                places.push((index, at));
            }
        }
        gists.extend(subject.memories.iter().map(|memory| Gist::of(memory.topic.fact())));
        Self { alike: repeats::alike(&gists), gists, places }
    }

    pub fn rule<'s, 'a>(&self, subject: &'s Subject<'a>, index: usize) -> Option<Rule<'s, 'a>> {
        let &(text, card) = self.places.get(index)?;
        let text = &subject.texts[text];
        Some(Rule { text, card: &text.document().cards[card] })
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
