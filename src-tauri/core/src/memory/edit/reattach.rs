//! Moves a whole memory folder to a project, and merges it with what is there.

use std::path::Path;

use foldhash::HashSet;

use super::carry::{Carried, open_target};
use super::chosen::Chosen;
use super::settle::settle;
use super::{attachments, entries, pages};
use crate::change::{Draft, Level};
use crate::memory::page::is_item;
use crate::memory::{Page, folder_holding};
use crate::rules::edit::Splice;
use crate::text::index::INDEX_NAME;
use crate::{Result, Workspace, message, paths};

pub fn reattach(draft: &mut Draft, from: &Path, project: &Workspace) -> Result<()> {
    let files = draft.original().files.clone();
    // No record names a folder that `autoMemoryDirectory` once pointed to, but it has an index.
    let has_own_index = files.is_file(&from.join(INDEX_NAME)) && !files.exists(&from.join(".git"));
    let folder = pages::open(
        draft,
        &if has_own_index { from.to_owned() } else { folder_holding(draft.original(), from)? },
    )?;
    if folder.is_empty() {
        return Err(message!("memory-error-nothing-there", folder = from).into());
    }
    let target = open_target(draft, &folder, project)?;
    let all = Chosen { topics: (0..folder.topics.len()).collect(), folder };
    let moved = attachments::move_all(draft, &all.folder, &target.path)?;
    let carried = Carried::write(draft, &all, &target, moved)?;

    let index = &all.folder.index;
    let lines = carried.text(pages::readable(draft, index)?, true, &target.index.path);
    if target.index.text.trim().is_empty() {
        pages::save(draft, &target.index, &lines)?;
    } else {
        draft.note(Level::Info, message!("memory-note-merged"));
        pages::splice(draft, &target.index, Vec::from_iter(addition(&target.index, &lines)))?;
    }
    for page in all.iter().map(|topic| &topic.page).chain([index]) {
        draft.remove(&page.path)?;
    }
    draft.fact(
        message!("memory-fact-from"),
        message!("memory-fact-folder", folder = all.folder.path),
    );
    draft.fact(
        message!("memory-fact-goes-to"),
        message!("memory-fact-project", project = paths::name(&project.setup().project)),
    );
    draft.set_verb(message!("memory-verb-reattach"));
    settle(draft, &target)
}

/// The lines of another index that `index` lacks, to go at its end.
fn addition(index: &Page, other: &str) -> Option<Splice> {
    let present: HashSet<&str> = index.text.lines().map(str::trim_end).collect();
    let other = Page::new(index.path.clone(), other.into());
    let linked: HashSet<usize> = other.links.iter().map(|link| link.line).collect();
    let numbered =
        other.text[other.body..].lines().zip(crate::text::line_at(&other.text, other.body)..);
    // Any other line may mean something else where it stands, so it comes along even if repeated.
    let is_repeat = |line: &str, number| {
        present.contains(line.trim_end()) && (linked.contains(&number) || line.starts_with("# "))
    };
    let lines: Vec<&str> =
        numbered.filter(|(line, number)| !is_repeat(line, *number)).map(|(line, _)| line).collect();
    let text = lines.join("\n");
    let text = text.trim_matches('\n').trim_end();

    (!text.is_empty()).then(|| {
        if is_item(text) {
            entries::at_bottom(index, text)
        } else {
            Splice::block(index.text.len(), text)
        }
    })
}
