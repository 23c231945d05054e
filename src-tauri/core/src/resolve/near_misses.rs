//! Files whose name or place makes a person expect them to load, where Claude Code never looks.

use std::path::{Path, PathBuf};

use super::loader::{Candidate, Loader, Outside, Place};
use crate::files::Node;
use crate::survey::is_of_interest;
use crate::text::index::INDEX_NAME;
use crate::{FileKind, Reason, Scope, paths};

const READ_NAMES: [&str; 3] = ["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md"];

pub fn around_launch(loader: &mut Loader) {
    let (host, setup, start) = (loader.host, loader.setup, &loader.workspace.start);
    for (place, folder) in
        [(loader.managed_place(), &host.managed_dir), (loader.user_place(), &setup.user_dir)]
    {
        let expected = folder.join("CLAUDE.md");
        for path in look_alikes(loader, folder).into_iter().filter(|path| *path != expected) {
            note(loader, &place, path, Reason::WrongName { expected: expected.clone() });
        }
    }
    let (managed, rules) = (loader.managed_place(), host.managed_dir.join("rules"));
    for file in loader.rule_files(&rules).iter() {
        let expected = host
            .managed_dir
            .join(".claude")
            .join(file.path.strip_prefix(&host.managed_dir).unwrap_or(&rules));
        note(loader, &managed, file.path.clone(), Reason::WrongPlace { expected });
    }
    for folder in loader.chain() {
        in_folder(loader, folder);
    }
    let (memory, expected) = (loader.memory_place(), setup.memory.folder.join(INDEX_NAME));
    for folder in [start.clone(), start.join(".claude"), start.join(".claude").join("memory")] {
        note(
            loader,
            &memory,
            folder.join(INDEX_NAME),
            Reason::WrongPlace { expected: expected.clone() },
        );
    }
}

pub fn in_folder(loader: &mut Loader, folder: &Path) {
    let place = loader.place(Scope::Project, folder, Reason::NeverRead, Outside::Never);
    for path in look_alikes(loader, folder) {
        match paths::name(&path) {
            ".claude"
                if path == loader.host.home.join(".claude") || path == loader.setup.user_dir => {}
            ".claude" => look_alikes(loader, &path)
                .into_iter()
                .for_each(|path| misnamed(loader, &place, path)),
            ".agents" => {
                let top = loader.files.list(&path).into_iter().map(|child| child.path);
                let rules = Vec::from_iter(
                    loader.rule_files(&path.join("rules")).iter().map(|file| file.path.clone()),
                );
                for path in top.chain(rules).filter(|path| paths::name(path).ends_with(".md")) {
                    note(loader, &place, path, Reason::NeverRead);
                }
            }
            _ => misnamed(loader, &place, path),
        }
    }
}

fn misnamed(loader: &mut Loader, place: &Place, path: PathBuf) {
    let name = paths::name(&path).to_ascii_lowercase();
    let is_local = name.contains(".local.");
    let expected = match (name.starts_with("claude"), is_local) {
        (true, true) => place.folder.join("CLAUDE.local.md"),
        (true, false) => path.with_file_name("CLAUDE.md"),
        (false, _) => path.with_file_name("AGENTS.md"),
    };
    let reason = match name.as_str() {
        _ if path == expected => return,
        "agents.local.md" | "agents.override.md" => Reason::NeverRead,
        _ if READ_NAMES.contains(&paths::name(&path)) => Reason::WrongPlace { expected },
        _ => Reason::WrongName { expected },
    };
    let scope = if is_local { Scope::Local } else { place.scope };
    note(loader, &Place { scope, ..place.clone() }, path, reason);
}

fn note(loader: &mut Loader, place: &Place, path: PathBuf, reason: Reason) {
    if loader.files.stat(&path).is_ok_and(|stat| stat.node == Node::File) {
        loader.reject(&Candidate::new(place, path, FileKind::NearMiss), reason);
    }
}

/// Parent folders are shared by many projects, so their listings are remembered.
fn look_alikes(loader: &Loader, folder: &Path) -> Vec<PathBuf> {
    struct LookAlikes(Vec<PathBuf>);
    let list = || {
        let children = loader.files.list(folder).into_iter().map(|child| child.path);
        let mut found =
            Vec::from_iter(children.filter(|path| is_of_interest(paths::name(path).as_bytes())));
        found.sort();
        LookAlikes(found)
    };
    if loader.files.planned().is_empty() {
        loader.files.remembered(folder, list).0.clone()
    } else {
        list().0
    }
}
