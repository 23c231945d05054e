//! What a file is to Claude Code: its scope, its project, and the files that it is limited to.

use std::path::{Path, PathBuf};

use super::limit::Limit;
use crate::git::Checkout;
use crate::text::Source;
use crate::{Entry, FileKind, Report, Scope, Workspace, paths};

const MAIN_NAMES: [&str; 3] = ["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md"];

/// A file that rules leave or enter. It need not exist.
#[derive(Clone)]
pub struct Place {
    pub path: PathBuf,
    pub real: PathBuf,
    pub scope: Scope,
    /// The project from which it loads.
    pub workspace: Workspace,
    /// The folder that travels with it: the project, or the user or managed folder.
    pub tree: PathBuf,
    /// The folder that it speaks for, and that its `paths` are relative to.
    pub folder: PathBuf,
    pub patterns: Vec<String>,
    pub is_rules_file: bool,
}

impl Place {
    pub fn of(workspace: &Workspace, path: &Path) -> Self {
        let real = workspace.files.real_path(path);
        let workspace = project_of(workspace, path, &real);
        let report = workspace.report();
        let entry = report
            .find(path)
            .or_else(|| report.find(&real))
            .map(|(_, entry)| entry)
            .filter(|entry| entry.kind != FileKind::NearMiss);
        let personal = personal_folder(&workspace, path);
        let by_location = personal.as_ref().map_or(Scope::Project, |(scope, _)| *scope);
        let scope = match entry.map_or(by_location, |entry| entry.scope) {
            Scope::Project if paths::name(path).ends_with(".local.md") => Scope::Local,
            scope => scope,
        };
        let in_rules_folder = match &personal {
            Some((Scope::User, folder)) if path.starts_with(folder.join("rules")) => true,
            _ => path.ancestors().skip(1).any(|folder| folder.ends_with(".claude/rules")),
        };
        let is_rules_file =
            in_rules_folder || entry.is_some_and(|entry| entry.kind == FileKind::Rule);
        let root = project_root(&workspace);
        let folder = match (scope, entry) {
            (Scope::Managed | Scope::User | Scope::Auto, _) => workspace.start.clone(),
            (_, Some(entry)) if entry.path != path || entry.kind == FileKind::Import => {
                first_importer(report, entry).folder.clone()
            }
            _ if is_rules_file || MAIN_NAMES.contains(&paths::name(path)) => {
                workspace.files.real_path(spoken_for(path))
            }
            _ => root.clone(),
        };
        let patterns = match Source::read(&workspace.files, path) {
            Ok(source) if is_rules_file => source.patterns.clone(),
            _ => entry.map(|entry| entry.patterns.clone()).unwrap_or_default(),
        };
        let tree = match (scope, personal) {
            (Scope::Project | Scope::Local, _) => root,
            (_, Some((_, folder))) if real.starts_with(&folder) => folder,
            _ => paths::parent(&real).to_owned(),
        };
        Self {
            path: path.to_owned(),
            real,
            scope,
            tree,
            folder,
            patterns,
            is_rules_file,
            workspace,
        }
    }

    /// Whether other people get this file: the team through the project, or all who use the machine.
    pub fn is_shared(&self) -> bool {
        let Workspace { files, host, .. } = &self.workspace;
        let checkout =
            self.workspace.setup().checkout.as_ref().filter(|checkout| checkout.root == self.tree);
        let is_inside = self.path.starts_with(&self.tree) || self.real.starts_with(&self.tree);
        let is_ignored = || {
            checkout.is_some_and(|checkout| {
                checkout.ignores(files, &host.home).contains(&self.real, false)
            })
        };
        match self.scope {
            Scope::Managed => true,
            Scope::User | Scope::Auto => false,
            Scope::Project if is_inside && !is_ignored() => true,
            Scope::Project | Scope::Local => {
                checkout.is_some_and(|checkout| checkout.tracked(files).contains(&self.real))
            }
        }
    }

    pub fn is_in_project(&self) -> bool {
        matches!(self.scope, Scope::Project | Scope::Local)
    }

    /// The folder that its [`Place::limit`] is relative to.
    pub fn base(&self) -> &Path {
        if self.is_in_project() { &self.tree } else { &self.folder }
    }

    pub fn limit(&self) -> Option<Limit> {
        Limit::of(self.base(), &self.folder, &self.patterns)
    }
}

/// Whether a rules file is one person's, like `.claude/rules/personal.local.md`. Claude Code counts
/// it as the project's; Rulescope shows it under Local and has git ignore it.
pub fn is_local_rule(path: &Path) -> bool {
    paths::name(path).ends_with(".local.md")
        && path.ancestors().any(|folder| folder.ends_with(".claude/rules"))
}

/// The top of the checkout, or the start folder. A repository of dotfiles makes no project of the home folder.
pub fn project_root(workspace: &Workspace) -> PathBuf {
    let home = workspace.files.real_path(&workspace.host.home);
    let root = workspace
        .setup()
        .checkout
        .as_ref()
        .map(|checkout| &checkout.root)
        .filter(|root| **root != home);
    root.unwrap_or(&workspace.start).clone()
}

/// `workspace`, unless the file belongs to another project or to a folder that it cannot see.
fn project_of(workspace: &Workspace, path: &Path, real: &Path) -> Workspace {
    let folder = workspace.files.real_path(spoken_for(path));
    let own_root = Checkout::find(&workspace.files, &folder).map(|checkout| checkout.root);
    // From a folder of repositories, each of them is a project of its own.
    let is_apart = workspace.setup().checkout.is_none() && own_root.is_some();
    let is_seen = || {
        folder.starts_with(&workspace.start)
            || workspace.start.starts_with(&folder)
            || workspace.report().find(real).is_some()
    };
    let is_launched = || workspace.report().launch.iter().any(|entry| entry.real_path == real);
    if personal_folder(workspace, path).is_some() || is_launched() || (!is_apart && is_seen()) {
        return workspace.clone();
    }
    workspace.with_start(&own_root.unwrap_or(folder)).unwrap_or_else(|_| workspace.clone())
}

/// The memory, user or managed folder that holds `path`, as a real path.
fn personal_folder(workspace: &Workspace, path: &Path) -> Option<(Scope, PathBuf)> {
    let setup = workspace.setup();
    let folders = [
        (Scope::Auto, &setup.memory.folder),
        (Scope::User, &setup.user_dir),
        (Scope::Managed, &workspace.host.managed_dir),
    ];
    folders.into_iter().find_map(|(scope, folder)| {
        let real = workspace.files.real_path(folder);
        (path.starts_with(folder) || path.starts_with(&real)).then_some((scope, real))
    })
}

/// The folder that holds the file, or that holds its `.claude`.
fn spoken_for(path: &Path) -> &Path {
    let rules = path.ancestors().find(|folder| folder.ends_with(".claude/rules"));
    let folder = paths::parent(rules.unwrap_or(path));
    if folder.ends_with(".claude") { paths::parent(folder) } else { folder }
}

fn first_importer<'a>(report: &'a Report, entry: &'a Entry) -> &'a Entry {
    let importer = |entry: &&Entry| Some(report.find(&entry.imported_by.as_ref()?.path)?.1);
    std::iter::successors(Some(entry), importer).take(entry.depth + 1).last().unwrap_or(entry)
}
