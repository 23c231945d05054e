//! What the window is looking at: the host, the open project and any what-if.
//!
//! The lock is held only to swap values. Files are read outside it, on the caller's thread.

mod others;
mod project;
mod snapshot;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use rulescope_core::projects::Project;
use rulescope_core::{Error, Files, Host, Result, Workspace, watch};
use semver::Version;

use crate::preferences::Preferences;
use crate::release::{self, Ask, Named, Release};
use crate::{environment, profiles};
pub use snapshot::{Launch, Snapshot};

/// Turns the real workspace into a supposed one. It is applied again after every change.
pub type Hypothesis = Arc<dyn Fn(&Workspace) -> Result<Workspace> + Send + Sync>;

/// What the program was started with.
#[derive(Clone, Default)]
pub struct Arguments {
    pub folder: Option<PathBuf>,
    pub release: Option<Version>,
    pub profile: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Snapshot,
    Projects,
}

pub struct Session {
    arguments: Mutex<Arguments>,
    view: Mutex<View>,
    preferences: Mutex<Preferences>,
    walks: Mutex<project::Walks>,
    /// Dropped whenever [`Change::Projects`] is announced.
    listed: Mutex<Option<Arc<[Project]>>>,
    walked: Mutex<others::Walked>,
    /// Set once the first project is open, with whatever went wrong on the way.
    begun: OnceLock<Vec<Error>>,
    listener: OnceLock<Box<dyn Fn(Change) + Send + Sync>>,
}

#[derive(Clone)]
struct View {
    serial: u64,
    revision: u64,
    release: Release,
    /// `None` while no project is open, when the workspace is the home folder, not walked.
    root: Option<PathBuf>,
    workspace: Workspace,
    walking: bool,
    polling: bool,
    hypothesis: Option<Hypothesis>,
    supposed: Option<Workspace>,
}

impl Session {
    /// Returns at once, and opens the first project while the window is being built.
    pub fn begin(arguments: Arguments) -> Result<Arc<Self>> {
        let host = environment::host()?;
        let saved = Preferences::read(&host);
        let view = View {
            serial: 0,
            revision: 0,
            release: Release::newest_known(),
            root: None,
            workspace: Workspace::open(host.clone(), Files::disk(), &host.home)?
                .with_survey(Arc::default()),
            walking: false,
            polling: false,
            hypothesis: None,
            supposed: None,
        };
        let session = Arc::new(Self {
            arguments: Mutex::new(arguments),
            view: Mutex::new(view),
            preferences: Mutex::new(saved.clone().unwrap_or_default()),
            walks: Mutex::default(),
            listed: Mutex::default(),
            walked: Mutex::default(),
            begun: OnceLock::new(),
            listener: OnceLock::new(),
        });
        session.in_background(move |session| {
            let steps = [saved.map(drop), session.load_host(Ask::Never), session.open_first()];
            session.begun.get_or_init(|| steps.into_iter().filter_map(Result::err).collect());
            session.workspace().report();
            let _ = session.load_host(Ask::IfStale);
        });
        Ok(session)
    }

    pub fn listen(&self, listener: impl Fn(Change) + Send + Sync + 'static) {
        self.listener.get_or_init(|| Box::new(listener));
    }

    /// The real workspace as last read. Plan a write on [`Workspace::refreshed`].
    pub fn workspace(&self) -> Workspace {
        self.view().workspace.clone()
    }

    /// The what-if workspace if there is one. It is only ever shown, never planned against.
    pub fn shown_workspace(&self) -> Workspace {
        let view = self.view();
        view.supposed.as_ref().unwrap_or(&view.workspace).clone()
    }

    pub fn host(&self) -> Arc<Host> {
        self.workspace().host
    }

    pub fn revision(&self) -> u64 {
        self.view().revision
    }

    /// The top of the open project, if there is one.
    pub fn root(&self) -> Option<PathBuf> {
        self.view().root.clone()
    }

    pub fn preferences(&self) -> Preferences {
        lock(&self.preferences).clone()
    }

