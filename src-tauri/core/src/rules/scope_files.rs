//! The file that a drop on a scope or a folder goes to: one that loads, and switches no other off.

use std::path::{Path, PathBuf};

use super::limit;
use super::place::{is_local_rule, project_root};
use crate::document::Document;
use crate::settings::Mode;
use crate::text::Source;
use crate::{Entry, FileKind, Reason, Scope, Verdict, Workspace, paths};

const PERSONAL_RULES: &str = "personal.local.md";

/// Where a rule with no `paths` goes. The file need not exist yet.
pub fn scope_file(workspace: &Workspace, scope: Scope) -> PathBuf {
    match scope {
        Scope::Managed => workspace.host.managed_dir.join("CLAUDE.md"),
        Scope::User => workspace.setup().user_dir.join("CLAUDE.md"),
        Scope::Project => project_file(workspace),
        Scope::Local => local_file(workspace),
        Scope::Auto => workspace.setup().memory.folder.join("MEMORY.md"),
    }
}

/// The file that loads when Claude works in `folder`.
pub fn folder_file(workspace: &Workspace, folder: &Path) -> PathBuf {
    let existing = |names: [&str; 2]| {
        let mut candidates = names.into_iter().map(|name| folder.join(name));
        candidates.find(|path| {
            Source::read(&workspace.files, path).is_ok_and(|source| !source.text().is_empty())
        })
    };
    let reads_agents = || {
        workspace.setup().mode.as_ref().is_ok_and(|mode| mode.value != Mode::ClaudeMd)
            && !has_claude_md(workspace)
    };
    existing(["CLAUDE.md", ".claude/CLAUDE.md"])
        .or_else(|| {
            existing(["AGENTS.md", ".claude/AGENTS.md"])
                .filter(|path| reads_agents() || loads(workspace, path))
        })
        .unwrap_or_else(|| {
            folder.join(if relies_on_agents(workspace) { "AGENTS.md" } else { "CLAUDE.md" })
        })
}

/// The folder that `paths` in this scope's rules files are relative to.
pub fn pattern_base(workspace: &Workspace, scope: Scope) -> PathBuf {
    if matches!(scope, Scope::Project | Scope::Local) {
        project_root(workspace)
    } else {
        workspace.start.clone()
    }
}

/// The scope's rules file with exactly these patterns, or a free name for a new one.
pub fn rules_file(
    workspace: &Workspace,
    scope: Scope,
    patterns: &[String],
    stem: Option<&str>,
) -> PathBuf {
    let is_same = |other: &[String]| limit::are_same(other, patterns);
    let (folder, base) = (rules_folder(workspace, scope), pattern_base(workspace, scope));
    let twin = workspace.report().on_demand.iter().find(|entry| {
        entry.kind == FileKind::Rule
            && shown_scope(entry) == scope
            && entry.folder == base
            && is_same(&entry.patterns)
    });
    if let Some(twin) = twin {
        return twin.path.clone();
    }
    let stem = stem.map_or_else(|| limit::file_stem(patterns), |name| stem_of(name).to_owned());
    let mut path = named_rules_file(&folder, scope, &stem);
    for number in 2.. {
        if !workspace.files.exists(&path)
            || Source::read(&workspace.files, &path).is_ok_and(|source| is_same(&source.patterns))
        {
            break;
        }
        path = named_rules_file(&folder, scope, &format!("{stem}-{number}"));
    }
    path
}

pub fn rules_folder(workspace: &Workspace, scope: Scope) -> PathBuf {
    match scope {
        Scope::Managed => workspace.host.managed_dir.join(".claude").join("rules"),
        Scope::User | Scope::Auto => workspace.setup().user_dir.join("rules"),
        Scope::Project | Scope::Local => project_root(workspace).join(".claude").join("rules"),
    }
}

/// `name` may have any of the endings already.
pub fn named_rules_file(folder: &Path, scope: Scope, name: &str) -> PathBuf {
    let stem = stem_of(name);
    folder.join(format!("{stem}{}", if scope == Scope::Local { ".local.md" } else { ".md" }))
}

