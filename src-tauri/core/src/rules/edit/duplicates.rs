//! Rules that the destination already has.

use std::hash::BuildHasher;

use foldhash::HashSet;
use foldhash::quality::FixedState;

use super::parcel::{Parcel, Run};
use super::selection::Selection;
use crate::document::marker::Marker;
use crate::document::{Document, GroupKind, wording};

/// Two rules are the same if their words, lead-in, header and negating headings are.
pub struct Known {
    /// Each rule once with its nearest heading and once without.
    rules: HashSet<(Option<u64>, Context, String)>,
}

/// The negating headings and the lead-in, in order, and the header.
type Context = (Vec<u64>, Option<u64>);

impl Known {
    pub fn of(document: &Document) -> Self {
        let mut rules = HashSet::default();
        let mut cards = Selection::none(document);
        cards.cards.fill(true);
        Parcel::take(document, &cards, &[], "").visit(
            &mut Vec::new(),
            &mut |heading, context, run, _| {
                for rule in &run.rules {
                    let words = words(run.kind, &rule.written());
                    rules.extend([
                        (heading, context.clone(), words.clone()),
                        (None, context.clone(), words),
                    ]);
                }
            },
        );
        Self { rules }
    }

    /// Takes the known rules out of `parcel` and counts them.
    pub fn drop_from(&self, parcel: &mut Parcel) -> usize {
        let mut dropped = 0;
        parcel.visit(&mut Vec::new(), &mut |heading, context, run, is_whole| {
            // A procedure with a step missing, or a section without its example, would mislead.
            let needs_place = (run.kind == Some(GroupKind::Steps) && run.rules.len() > 1)
                || (is_whole && !run.is_list());
            let (kind, before) = (run.kind, run.rules.len());
            let place = heading.filter(|_| needs_place);
            run.rules.retain(|rule| {
                !self.rules.contains(&(place, context.clone(), words(kind, &rule.written())))
            });
            dropped += before - run.rules.len();
        });
        dropped
    }
}

impl Parcel {
    /// Shows each run to `see`, then lets go of what it emptied. Returns whether it took any rule.
    fn visit(
        &mut self,
        qualifiers: &mut Vec<u64>,
        see: &mut impl FnMut(Option<u64>, Context, &mut Run, bool),
    ) -> bool {
        let depth = qualifiers.len();
        let heading = (self.level > 0).then(|| label_print(&self.title));
        qualifiers.extend(heading.filter(|_| wording::qualifies(&self.title)));
        let mut changed = false;
        for run in &mut self.runs {
            let labels =
                qualifiers.iter().copied().chain(run.lead_in.as_deref().map(label_print)).collect();
            let before = run.rules.len();
            see(heading, (labels, run.header.as_deref().map(header_print)), run, self.is_whole);
            changed |= run.rules.len() < before;
        }
        if changed {
            self.runs.retain(|run| !run.rules.is_empty());
            self.as_written = None;
        }
        self.children.retain_mut(|child| {
            let emptied = child.visit(qualifiers, see);
            changed |= emptied;
            !(emptied
                && child.runs.is_empty()
                && child.asides.is_empty()
                && child.children.is_empty())
        });
        qualifiers.truncate(depth);
        changed
    }
}

fn label_print(label: &str) -> u64 {
    FixedState::default().hash_one(wording::label_key(label))
}

/// Equal for two tables whose columns have the same names.
pub fn header_print(header: &str) -> u64 {
    label_print(&words(Some(GroupKind::Table), header.lines().next().unwrap_or_default()))
}

fn words(kind: Option<GroupKind>, text: &str) -> String {
    match kind {
        Some(GroupKind::Table) => text
            .trim()
            .trim_matches('|')
            .split('|')
            .map(wording::one_line)
            .collect::<Vec<_>>()
            .join("|"),
        _ => {
            let marker =
                kind.and_then(|_| Marker::of(text)).map_or(0, |marker| marker.prefix.len());
            let line = wording::one_line(&text[marker..]);
            // A full stop after a word changes nothing; the one in `git add .` does.
            line.strip_suffix(['.', '。'])
                .filter(|bare| !bare.ends_with([' ', '.', '/']))
                .unwrap_or(&line)
                .to_owned()
        }
    }
}
