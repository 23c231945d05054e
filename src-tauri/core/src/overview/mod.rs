//! Every project side by side.

use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;
use ts_rs::TS;

use crate::checks::{self, Counts};
use crate::projects::Project;
use crate::text::IndexFill;
use crate::{Files, Host, Scope, Workspace, rules};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "ProjectSummary")]
pub struct Summary {
    /// As in [`Project::root`].
    pub root: PathBuf,
    pub launch_files: usize,
    pub launch_tokens: usize,
    /// The scopes that add tokens, in the order of loading.
    pub tokens_by_scope: Vec<(Scope, usize)>,
    /// `None` where no memory index loads.
    pub index: Option<IndexFill>,
    pub findings: Counts,
}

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

pub fn summaries(workspaces: &[Workspace]) -> Vec<Summary> {
    workspaces.par_iter().map(summary).collect()
}

fn summary(workspace: &Workspace) -> Summary {
    let report = workspace.report();
    let tokens = |scope| {
        report
            .launch
            .iter()
            .filter(|entry| rules::shown_scope(entry) == scope)
            .map(|entry| entry.tokens)
            .sum()
    };
    let scopes = [Scope::Managed, Scope::User, Scope::Project, Scope::Local, Scope::Auto];
    Summary {
        root: workspace.setup().project.clone(),
        launch_files: report.launch.len(),
        launch_tokens: report.launch_tokens(),
        tokens_by_scope: scopes
            .into_iter()
            .map(|scope| (scope, tokens(scope)))
            .filter(|(_, tokens)| *tokens > 0)
            .collect(),
        index: report.launch.iter().find_map(|entry| entry.fill.clone()),
        findings: Counts::of(&checks::findings(workspace)),
    }
}

#[cfg(test)]
mod tests;
