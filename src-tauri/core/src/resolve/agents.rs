//! AGENTS.md, which a built-in plugin adds after Claude Code has loaded its own files.

use std::path::{Path, PathBuf};

use foldhash::HashMap;

use super::launch::Launch;
use super::loader::{Candidate, Loader, Outside, Place};
use crate::settings::{Mode, Sourced};
use crate::text::Source;
use crate::{Entry, FileKind, Reason, Scope};

/// The plugin keeps its own list of the files that it has taken, by real path.
pub type Taken = HashMap<PathBuf, PathBuf>;

pub fn at_launch(loader: &mut Loader, launch: &mut Launch) {
    let places = Vec::from_iter(
        loader.chain().into_iter().map(|folder| loader.chain_place(Scope::Project, folder)),
    );
    launch.shadow = places.iter().find_map(|place| {
        let skips_folder =
            matches!(place.blocked, Some(Reason::RootFolder | Reason::MainCheckout { .. }));
        shadow_in(loader, &place.folder).filter(|path| {
            !skips_folder || path.ends_with("CLAUDE.local.md") && place.folder.parent().is_some()
        })
    });
    let reason = match &loader.setup.mode {
        Ok(Sourced { value: Mode::ClaudeMdAndAgentsMd, origin }) => {
            Reason::AgentsBeside { origin: origin.clone() }
        }
        _ => Reason::AgentsInstead,
    };
    let mut taken = Taken::default();
    let found = Vec::from_iter(places.into_iter().map(|place| {
        let place = Place { reason: reason.clone(), ..place };
        (
            place.folder.clone(),
            in_folder(
                loader,
                &mut taken,
                place,
                launch.shadow.clone(),
                &Vec::from_iter(&launch.entries),
            ),
        )
    }));
    for (folder, entries) in found {
        let is_deeper = |entry: &Entry| {
            is_in_project(entry) && entry.folder != folder && entry.folder.starts_with(&folder)
        };
        let at = launch.entries.iter().position(is_deeper).unwrap_or(launch.entries.len());
        launch.entries.splice(at..at, entries);
    }
}

/// `nested` is what Claude Code itself loads from the subfolders on the way to the file it reads.
pub fn on_demand<'a>(
    loader: &mut Loader,
    taken: &mut Taken,
    launch: &'a Launch,
    folder: &Path,
    nested: impl Iterator<Item = &'a Entry>,
) -> Vec<Entry> {
    let place = loader.place(
        Scope::Project,
        folder,
        Reason::Nested { folder: folder.to_owned() },
        Outside::IfApproved,
    );
    let shadow = launch.shadow.clone().or_else(|| shadow_in(loader, folder));
    let mut from_claude_md = false;
    let claude_md_files = nested.filter(|entry| {
        from_claude_md =
            if entry.depth == 0 { entry.kind == FileKind::ClaudeMd } else { from_claude_md };
        from_claude_md
    });
    in_folder(
        loader,
        taken,
        place,
        shadow,
        &Vec::from_iter(launch.entries.iter().chain(claude_md_files)),
    )
}

/// The folder's CLAUDE.md that keeps AGENTS.md from loading in the default mode. It counts even
/// if another scope has imported it, or `--setting-sources` leaves it out.
fn shadow_in(loader: &Loader, folder: &Path) -> Option<PathBuf> {
    let dot_claude = folder.join(".claude");
    let is_users = (dot_claude == loader.setup.user_dir && loader.host.reads(Scope::User))
        || loader.old_user_folder(&dot_claude).is_some();
    let names = [
        Some(folder.join("CLAUDE.md")),
        (!is_users).then(|| dot_claude.join("CLAUDE.md")),
        Some(folder.join("CLAUDE.local.md")),
    ];
    names.into_iter().flatten().find(|path| {
        Source::read(loader.files, path).is_ok_and(|source| !source.text().is_empty())
            && loader.setup.exclusion(path).is_none()
            && loader
                .seen
                .get(&loader.files.known_real_path(path))
                .is_none_or(|first| first == path)
    })
}

fn in_folder(
    loader: &mut Loader,
    taken: &mut Taken,
    place: Place,
    shadow: Option<PathBuf>,
    loaded: &[&Entry],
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
    let dot_claude = place.folder.join(".claude");
    let files = [
        (place.folder.join("AGENTS.md"), None),
        (dot_claude.join("AGENTS.md"), loader.old_user_folder(&dot_claude)),
    ];
    let mut found = Vec::new();
    std::mem::swap(&mut loader.seen, taken);
    for (path, in_old_folder) in files {
        let second_name = loaded
            .iter()
            .find(|other| is_in_project(other) && other.real_path == path && other.path != path);
        let blocked = second_name.map(|other| Reason::SameFile { other: other.path.clone() });
        let blocked = blocked.or(place.blocked.clone()).or(in_old_folder);
        loader.load(&Candidate::new(&place, path, FileKind::Agents), blocked, &mut found);
    }
    std::mem::swap(&mut loader.seen, taken);
    found.retain(|entry| {
        let twin = loaded.iter().find(|other| {
            other.path == entry.path || (is_in_project(other) && other.text() == entry.text())
        });
        if let Some(twin) = twin {
            let other = twin.path.clone();
            let reason = if twin.real_path == entry.real_path {
                Reason::SameFile { other }
            } else {
                Reason::SameText { other }
            };
            loader.skipped.push(Entry { reason, ..entry.clone() });
        }
        twin.is_none()
    });
    found
}

fn is_in_project(entry: &Entry) -> bool {
    matches!(entry.scope, Scope::Project | Scope::Local)
}
