//! Joins two edits of one text, where they touched different lines.

use std::collections::BTreeSet;
use std::ops::Range;

use foldhash::HashSet;

use super::lines::{Lines, Replacement};
use crate::document::{Card, Document, Span};
use crate::text::line_at;

struct Merge<'a> {
    base: Lines<'a>,
    ours: Lines<'a>,
    theirs: Lines<'a>,
    /// From `base` to `ours`.
    own: Vec<Replacement>,
    /// From `base` to `theirs`.
    later: Vec<Replacement>,
    /// Lines of `theirs`, from 0, that `own` cannot delete.
    spared: HashSet<usize>,
}

/// `theirs` with the change from `base` to `ours` made in it too, or the line of `theirs`
/// where the two overlap. Unlike in git, edits to neighbouring lines do not overlap.
pub(super) fn merge(base: &str, ours: &str, theirs: &str) -> Result<String, usize> {
    Merge::new(base, ours, theirs).finish()
}

/// Like [`merge`], for Markdown. A rule that `theirs` added keeps its meaning.
pub(super) fn merge_rules(base: &str, ours: &str, theirs: &str) -> Result<String, usize> {
    let (mut merge, document) = (Merge::new(base, ours, theirs), Document::parse(theirs));
    merge.spare_context(&Document::parse(base), &document);
    merge.tie_children_to_parents();
    merge.delete_around_new_rules(&document);
    merge.finish()
}

impl<'a> Merge<'a> {
    fn new(base: &'a str, ours: &'a str, theirs: &'a str) -> Self {
        let [base, ours, theirs] = [base, ours, theirs].map(Lines::split);
        let (own, later) = (base.replacements(&ours), base.replacements(&theirs));
        Self { base, ours, theirs, own, later, spared: HashSet::default() }
    }

    /// Spares what a new rule depends on: a heading such as "Never", a lead-in, a table's header,
    /// the frontmatter, and the blank lines around these and the rule.
    fn spare_context(&mut self, old: &Document, new: &Document) {
        let lines = |span: Span| span.line - 1..span.end_line;
        let known = HashSet::from_iter(old.cards.iter().map(|card| old.body_of(card)));
        let added =
            Vec::from_iter(new.cards.iter().filter(|card| !known.contains(new.body_of(card))));
        let mut context =
            HashSet::from_iter(added.first().map(|_| 0..line_at(new.text, new.body) - 1));
        for card in &added {
            let qualified = new
                .lineage(card.section)
                .into_iter()
                .filter(|&section| !new.qualifiers(Some(section)).is_empty());
            let group = new
                .group_of(card)
                .into_iter()
                .flat_map(|group| [group.lead_in, group.header])
                .flatten();
            context.extend(
                qualified.map(|section| new.sections[section].heading).chain(group).map(lines),
            );
        }
        context.retain(|range| !range.is_empty());
        let to_end_of_list = |card: &&Card| {
            lines(
                card.span
                    .through(new.group_of(card).map_or(card.span, |group| new.group_span(group))),
            )
        };
        let blocks = context.iter().cloned().chain(added.iter().map(to_end_of_list));
        let margins = blocks.flat_map(|range| [range.start.saturating_sub(1), range.end]);
        self.spared.extend(margins.filter(|&line| {
            self.theirs.texts.get(line).is_some_and(|text| text.trim().is_empty())
        }));
        self.spared.extend(context.into_iter().flatten());
    }

    /// An indented line that was added counts as an edit of the line above it.
    fn tie_children_to_parents(&mut self) {
        let deleted_ends = HashSet::from_iter(
            self.own.iter().filter(|own| own.new.is_empty()).map(|own| own.old.end),
        );
        for later in self
            .later
            .iter_mut()
            .filter(|later| later.old.is_empty() && deleted_ends.contains(&later.old.start))
        {
            if self.theirs.texts[later.new.start].starts_with([' ', '\t']) {
                later.old.start -= 1;
                later.new.start = later.new.start.saturating_sub(1);
            }
        }
    }

    /// Splits each deletion where a whole rule was put among its lines, so that the rule stays.
    fn delete_around_new_rules(&mut self, new: &Document) {
        let starts = HashSet::from_iter(new.cards.iter().map(|card| card.span.line - 1));
        let opens_a_rule = |mut lines: Range<usize>| {
            lines
                .find(|&line| !self.theirs.texts[line].trim().is_empty())
                .is_some_and(|line| starts.contains(&line))
        };
        let insertions = self
            .later
            .iter()
            .filter(|later| later.old.is_empty() && opens_a_rule(later.new.clone()));
        let cuts = BTreeSet::from_iter(insertions.map(|later| later.old.start));
        for Replacement { mut old, new } in std::mem::take(&mut self.own) {
            if new.is_empty() {
                for &cut in cuts.range(old.start + 1..old.end) {
                    self.own.push(Replacement { old: old.start..cut, new: new.clone() });
                    old.start = cut;
                }
            }
            self.own.push(Replacement { old, new });
        }
    }

