//! What every change does: open a folder, save its pages, and leave the index in step.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::entries::{self, Entry};
use crate::change::{Draft, Level};
use crate::files::ReadError;
use crate::memory::{Folder, Page, Reach, Topic, folder_holding};
use crate::rules::edit::{Splice, Spliced};
use crate::{Result, message};

/// Some topics of one folder, in the order in which they were asked for.
pub struct Chosen {
    pub folder: Folder,
    pub topics: Vec<usize>,
}

impl Chosen {
    pub fn iter(&self) -> impl Iterator<Item = &Topic> {
        self.topics.iter().map(|&at| &self.folder.topics[at])
    }

    /// For each topic of the folder, whether it is chosen.
    pub fn marks(&self) -> Vec<bool> {
        let mut marks = vec![false; self.folder.topics.len()];
        self.topics.iter().for_each(|&at| marks[at] = true);
        marks
    }
}

/// The folder as the draft has it so far.
pub fn open(draft: &Draft, path: &Path) -> Result<Folder> {
    let folder = Folder::read(&draft.workspace(), path);
    if let Some(problem) = folder.problems.iter().find(|problem| problem.path == folder.index.path)
    {
        return Err(problem.message.clone().into());
    }
    // No link can be found in UTF-16, so such an index could not be kept in step.
    if folder.index.text.contains('\0') {
        readable(draft, &folder.index)?;
    }
    rely_on(draft, &folder.index)?;
    Ok(folder)
}

/// The topics at `paths`, folder by folder.
pub fn choose(draft: &Draft, paths: &[PathBuf]) -> Result<Vec<Chosen>> {
    let mut by_folder: BTreeMap<PathBuf, Vec<&PathBuf>> = BTreeMap::new();
    for path in paths {
        let known = by_folder.keys().find(|folder| path.starts_with(folder)).cloned();
        by_folder
            .entry(known.map_or_else(|| folder_holding(draft.original(), path), Ok)?)
            .or_default()
            .push(path);
    }
    let chosen = by_folder.into_iter().map(|(folder, paths)| {
        let folder = open(draft, &folder)?;
        let mut topics =
            paths.into_iter().map(|path| position(&folder, path)).collect::<Result<Vec<_>>>()?;
        let mut seen = foldhash::HashSet::default();
        topics.retain(|&at| seen.insert(at));
        Ok(Chosen { folder, topics })
    });
    chosen.collect()
}

/// Like [`choose`], for a change that cannot span folders.
pub fn choose_in_one(draft: &Draft, paths: &[PathBuf]) -> Result<Chosen> {
    match <[Chosen; 1]>::try_from(choose(draft, paths)?) {
        Ok([chosen]) => Ok(chosen),
        Err(_) => Err(message!("memory-error-one-folder").into()),
    }
}

pub fn position(folder: &Folder, path: &Path) -> Result<usize> {
    folder.position(path).ok_or_else(|| {
        match folder.problems.iter().find(|problem| problem.path == path) {
            Some(problem) => problem.message.clone().into(),
            None if path == folder.index.path => {
                message!("memory-error-is-index", path = path).into()
            }
            None => ReadError::Missing.at(path),
        }
    })
}

/// Ties the plan to the text that `page` was read from, so that a later write is never lost.
pub fn rely_on(draft: &Draft, page: &Page) -> Result<()> {
    if page.is_utf8 && draft.read(&page.path)? != page.text {
        return Err(message!("memory-error-changed", path = page.path).into());
    }
    Ok(())
}

/// Refuses a page whose text could only be copied with replacements.
pub fn readable<'a>(draft: &Draft, page: &'a Page) -> Result<&'a Page> {
    rely_on(draft, page)?;
    draft.read(&page.path).map(|_| page)
}

pub fn save(draft: &mut Draft, page: &Page, text: &str) -> Result<()> {
    if text == page.text {
        return Ok(());
    }
    rely_on(draft, page)?;
    draft.write(&page.path, text)
}

pub fn splice(draft: &mut Draft, page: &Page, splices: Vec<Splice>) -> Result<()> {
    if splices.is_empty() { Ok(()) } else { save(draft, page, &spliced(&page.text, splices)) }
}

pub fn spliced(text: &str, splices: Vec<Splice>) -> String {
    Spliced::new(text, splices).text
}

/// Whether a topic is a link to a file outside its folder.
pub fn lies_outside(draft: &Draft, folder: &Folder, page: &Page) -> bool {
    let files = &draft.original().files;
    page.path != folder.index.path
        && !files.real_path(&page.path).starts_with(files.real_path(&folder.path))
}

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
