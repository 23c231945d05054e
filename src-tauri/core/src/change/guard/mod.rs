//! Which files may be written and shown. The user's own links are trusted; a repository's are not.

mod names;

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use foldhash::HashMap;

use super::{Edit, Purpose};
use crate::git::Checkout;
use crate::settings::LayerKind;
use crate::{Entry, FileKind, Result, Scope, Workspace, memory, message, paths};
pub(super) use names::folder_spoken_for;
use names::{is_markdown, is_private, is_settings, is_state};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    Allowed,
    /// Markdown that belongs to no project. Only a person at the command line can name it.
    Unlisted,
    /// Markdown outside the repository that chose it.
    NeedsApproval,
}

pub struct Guard {
    workspace: Workspace,
    /// The entries of the report by both of their paths, as a plan may ask about thousands.
    reported: OnceCell<HashMap<PathBuf, Vec<Entry>>>,
    others: OnceCell<Vec<Guard>>,
}

impl Guard {
    pub fn new(workspace: &Workspace) -> Self {
        Self { workspace: workspace.clone(), reported: OnceCell::new(), others: OnceCell::new() }
    }

    /// Fails unless the window may show the file at `path`.
    pub fn check_read(&self, path: &Path) -> Result<()> {
        let real = self.workspace.files.real_path(path);
        let shown = path.has_root()
            && !is_private(path)
            && !is_private(&real)
            && (self.instructions(path, &real).is_ok_and(|access| access != Access::Unlisted)
                || !self.entries(path).is_empty());
        if shown { Ok(()) } else { Err(message!("guard-not-shown", path = path).into()) }
    }

    /// Whether the file at `path` may be written as instructions.
    pub fn check_write(&self, path: &Path) -> Result<Access> {
        self.instructions(path, &self.workspace.files.real_path(path))
    }

    /// The least that any of the edit's names is allowed.
    pub(super) fn check(&self, edit: &Edit) -> Result<Access> {
        let real = &edit.real_path;
        edit.names().try_fold(Access::Allowed, |least, name| {
            let access = match edit.purpose {
                Purpose::Instructions => self.instructions(name, real)?,
                Purpose::Settings if self.is_settings_file(name, real) => Access::Allowed,
                Purpose::Ignore if self.is_ignore_file(name, real) => Access::Allowed,
                Purpose::Attachment if self.allows_attachment(name) => Access::Allowed,
                _ => return Err(message!("guard-leads-elsewhere", path = name, real = real).into()),
            };
            Ok(least.max(access))
        })
    }

    /// Whether a file that is not Markdown may be moved to or from `path`: only within a memory
    /// folder that no repository chose, and through no link inside it.
    pub fn allows_attachment(&self, path: &Path) -> bool {
        let (setup, files) = (self.workspace.setup(), &self.workspace.files);
        let (stores, users) =
            (setup.user_dir.join("projects"), memory::users_folder(&self.workspace));
        let folder = path.ancestors().find(|folder| {
            (folder.ends_with("memory") && paths::parent(paths::parent(folder)) == stores)
                || users.as_deref() == Some(folder)
        });
        let is_direct = |folder: &Path| {
            path.strip_prefix(folder)
                .is_ok_and(|inside| files.real_path(path) == files.real_path(folder).join(inside))
        };
        !is_private(path) && folder.is_some_and(is_direct)
    }

    /// Whether this is a kind of file that a plan may read without showing it.
    pub(super) fn is_never_shown(&self, edit: &Edit) -> bool {
        edit.purpose == Purpose::Attachment
            || self.is_settings_file(&edit.path, &edit.real_path)
            || self.is_ignore_file(&edit.path, &edit.real_path)
    }

    fn instructions(&self, name: &Path, real: &Path) -> Result<Access> {
        let name = &paths::absolute(&self.workspace.start, name);
        let is_own = self.is_users_own(name, real);
        if is_private(real)
            || !(is_own || is_markdown(real))
            || real.iter().any(|part| part == ".git")
        {
            let id = if name == real { "guard-not-markdown" } else { "guard-link-not-markdown" };
            return Err(message!(id, path = name, real = real).into());
        }
        if is_own {
            return Ok(Access::Allowed);
        }
        let user_dir = &self.workspace.setup().user_dir;
        let speaks_for = folder_spoken_for(name).filter(|_| !name.starts_with(user_dir));
        let is_here =
            real.starts_with(self.root()) && !self.workspace.host.home.starts_with(self.root());
        let others_lead_here = || self.others().iter().any(|other| other.leads_outside(name, real));
        if self.leads_outside(name, real)
            || (!is_here && speaks_for.is_none() && others_lead_here())
        {
            return Ok(Access::NeedsApproval);
        }
        if name.starts_with(user_dir) {
            return Ok(Access::Allowed);
        }
        let files = &self.workspace.files;
        Ok(match self.repository_of(name).or(speaks_for.map(|folder| files.real_path(folder))) {
            Some(root) if real.starts_with(&root) => Access::Allowed,
            None if files.link_target(name).is_none() => Access::Unlisted,
            _ => Access::NeedsApproval,
        })
    }

