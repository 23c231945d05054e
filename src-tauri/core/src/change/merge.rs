//! Joins two edits of one text, where they touched different lines.

use foldhash::HashSet;

use super::lines::{Lines, Replacement};
use crate::document::{Document, Span};
use crate::text::line_at;

/// `theirs` with the change from `base` to `ours` made in it too, or the line of `theirs`
/// where the two overlap. Unlike in git, edits to neighbouring lines do not overlap.
pub(super) fn merge(base: &str, ours: &str, theirs: &str) -> Result<String, usize> {
    merge_sparing(base, ours, theirs, &HashSet::default())
}

/// Like [`merge`], but `ours` cannot delete what gives a rule added in `theirs` its meaning:
/// a heading such as "Never", a lead-in, a table's header or the frontmatter.
pub(super) fn merge_rules(base: &str, ours: &str, theirs: &str) -> Result<String, usize> {
    let (old, new) = (Document::parse(base), Document::parse(theirs));
    let known = HashSet::from_iter(old.cards.iter().map(|card| old.body_of(card)));
    let frontmatter = 0..line_at(theirs, new.body) - 1;
    let mut context = HashSet::default();
    for card in new.cards.iter().filter(|card| !known.contains(new.body_of(card))) {
        context.insert(frontmatter.clone());
        let qualifies = |&section: &usize| !new.qualifiers(Some(section)).is_empty();
        let headings = new
            .lineage(card.section)
            .into_iter()
            .filter(qualifies)
            .map(|section| new.sections[section].heading);
        let group = new
            .group_of(card)
            .into_iter()
            .flat_map(|group| [group.lead_in, group.header])
            .flatten();
        context.extend(headings.chain(group).map(|Span { line, end_line, .. }| line - 1..end_line));
    }

    let lines = Lines::split(theirs).texts;
    let is_blank = |&line: &usize| lines.get(line).is_some_and(|text| text.trim().is_empty());
    let with_margins = context.into_iter().filter(|lines| !lines.is_empty()).flat_map(|range| {
        [range.start.saturating_sub(1), range.end].into_iter().filter(is_blank).chain(range)
    });
    merge_sparing(base, ours, theirs, &with_margins.collect())
}

/// `spared` are lines of `theirs`, from 0.
fn merge_sparing(
    base: &str,
    ours: &str,
    theirs: &str,
    spared: &HashSet<usize>,
) -> Result<String, usize> {
    if theirs == base || theirs == ours {
        return Ok(ours.to_owned());
    }
    let (base, mut ours, theirs) = (Lines::split(base), Lines::split(ours), Lines::split(theirs));
    let open_ended = pick(base.lacks_final_end(), ours.lacks_final_end(), theirs.lacks_final_end());
    let end = theirs.usual_end().or(ours.usual_end()).unwrap_or("\n");
    if theirs.usual_end() != base.usual_end() {
        ours.ends.fill(end);
    }
    let mut merged = Lines { bom: pick(base.bom, ours.bom, theirs.bom), ..Lines::default() };
    let mut later = base.replacements(&theirs).into_iter().peekable();
    // The last place where `base` and `theirs` are known to be level, and how much is copied.
    let (mut level, mut copied) = ((0, 0), 0);
    for own in base.replacements(&ours) {
        while let Some(passed) = later.next_if(|other| comes_before(other, &own)) {
            level = (passed.old.end, passed.new.end);
        }
        match later.peek() {
            Some(other)
                if other.old == own.old
                    && theirs.texts[other.new.clone()] == ours.texts[own.new.clone()] =>
            {
                continue;
            }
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

/// Of two insertions at one place, ours comes first.
fn comes_before(other: &Replacement, own: &Replacement) -> bool {
    other.old.end <= own.old.start && other.old != own.old
}

fn pick(base: bool, ours: bool, theirs: bool) -> bool {
    if theirs == base { ours } else { theirs }
}

#[cfg(test)]
mod tests {
    use super::{merge, merge_rules};

    #[test]
    fn joins_edits_to_neighbouring_lines() {
        assert_eq!(merge("a\nb\n", "a\n", "a\nb\nc\n").unwrap(), "a\nc\n");
        assert_eq!(merge("a\nb\n", "a\nx\nb\n", "A\nB\nc\n"), Err(1));
        assert_eq!(merge("a\nb\n", "a\nx\nb\n", "A\nb\n").unwrap(), "A\nx\nb\n");
        assert_eq!(merge("a\n", "a\nx\n", "a\ny\n").unwrap(), "a\nx\ny\n");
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
}
