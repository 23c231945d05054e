//! One start folder on one machine, and what has been worked out about it so far.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::projects::{self, Project};
use crate::report::{Explanation, FileRead};
use crate::settings::Setup;
use crate::store::Store;
use crate::survey::Survey;
use crate::{Files, Host, Report, Result, message, resolve};

/// Cheap to clone. It is a snapshot: take [`Workspace::refreshed`] after the disk changes.
#[derive(Clone)]
pub struct Workspace {
    pub host: Arc<Host>,
    pub files: Files,
    /// The real path of the folder in which Claude Code starts.
    pub start: PathBuf,
    survey: Arc<OnceLock<Arc<Survey>>>,
    projects: Arc<OnceLock<Arc<[Project]>>>,
    setup: Arc<OnceLock<Setup>>,
    report: Arc<OnceLock<Report>>,
}

impl Workspace {
    /// Reads nothing more until it is asked.
    pub fn open(host: impl Into<Arc<Host>>, files: Files, start: &Path) -> Result<Self> {
        let real = files.real_path(start);
        if real.to_str().is_none() {
            return Err(message!("error-name-not-utf8", path = start).into());
        }
        if !files.is_folder(&real) {
            return Err(message!("error-not-a-folder", path = start).into());
        }
        Ok(Self::new(host.into(), files, real, Arc::default()))
    }

    fn new(
        host: Arc<Host>,
        files: Files,
        start: PathBuf,
        survey: Arc<OnceLock<Arc<Survey>>>,
    ) -> Self {
        let (projects, setup, report) = Default::default();
        Self { host, files, start, survey, projects, setup, report }
    }

    pub fn with_files(&self, files: Files) -> Self {
        Self { files, setup: Arc::default(), report: Arc::default(), ..self.clone() }
    }

    pub fn with_host(&self, host: Host) -> Self {
        Self::new(host.into(), self.files.clone(), self.start.clone(), self.survey.clone())
    }

    /// Another start folder that shares this machine's remembered files.
    pub fn with_start(&self, start: &Path) -> Result<Self> {
        let opened = Self::open(self.host.clone(), self.files.clone(), start)?;
        Ok(Self { projects: self.projects.clone(), ..opened })
    }

    /// Uses an earlier walk. An empty [`Survey`] gives the launch set without any walk.
    pub fn with_survey(&self, survey: Arc<Survey>) -> Self {
        Self { survey: Arc::new(survey.into()), report: Arc::default(), ..self.clone() }
    }

    /// Uses an earlier list of the machine's projects.
    pub fn with_projects(&self, projects: Arc<[Project]>) -> Self {
        Self { projects: Arc::new(projects.into()), ..self.clone() }
    }

    /// Reads every file again, but keeps the walk.
    pub fn refreshed(&self) -> Self {
        Self { projects: Arc::default(), ..self.with_files(self.files.fresh()) }
    }

    pub fn survey(&self) -> &Arc<Survey> {
        worked_out(&self.survey, || Arc::new(Survey::walk(&self.files, &self.start)))
    }

    pub fn projects(&self) -> &[Project] {
        &worked_out(&self.projects, || projects::discover(&self.host, &self.files, &[]).into())[..]
    }

    pub fn setup(&self) -> &Setup {
        self.setup.get_or_init(|| Setup::read(&self.host, &self.files, &self.start))
    }

    pub fn report(&self) -> &Report {
        worked_out(&self.report, || resolve::report(self))
    }

    /// What each read adds when Claude reads these absolute paths, in order, in one conversation.
    pub fn reads(&self, files: &[PathBuf]) -> Vec<FileRead> {
        resolve::reads(self, files)
    }

    /// The verdict on any absolute path, also one that the report does not list.
    pub fn why(&self, path: &Path) -> Explanation {
        resolve::why(self, path)
    }

    pub fn store(&self) -> Store {
        Store::new(&self.host, &self.files)
    }
}

/// The work runs outside the cell: a pool thread that waits for it may pick up other work that asks
/// this workspace again.
fn worked_out<T>(cell: &OnceLock<T>, work: impl FnOnce() -> T) -> &T {
    if cell.get().is_none() {
        let _ = cell.set(work());
    }
    cell.wait()
}
