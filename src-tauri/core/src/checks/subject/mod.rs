//! What a check looks at: one project's report, texts, memory and files, each worked out once.

mod memory;
mod phrases;
mod rules;
mod text;
mod tree;

use std::cell::OnceCell;
use std::ops::Range;
use std::path::{Path, PathBuf};

use foldhash::HashMap;

use super::{Fix, words};
use crate::memory::Folder;
use crate::repeats::Statements;
use crate::text::Quirk;
use crate::{Entry, FileKind, Files, Report, Scope, Verdict, Workspace, message};
pub use memory::Memory;
pub use phrases::{Phrase, PhraseKind};
pub use rules::{Rule, Rules};
pub use text::Text;
pub use tree::{Tree, is_sample};

/// How much of the machine a run may depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Machine,
    /// Only what a fresh clone holds.
    Repository,
}

pub struct Subject<'a> {
    pub workspace: &'a Workspace,
    pub files: &'a Files,
    pub report: &'a Report,
    pub reach: Reach,
    pub tree: Tree<'a>,
    /// The auto memory, if it is on, and each subagent's.
    pub folders: &'a [Folder],
    /// Every file of the report that could be read, once each, in the report's order.
    pub texts: Vec<Text<'a>>,
    pub memories: Vec<Memory<'a>>,
    by_path: HashMap<&'a Path, usize>,
    /// What a search for repeats has worked out already, if there is one.
    pub statements: Option<&'a Statements>,
    rules: OnceCell<Rules<'a>>,
}

impl<'a> Subject<'a> {
    pub fn new(workspace: &'a Workspace, folders: &'a [Folder], reach: Reach) -> Self {
        let report = workspace.report();
        let (mut texts, mut by_path) = (Vec::new(), HashMap::default());
        for (verdict, entry) in report.entries().filter(|(_, entry)| !entry.git_ignored) {
            let Some(source) = &entry.source else { continue };
            let index = *by_path.entry(entry.real_path.as_path()).or_insert(texts.len());
            by_path.entry(entry.path.as_path()).or_insert(index);
            if index == texts.len() {
                texts.push(Text::of_entry(verdict, entry, source));
            }
        }
        let topics = folders
            .iter()
            .flat_map(|folder| folder.topics.iter().map(move |topic| (folder, topic)));
        let memories = topics
            .filter(|(_, topic)| !topic.is_sub_index)
            .map(|(folder, topic)| Memory { folder, topic, text: Text::of_page(&topic.page) });
        Self {
            workspace,
            files: &workspace.files,
            report,
            reach,
            tree: Tree::new(workspace),
            folders,
            texts,
            memories: memories.collect(),
            by_path,
            statements: None,
            rules: OnceCell::new(),
        }
    }

    pub fn text(&self, path: &Path) -> Option<&Text<'a>> {
        self.by_path.get(path).map(|&index| &self.texts[index])
    }

    /// The entries that are somebody's here, and not those of a git-ignored dependency.
    pub fn entries(&self) -> impl Iterator<Item = &'a Entry> {
        self.report.entries().map(|(_, entry)| entry).filter(|entry| !entry.git_ignored)
    }

    pub fn not_loaded(&self) -> impl Iterator<Item = &'a Entry> {
        self.report.not_loaded.iter().filter(|entry| !entry.git_ignored)
    }

    /// The Markdown that Claude gets, at launch or on demand, other than memory.
    pub fn instructions(&self) -> impl Iterator<Item = &Text<'a>> {
        self.texts.iter().filter(|text| {
            let is_legible = text.source().is_some_and(|source| source.is_utf8);
            text.verdict != Verdict::NotLoaded
                && text.scope != Scope::Auto
                && text.is_markdown()
                && is_legible
        })
    }

    /// The instructions in the project, and its memory: what speaks of this project's code.
    pub fn about_code(&self) -> impl Iterator<Item = &Text<'a>> {
        let is_own =
            |text: &&Text| text.scope > Scope::User && text.real_path().starts_with(self.tree.root);
        self.instructions().filter(is_own).chain(self.remembered())
    }

    /// The auto memory's index, and the topic files of every memory folder that is this project's.
    pub fn remembered(&self) -> impl Iterator<Item = &Text<'a>> {
        let index = self
            .texts
            .iter()
            .filter(|text| text.scope == Scope::Auto && text.verdict == Verdict::Launch);
        index.chain(self.memories.iter().map(|memory| &memory.text))
    }

    /// Whether this is an index line that only echoes its topic file, which is checked itself.
    pub fn is_echo(&self, text: &Text, offset: usize) -> bool {
        let index =
            self.folders.iter().map(|folder| &folder.index).find(|index| index.path == text.path);
        index.is_some_and(|index| {
            index.links.binary_search_by_key(&text.line_of(offset), |link| link.line).is_ok()
        })
    }

    /// The instructions that a team gets through git.
    pub fn shared(&self) -> impl Iterator<Item = &Text<'a>> {
        let in_git = self.workspace.setup().checkout.is_some();
        let is_project = move |text: &&Text| {
            in_git && text.scope == Scope::Project && text.real_path().starts_with(self.tree.root)
        };
        let is_instructions =
            |text: &&Text| text.entry.is_some_and(|entry| entry.kind != FileKind::NearMiss);
        self.texts
            .iter()
            .filter(is_project)
            .filter(is_instructions)
            .filter(|text| text.is_markdown())
    }

    pub fn quirks(&self) -> impl Iterator<Item = (&Text<'a>, &'a Quirk)> {
        let read = self.texts.iter().filter_map(|text| {
            Some((text, text.entry.filter(|entry| entry.kind != FileKind::NearMiss)?))
        });
        read.flat_map(|(text, entry)| entry.quirks.iter().map(move |quirk| (text, quirk)))
    }

    /// The folders that a relative path in `text` may start from, nearest first.
    pub fn bases(&self, text: &Text) -> Vec<PathBuf> {
        let own = text.entry.into_iter().flat_map(|entry| [entry.folder.as_path(), text.folder()]);
        let mut bases: Vec<PathBuf> = Vec::new();
        for base in own.chain([self.workspace.start.as_path(), self.tree.root]) {
            if base.starts_with(self.tree.root) && !bases.iter().any(|known| known == base) {
                bases.push(base.to_owned());
            }
        }
        bases
    }

    pub fn rules(&self) -> &Rules<'a> {
        self.rules.get_or_init(|| Rules::of(self))
    }

    /// A fix that writes `new` over `range`. A memory says the same in its description and its
    /// index line, which change with it.
    pub fn correct(&self, text: &Text, range: Range<usize>, new: &str) -> Fix {
        let old = &text.written[range.clone()];
        let mut splices = vec![text.splice(range, new)];
        if let Some(memory) = self.memories.iter().find(|memory| memory.text.path == text.path) {
            let mut echo = |text: &Text, within: Range<usize>| {
                let places = words::find_word(&text.written[within.clone()], old)
                    .map(|at| within.start + at);
                splices.extend(places.map(|at| text.splice(at..at + old.len(), new)));
            };
            echo(text, 0..text.body);
            let index = Text::of_page(&memory.folder.index);
            memory
                .topic
                .index_line
                .into_iter()
                .for_each(|line| echo(&index, index.line_range(line)));
        }
        Fix::rewrite(message!("fix-change-to", text = new), splices)
    }
}
