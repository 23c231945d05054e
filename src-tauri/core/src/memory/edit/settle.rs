//! How every change ends: with no new orphan, and a word on what crosses the cut.

use std::path::Path;

use super::entries::{self, Entry};
use super::pages::open;
use crate::change::{Draft, Level};
use crate::memory::{Folder, Reach, Topic};
use crate::{Result, message};

/// Lists each topic that the change would leave an orphan, and says what crosses the cut.
pub fn settle(draft: &mut Draft, before: &Folder) -> Result<()> {
    let after = list_orphans(draft, before)?;
    report_cut(draft, before, &after, |path| path);
    Ok(())
}

/// Like [`settle`], where the topic at `old` is now at `new`.
pub fn settle_renamed(
    draft: &mut Draft,
    before: &Folder,
    (old, new): (&Path, &Path),
) -> Result<()> {
    let after = list_orphans(draft, before)?;
    report_cut(draft, before, &after, |path| if path == new { old } else { path });
    Ok(())
}

fn list_orphans(draft: &mut Draft, before: &Folder) -> Result<Folder> {
    let earlier = |topic: &Topic| before.position(topic.path()).map(|at| &before.topics[at]);
    let mut after = open(draft, &before.path)?;
    let orphans: Vec<Entry> = after
        .unlisted()
        .filter_map(|topic| match earlier(topic) {
            Some(known) => (known.reach != Reach::Unlisted).then(|| Entry::of(before, known)),
            None => Some(Entry::of(&after, topic)),
        })
        .collect();
    if !orphans.is_empty() {
        draft.note(Level::Info, message!("memory-note-kept-listed", count = orphans.len()));
        entries::add(draft, &after, &orphans)?;
        after = open(draft, &before.path)?;
    }
    Ok(after)
}

fn report_cut<'a>(
    draft: &mut Draft,
    before: &Folder,
    after: &'a Folder,
    old_path: impl Fn(&'a Path) -> &'a Path,
) {
    let was_cut = |topic: &'a Topic| {
        before
            .position(old_path(topic.path()))
            .is_some_and(|at| before.topics[at].reach == Reach::PastCut)
    };
    let lost: Vec<&Topic> = after
        .topics
        .iter()
        .filter(|topic| topic.reach == Reach::PastCut && !was_cut(topic))
        .collect();
    if let Some(first) = lost.first() {
        draft.note(
            Level::Lead,
            message!("memory-note-past-cut", count = lost.len(), name = first.name),
        );
    }
    let regained =
        after.topics.iter().filter(|topic| topic.reach == Reach::Listed && was_cut(topic)).count();
    if regained > 0 {
        draft.note(Level::Info, message!("memory-note-regained", count = regained));
    }
}
