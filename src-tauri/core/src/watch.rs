//! Which folders to watch for a workspace, and which changes in them matter.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use foldhash::HashSet;

use crate::files::Node;
use crate::{Report, Workspace, memory, paths, survey};

/// A repository can point `autoMemoryDirectory` at a huge tree.
const MOST_MEMORY_FOLDERS: usize = 256;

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
    /// The files and folders that decide the report, and their ancestors, whether they exist or not.
    known: HashSet<OsString>,
    /// The folders of rules and memories, in which any name counts.
    open_ended: HashSet<OsString>,
    state_file: OsString,
}

impl Interest {
    pub fn of(workspace: &Workspace) -> Self {
        let (files, report, setup) = (&workspace.files, workspace.report(), workspace.setup());
        let memory = memory_folders(workspace);
        let entries = report.entries().flat_map(|(_, entry)| [&entry.path, &entry.real_path]);
        let entries: Vec<&PathBuf> = entries.filter(|path| path.has_root()).collect();

        let mut named: HashSet<&Path> =
            report.watched.iter().chain(&memory).map(PathBuf::as_path).collect();
        named.extend([&workspace.start, paths::parent(&setup.state_file)]);
        named.extend(entries.iter().map(|path| paths::parent(path)));

        let state_file = files.real_path(&setup.state_file).into();
        let mut interest = Self { state_file, ..Self::default() };
        interest.open_ended.extend(memory.iter().map(OsString::from));
        interest.known.extend(entries.into_iter().map(OsString::from));
        for folder in named {
            let real = files.known_real_path(folder);
            let in_rules = |path: &Path| {
                path.ends_with(".claude/rules") || path == setup.user_dir.join("rules")
            };
            if folder.ancestors().any(in_rules) {
                interest.open_ended.insert(real.clone().into());
            }
            interest.known.extend(real.ancestors().map(OsString::from));
            // A folder that does not exist yet will first show up in its nearest ancestor that does.
            interest.folders.extend(
                real.ancestors().find(|path| files.is_known_folder(path)).map(PathBuf::from),
            );
        }
        interest
    }

    /// A build asks this for each file that it writes, so it takes only a few look-ups.
    pub fn relevance(&self, path: &Path) -> Option<Relevance> {
        let (name, folder) = (paths::name(path), paths::parent(path));
        if path.as_os_str() == self.state_file {
            return Some(Relevance::Routine);
        }
        let is_settings = name.ends_with(".json")
            && (name.contains("settings") || paths::name(folder).contains("settings"));
        let matters = is_settings
            || survey::is_of_interest(name.as_bytes())
            || matches!(name, ".git" | ".gitignore")
            || name.starts_with("agent-memory")
            || self.known.contains(path.as_os_str())
            || self.open_ended.contains(folder.as_os_str());
        matters.then_some(Relevance::Content)
    }
}

/// The folders of auto memory and of subagents' memory, with their subfolders.
fn memory_folders(workspace: &Workspace) -> Vec<PathBuf> {
    let files = &workspace.files;
    let tops = memory::places(workspace).into_iter().map(|place| match place.agent {
        Some(_) => files.real_path(paths::parent(&place.path)),
        None => files.real_path(&place.path),
    });
    let mut folders = Vec::from_iter(BTreeSet::from_iter(tops));
    for next in 0..MOST_MEMORY_FOLDERS {
        let Some(folder) = folders.get(next) else { break };
        let children = files
            .list(folder)
            .into_iter()
            .filter(|child| child.node == Node::Folder && !child.is_link);
        folders.extend(children.map(|child| child.path));
        folders.truncate(MOST_MEMORY_FOLDERS);
    }
    folders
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
    fn follows_a_subagents_memory() {
        let sandbox = Sandbox::with(&[(".claude/agent-memory/reviewer/MEMORY.md", "")]);
        let interest = Interest::of(&sandbox.workspace());
        assert!(interest.folders.contains(&sandbox.path(".claude/agent-memory/reviewer")));
        let topic = sandbox.path(".claude/agent-memory/reviewer/style.md");
        assert_eq!(interest.relevance(&topic), Some(Relevance::Content));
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