    fn finish(self) -> Result<String, usize> {
        let Self { base, mut ours, theirs, own, later, spared } = self;
        let open_ended =
            pick(base.lacks_final_end(), ours.lacks_final_end(), theirs.lacks_final_end());
        let end = theirs.usual_end().or(ours.usual_end()).unwrap_or("\n");
        if theirs.usual_end() != base.usual_end() {
            ours.ends.fill(end);
        }
        let mut merged = Lines { bom: pick(base.bom, ours.bom, theirs.bom), ..Lines::default() };
        let mut later = later.into_iter().peekable();
        // The last place where `base` and `theirs` are known to be level, and how much is copied.
        let (mut level, mut copied) = ((0, 0), 0);
        for own in own {
            let is_same = |other: &Replacement| {
                other.old == own.old
                    && theirs.texts[other.new.clone()] == ours.texts[own.new.clone()]
            };
            // Of two insertions at one place ours comes first, except above the whole text.
            let is_top = own.old.start == 0 && !base.texts.is_empty();
            let comes_first = |other: &Replacement| {
                other.old.end <= own.old.start
                    && (other.old != own.old || (is_top && !is_same(other)))
            };
            while let Some(passed) = later.next_if(comes_first) {
                level = (passed.old.end, passed.new.end);
            }
            match later.peek() {
                Some(other) if is_same(other) => continue,
                Some(other) if other.old.start < own.old.end => return Err(other.new.start + 1),
                _ => {}
            }
            let start = own.old.start - level.0 + level.1;
            merged.extend_from(&theirs, copied..start);
            copied = start + own.old.len();
            for line in (start..copied).filter(|line| own.new.is_empty() && spared.contains(line)) {
                merged.extend_from(&theirs, line..line + 1);
            }
            merged.extend_from(&ours, own.new);
        }
        merged.extend_from(&theirs, copied..theirs.texts.len());
        Ok(merged.join(end, open_ended))
    }
}

fn pick(base: bool, ours: bool, theirs: bool) -> bool {
    if theirs == base { ours } else { theirs }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::{merge, merge_rules};

    #[test]
    fn joins_edits_to_neighbouring_lines() {
        assert_eq!(merge("a\nb\n", "a\n", "a\nb\nc\n").unwrap(), "a\nc\n");
        assert_eq!(merge("a\nb\n", "a\nx\nb\n", "A\nB\nc\n"), Err(1));
        assert_eq!(merge("a\nb\n", "a\nx\nb\n", "A\nb\n").unwrap(), "A\nx\nb\n");
        assert_eq!(merge("a\n", "a\nx\n", "a\ny\n").unwrap(), "a\nx\ny\n");
        assert_eq!(merge("a\n", "x\na\n", "y\na\n").unwrap(), "y\nx\na\n");
    }

    #[test]
    fn makes_an_edit_once_when_both_sides_made_it() {
        assert_eq!(merge("a\nb\nc\n", "a\nx\nb\nc\n", "a\nx\nb\nC\n").unwrap(), "a\nx\nb\nC\n");
    }

    #[test]
    fn a_later_rule_keeps_what_gives_it_its_meaning() {
        let undo = |before, after: &str, later: &str| {
            merge_rules(after, before, &format!("{after}{later}")).unwrap()
        };
        assert_eq!(undo("- a\n", "- a\n\n## Never\n\n- x\n", "- y\n"), "- a\n\n## Never\n\n- y\n");
        assert_eq!(undo("- a\n", "- a\n\n## Style\n\n- x\n", "- y\n"), "- a\n- y\n");
        assert_eq!(undo("", "| a |\n|---|\n| x |\n", "| y |\n"), "| a |\n|---|\n| y |\n");
        assert_eq!(undo("", "---\npaths: a\n---\n- x\n", "- y\n"), "---\npaths: a\n---\n- y\n");
    }

    #[test]
    fn a_later_rule_may_lie_among_deleted_lines_but_not_inside_a_deleted_rule() {
        let (before, after) = ("End.\n", "## Never\n\n- x\n\nEnd.\n");
        let undo = |later| merge_rules(after, before, &after.replace("- x\n", later));
        assert_eq!(undo("- y\n- x\n").unwrap(), "## Never\n\n- y\n\nEnd.\n");
        assert_eq!(undo("- x\n- y\n").unwrap(), "## Never\n\n- y\n\nEnd.\n");
        assert_eq!(undo("- x\n  - child\n"), Err(4));
        assert_eq!(merge_rules("- a\n- x\n", "- a\n", "- a\n- x\n  - child\n"), Err(2));
    }

    #[test]
    fn names_the_line_where_edits_overlap() {
        assert_eq!(merge("a\nb\nc\n", "a\nc\n", "new\na\nB\nc\n"), Err(3));
        assert_eq!(merge("a\nb\nc\n", "c\n", "a\nx\nb\nc\n"), Err(2));
    }

    #[test]
    fn a_line_end_or_bom_is_no_edit_to_its_line() {
        assert_eq!(merge("a\nx", "a", "a\nx\ny").unwrap(), "a\ny");
        assert_eq!(
            merge("a\nb\n", "x\na\nb\n", "\u{feff}a\r\nb\r\n").unwrap(),
            "\u{feff}x\r\na\r\nb\r\n"
        );
    }

    const TEXT: &str = "((- a|- b|  - c|## Never|Do:|---|\\| x \\||```||) ?\r?\n){0,8}(- a)?";

    proptest! {
        #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn a_line_that_only_one_side_has_is_never_dropped(base in TEXT, ours in TEXT, theirs in TEXT) {
            let Ok(merged) = merge_rules(&base, &ours, &theirs) else { return Ok(()) };
            let has = |text: &str, line| text.lines().any(|found| found == line);
            for line in ours.lines().chain(theirs.lines()).filter(|line| !line.is_empty()) {
                prop_assert!(has(&base, line) || has(&merged, line), "{line:?} is not in {merged:?}");
            }
        }
    }
}
