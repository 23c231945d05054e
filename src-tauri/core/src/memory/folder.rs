//! A memory folder as a whole: the index, the topics, and what leads to what.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::page::{Page, is_heading};
use super::resolver::{self, Resolver, without_extension};
use super::scan::{Form, Link, Target};
use super::topic::{Listing, Reach, Topic};
use super::walk::{leaves_markdown, topic_files};
use crate::files::ReadError;
use crate::report::Problem;
use crate::text::index::INDEX_NAME;
use crate::text::{IndexFill, SIZE_LIMIT, Source};
use crate::{Result, Workspace, message, paths};

#[derive(Clone, Debug)]
pub struct Folder {
    pub path: PathBuf,
    pub index: Page,
    /// `None` without a readable index.
    pub fill: Option<IndexFill>,
    /// Sorted by name.
    pub topics: Vec<Topic>,
    /// Files that could not be read.
    pub problems: Vec<Problem>,
}

impl Folder {
    /// The project's auto memory, whether it is on or off.
    pub fn of(workspace: &Workspace) -> Self {
        Self::read(workspace, &workspace.setup().memory.folder)
    }

    /// A folder that does not exist is empty.
    pub fn read(workspace: &Workspace, path: &Path) -> Self {
        let files = &workspace.files;
        let read = |file: PathBuf| match files.read_up_to(&file, SIZE_LIMIT) {
            Ok(bytes) => Ok(Page::new(file, bytes)),
            Err(error) => Err(problem(file, error)),
        };
        let named = topic_files(files, path).into_par_iter().with_min_len(128);
        let topics: Vec<_> =
            named.map(|(name, file)| read(file).map(|page| Topic::new(name, page))).collect();
        let mut problems = Vec::new();
        let topics = topics
            .into_iter()
            .filter_map(|topic| topic.map_err(|found| problems.push(found)).ok())
            .collect();

        let index_path = path.join(INDEX_NAME);
        let source = match files.link_target(&index_path) {
            Some(_) if leaves_markdown(files, &index_path) => Err(ReadError::NotAFile),
            _ => Source::read(files, &index_path),
        };
        let text = source.as_ref().map(|source| source.written.clone()).unwrap_or_default();
        let mut index = Page::new(index_path.clone(), text.into_bytes());
        index.is_utf8 = source.as_ref().map_or(true, |source| source.is_utf8);
        let fill = source.as_ref().ok().map(|source| IndexFill::of(source));
        problems.extend(
            source
                .err()
                .filter(|error| *error != ReadError::Missing)
                .map(|error| problem(index_path, error)),
        );

        let mut folder = Self { path: path.to_owned(), index, fill, topics, problems };
        folder.resolve_links(workspace);
        folder.trace_reach();
        folder
    }

    pub fn is_empty(&self) -> bool {
        self.topics.is_empty() && self.index.text.trim().is_empty()
    }

    /// The first line of the index that Claude does not get whole.
    pub fn cut_line(&self) -> Option<usize> {
        Some(self.fill.as_ref()?.cut?.line)
    }

    pub fn is_past_cut(&self, line: usize) -> bool {
        self.cut_line().is_some_and(|cut| line >= cut)
    }

    /// The index and the sub-indexes.
    pub fn indexes(&self) -> impl Iterator<Item = &Page> {
        std::iter::once(&self.index)
            .chain(self.topics.iter().filter(|topic| topic.is_sub_index).map(|topic| &topic.page))
    }

    /// The links of the index and the sub-indexes that lead to no file.
    pub fn dead_links(&self) -> impl Iterator<Item = (&Page, &Link)> {
        self.indexes().flat_map(|page| {
            page.links
                .iter()
                .filter(|link| link.target == Target::Missing)
                .map(move |link| (page, link))
        })
    }

    /// The topics that nothing leads to from the index.
    pub fn unlisted(&self) -> impl Iterator<Item = &Topic> {
        self.topics.iter().filter(|topic| topic.reach == Reach::Unlisted)
    }

    /// Where a topic of this name is or would be.
    pub fn file(&self, name: &str) -> PathBuf {
        paths::absolute(&self.path, format!("{name}.md"))
    }

    /// The place in [`Folder::topics`] of the file at `path`.
    pub fn position(&self, path: &Path) -> Option<usize> {
        let inside = paths::slashed(path.strip_prefix(&self.path).ok()?);
        resolver::position(&self.topics, without_extension(&inside)?)
    }

    /// The topic that a person means by `name`: a file's stem, else the name in its frontmatter.
    pub fn named(&self, name: &str) -> Result<&Topic> {
        let exact = |name| resolver::position(&self.topics, name).map(|at| &self.topics[at]);
        let stem = without_extension(name).unwrap_or(name);
        if let Some(topic) = exact(name).or_else(|| exact(stem)) {
            return Ok(topic);
        }
        let is_meant =
            |topic: &&Topic| topic.stem() == stem || topic.declared_name.as_deref() == Some(name);
        match self.topics.iter().filter(is_meant).collect::<Vec<_>>()[..] {
            [topic] => Ok(topic),
            [] if self
                .dead_links()
                .any(|(page, link)| without_extension(page.address(link)) == Some(stem)) =>
            {
                Err(message!("memory-error-only-line", path = self.file(stem)).into())
            }
            [] => Err(message!("memory-error-unknown", name = name, folder = self.path).into()),
            ref several => {
                let names: Vec<&str> = several.iter().map(|topic| topic.name.as_str()).collect();
                Err(message!("memory-error-ambiguous", name = name, names = names.join(", "))
                    .into())
            }
        }
    }

