//! Which folders to watch for a workspace, and which changes in them matter.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::files::Node;
use crate::{Files, Report, Workspace, paths, survey};

/// How much a changed path calls for. A later variant includes the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relevance {
    /// Claude Code writes it all the time, and it seldom changes the report.
    Routine,
    /// It may change what any screen shows.
    Content,
}

#[derive(Default)]
pub struct Interest {
    /// To be watched without their subfolders. All exist, and all are real paths.
    pub folders: BTreeSet<PathBuf>,
    /// Files and folders that decide the report, whether they exist or not.
    known: BTreeSet<PathBuf>,
    memory_dir: Option<PathBuf>,
    state_file: PathBuf,
}

impl Interest {
    pub fn of(workspace: &Workspace) -> Self {
        let (files, report, setup) = (&workspace.files, workspace.report(), workspace.setup());
        let memory_dir = report.memory_dir.as_ref().map(|folder| files.real_path(folder));
        let mut wanted = report.watched.clone();
        wanted.extend([workspace.start.clone(), paths::parent(&setup.state_file).to_owned()]);
        wanted.extend(memory_dir.iter().flat_map(|folder| with_subfolders(files, folder)));

        let mut known = BTreeSet::new();
        for (_, entry) in report.entries().filter(|(_, entry)| entry.path.has_root()) {
            for path in [&entry.path, &entry.real_path] {
                wanted.insert(paths::parent(path).to_owned());
                known.insert(path.clone());
            }
        }
        let wanted: BTreeSet<PathBuf> =
            wanted.iter().map(|folder| files.real_path(folder)).collect();
        // A folder that does not exist yet will first show up in its nearest ancestor that does.
        let nearest = |folder: &PathBuf| {
            folder.ancestors().find(|path| files.is_folder(path)).map(Path::to_owned)
        };
        let folders = wanted.iter().filter_map(nearest).collect();
        known.extend(wanted);
        Self { folders, known, memory_dir, state_file: files.real_path(&setup.state_file) }
    }

    pub fn relevance(&self, path: &Path) -> Option<Relevance> {
        let name = paths::name(path);
        let in_memory = self.memory_dir.as_ref().is_some_and(|folder| path.starts_with(folder));
        // In path order, whatever lies below a folder comes right after it.
        let leads_to_known =
            self.known.range(path.to_owned()..).next().is_some_and(|next| next.starts_with(path));
        let is_settings = name.ends_with(".json")
            && (name.contains("settings") || paths::name(paths::parent(path)).contains("settings"));
        let in_rules = path
            .ancestors()
            .any(|folder| paths::name(folder) == "rules" && self.known.contains(folder));
        if path == self.state_file {
            Some(Relevance::Routine)
        } else {
            let is_named =
                survey::is_of_interest(name.as_bytes()) || name == ".git" || name == ".gitignore";
            (leads_to_known || is_named || is_settings || in_rules || in_memory)
                .then_some(Relevance::Content)
        }
    }
}

fn with_subfolders(files: &Files, folder: &Path) -> Vec<PathBuf> {
    let children =
        files.list(folder).into_iter().filter(|child| child.node == Node::Folder && !child.is_link);
    children
        .flat_map(|child| with_subfolders(files, &child.path))
        .chain([folder.to_owned()])
        .collect()
}

/// Whether two reports list the same files, for the same reasons and with the same text.
pub fn is_same(one: &Report, other: &Report) -> bool {
    fn essence(report: &Report) -> impl Iterator<Item = impl PartialEq> {
        report
            .entries()
            .map(|(verdict, entry)| (verdict, &entry.path, &entry.reason, entry.written()))
    }
    one.problems == other.problems
        && one.memory_dir == other.memory_dir
        && essence(one).eq(essence(other))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sandbox::Sandbox;

    #[test]
    fn waits_for_an_import_that_does_not_exist_yet() {
        let sandbox =
            Sandbox::with(&[("CLAUDE.md", "@docs/deep/later.md"), ("docs/other.txt", "")]);
        let interest = Interest::of(&sandbox.workspace());
        assert!(interest.folders.contains(&sandbox.path("docs")));
        assert_eq!(interest.relevance(&sandbox.path("docs/deep")), Some(Relevance::Content));
        assert_eq!(
            interest.relevance(&sandbox.path("docs/deep/later.md")),
            Some(Relevance::Content)
        );
    }

    #[test]
    fn tells_instructions_from_build_output() {
        let sandbox = Sandbox::with(&[("CLAUDE.md", "A"), (".claude/rules/a.md", "B")]);
        let interest = Interest::of(&sandbox.workspace());
        let relevance = |path| interest.relevance(&sandbox.path(path));
        for path in [
            "AGENTS.md",
            "CLAUDE.local.md",
            ".claude/rules/new.md",
            ".claude/settings.json",
            "~/.claude",
        ] {
            assert_eq!(relevance(path), Some(Relevance::Content), "{path}");
        }
        for path in ["out.js", "notes.md", "dist", "package.json"] {
            assert_eq!(relevance(path), None, "{path}");
        }
        assert_eq!(relevance("~/.claude.json"), Some(Relevance::Routine));
    }

    #[test]
    fn an_edit_of_the_same_length_is_a_difference() {
        let sandbox = Sandbox::with(&[("CLAUDE.md", "one")]);
        let before = sandbox.workspace();
        assert!(is_same(before.report(), sandbox.workspace().report()));
        sandbox.write("CLAUDE.md", "two");
        assert!(!is_same(before.report(), sandbox.workspace().report()));
    }
}
