//! The text of every rule and memory on the machine, each file once.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use crate::projects::Project;
use crate::settings::memory::folder_name;
use crate::text::index::INDEX_NAME;
use crate::text::{SIZE_LIMIT, Source};
use crate::{
    Entry, FileKind, Files, Scope, Verdict, Workspace, board, memory, overview, paths, rules,
};

/// Read once, it can be searched on every key press.
pub struct Library {
    /// The current project's files, then the other projects', most recent first.
    pub(super) volumes: Vec<Volume>,
}

pub(super) struct Volume {
    pub path: PathBuf,
    /// The same for every name of one file.
    identity: PathBuf,
    pub scope: Scope,
    pub project: Option<Arc<Path>>,
    pub loads: bool,
    text: Text,
}

enum Text {
    /// The resolver has read it already.
    Resolved(Arc<Source>),
    Plain(String),
}

impl Volume {
    pub fn text(&self) -> &str {
        match &self.text {
            Text::Resolved(source) => &source.written,
            Text::Plain(text) => text,
        }
    }
}

impl Library {
    /// `known` are the workspaces of `projects`, as [`overview::workspaces`] gives them.
    /// A `current` folder that is in none of them adds only what loads there at launch.
    pub fn read(current: &Workspace, projects: &[Project], known: &[Workspace]) -> Self {
        let unwalked = current.with_survey(Arc::default());
        let worktrees: Vec<Workspace> = projects
            .iter()
            .flat_map(|project| project.worktrees.iter().skip(1))
            .filter_map(|tree| current.with_start(&tree.path).ok())
            .collect();
        let workspaces: Vec<&Workspace> =
            known.iter().chain(&worktrees).chain([&unwalked]).collect();
        let instructions: Vec<Vec<Volume>> =
            workspaces.par_iter().map(|workspace| instructions(workspace)).collect();
        let memories: Vec<Vec<Volume>> = memory_folders(current, projects, &workspaces)
            .par_iter()
            .map(|folder| folder.volumes(current))
            .collect();

        let mut volumes = distinct(instructions.into_iter().chain(memories).flatten().collect());
        let ranks: HashMap<&Path, usize> =
            projects.iter().map(|project| &*project.root).zip(2..).collect();
        volumes.sort_by_cached_key(|volume| match volume.project.as_deref() {
            Some(project) if project == current.setup().project => 0,
            None if volume.scope != Scope::Auto => 1,
            project => {
                project.and_then(|project| ranks.get(project).copied()).unwrap_or(usize::MAX)
            }
        });
        Self { volumes }
    }

    /// For one search: finds the projects too.
    pub fn discover(current: &Workspace) -> Self {
        let projects = current.projects();
        Self::read(
            current,
            projects,
            &overview::workspaces(&current.host, &current.files, projects),
        )
    }
}

fn instructions(workspace: &Workspace) -> Vec<Volume> {
    let setup = workspace.setup();
    let project: Arc<Path> = setup.project.as_path().into();
    let volume = |(verdict, entry): (Verdict, &Entry)| {
        let source = entry
            .source
            .clone()
            .filter(|_| board::holds_rules(entry) && entry.kind != FileKind::Index)?;
        let scope = rules::shown_scope(entry);
        Some(Volume {
            path: entry.path.clone(),
            identity: entry.real_path.clone(),
            scope,
            project: matches!(scope, Scope::Project | Scope::Local).then(|| project.clone()),
            loads: verdict != Verdict::NotLoaded,
            text: Text::Resolved(source),
        })
    };
    let mut volumes: Vec<Volume> = workspace
        .report()
        .entries()
        .filter(|(_, entry)| !entry.git_ignored)
        .filter_map(volume)
        .collect();
    // A worktree adds only the files that differ from the main checkout's.
    if let Some(checkout) =
        setup.checkout.as_ref().filter(|checkout| checkout.root != checkout.main_root)
    {
        volumes.retain(|volume| {
            let twin =
                volume.path.strip_prefix(&checkout.root).map(|rest| checkout.main_root.join(rest));
            !twin.is_ok_and(|twin| {
                Source::read(&workspace.files, &twin)
                    .is_ok_and(|twin| twin.written == volume.text())
            })
        });
    }
    volumes
}

/// A file that several projects see belongs to the innermost one that holds it.
fn distinct(volumes: Vec<Volume>) -> Vec<Volume> {
    let claim = |volume: &Volume| {
        let holder =
            volume.project.as_deref().filter(|project| volume.identity.starts_with(project));
        holder.map(|project| project.as_os_str().len())
    };
    let mut best: HashMap<&std::ffi::OsStr, usize> =
        HashMap::with_capacity_and_hasher(volumes.len(), Default::default());
    for (index, volume) in volumes.iter().enumerate() {
        let held = best.entry(volume.identity.as_os_str()).or_insert(index);
        if *held != index && claim(volume) > claim(&volumes[*held]) {
            *held = index;
        }
    }
    let kept: HashSet<usize> = best.into_values().collect();
    volumes
        .into_iter()
        .enumerate()
        .filter(|(index, _)| kept.contains(index))
        .map(|(_, volume)| volume)
        .collect()
}

struct MemoryFolder {
    path: PathBuf,
    project: Option<Arc<Path>>,
    loads: bool,
}

/// The folders in use, those of subagents, and those that are stranded.
fn memory_folders(
    current: &Workspace,
    projects: &[Project],
    workspaces: &[&Workspace],
) -> Vec<MemoryFolder> {
    let user_dir = &current.setup().user_dir;
    let mut folders = Vec::new();
    for workspace in workspaces {
        let setup = workspace.setup();
        folders.extend(memory::places(workspace).into_iter().map(|place| MemoryFolder {
            path: place.path,
            project: (place.scope != Scope::User).then(|| setup.project.as_path().into()),
            loads: setup.memory.off.is_none(),
        }));
    }
    let owners: HashMap<String, &Path> =
        projects.iter().map(|project| (folder_name(&project.root), &*project.root)).collect();
    let mut stores = current.files.list(&user_dir.join("projects"));
    stores.sort_unstable_by(|a, b| a.path.as_os_str().cmp(b.path.as_os_str()));
    folders.extend(stores.iter().map(|store| MemoryFolder {
        path: store.path.join("memory"),
        project: owners.get(paths::name(&store.path)).map(|&root| root.into()),
        loads: false,
    }));
    let mut seen = HashSet::default();
    folders.retain(|folder| seen.insert(folder.path.clone().into_os_string()));
    folders
}

impl MemoryFolder {
    /// Topics are not parsed: most of them will not match.
    fn volumes(&self, current: &Workspace) -> Vec<Volume> {
        let files = &current.files;
        let topics = memory::topic_files(files, &self.path).into_iter().map(|(_, path)| path);
        // A repository's memory could link to any file.
        let is_own = self.path.starts_with(&current.setup().user_dir);
        let is_shown =
            |path: &PathBuf| is_own || paths::name(&files.real_path(path)).ends_with(".md");
        let all = std::iter::once(self.path.join(INDEX_NAME)).chain(topics);
        all.filter(is_shown).filter_map(|path| self.volume(files, path)).collect()
    }

    fn volume(&self, files: &Files, path: PathBuf) -> Option<Volume> {
        let text = String::from_utf8_lossy_owned(files.read_up_to(&path, SIZE_LIMIT).ok()?);
        let project = self.project.clone();
        Some(Volume {
            identity: path.clone(),
            path,
            scope: Scope::Auto,
            project,
            loads: self.loads,
            text: Text::Plain(text),
        })
    }
}
