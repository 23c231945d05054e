//! One start folder on one machine, and what has been worked out about it so far.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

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
        Self { host, files, start, survey, setup: Arc::default(), report: Arc::default() }
    }

    pub fn with_files(&self, files: Files) -> Self {
        Self::new(self.host.clone(), files, self.start.clone(), self.survey.clone())
    }

    pub fn with_host(&self, host: Host) -> Self {
        Self::new(host.into(), self.files.clone(), self.start.clone(), self.survey.clone())
    }

    /// Another start folder that shares this machine's remembered files.
    pub fn with_start(&self, start: &Path) -> Result<Self> {
        Self::open(self.host.clone(), self.files.clone(), start)
    }

    /// Uses an earlier walk. An empty [`Survey`] gives the launch set without any walk.
    pub fn with_survey(&self, survey: Arc<Survey>) -> Self {
        let (host, files, start) = (self.host.clone(), self.files.clone(), self.start.clone());
        Self { setup: self.setup.clone(), ..Self::new(host, files, start, Arc::new(survey.into())) }
    }

    /// Reads every file again, but keeps the walk.
    pub fn refreshed(&self) -> Self {
        self.with_files(self.files.fresh())
    }

    pub fn survey(&self) -> &Arc<Survey> {
        // The walk runs outside the cell: a pool thread that waits for it may pick up
        // other work that asks this workspace again.
        if self.survey.get().is_none() {
            let _ = self.survey.set(Arc::new(Survey::walk(&self.files, &self.start)));
        }
        self.survey.wait()
    }

    pub fn setup(&self) -> &Setup {
        self.setup.get_or_init(|| Setup::read(&self.host, &self.files, &self.start))
    }

    pub fn report(&self) -> &Report {
        if self.report.get().is_none() {
            let _ = self.report.set(resolve::report(self));
        }
        self.report.wait()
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
