//! AGENTS.md, which a built-in plugin adds after Claude Code has loaded its own files.

use std::path::{Path, PathBuf};

use super::launch::Launch;
use super::loader::{Loader, Outside, Place};
use crate::settings::{Mode, Sourced};
use crate::{Entry, FileKind, Reason, Scope};

/// The first of these entries that keeps an AGENTS.md from loading in the default mode.
pub fn shadow(entries: &[Entry]) -> Option<PathBuf> {
    let found =
        entries.iter().find(|entry| entry.kind == FileKind::ClaudeMd && is_in_project(entry))?;
    Some(found.path.clone())
}

pub fn at_launch(loader: &mut Loader, launch: &mut Launch) {
    let own_files = launch.entries.clone();
    for folder in loader.chain() {
        let reason = match &loader.setup.mode {
            Ok(Sourced { value: Mode::ClaudeMdAndAgentsMd, origin }) => {
                Reason::AgentsBeside { origin: origin.clone() }
            }
            _ => Reason::AgentsInstead,
        };
        let place = Place { reason, ..loader.chain_place(Scope::Project, folder) };
        let found = in_folder(loader, place, launch.shadow.clone(), &[&own_files]);
        let is_deeper = |entry: &Entry| {
            is_in_project(entry) && entry.folder != folder && entry.folder.starts_with(folder)
        };
        let at = launch.entries.iter().position(is_deeper).unwrap_or(launch.entries.len());
        launch.entries.splice(at..at, found);
    }
}

/// `own_files` are the subfolder's CLAUDE.md files and rules.
pub fn on_demand(
    loader: &mut Loader,
    launch: &Launch,
    folder: &Path,
    own_files: &[Entry],
) -> Vec<Entry> {
    let place = loader.place(
        Scope::Project,
        folder,
        Reason::Nested { folder: folder.to_owned() },
        Outside::IfApproved,
    );
    let shadow = launch.shadow.clone().or_else(|| shadow(own_files));
    in_folder(loader, place, shadow, &[&launch.entries, own_files])
}

fn in_folder(
    loader: &mut Loader,
    place: Place,
    shadow: Option<PathBuf>,
    compared: &[&[Entry]],
) -> Vec<Entry> {
    let blocked = match &loader.setup.mode {
        Err(reason) => Some(reason.clone()),
        Ok(Sourced { value, origin }) => match value {
            Mode::ClaudeMdOrAgentsMd => shadow.map(|by| Reason::Shadowed { by }),
            Mode::ClaudeMdAndAgentsMd => None,
            Mode::ClaudeMd => Some(Reason::ClaudeMdMode { origin: origin.clone() }),
            Mode::ManagedOnly => Some(Reason::ManagedOnly { origin: origin.clone() }),
        },
    };
    let place = place.blocked_by(blocked);
    let mut found = loader.file(&place, place.folder.join("AGENTS.md"), FileKind::Agents);
    found.extend(loader.file(
        &place,
        place.folder.join(".claude").join("AGENTS.md"),
        FileKind::Agents,
    ));
    found.retain(|entry| {
        let twin = compared
            .iter()
            .copied()
            .flatten()
            .find(|other| is_in_project(other) && other.text() == entry.text());
        if let Some(twin) = twin {
            loader.skipped.push(Entry {
                reason: Reason::SameText { other: twin.path.clone() },
                ..entry.clone()
            });
        }
        twin.is_none()
    });
    found
}

fn is_in_project(entry: &Entry) -> bool {
    matches!(entry.scope, Scope::Project | Scope::Local)
}
