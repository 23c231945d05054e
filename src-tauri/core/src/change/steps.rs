//! The order of a plan's writes. Wherever they stop, every rule is in at least one file.

use std::path::Path;

use foldhash::HashSet;

use super::lines::Lines;
use super::{Content, Edit, Purpose};

pub(super) struct Step<'a> {
    pub edit: &'a Edit,
    pub from: Content,
    pub to: Content,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Flow {
    /// First, so that a private file is never there for git to see.
    Ignores,
    Creates,
    Gains,
    GainsAndLoses,
    Loses,
    Removes,
}

impl Step<'_> {
    pub fn real_path(&self) -> &Path {
        &self.edit.real_path
    }
}

/// Files that gain lines come before files that lose some. Where several do both, no order is
/// safe, so all but one first get their new lines and lose the old ones later.
pub(super) fn order(edits: &[Edit]) -> Vec<Step<'_>> {
    let mut flows = Vec::from_iter(edits.iter().map(|edit| (flow(edit), edit)));
    flows.sort_by_key(|(flow, _)| *flow);
    let last_mixed = flows.iter().rposition(|(flow, _)| *flow == Flow::GainsAndLoses);
    let (mut steps, mut second_halves) = (Vec::new(), Vec::new());
    for (index, (flow, edit)) in flows.into_iter().enumerate() {
        let (from, to) = (edit.before.clone(), edit.after.clone());
        let is_last_mixed = Some(index) == last_mixed;
        match union(edit, flow == Flow::GainsAndLoses && !is_last_mixed) {
            Some(both) => {
                steps.push(Step { edit, from, to: both.clone() });
                second_halves.push(Step { edit, from: both, to });
            }
            None => steps.push(Step { edit, from, to }),
        }
        if is_last_mixed {
            steps.append(&mut second_halves);
        }
    }
    steps
}

fn flow(edit: &Edit) -> Flow {
    let [old, new] =
        [&edit.before, &edit.after].map(|content| wordings(content.text().unwrap_or_default()));
    match (edit.before.exists(), edit.after.exists(), !new.is_subset(&old), !old.is_subset(&new)) {
        (_, _, true, false) if edit.purpose == Purpose::Ignore => Flow::Ignores,
        _ if edit.purpose == Purpose::Ignore => Flow::Removes,
        (false, ..) => Flow::Creates,
        (_, false, ..) => Flow::Removes,
        (_, _, true, true) => Flow::GainsAndLoses,
        (_, _, _, false) => Flow::Gains,
        _ => Flow::Loses,
    }
}

/// Each line without its indent or list number: renumbering neither gains nor loses a rule.
fn wordings(text: &str) -> HashSet<&str> {
    fn wording(line: &str) -> &str {
        let line = line.trim();
        let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.strip_prefix(". ").or(rest.strip_prefix(") ")).unwrap_or(line)
    }
    Lines::split(text).texts.into_iter().map(wording).filter(|line| !line.is_empty()).collect()
}

/// The old text with the new lines added and none taken out.
fn union(edit: &Edit, needed: bool) -> Option<Content> {
    if !needed || edit.purpose != Purpose::Instructions {
        return None;
    }
    let (old, new) = (Lines::split(edit.before.text()?), Lines::split(edit.after.text()?));
    let mut both = Lines { bom: old.bom, ..Lines::default() };
    let mut copied = 0;
    for replacement in old.replacements(&new) {
        both.extend_from(&old, copied..replacement.old.end);
        both.extend_from(&new, replacement.new);
        copied = replacement.old.end;
    }
    both.extend_from(&old, copied..old.texts.len());
    Some(Content::Text(both.join(old.usual_end().unwrap_or("\n"), false).into()))
}