    /// A change holds for this run even if it cannot be saved.
    pub fn prefer(&self, change: impl FnOnce(&mut Preferences) -> Result<()>) -> Result<()> {
        let host = self.host();
        let mut preferences = lock(&self.preferences);
        let before = preferences.clone();
        change(&mut preferences)?;
        if *preferences == before { Ok(()) } else { preferences.write(&host) }
    }

    /// `None` goes back to detecting it. Either way the choice replaces `--claude-version`.
    pub fn choose_release(&self, version: Option<Version>) -> Result<()> {
        lock(&self.arguments).release = None;
        let saved = self.prefer(|preferences| {
            preferences.release = version;
            Ok(())
        });
        self.load_host(Ask::IfStale).and(saved)
    }

    /// The profile that `--profile` names, until the user switches.
    pub fn profile(&self) -> Option<String> {
        lock(&self.arguments).profile.clone()
    }

    /// Takes up another profile, which replaces `--profile`.
    pub fn reload_host(&self) -> Result<()> {
        lock(&self.arguments).profile = None;
        self.load_host(Ask::IfStale)?;
        self.announce(Change::Projects);
        Ok(())
    }

    fn load_host(&self, ask: Ask) -> Result<()> {
        let arguments = lock(&self.arguments).clone();
        let mut host = environment::host()?;
        let profile = profiles::apply(&mut host, arguments.profile.as_deref())?;
        let named = Named { flag: arguments.release, profile, chosen: self.preferences().release };
        let release = release::detect(&host, named, ask);
        host.release = release.version.clone();
        self.update(|view| {
            let is_new_host = *view.workspace.host != host;
            if is_new_host {
                view.replace(view.workspace.with_host(host));
            }
            std::mem::replace(&mut view.release, release.clone()) != release || is_new_host
        });
        Ok(())
    }

    /// Sets or clears the what-if.
    pub fn suppose(&self, hypothesis: Option<Hypothesis>) {
        self.update(|view| {
            view.hypothesis = hypothesis;
            view.replace(view.workspace.clone());
            true
        });
    }

    /// Reads the known files again.
    pub fn reread(&self) {
        self.update(|view| {
            view.replace(view.workspace.refreshed());
            true
        });
    }

    /// Like [`Session::reread`], but leaves the screens alone unless the report differs.
    pub fn reread_if_different(&self) {
        let shown = self.workspace();
        if !watch::is_same(shown.report(), shown.refreshed().report()) {
            self.reread();
        }
    }

    /// After a write, which may have added a file to a folder that had none.
    pub fn written(self: &Arc<Self>) {
        self.reread();
        self.walk();
        self.announce(Change::Projects);
    }

    /// Looks at everything again, the installed release included.
    pub fn refresh(self: &Arc<Self>) {
        self.written();
        self.in_background(|session| drop(session.load_host(Ask::IfStale)));
    }

    pub fn set_polling(&self, polling: bool) {
        self.update(|view| std::mem::replace(&mut view.polling, polling) != polling);
    }

    fn view(&self) -> MutexGuard<'_, View> {
        lock(&self.view)
    }

    /// `change` says whether it changed anything.
    fn update(&self, change: impl FnOnce(&mut View) -> bool) {
        let mut view = self.view();
        if change(&mut view) {
            view.serial += 1;
            drop(view);
            self.announce(Change::Snapshot);
        }
    }

    fn announce(&self, change: Change) {
        if change == Change::Projects {
            lock(&self.listed).take();
        }
        if let Some(listener) = self.listener.get() {
            listener(change);
        }
    }

    fn in_background(self: &Arc<Self>, work: impl FnOnce(&Arc<Self>) + Send + 'static) {
        let session = self.clone();
        std::thread::spawn(move || work(&session));
    }
}

impl View {
    fn replace(&mut self, workspace: Workspace) {
        // A hypothesis that no longer applies, say because its start folder is gone, is not shown.
        self.supposed = self.hypothesis.as_ref().and_then(|suppose| suppose(&workspace).ok());
        self.workspace = workspace;
        self.revision += 1;
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