    /// What the index says about a topic after its link.
    pub fn hook(&self, topic: &Topic) -> Option<&str> {
        let listing = topic.listing?;
        let page = self.page(listing.page);
        page.hook(listing.link).map(|hook| &page.text[hook]).filter(|hook| !hook.is_empty())
    }

    /// What the index calls a topic, else what it calls itself.
    pub fn title(&self, topic: &Topic) -> String {
        let listed = topic.listing.map(|listing| self.page(listing.page)).zip(topic.listing);
        let label = listed
            .map(|(page, listing)| page.label(&page.links[listing.link]))
            .filter(|label| !label.trim().is_empty());
        let label = label.map(|label| {
            without_extension(label).unwrap_or(label).replace("\\[", "[").replace("\\]", "]")
        });
        label.or_else(|| topic.declared_name.clone()).unwrap_or_else(|| topic.stem().to_owned())
    }

    /// A topic in one line: its description, else its hook, else how it starts.
    pub fn summary<'a>(&'a self, topic: &'a Topic) -> &'a str {
        let opening = || topic.fact().lines().next().filter(|_| !topic.is_sub_index);
        topic
            .description
            .as_deref()
            .or_else(|| self.hook(topic))
            .or_else(opening)
            .unwrap_or(topic.stem())
    }

    /// A topic's page, or for `None` the index.
    pub(super) fn page(&self, topic: Option<usize>) -> &Page {
        topic.map_or(&self.index, |topic| &self.topics[topic].page)
    }

    fn resolve_links(&mut self, workspace: &Workspace) {
        let resolver = Resolver::new(workspace, &self.path, &self.topics);
        let pages = std::iter::once(&self.index).chain(self.topics.iter().map(|topic| &topic.page));
        let targets: Vec<Vec<Target>> = pages.map(|page| resolver.targets(page)).collect();
        let pages = std::iter::once(&mut self.index)
            .chain(self.topics.iter_mut().map(|topic| &mut topic.page));
        for (page, targets) in pages.zip(targets) {
            page.links.iter_mut().zip(targets).for_each(|(link, target)| link.target = target);
            page.links.retain(|link| link.form != Form::Bare || link.target != Target::Elsewhere);
        }
        self.topics.iter_mut().for_each(|topic| topic.is_sub_index = is_sub_index(topic));
    }

    /// Follows the lines within the cut first, so that each topic gets its best listing.
    fn trace_reach(&mut self) {
        let mut listings: Vec<(Reach, bool, usize)> = Vec::new();
        let mut link_count = 0;
        for (line, links) in self.index.linked_lines() {
            let reach =
                if self.is_past_cut(links[0].line) { Reach::PastCut } else { Reach::Listed };
            let is_own_line = self.index.is_entry(&line, &links[0]);
            listings.extend(
                (0..links.len()).map(|nth| (reach, nth > 0 || !is_own_line, link_count + nth)),
            );
            link_count += links.len();
        }
        listings.sort_unstable();
        for same_reach in listings.chunk_by(|one, next| one.0 == next.0) {
            let start = |&(_, _, link): &(Reach, bool, usize)| {
                (Listing { page: None, link }, self.index.links[link].line)
            };
            let mut queue: VecDeque<_> = same_reach.iter().map(start).collect();
            while let Some((listing, line)) = queue.pop_front() {
                let Some(at) = self.page(listing.page).links[listing.link].topic() else {
                    continue;
                };
                let topic = &mut self.topics[at];
                if topic.listing.is_none() {
                    (topic.reach, topic.listing, topic.index_line) =
                        (same_reach[0].0, Some(listing), Some(line));
                    // In an ordinary topic, `[[name]]` only says that two memories are related.
                    let onward = topic
                        .page
                        .links
                        .iter()
                        .enumerate()
                        .filter(|(_, link)| topic.is_sub_index || link.form != Form::Wiki);
                    queue.extend(onward.map(|(link, _)| (Listing { page: Some(at), link }, line)));
                }
            }
        }
    }
}

fn problem(path: PathBuf, error: ReadError) -> Problem {
    Problem { message: error.at(&path).message, path, line: None }
}

fn is_sub_index(topic: &Topic) -> bool {
    let page = &topic.page;
    let is_local = |link: &Link| matches!(link.target, Target::Topic(_) | Target::Missing);
    if !page.links.iter().any(is_local) {
        return false;
    }
    let stem = topic.stem().to_lowercase();
    if topic.memory_type.is_none() && (stem.contains("index") || stem.starts_with("memory")) {
        return true;
    }
    let entries = page
        .linked_lines()
        .filter(|(line, links)| is_local(&links[0]) && page.is_entry(line, &links[0]))
        .count();
    let lines = topic
        .body()
        .lines()
        .filter(|line| line.contains(char::is_alphanumeric) && !is_heading(line))
        .count();
    // A typed memory with a short list of related ones is still a memory.
    if topic.memory_type.is_some() {
        entries * 4 > lines * 3
    } else {
        entries > 0 && entries * 2 >= lines
    }
}
