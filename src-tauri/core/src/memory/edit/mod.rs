//! Plans that change a topic file, its index line and the links to it together.

mod add;
mod attachments;
mod carry;
mod chosen;
mod entries;
mod excerpt;
mod fields;
mod merge;
mod names;
mod negation;
mod pages;
mod promote;
mod reattach;
mod relink;
mod remove;
mod reorder;
mod repair;
mod revise;
mod settle;
mod shrink;
mod sub_index;
mod summaries;
mod unlink;

use std::path::PathBuf;

use super::{MemoryIntent, folder_holding};
use crate::change::{Draft, Plan};
use crate::{Result, Workspace, message, paths};
pub use add::add_rule;
pub use promote::rule_text;
pub use remove::remove;

pub fn plan(workspace: &Workspace, intent: &MemoryIntent) -> Result<Plan> {
    let mut draft = Draft::new(workspace, title(intent));
    add_to(&mut draft, intent)?;
    Ok(draft.finish())
}

fn add_to(draft: &mut Draft, intent: &MemoryIntent) -> Result<()> {
    let workspace = draft.original().clone();
    let checked = |folder: &PathBuf| folder_holding(&workspace, folder);
    let project = |start: Option<&PathBuf>| {
        start.map_or(Ok(workspace.clone()), |start| workspace.with_start(start))
    };
    match intent {
        MemoryIntent::Add { folder, memory } => {
            let folder = checked(folder.as_ref().unwrap_or(&workspace.setup().memory.folder))?;
            add::add(draft, &folder, memory)
        }
        MemoryIntent::Edit { path, revision } => revise::edit(draft, path, revision),
        MemoryIntent::Rename { path, name } => revise::rename(draft, path, name),
        MemoryIntent::Retype { paths, memory_type } => revise::retype(draft, paths, *memory_type),
        MemoryIntent::Merge { paths, into } => merge::merge(draft, paths, into),
        MemoryIntent::Reorder { paths, to } => reorder::reorder(draft, paths, to),
        MemoryIntent::Delete { paths } => {
            draft.set_verb(message!("memory-verb-delete"));
            remove(draft, paths)
        }
        MemoryIntent::Promote { paths, to, copy, text } => {
            promote::promote(draft, paths, to, *copy, text.as_deref())
        }
        MemoryIntent::Transfer { paths, project: start, copy } => {
            carry::transfer(draft, paths, &project(Some(start))?, *copy)
        }
        MemoryIntent::RemoveDead { folder, address } => {
            repair::remove_dead(draft, &checked(folder)?, address.as_deref())
        }
        MemoryIntent::List { paths } => repair::list(draft, paths),
        MemoryIntent::Shrink { folder } => shrink::shrink(draft, &checked(folder)?),
        MemoryIntent::Repair { folder } => repair::repair(draft, &checked(folder)?),
        MemoryIntent::Reattach { from, project: start } => {
            reattach::reattach(draft, from, &project(start.as_ref())?)
        }
    }
}

fn title(intent: &MemoryIntent) -> crate::Message {
    let stem = |path: &PathBuf| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let about = |id: &str, paths: &[PathBuf]| {
        message!(id, count = paths.len(), name = paths.first().map(stem).unwrap_or_default())
    };
    match intent {
        MemoryIntent::Add { .. } => message!("memory-plan-add"),
        MemoryIntent::Edit { path, .. } => message!("memory-plan-edit", name = stem(path)),
        MemoryIntent::Rename { path, name } => {
            message!("memory-plan-rename", name = stem(path), to = name)
        }
        MemoryIntent::Retype { paths, memory_type } => {
            about("memory-plan-retype", paths).with("type", memory_type.name())
        }
        MemoryIntent::Merge { into, .. } => message!("memory-plan-merge", name = stem(into)),
        MemoryIntent::Reorder { paths, .. } => about("memory-plan-reorder", paths),
        MemoryIntent::Delete { paths } => about("memory-plan-delete", paths),
        MemoryIntent::Promote { paths, .. } => about("memory-plan-promote", paths),
        MemoryIntent::Transfer { paths, project, copy } => {
            about(if *copy { "memory-plan-copy" } else { "memory-plan-transfer" }, paths)
                .with("project", paths::name(project))
        }
        MemoryIntent::RemoveDead { .. } => message!("memory-plan-remove-dead"),
        MemoryIntent::List { paths } => about("memory-plan-list", paths),
        MemoryIntent::Shrink { .. } => message!("memory-plan-shrink"),
        MemoryIntent::Repair { .. } => message!("memory-plan-repair"),
        MemoryIntent::Reattach { .. } => message!("memory-plan-reattach"),
    }
}
