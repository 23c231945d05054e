//! The projects that are not open. They are not watched, so what is slow to find out about them is
//! kept for a while.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rulescope_core::projects::{self, Project};
use rulescope_core::survey::Survey;
use rulescope_core::{Result, Workspace, message, overview};

use super::{Session, lock};

const WALK_LASTS: Duration = Duration::from_secs(120);

#[derive(Default)]
pub(super) struct Walked(HashMap<PathBuf, (Instant, Arc<Survey>)>);

impl Session {
    /// Most recent first, with those that were opened by hand.
    pub fn projects(&self) -> Arc<[Project]> {
        let discover = || {
            let Workspace { host, files, .. } = self.workspace();
            projects::discover(&host, &files.fresh(), &self.preferences().opened).into()
        };
        lock(&self.listed).get_or_insert_with(discover).clone()
    }

    /// Runs `work` on the open workspace, the projects and their workspaces, all read afresh.
    pub fn with_every_project<T>(
        &self,
        work: impl FnOnce(&Workspace, &[Project], &[Workspace]) -> T,
    ) -> T {
        let projects = self.projects();
        self.with_projects(&projects, |current, all| work(current, &projects, all))
    }

    /// Runs `work` on the listed project whose root is `root`.
    pub fn with_project<T>(&self, root: &Path, work: impl FnOnce(&Workspace) -> T) -> Result<T> {
        let found = self.projects().iter().find(|project| project.root == root).cloned();
        self.with_projects(found.as_slice(), |_, one| one.first().map(work))
            .ok_or_else(|| message!("error-not-a-folder", path = root).into())
    }

    fn with_projects<T>(
        &self,
        projects: &[Project],
        work: impl FnOnce(&Workspace, &[Workspace]) -> T,
    ) -> T {
        let view = self.view().clone();
        let (current, is_walked) =
            (view.workspace.refreshed(), view.root.is_some() && !view.walking);
        let mut all = overview::workspaces(&current.host, &current.files, projects);
        lock(&self.walked).lend(is_walked.then_some(&current), &mut all);
        let done = work(&current, &all);
        for workspace in all {
            let walk = (Instant::now(), workspace.survey().clone());
            lock(&self.walked).0.entry(workspace.start).or_insert(walk);
        }
        done
    }
}

impl Walked {
    fn lend(&mut self, open: Option<&Workspace>, workspaces: &mut [Workspace]) {
        self.0.retain(|_, (when, _)| when.elapsed() < WALK_LASTS);
        self.0
            .extend(open.map(|open| (open.start.clone(), (Instant::now(), open.survey().clone()))));
        for workspace in workspaces {
            if let Some((_, survey)) = self.0.get(&workspace.start) {
                *workspace = workspace.with_survey(survey.clone());
            }
        }
    }
}
