//! Every project side by side.

use std::sync::Arc;

use rayon::prelude::*;

use crate::projects::Project;
use crate::{Files, Host, Workspace};

/// One workspace for each project that still exists. They share what `files` remembers.
pub fn workspaces(host: &Arc<Host>, files: &Files, projects: &[Project]) -> Vec<Workspace> {
    let open = |project: &Project| {
        // A bare repository has no files of its own, so its first worktree stands in.
        let start = project.worktrees.first().map_or(&project.root, |tree| &tree.path);
        Workspace::open(host.clone(), files.clone(), start).ok().map(spare_the_home_folder)
    };
    projects.par_iter().filter(|project| project.exists).filter_map(open).collect()
}

/// Claude Code is often started in the home folder once. To walk it would be to walk everything.
fn spare_the_home_folder(workspace: Workspace) -> Workspace {
    if workspace.host.home.starts_with(&workspace.start) {
        workspace.with_survey(Arc::default())
    } else {
        workspace
    }
}
