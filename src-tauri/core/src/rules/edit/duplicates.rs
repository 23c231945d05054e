//! Rules that the destination already has.

use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::quality::FixedState;

use super::parcel::Parcel;
use super::selection::Selection;
use crate::document::marker::Marker;
use crate::document::{Document, GroupKind, wording};

/// Two rules are the same if their words, lead-in, header and negating headings are.
pub struct Known<'a> {
    /// For each rule, the headings that it stands directly under.
    rules: HashMap<Identity, Vec<String>>,
    text: &'a str,
}

#[derive(PartialEq, Eq, Hash)]
struct Identity {
    /// The negating headings and the lead-in, in order.
    labels: Vec<u64>,
    header: Option<u64>,
    words: String,
}

/// The rules that need not be added.
#[derive(Default)]
pub struct Dropped {
    pub count: usize,
    /// A heading that one of them has only at the destination, where it may cover other cases.
    pub other_heading: Option<String>,
}

impl<'a> Known<'a> {
    pub fn of(document: &Document<'a>) -> Self {
        let mut rules: HashMap<Identity, Vec<String>> = HashMap::default();
        let mut cards = Selection::none(document);
        cards.cards.fill(true);
        Parcel::take(document, &cards, &[], "").retain(
            &mut Vec::new(),
            "",
            &mut |rule, heading, _| {
                rules.entry(rule).or_default().push(heading.to_owned());
                true
            },
        );
        Self { rules, text: document.text }
    }

    /// Takes the known rules out of `parcel`.
    pub fn drop_from(&self, parcel: &mut Parcel) -> Dropped {
        let mut dropped = Dropped::default();
        parcel.retain(&mut Vec::new(), self.text, &mut |rule, heading, needs_heading| {
            let Some(headings) = self.rules.get(&rule) else { return true };
            let key = wording::label_key(heading);
            if !heading.is_empty() && headings.iter().all(|other| wording::label_key(other) != key)
            {
                if needs_heading {
                    return true;
                }
                if !headings.iter().any(String::is_empty) {
                    dropped.other_heading = Some(wording::label(&headings[0]));
                }
            }
            dropped.count += 1;
            false
        });
        dropped
    }
}

impl Parcel {
    /// Asks about each rule, with its heading and whether it is of use only there. Lets go of
    /// what this empties, but not of comments that `destination` lacks. Returns whether any rule went.
    fn retain(
        &mut self,
        qualifiers: &mut Vec<u64>,
        destination: &str,
        keeps: &mut impl FnMut(Identity, &str, bool) -> bool,
    ) -> bool {
        let depth = qualifiers.len();
        qualifiers.extend(wording::qualifies(&self.title).then(|| label_print(&self.title)));
        let mut changed = false;
        for run in &mut self.runs {
            let lead_in = run.lead_in.as_deref().map(label_print);
            let labels: Vec<u64> = qualifiers.iter().copied().chain(lead_in).collect();
            let header = run.header.as_deref().map(header_print);
            // A procedure with a step missing, or a section without its example, would mislead.
            let needs_heading = (run.kind == Some(GroupKind::Steps) && run.rules.len() > 1)
                || (self.is_whole && !run.is_list());
            run.rules.retain(|rule| {
                let words = words(run.kind, &rule.written());
                let identity = Identity { labels: labels.clone(), header, words };
                let stays = keeps(identity, &self.title, needs_heading);
                if !stays && !rule.comments.lines().all(|line| destination.contains(line)) {
                    self.asides.push(rule.comments.trim_end().to_owned());
                }
                changed |= !stays;
                stays
            });
        }
        if changed {
            self.runs.retain(|run| !run.rules.is_empty());
            self.as_written = None;
        }
        self.children.retain_mut(|child| {
            let shrank = child.retain(qualifiers, destination, keeps);
            changed |= shrank;
            !(shrank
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
