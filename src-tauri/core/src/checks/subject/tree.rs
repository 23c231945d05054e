//! The files of a project that git does not ignore. The walk goes only as far as it is asked.

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashMap;
use memchr::memmem::Finder;

use crate::files::Node;
use crate::git::{Checkout, Ignores, Tracked};
use crate::rules::project_root;
use crate::{Files, Workspace, paths};

/// Past this many names the walk stops, and no check claims that something is absent.
const NAME_LIMIT: usize = 500_000;
const NEVER_ENTERED: [&str; 4] = [".git", "node_modules", ".venv", "__pycache__"];

pub struct Tree<'a> {
    pub root: &'a Path,
    files: &'a Files,
    checkout: Option<&'a Checkout>,
    ignores: Option<Ignores<'a>>,
    tracked: OnceCell<Option<Arc<Tracked>>>,
    /// Nothing at all for the home folder, which is no project however often Claude starts there.
    name_limit: Option<usize>,
    walk: RefCell<Walk>,
    by_name: OnceCell<HashMap<String, Vec<Item>>>,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub path: PathBuf,
    pub is_folder: bool,
}

#[derive(Default)]
struct Walk {
    seen: Vec<Item>,
    waiting: VecDeque<PathBuf>,
    /// The paths of `seen` below the root, in lower case, as one text that is quick to search.
    paths: String,
    starts: Vec<usize>,
}

impl Walk {
    /// The items from the index `next` on whose path holds `needle`.
    fn holding(&self, needle: &Finder, mut next: usize) -> impl Iterator<Item = &Item> {
        std::iter::from_fn(move || {
            let start = *self.starts.get(next)?;
            let at = start + needle.find(&self.paths.as_bytes()[start..])?;
            next = self.starts.partition_point(|&start| start <= at);
            Some(&self.seen[next - 1])
        })
    }
}

impl<'a> Tree<'a> {
    pub fn new(workspace: &'a Workspace) -> Self {
        let checkout = workspace.setup().checkout.as_ref();
        let top = project_root(workspace);
        let root =
            workspace.start.ancestors().find(|folder| *folder == top).unwrap_or(&workspace.start);
        Self {
            root,
            files: &workspace.files,
            checkout,
            ignores: checkout
                .map(|checkout| checkout.ignores(&workspace.files, &workspace.host.home)),
            tracked: OnceCell::new(),
            name_limit: (!workspace.host.home.starts_with(root)).then_some(NAME_LIMIT),
            walk: RefCell::new(Walk { waiting: [top].into(), ..Walk::default() }),
            by_name: OnceCell::new(),
        }
    }

    pub fn tracked(&self) -> Option<&Tracked> {
        self.tracked
            .get_or_init(|| self.checkout.map(|checkout| checkout.tracked(self.files)))
            .as_deref()
    }

    pub fn is_tracked(&self, path: &Path) -> bool {
        self.tracked().is_some_and(|tracked| tracked.contains(path))
    }

    /// `path` need not exist.
    pub fn is_ignored(&self, path: &Path, is_folder: bool) -> bool {
        self.ignores.as_ref().is_some_and(|ignores| ignores.contains(path, is_folder))
            && !self.is_tracked(path)
    }

    /// Whether `path` lies in a submodule or a nested checkout, whose files the walk does not see.
    pub fn is_in_another_repository(&self, path: &Path) -> bool {
        let mut folders = path.ancestors().skip(1).take_while(|folder| *folder != self.root);
        self.checkout.is_some()
            && folders
                .any(|folder| self.is_tracked(folder) || self.files.exists(&folder.join(".git")))
    }

    /// Whether the walk reaches every file.
    pub fn is_whole(&self) -> bool {
        let is_done = || self.walk.borrow().waiting.is_empty();
        is_done() || (self.file_where("\0", |_| false).is_none() && is_done())
    }

    /// The first file that fits, nearest to the root and then by name. Only paths that hold
    /// `needle`, which is in lower case, are tried.
    pub fn file_where(&self, needle: &str, fits: impl Fn(&Path) -> bool) -> Option<PathBuf> {
        let (mut walk, needle) = (self.walk.borrow_mut(), Finder::new(needle));
        let mut looked = 0;
        loop {
            if let Some(item) = walk.holding(&needle, looked).find(|item| {
                !item.is_folder && fits(&item.path) && !self.is_ignored(&item.path, false)
            }) {
                return Some(item.path.clone());
            }
            looked = walk.seen.len();
            if looked > self.name_limit? {
                return None;
            }
            let folder = walk.waiting.pop_front()?;
            self.enter(&folder, &mut walk);
        }
    }

