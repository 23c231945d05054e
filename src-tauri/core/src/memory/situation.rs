//! What there is to know about a project's memory beyond any one folder's content.

use serde::Serialize;
use ts_rs::TS;

use super::{Place, Shared, Stranded, places, shared, stranded};
use crate::projects::Project;
use crate::{Reason, Workspace};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "MemorySituation")]
pub struct Situation {
    /// Why auto memory is off.
    pub off: Option<Reason>,
    pub places: Vec<Place>,
    /// From all projects, with what most likely belongs to this one first.
    pub stranded: Vec<Stranded>,
    /// With this project left out of its `projects`.
    pub shared: Option<Shared>,
}

impl Situation {
    pub fn of(workspace: &Workspace, projects: &[Project]) -> Self {
        let setup = workspace.setup();
        let mut stranded = stranded(workspace, projects);
        stranded.sort_by_key(|found| found.suggested.as_ref() != Some(&setup.project));
        let mut shared = shared(workspace, projects)
            .into_iter()
            .find(|found| found.folder == setup.memory.folder);
        shared.iter_mut().for_each(|shared| shared.projects.retain(|root| *root != setup.project));
        Self { off: setup.memory.off.clone(), places: places(workspace), stranded, shared }
    }
}
