//! Markdown as a tree of plain nodes, so that the window can show it without ever handling HTML.

use std::path::PathBuf;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};
use serde::Serialize;
use ts_rs::TS;

/// What is nested more deeply joins the element above it.
const DEPTH_LIMIT: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
pub enum MarkdownNode {
    /// Also raw HTML, which is shown as it is written.
    Text {
        text: String,
    },
    Code {
        text: String,
    },
    Break,
    Ruler,
    Task {
        done: bool,
    },
    Element {
        role: MarkdownRole,
        children: Vec<MarkdownNode>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
pub enum MarkdownRole {
    Paragraph,
    Heading {
        level: usize,
    },
    Quote,
    CodeBlock,
    /// Numbered if it has a start.
    List {
        start: Option<u64>,
    },
    Item,
    Table,
    Row {
        is_header: bool,
    },
    Cell,
    Emphasis,
    Strong,
    Struck,
    /// Only a link with a `path` leads anywhere.
    Link {
        address: String,
        path: Option<PathBuf>,
    },
    /// Never fetched. Its children are its description.
    Image {
        address: String,
    },
}

/// `follow` gives the file that the link at an offset leads to.
pub fn render(markdown: &str, follow: impl Fn(usize) -> Option<PathBuf>) -> Vec<MarkdownNode> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_WIKILINKS;
    let mut open: Vec<(MarkdownRole, Vec<MarkdownNode>)> = Vec::new();
    let (mut nodes, mut too_deep) = (Vec::new(), 0);
    for (event, range) in Parser::new_ext(markdown, options).into_offset_iter() {
        match event {
            Event::Start(_) if open.len() == DEPTH_LIMIT => too_deep += 1,
            Event::End(_) if too_deep > 0 => too_deep -= 1,
            Event::Start(tag) => {
                open.push((role_of(tag, || follow(range.start)), std::mem::take(&mut nodes)))
            }
            Event::End(_) => {
                if let Some((role, siblings)) = open.pop() {
                    let children = std::mem::replace(&mut nodes, siblings);
                    nodes.push(MarkdownNode::Element { role, children });
                }
            }
            Event::Text(more) | Event::Html(more) | Event::InlineHtml(more) => {
                match nodes.last_mut() {
                    Some(MarkdownNode::Text { text }) => text.push_str(&more),
                    _ => nodes.push(MarkdownNode::Text { text: more.into_string() }),
                }
            }
            Event::Code(text) => nodes.push(MarkdownNode::Code { text: text.into_string() }),
            // Notes put "Why" and "How to apply" on lines of their own, with no blank line between.
            Event::SoftBreak if !markdown[range.end..].trim_start().starts_with("**") => {
                nodes.push(MarkdownNode::Text { text: " ".into() });
            }
            Event::SoftBreak | Event::HardBreak => nodes.push(MarkdownNode::Break),
            Event::Rule => nodes.push(MarkdownNode::Ruler),
            Event::TaskListMarker(done) => nodes.push(MarkdownNode::Task { done }),
            _ => {}
        }
    }
    nodes
}

fn role_of(tag: Tag, follow: impl Fn() -> Option<PathBuf>) -> MarkdownRole {
    match tag {
        Tag::Heading { level, .. } => MarkdownRole::Heading { level: level as usize },
        Tag::BlockQuote(_) => MarkdownRole::Quote,
        Tag::CodeBlock(_) | Tag::HtmlBlock => MarkdownRole::CodeBlock,
        Tag::List(start) => MarkdownRole::List { start },
        Tag::Item => MarkdownRole::Item,
        Tag::Table(_) => MarkdownRole::Table,
        Tag::TableHead => MarkdownRole::Row { is_header: true },
        Tag::TableRow => MarkdownRole::Row { is_header: false },
        Tag::TableCell => MarkdownRole::Cell,
        Tag::Emphasis => MarkdownRole::Emphasis,
        Tag::Strong => MarkdownRole::Strong,
        Tag::Strikethrough => MarkdownRole::Struck,
        Tag::Link { link_type, dest_url, .. } => {
            let path =
                (!matches!(link_type, LinkType::Autolink | LinkType::Email)).then(follow).flatten();
            MarkdownRole::Link { address: dest_url.into_string(), path }
        }
        Tag::Image { dest_url, .. } => MarkdownRole::Image { address: dest_url.into_string() },
        _ => MarkdownRole::Paragraph,
    }
}