    pub fn files(&self) -> Vec<PathBuf> {
        self.is_whole();
        let walk = self.walk.borrow();
        let files =
            walk.seen.iter().filter(|item| !item.is_folder && !self.is_ignored(&item.path, false));
        files.map(|item| item.path.clone()).collect()
    }

    /// Every file or folder with this name.
    pub fn named(&self, name: &str) -> Vec<&Item> {
        let by_name = self.by_name.get_or_init(|| {
            self.is_whole();
            let mut by_name: HashMap<String, Vec<Item>> = HashMap::default();
            for item in &self.walk.borrow().seen {
                by_name.entry(paths::name(&item.path).to_owned()).or_default().push(item.clone());
            }
            by_name
        });
        by_name
            .get(name)
            .into_iter()
            .flatten()
            .filter(|item| !self.is_ignored(&item.path, item.is_folder))
            .collect()
    }

    /// Where the missing `path` may have gone: the namesake that shares most of its folders' names,
    /// unless another does as well.
    pub fn moved(&self, path: &Path, is_folder: bool) -> Option<&Path> {
        let folders: Vec<_> = paths::parent(path).strip_prefix(self.root).ok()?.iter().collect();
        let shared = |item: &Item| {
            let parts = paths::parent(&item.path).strip_prefix(self.root).into_iter().flatten();
            parts.filter(|part| folders.contains(part)).count()
        };
        let mut namesakes = self.named(paths::name(path));
        namesakes.retain(|item| {
            item.is_folder == is_folder
                && (is_sample(self.root, path) || !is_sample(self.root, &item.path))
        });
        namesakes.sort_by_cached_key(|item| std::cmp::Reverse(shared(item)));
        let same_parent = |item: &Item| {
            paths::name(paths::parent(&item.path)) == paths::name(paths::parent(path))
        };
        match namesakes[..] {
            [only] if is_folder && shared(only) == 0 => None,
            [only] if !is_generic(path) || same_parent(only) => Some(&only.path),
            [best, next, ..] if shared(best) > shared(next) && same_parent(best) => {
                Some(&best.path)
            }
            _ => None,
        }
    }

    fn enter(&self, folder: &Path, walk: &mut Walk) {
        let mut children = self.files.list(folder);
        children.sort_by(|a, b| a.path.as_os_str().cmp(b.path.as_os_str()));
        // Another repository inside this one may or may not be checked out on a given machine.
        if folder != self.root
            && self.checkout.is_some()
            && children.iter().any(|child| paths::name(&child.path) == ".git")
        {
            return;
        }
        let above = paths::relative(self.root, folder).to_lowercase();
        for child in
            children.into_iter().filter(|child| !NEVER_ENTERED.contains(&paths::name(&child.path)))
        {
            let is_folder = child.node == Node::Folder;
            if is_folder && !child.is_link && !self.skips(&child.path) {
                walk.waiting.push_back(child.path.clone());
            }
            walk.starts.push(walk.paths.len());
            walk.paths.extend([&above, "/", &paths::name(&child.path).to_lowercase(), "/"]);
            walk.seen.push(Item { path: child.path, is_folder });
        }
    }

    /// An ignored folder may still hold tracked files.
    fn skips(&self, folder: &Path) -> bool {
        self.is_ignored(folder, true) && {
            let prefix = paths::relative(self.root, folder) + "/";
            !self
                .tracked()
                .is_some_and(|tracked| tracked.paths().any(|path| path.starts_with(&prefix)))
        }
    }
}

/// A name so common that a namesake elsewhere says nothing.
fn is_generic(path: &Path) -> bool {
    let stem = path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
    let common = "index main mod lib page layout route readme claude agents skill package __init__ src test tests docs";
    common.split(' ').any(|name| stem.eq_ignore_ascii_case(name))
}

/// Whether `path` lies in a folder, below `top`, whose files describe a project that is made up.
pub fn is_sample(top: &Path, path: &Path) -> bool {
    let names = "template templates fixture fixtures __fixtures__ testdata starter starters example examples sample samples";
    let mut folders = paths::parent(path)
        .strip_prefix(top)
        .into_iter()
        .flatten()
        .take_while(|part| *part != ".claude");
    folders.any(|part| names.split(' ').any(|name| part.eq_ignore_ascii_case(name)))
}