    /// Whether the user or the administrator chose this path, wherever it leads.
    fn is_users_own(&self, name: &Path, real: &Path) -> bool {
        let (setup, managed) = (self.workspace.setup(), &self.workspace.host.managed_dir);
        if name.starts_with(&setup.memory.folder) {
            // A moved memory folder may lie in a repository, among links that are not the user's.
            let judged = if setup.memory.moved_by.is_some() { real } else { name };
            return is_markdown(judged) && !self.repository_moved_memory();
        }
        if memory::users_folder(&self.workspace).is_some_and(|folder| name.starts_with(folder)) {
            return is_markdown(real);
        }
        let below =
            name.strip_prefix(&setup.user_dir).ok().and_then(|rest| rest.iter().next()?.to_str());
        // Another repository may have pointed its memory folder at the user's rules.
        if below == Some("rules") && paths::name(name) == "MEMORY.md" {
            return false;
        }
        if matches!(below, Some("CLAUDE.md" | "rules" | "projects" | "agent-memory"))
            || name.starts_with(managed)
        {
            return is_markdown(name);
        }
        // Rules are reported by their real path, and imports can lie anywhere.
        (name == real || below.is_some())
            && self.entries(name).iter().any(|entry| {
                let is_text = entry.kind == FileKind::Rule
                    || is_markdown(name)
                    || name.extension().is_some_and(|found| found == "txt");
                matches!(entry.scope, Scope::User | Scope::Managed) && entry.path == name && is_text
            })
    }

    /// Whether this project's memory folder, imports or linked rules reach `name` outside it.
    fn leads_outside(&self, name: &Path, real: &Path) -> bool {
        if name.starts_with(&self.workspace.setup().memory.folder) && self.repository_moved_memory()
        {
            return !real.starts_with(self.root());
        }
        self.entries(name)
            .iter()
            .filter(|entry| matches!(entry.scope, Scope::Project | Scope::Local))
            .any(|entry| {
                !real.starts_with(
                    self.repository_holding(&entry.folder).unwrap_or_else(|| entry.folder.clone()),
                )
            })
    }

    /// Local settings are the user's own only where git shows that they did not come with a clone.
    fn repository_moved_memory(&self) -> bool {
        let (setup, files) = (self.workspace.setup(), &self.workspace.files);
        setup.memory.moved_by.as_ref().is_some_and(|origin| match (origin.layer, &origin.file) {
            (LayerKind::Local, Some(file)) => Checkout::find(files, file).is_none_or(|checkout| {
                files.real_path(file) != *file || checkout.tracked(files).contains(file)
            }),
            (layer, _) => layer == LayerKind::Project,
        })
    }

    fn is_settings_file(&self, name: &Path, real: &Path) -> bool {
        let folder = paths::parent(name);
        let is_own =
            folder == self.workspace.setup().user_dir || folder == self.workspace.host.managed_dir;
        let stays_inside = || {
            let root = self.repository_of(name).unwrap_or_else(|| paths::parent(folder).to_owned());
            real.starts_with(root) && is_settings(real)
        };
        is_settings(name)
            && !is_state(real)
            && (is_own || (paths::name(folder) == ".claude" && stays_inside()))
    }

    fn is_ignore_file(&self, name: &Path, real: &Path) -> bool {
        if name.ends_with("info/exclude") {
            return real.ends_with("info/exclude");
        }
        paths::name(name).ends_with("ignore")
            && name.file_name() == real.file_name()
            && self.repository_of(name).is_some_and(|root| real.starts_with(root))
    }

    /// The repository in which `name` lies before any link is followed.
    fn repository_of(&self, name: &Path) -> Option<PathBuf> {
        let files = &self.workspace.files;
        let mut folder = PathBuf::new();
        for part in paths::parent(name) {
            let next = folder.join(part);
            let real = files.real_path(&next);
            if real != next && folder.has_root() && self.repository_holding(&folder).is_some() {
                break;
            }
            folder = real;
        }
        self.repository_holding(&folder)
    }

    /// The innermost checkout or known project. The home folder is not one, even under git.
    fn repository_holding(&self, folder: &Path) -> Option<PathBuf> {
        let home = self.workspace.files.real_path(&self.workspace.host.home);
        let holds = |root: &&Path| folder.starts_with(root) && !home.starts_with(root);
        let checkout = Checkout::find(&self.workspace.files, folder);
        let known = || self.others().iter().map(Guard::root).filter(holds).max();
        checkout
            .as_ref()
            .map(|found| &*found.root)
            .filter(holds)
            .or(Some(self.root()).filter(holds))
            .or_else(known)
            .map(Into::into)
    }

    fn root(&self) -> &Path {
        let Workspace { host, start, .. } = &self.workspace;
        let checkout = self.workspace.setup().checkout.as_ref();
        checkout.filter(|found| found.root != host.home).map_or(start, |checkout| &checkout.root)
    }

    fn entries(&self, name: &Path) -> &[Entry] {
        let index = || {
            let mut by_path: HashMap<PathBuf, Vec<Entry>> = HashMap::default();
            for (_, entry) in self.workspace.report().entries() {
                by_path.entry(entry.path.clone()).or_default().push(entry.clone());
                if entry.real_path != entry.path {
                    by_path.entry(entry.real_path.clone()).or_default().push(entry.clone());
                }
            }
            by_path
        };
        self.reported.get_or_init(index).get(name).map_or(&[], Vec::as_slice)
    }

    /// The other known projects, each without its subfolders.
    fn others(&self) -> &[Guard] {
        self.others.get_or_init(|| {
            let known = self.workspace.projects();
            let opened =
                known.iter().filter_map(|project| self.workspace.with_start(&project.root).ok());
            opened.map(|other| Guard::new(&other.with_survey(Default::default()))).collect()
        })
    }
}
