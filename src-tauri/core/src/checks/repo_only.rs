//! A repository as a fresh clone shows it, on a machine with nothing else on it.

use std::path::Path;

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
    // Hiding one file can bring another into view, such as an AGENTS.md and what it imports.
    std::iter::successors(Some(bare), without_ignored).last().unwrap_or_else(|| workspace.clone())
}

/// `None` once no file is read that a clone would lack.
fn without_ignored(workspace: &Workspace) -> Option<Workspace> {
    let (tree, files) = (Tree::new(workspace), &workspace.files);
    let settings = workspace.setup().layers.iter().filter_map(|layer| layer.origin.file.as_ref());
    let entries = workspace.report().entries().filter(|(_, entry)| !entry.git_ignored);
    let read = entries.map(|(_, entry)| &entry.real_path).chain(settings);
    let is_private = |path: &Path| {
        !path.starts_with(tree.root)
            || tree.is_ignored(path, false)
            || (path.ends_with("CLAUDE.local.md") && !tree.is_tracked(path))
    };
    let private = read.filter(|path| is_private(path) && files.is_file(path));
    let hidden: Vec<_> = private.map(|path| (files.real_path(path), None)).collect();
    (!hidden.is_empty()).then(|| workspace.with_files(files.with_planned(hidden)))
}
