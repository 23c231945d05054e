//! Finds what is broken, stale or misplaced.
//!
//! A check is one file in the folder of its group, with a `CHECK` that the folder's `mod.rs`
//! lists. It reads a [`Subject`] and returns [`Finding`]s; its words are in `checks.ftl`.

mod cost;
pub mod dismissed;
mod finding;
mod fix;
mod ignore_file;
mod loading;
mod memory;
mod place;
mod repo_only;
mod run;
mod stale;
mod subject;
mod words;

use crate::Workspace;
use crate::projects::Project;
use crate::repeats::Statements;
pub use finding::{Counts, Evidence, Finding, Fix, Group, Severity, Spot};
pub use fix::{ChecksIntent, NewImport, Splice, plan};
pub use ignore_file::IGNORE_FILE;
pub use repo_only::fresh_clone;
pub use run::{Checked, all_projects, findings, in_text, project, repository};
use subject::Subject;
pub use subject::Tree;

/// A check that can fire on every line stops after this many findings in a project.
const FINDING_LIMIT: usize = 1000;

pub struct Check {
    /// People's ignore files and scripts depend on it, so it never changes.
    pub name: &'static str,
    run: Run,
}

enum Run {
    Project(fn(&Subject) -> Vec<Finding>),
    Machine(fn(&Machine) -> Vec<Finding>),
}

/// What a check across all projects looks at.
struct Machine<'a> {
    workspace: &'a Workspace,
    projects: &'a [Project],
    /// One for each project that still exists.
    statements: &'a [Statements],
}

impl Check {
    const fn project(name: &'static str, run: fn(&Subject) -> Vec<Finding>) -> Self {
        Self { name, run: Run::Project(run) }
    }

    const fn machine(name: &'static str, run: fn(&Machine) -> Vec<Finding>) -> Self {
        Self { name, run: Run::Machine(run) }
    }
}

/// Every check, with its group.
pub fn catalogue() -> impl Iterator<Item = (Group, &'static Check)> {
    let groups = [
        (Group::Loading, loading::CHECKS),
        (Group::Cost, cost::CHECKS),
        (Group::Stale, stale::CHECKS),
        (Group::Place, place::CHECKS),
        (Group::Memory, memory::CHECKS),
    ];
    groups.into_iter().flat_map(|(group, checks)| checks.iter().map(move |check| (group, check)))
}
