//! One memory: a Markdown file with a name, a description and a type.

use std::path::Path;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::frontmatter;
use super::page::{Page, is_heading};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum MemoryType {
    User,
    Feedback,
    Project,
    Reference,
}

impl MemoryType {
    pub const ALL: [Self; 4] = [Self::User, Self::Feedback, Self::Project, Self::Reference];

    pub fn name(self) -> &'static str {
        match self {
            Self::User => "user",
            Self::Feedback => "feedback",
            Self::Project => "project",
            Self::Reference => "reference",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(name))
    }
}

/// Whether Claude can find a topic from what it gets of the index. The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export, rename = "MemoryReach")]
pub enum Reach {
    Listed,
    PastCut,
    Unlisted,
}

/// The link that lists a topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    /// The topic that holds the link, or `None` for the index itself.
    pub page: Option<usize>,
    /// An index into that page's links.
    pub link: usize,
}

#[derive(Clone, Debug)]
pub struct Topic {
    pub page: Page,
    /// The file's path within the folder, without `.md`.
    pub name: String,
    /// The `name` in its frontmatter, which often differs.
    pub declared_name: Option<String>,
    pub description: Option<String>,
    pub memory_type: Option<MemoryType>,
    /// Whether it is mostly a list of other topics.
    pub is_sub_index: bool,
    pub reach: Reach,
    pub listing: Option<Listing>,
    /// The line of the index that leads to it, directly or through a sub-index.
    pub index_line: Option<usize>,
}

impl Topic {
    pub(super) fn new(name: String, page: Page) -> Self {
        let fields = frontmatter::fields(&page.text);
        let value = |key: &str| {
            let field = fields.iter().find(|field| field.key == key && !field.nested)?;
            Some(frontmatter::decode(&page.text[field.value.clone()]).into_owned())
                .filter(|value| !value.is_empty())
        };
        let memory_type =
            frontmatter::values_of(&page.text, &fields, "type").into_iter().find_map(|written| {
                MemoryType::named(&frontmatter::decode(
                    page.text[written].split(" #").next().unwrap_or_default(),
                ))
            });
        let (declared_name, description) = (value("name"), value("description"));
        let reach = Reach::Unlisted;
        Self {
            page,
            name,
            declared_name,
            description,
            memory_type,
            is_sub_index: false,
            reach,
            listing: None,
            index_line: None,
        }
    }

    /// One file on its own, with no link followed.
    pub fn parse(path: &Path, text: &str) -> Self {
        let file = crate::paths::name(path);
        Self::new(
            super::resolver::without_extension(file).unwrap_or(file).to_owned(),
            Page::new(path.to_owned(), text.into()),
        )
    }

    pub fn path(&self) -> &Path {
        &self.page.path
    }

    /// The file's name without its folders and `.md`.
    pub fn stem(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or(&self.name)
    }

    /// The text after the frontmatter.
    pub fn body(&self) -> &str {
        self.page.text[self.page.body..].trim()
    }

    pub fn fact(&self) -> &str {
        fact_of(self.body())
    }

    /// When its frontmatter says that it last changed.
    pub(super) fn declared_time(&self) -> Option<jiff::Timestamp> {
        let text = &self.page.text;
        let written = frontmatter::values_of(text, &frontmatter::fields(text), "modified")
            .into_iter()
            .next()?;
        let value = frontmatter::decode(&text[written]);
        value.parse().ok().or_else(|| format!("{value}T00:00:00Z").parse().ok())
    }
}

/// The first paragraph, without a heading above it or the reason below it.
pub(super) fn fact_of(body: &str) -> &str {
    let lines = |text| str::split_inclusive(text, '\n');
    let is_gap = |line: &str| line.trim().is_empty() || is_heading(line);
    let rest = &body[lines(body).take_while(|line| is_gap(line)).map(str::len).sum()..];
    let mut taken = lines(rest).enumerate();
    let ends = |(at, line): &(usize, &str)| {
        *at > 0 && (is_gap(line) || line.starts_with("**Why") || line.starts_with("**How"))
    };
    rest[..taken.by_ref().take_while(|line| !ends(line)).map(|(_, line)| line.len()).sum()].trim()
}
