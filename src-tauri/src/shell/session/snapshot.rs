//! What the window is told about the session.

use std::path::PathBuf;

use rulescope_core::projects::Worktree;
use rulescope_core::settings::Mode;
use rulescope_core::{Message, Report, Workspace};
use serde::Serialize;
use ts_rs::TS;

use super::{Session, View};
use crate::catalogue;
use crate::preferences::Preferences;
use crate::release::Release;

/// All that the first screen needs, in one answer.
#[derive(Serialize, TS)]
#[ts(export)]
pub struct Launch {
    pub snapshot: Snapshot,
    pub preferences: Preferences,
    pub system_language: String,
    pub problems: Vec<Message>,
}

#[derive(Serialize, TS)]
#[ts(export)]
pub struct Snapshot {
    /// Grows with every change to this snapshot.
    pub serial: u64,
    /// Grows when what the other screens show may have changed.
    pub revision: u64,
    pub home: PathBuf,
    /// The user's own CLAUDE.md, which need not exist.
    pub user_file: PathBuf,
    pub release: Release,
    /// Whether the system has run out of file watches, so that changes show late.
    pub polling: bool,
    pub project: Option<OpenProject>,
}

#[derive(Serialize, TS)]
#[ts(export)]
pub struct OpenProject {
    pub root: PathBuf,
    pub main_root: PathBuf,
    pub start: PathBuf,
    /// False once the start folder has been deleted or renamed.
    pub exists: bool,
    pub worktrees: Vec<Worktree>,
    /// `None` where the release or the settings leave no choice of mode.
    pub mode: Option<Mode>,
    /// Whether the search for files in subfolders is still under way.
    pub walking: bool,
    pub report: Report,
    pub hypothesis: Option<Report>,
}

impl Session {
    /// Waits for the first project to be open.
    pub fn launch(&self) -> Launch {
        Launch {
            problems: self.begun.wait().iter().map(|error| error.message.clone()).collect(),
            snapshot: self.snapshot(),
            preferences: self.preferences(),
            system_language: catalogue::system_language().into(),
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        let view = self.view().clone();
        view.snapshot()
    }

    pub fn snapshot_after(&self, serial: u64) -> Option<Snapshot> {
        let is_newer = self.view().serial > serial;
        is_newer.then(|| self.snapshot())
    }
}

impl View {
    fn snapshot(&self) -> Snapshot {
        let workspace = &self.workspace;
        Snapshot {
            serial: self.serial,
            revision: self.revision,
            home: workspace.host.home.clone(),
            user_file: workspace.setup().user_dir.join("CLAUDE.md"),
            release: self.release.clone(),
            polling: self.polling,
            project: self.root.clone().map(|root| self.project(root)),
        }
    }

    fn project(&self, root: PathBuf) -> OpenProject {
        let Workspace { files, start, .. } = &self.workspace;
        let setup = self.workspace.setup();
        let worktrees = setup.checkout.iter().flat_map(|checkout| checkout.worktrees(files));
        OpenProject {
            main_root: setup
                .checkout
                .as_ref()
                .map_or(&root, |checkout| &checkout.main_root)
                .clone(),
            root,
            start: start.clone(),
            exists: files.is_folder(start),
            worktrees: worktrees
                .map(|tree| Worktree { branch: tree.branch(files), path: tree.root })
                .collect(),
            mode: setup.mode.as_ref().ok().map(|mode| mode.value),
            walking: self.walking,
            report: self.workspace.report().clone(),
            hypothesis: self.supposed.as_ref().map(|supposed| supposed.report().clone()),
        }
    }
}
