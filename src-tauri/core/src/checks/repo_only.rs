//! A repository as a fresh clone shows it, on a machine with nothing else on it.

use super::Tree;
use crate::host::{Assumptions, Flags, var};
use crate::rules::project_root;
use crate::{Host, Scope, Workspace};

pub fn fresh_clone(workspace: &Workspace, release: semver::Version) -> Workspace {
    let root = project_root(workspace);
    let nowhere = root.ancestors().last().unwrap_or(&root).join("<nowhere>");
    let bare = workspace.with_host(Host {
        release,
        flags: Flags { setting_sources: Some(vec![Scope::Project]), ..Flags::default() },
        assume: Assumptions {
            ceiling: Some(root),
            vars: [(var::DISABLE_MEMORY.into(), Some("1".into()))].into(),
            ..Assumptions::default()
        },
        ..Host::new(nowhere.clone(), nowhere.clone(), nowhere)
    });
    let tree = Tree::new(&bare);
    let settings = bare.setup().layers.iter().filter_map(|layer| layer.origin.file.as_ref());
    let read = bare
        .report()
        .entries()
        .filter(|(_, entry)| !entry.git_ignored)
        .map(|(_, entry)| &entry.real_path)
        .chain(settings);
    let private = read.filter(|path| tree.is_ignored(path, false) && bare.files.is_file(path));
    let hidden: Vec<_> = private.map(|path| (path.clone(), None)).collect();
    if hidden.is_empty() { bare.clone() } else { bare.with_files(bare.files.with_planned(hidden)) }
}
