//! A memory folder as the window and `memory list` show it.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rayon::prelude::*;
use serde::Serialize;
use ts_rs::TS;

use super::markdown::{self, MarkdownNode};
use super::page::{clipped, is_heading, is_item, is_row, is_table_rule, without_marker};
use super::{Folder, MemoryType, Page, Reach, Target, Topic};
use crate::files::ReadError;
use crate::report::Problem;
use crate::text::index::{IndexLimit, LINE_LIMIT, UNIT_LIMIT};
use crate::text::{IndexFill, line_at};
use crate::{Files, Result, message, rules};

/// Rows show no more of a line than this many characters.
const LINE_LENGTH: usize = 400;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "MemoryListing")]
pub struct Overview {
    pub folder: PathBuf,
    pub index: PathBuf,
    /// The [`rules::file_hash`] of the index that the line numbers count in.
    pub index_hash: String,
    pub fill: Option<IndexFill>,
    /// The limit that cuts the index, or that will if it goes on growing as it has.
    pub first_limit: Option<IndexLimit>,
    /// In the order of the index; those that it does not list come last.
    pub memories: Vec<Row>,
    /// The lines and paragraphs that list no memory, and each link to a missing file.
    pub lines: Vec<Line>,
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "MemoryRow")]
pub struct Row {
    pub name: String,
    pub path: PathBuf,
    pub real_path: PathBuf,
    pub title: String,
    /// Its description, else its hook, else how it starts.
    pub description: String,
    #[serde(rename = "type")]
    pub memory_type: Option<MemoryType>,
    /// In milliseconds since 1970.
    pub modified: Option<u64>,
    pub reach: Reach,
    pub index_line: Option<usize>,
    /// The topic that lists it, where the index itself does not.
    pub via: Option<String>,
    pub is_sub_index: bool,
    /// The names of the topics that link to it, and that it links to.
    pub links_in: Vec<String>,
    pub links_out: Vec<String>,
    /// Its links that lead to no file, as written.
    pub links_missing: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "MemoryLine")]
pub struct Line {
    /// The index, or a sub-index with a dead link.
    pub path: PathBuf,
    pub line: usize,
    pub text: String,
    pub is_heading: bool,
    pub past_cut: bool,
    /// The address of a link that leads to no file.
    pub dead: Option<String>,
}

/// One memory in full.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "MemoryDetail")]
pub struct Detail {
    pub path: PathBuf,
    pub hash: String,
    pub description: Option<String>,
    pub hook: Option<String>,
    /// With LF line ends.
    pub body: String,
    pub is_utf8: bool,
    pub nodes: Vec<MarkdownNode>,
}

impl Overview {
    pub fn of(files: &Files, folder: &Folder) -> Self {
        let first_limit = folder.fill.as_ref().map(|fill| {
            let is_long = fill.units * LINE_LIMIT > fill.lines * UNIT_LIMIT;
            fill.cut
                .map_or(if is_long { IndexLimit::Units } else { IndexLimit::Lines }, |cut| cut.by)
        });
        let garbled = (!folder.index.is_utf8).then(|| Problem {
            path: folder.index.path.clone(),
            line: None,
            message: message!("memory-index-not-utf8"),
        });
        Self {
            folder: folder.path.clone(),
            index: folder.index.path.clone(),
            index_hash: rules::file_hash(&folder.index.text),
            fill: folder.fill.clone(),
            first_limit,
            memories: rows(files, folder),
            lines: lines(folder),
            problems: garbled.into_iter().chain(folder.problems.iter().cloned()).collect(),
        }
    }
}

impl Detail {
    pub fn of(folder: &Folder, path: &Path) -> Result<Self> {
        let topic =
            &folder.topics[folder.position(path).ok_or_else(|| ReadError::Missing.at(path))?];
        let page = &topic.page;
        let follow = |offset: usize| {
            let link = page.links_in(&(page.body + offset..page.body + offset + 1)).first()?;
            Some(folder.topics[link.topic()?].path().to_owned())
        };
        Ok(Self {
            path: path.to_owned(),
            hash: rules::file_hash(&page.text),
            description: topic.description.clone(),
            hook: folder.hook(topic).map(Into::into),
            body: topic.body().replace("\r\n", "\n"),
            is_utf8: page.is_utf8,
            nodes: markdown::render(&page.text[page.body..], follow),
        })
    }
}

/// The names of the topics whose name, index line or text holds every word of `query`.
pub fn matching(folder: &Folder, query: &str) -> Vec<String> {
    let query = query.to_lowercase();
    let holds_all = |topic: &&Topic| {
        let parts = [
            &topic.name,
            &folder.title(topic),
            folder.summary(topic),
            folder.hook(topic).unwrap_or_default(),
            topic.body(),
        ];
        let text = parts.join("\n").to_lowercase();
        query.split_whitespace().all(|word| text.contains(word))
    };
    folder.topics.par_iter().filter(holds_all).map(|topic| topic.name.clone()).collect()
}

