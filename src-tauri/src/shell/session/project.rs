//! Opening a project, and the walk that finds its files in subfolders.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use rulescope_core::git::Checkout;
use rulescope_core::survey::Survey;
use rulescope_core::{Files, Host, Result, Workspace};

use super::{Change, Session, lock};
use crate::aside::aside;
use crate::preferences::LastProject;

/// Most walks end within this time, and the screen is then drawn once instead of twice.
const QUICK_WALK: Duration = Duration::from_millis(12);

impl Session {
    /// Makes `folder` the start folder. Without git, `root` names the project that it lies in.
    pub fn open(self: &Arc<Self>, folder: &Path, root: Option<PathBuf>) -> Result<()> {
        let opened =
            Workspace::open(self.host(), Files::disk(), folder)?.with_survey(Arc::default());
        let start = opened.start.clone();
        let checkout = Checkout::find(&opened.files, &start);
        let root =
            checkout.map(|checkout| checkout.root).or(root.filter(|root| start.starts_with(root)));
        let root = root.unwrap_or(start.clone());
        {
            // Nothing is announced yet: the walk below does that.
            let mut view = self.view();
            let host = Host::clone(&view.workspace.host);
            (view.root, view.walking, view.hypothesis) = (Some(root.clone()), true, None);
            view.replace(opened.with_host(host));
            view.serial += 1;
        }
        // The launch set is resolved first, so that it never queues behind a long walk.
        self.workspace().report();
        if !self.walk() {
            self.announce(Change::Snapshot);
        }
        self.in_background(|session| session.remember());
        Ok(())
    }

    /// Opens a folder that the user named, and keeps it in the list of projects.
    pub fn add(self: &Arc<Self>, folder: &Path) -> Result<()> {
        self.open(folder, None)?;
        let root = self.workspace().setup().project.clone();
        let _ = self.prefer(|preferences| {
            preferences.hidden.retain(|hidden| *hidden != root);
            if !preferences.opened.contains(&root) {
                preferences.opened.push(root);
            }
            Ok(())
        });
        self.announce(Change::Projects);
        Ok(())
    }

    /// The folder in the arguments, else the last one that was open, else the most recent project.
    pub(super) fn open_first(self: &Arc<Self>) -> Result<()> {
        let named = lock(&self.arguments).folder.take().map(|folder| self.add(&folder));
        let preferences = self.preferences();
        let is_open = named.as_ref().is_some_and(Result::is_ok)
            || preferences.last.is_some_and(|last| self.open(&last.start, Some(last.root)).is_ok());
        if !is_open {
            let projects = self.projects();
            let mut listed =
                projects.iter().filter(|project| !preferences.hidden.contains(&project.root));
            listed.find(|project| self.open(&project.root, None).is_ok());
        }
        named.unwrap_or(Ok(()))
    }

    fn remember(&self) {
        // Looking must work on a full or read-only disk too, so a failure to save is let go.
        let _ = self.prefer(|preferences| {
            let view = self.view();
            let start = view.workspace.start.clone();
            preferences.last = view.root.clone().map(|root| LastProject { root, start });
            Ok(())
        });
    }

    /// Walks the start folder in the background, and says whether that ended within a moment.
    pub(super) fn walk(self: &Arc<Self>) -> bool {
        let start = self.workspace().start;
        if self.root().is_none() || !lock(&self.walks).request(&start) {
            return false;
        }
        let (done, ended) = mpsc::channel();
        self.in_background(move |session| {
            while lock(&session.walks).take(&start) {
                session.adopt(&start, aside(|| Survey::walk(&Files::disk(), &start)));
                let _ = done.send(());
            }
        });
        ended.recv_timeout(QUICK_WALK).is_ok()
    }

    fn adopt(&self, start: &Path, survey: Survey) {
        self.update(|view| {
            if view.workspace.start != start {
                return false;
            }
            let is_new = **view.workspace.survey() != survey;
            if is_new {
                view.replace(view.workspace.refreshed().with_survey(Arc::new(survey)));
            }
            std::mem::take(&mut view.walking) || is_new
        });
    }
}

/// The folders that are being walked, each with whether another walk of it is due. However often
/// a huge folder is asked for, only one walk of it runs at a time.
#[derive(Default)]
pub(super) struct Walks(HashMap<PathBuf, bool>);

impl Walks {
    /// Whether the caller must start a walker.
    fn request(&mut self, folder: &Path) -> bool {
        self.0.insert(folder.to_owned(), true).is_none()
    }

    /// Whether the walker must walk, or else is done.
    fn take(&mut self, folder: &Path) -> bool {
        let is_due = self.0.get_mut(folder).is_some_and(std::mem::take);
        if !is_due {
            self.0.remove(folder);
        }
        is_due
    }
}