fn stem_of(name: &str) -> &str {
    name.trim_end_matches(".md").trim_end_matches(".local")
}

/// The scope under which a person sees the file.
pub fn shown_scope(entry: &Entry) -> Scope {
    if entry.scope == Scope::Project && is_local_rule(&entry.path) {
        Scope::Local
    } else {
        entry.scope
    }
}

fn project_file(workspace: &Workspace) -> PathBuf {
    let (root, report) = (project_root(workspace), workspace.report());
    let own = |kind| {
        let mut entries = report
            .launch
            .iter()
            .filter(|entry| entry.scope == Scope::Project && entry.kind == kind);
        entries.find(|entry| {
            entry.folder.starts_with(&root) && workspace.start.starts_with(&entry.folder)
        })
    };
    if let Some(entry) = own(FileKind::ClaudeMd) {
        return imported_agents(workspace, entry).unwrap_or(entry).path.clone();
    }
    if let Some(entry) = own(FileKind::Agents) {
        return entry.path.clone();
    }
    let agents = root.join("AGENTS.md");
    let existing = ["CLAUDE.md", ".claude/CLAUDE.md"]
        .into_iter()
        .map(|name| root.join(name))
        .find(|path| workspace.files.exists(path));
    match (existing, report.find(&agents).map(|(_, entry)| &entry.reason)) {
        _ if relies_on_agents(workspace) => agents,
        (Some(existing), _) => existing,
        (None, Some(Reason::ManagedOnly { .. } | Reason::Disabled { .. })) => agents,
        // It is hidden only here. A new CLAUDE.md would hide it from the whole team.
        (None, Some(Reason::Shadowed { .. })) => {
            rules_folder(workspace, Scope::Project).join("project.md")
        }
        (None, _) => root.join("CLAUDE.md"),
    }
}

/// The AGENTS.md behind a CLAUDE.md that holds nothing but its import.
fn imported_agents<'a>(workspace: &'a Workspace, entry: &Entry) -> Option<&'a Entry> {
    let document = Document::parse(entry.written());
    let [only] = &document.cards[..] else { return None };
    let is_stub = document
        .body_of(only)
        .trim()
        .strip_prefix('@')
        .is_some_and(|path| !path.contains(char::is_whitespace));
    workspace.report().launch.iter().filter(|_| is_stub).find(|imported| {
        paths::name(&imported.path) == "AGENTS.md"
            && imported.imported_by.as_ref().is_some_and(|importer| importer.path == entry.path)
    })
}

fn local_file(workspace: &Workspace) -> PathBuf {
    let root = project_root(workspace);
    let (usual, personal) =
        (root.join("CLAUDE.local.md"), rules_folder(workspace, Scope::Local).join(PERSONAL_RULES));
    // From a subfolder with a CLAUDE.md of its own, the root's AGENTS.md is hidden but still at stake.
    let at_stake = || {
        relies_on_agents(workspace)
            || (root != workspace.start
                && workspace.with_start(&root).is_ok_and(|top| relies_on_agents(&top)))
    };
    if !loads(workspace, &usual) && (workspace.files.is_file(&personal) || at_stake()) {
        personal
    } else {
        usual
    }
}

/// Whether an AGENTS.md loads that any new CLAUDE.md or CLAUDE.local.md would switch off.
fn relies_on_agents(workspace: &Workspace) -> bool {
    let report = workspace.report();
    let is_either_or =
        workspace.setup().mode.as_ref().is_ok_and(|mode| mode.value == Mode::ClaudeMdOrAgentsMd);
    is_either_or
        && report
            .launch
            .iter()
            .chain(&report.on_demand)
            .any(|entry| entry.kind == FileKind::Agents && !entry.git_ignored)
}

fn has_claude_md(workspace: &Workspace) -> bool {
    let is_project_file = |entry: &Entry| {
        entry.kind == FileKind::ClaudeMd && matches!(entry.scope, Scope::Project | Scope::Local)
    };
    workspace.report().launch.iter().any(is_project_file)
}

fn loads(workspace: &Workspace, path: &Path) -> bool {
    workspace.report().find(path).is_some_and(|(verdict, _)| verdict != Verdict::NotLoaded)
}