/// The time in a topic's frontmatter, which survives a copy, else its file's.
pub(super) fn modified(files: &Files, topic: &Topic) -> Option<u64> {
    let declared = topic.declared_time().and_then(|time| u64::try_from(time.as_millisecond()).ok());
    declared.or_else(|| Some(milliseconds(files.stat(topic.path()).ok()?.modified?)))
}

pub fn milliseconds(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |age| age.as_millis() as u64)
}

fn rows(files: &Files, folder: &Folder) -> Vec<Row> {
    let row = |topic: &Topic| {
        let missing = topic.page.links.iter().filter(|link| link.target == Target::Missing);
        Row {
            name: topic.name.clone(),
            path: topic.path().to_owned(),
            real_path: files.real_path(topic.path()),
            title: folder.title(topic),
            description: clipped(folder.summary(topic), LINE_LENGTH),
            memory_type: topic.memory_type,
            modified: modified(files, topic),
            reach: topic.reach,
            index_line: topic.index_line,
            via: topic
                .listing
                .and_then(|listing| listing.page)
                .map(|at| folder.topics[at].name.clone()),
            is_sub_index: topic.is_sub_index,
            links_in: Vec::new(),
            links_out: Vec::new(),
            links_missing: missing.map(|link| topic.page.address(link).to_owned()).collect(),
        }
    };
    let mut rows: Vec<Row> = folder.topics.par_iter().with_min_len(128).map(row).collect();
    for (from, topic) in folder.topics.iter().enumerate() {
        let targets: std::collections::BTreeSet<usize> =
            topic.page.links.iter().filter_map(|link| link.topic()).collect();
        for to in targets.into_iter().filter(|&to| to != from) {
            rows[from].links_out.push(folder.topics[to].name.clone());
            rows[to].links_in.push(topic.name.clone());
        }
    }
    let mut placed: Vec<_> = rows.into_iter().zip(&folder.topics).collect();
    placed.sort_by_key(|(_, topic)| {
        (topic.index_line.unwrap_or(usize::MAX), topic.listing.map(|by| (by.page, by.link)))
    });
    placed.into_iter().map(|(row, _)| row).collect()
}

fn lines(folder: &Folder) -> Vec<Line> {
    let line = |page: &Page, number: usize, text: &str, dead: Option<&str>| Line {
        path: page.path.clone(),
        line: number,
        text: clipped(without_marker(text).trim_start_matches(['#', '>']).trim(), LINE_LENGTH),
        is_heading: is_heading(text),
        past_cut: page.path == folder.index.path && folder.is_past_cut(number),
        dead: dead.map(Into::into),
    };
    let index = &folder.index;
    let mut found = Vec::new();
    for page in folder.indexes() {
        for (range, links) in page.linked_lines() {
            let dead = links.iter().filter(|link| link.target == Target::Missing);
            found.extend(dead.map(|link| {
                line(page, link.line, &page.text[range.clone()], Some(page.address(link)))
            }));
        }
    }
    // A line is left out if a row says all that it does.
    let lists = |at: usize, link: &super::Link| match link.target {
        Target::Topic(topic) => folder.topics[topic].index_line == Some(at),
        target => target == Target::Missing,
    };
    let entries = index.linked_lines().filter(|(range, links)| {
        index.is_entry(range, &links[0]) && links.iter().any(|link| lists(link.line, link))
    });
    let shown: foldhash::HashSet<usize> = entries.map(|(_, links)| links[0].line).collect();
    let texts: Vec<&str> = index.text[index.body..].lines().collect();
    let mut is_open = false;
    for ((at, text), number) in texts.iter().enumerate().zip(line_at(&index.text, index.body)..) {
        let is_table_header = texts.get(at + 1).is_some_and(|next| is_table_rule(next));
        let is_shown =
            text.contains(char::is_alphanumeric) && !is_table_header && !shown.contains(&number);
        let wraps = is_open
            && !is_item(text)
            && !is_row(text)
            && !is_heading(text)
            && folder.cut_line() != Some(number);
        match found.last_mut().filter(|_| wraps) {
            _ if !is_shown => {}
            Some(last) => {
                last.text = clipped(
                    &format!("{} {}", last.text, text.trim_start_matches([' ', '\t', '>'])),
                    LINE_LENGTH,
                )
            }
            None => found.push(line(index, number, text, None)),
        }
        is_open = is_shown && !is_heading(text);
    }
    found.sort_by_key(|line| (line.path != index.path, line.line));
    found
}
