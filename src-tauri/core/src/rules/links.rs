//! The links and images of a text, in Markdown or HTML, and where their addresses are written.

use std::ops::Range;
use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};
use regex::Regex;

static HTML_ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?i-u:\b(?:src|href)\s*=\s*)(?:"([^"]+)"|'([^']+)'|([^ \t\r\n"'>]+))"#)
        .expect("a valid pattern")
});

pub struct Link {
    pub address: String,
    /// The address as written, or for a reference link its `][label]`.
    pub range: Range<usize>,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// An inline link, or a link definition.
    Direct,
    /// With the offset of its definition.
    Reference(usize),
    /// A tag's `src` or `href`.
    Html,
}

impl Link {
    /// The file that it names, if it is no web address, and the `#part` or `?query` after that.
    pub fn file(&self) -> Option<(String, &str)> {
        let (path, suffix) =
            self.address.split_at(self.address.find(['#', '?']).unwrap_or(self.address.len()));
        let has_scheme =
            path.split('/').next().is_some_and(|first| first.find(':').is_some_and(|at| at > 1));
        let is_local = !has_scheme && !path.starts_with("//") && !self.address.is_empty();
        is_local.then(|| (percent_decode_str(path).decode_utf8_lossy().into_owned(), suffix))
    }
}

/// `path` as an address that needs no angle brackets.
pub fn address_of(path: &str) -> String {
    let encode = |c: char| {
        if c.is_ascii_control() || " \"()<>%#?|\\".contains(c) {
            format!("%{:02X}", c as u8)
        } else {
            c.to_string()
        }
    };
    path.chars().map(encode).collect()
}

/// The links and link definitions in `text[body..]`.
pub fn find(text: &str, body: usize) -> Vec<Link> {
    let markdown = &text[body..];
    if !["](", "]:", "<"].iter().any(|sign| markdown.contains(sign)) {
        return Vec::new();
    }
    let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter();
    let mut links = Vec::new();
    for (_, definition) in events.reference_definitions().iter() {
        let range = address_after(markdown, definition.span.clone(), "]:");
        links.extend(range.map(|range| Link {
            address: definition.dest.to_string(),
            range,
            form: Form::Direct,
        }));
    }
    let (mut open, mut words_end) = (Vec::new(), 0);
    while let Some((event, range)) = events.next() {
        match event {
            Event::Start(
                Tag::Link { link_type, dest_url, id, .. }
                | Tag::Image { link_type, dest_url, id, .. },
            ) => {
                open.push((link_type, dest_url, id));
                words_end = range.start;
                continue;
            }
            Event::End(TagEnd::Link | TagEnd::Image) => {
                let Some((kind, address, label)) = open.pop() else { continue };
                let rest = words_end.min(range.end)..range.end;
                let definition = events
                    .reference_definitions()
                    .get(&label)
                    .map(|definition| body + definition.span.start);
                let written = match kind {
                    LinkType::Inline => address_after(markdown, rest, "]("),
                    LinkType::Reference | LinkType::Shortcut | LinkType::Collapsed => {
                        let unreported =
                            kind == LinkType::Collapsed && markdown[range.end..].starts_with("[]");
                        markdown[rest.clone()]
                            .find(']')
                            .map(|at| rest.start + at..rest.end + if unreported { 2 } else { 0 })
                    }
                    _ => None,
                };
                let form = definition
                    .filter(|_| kind != LinkType::Inline)
                    .map_or(Form::Direct, Form::Reference);
                links.extend(written.map(|range| Link {
                    address: address.to_string(),
                    range,
                    form,
                }));
            }
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => {
                links.extend(in_html(markdown, range.clone()))
            }
            _ => {}
        }
        words_end = range.end;
    }
    links.iter_mut().for_each(|link| link.range = body + link.range.start..body + link.range.end);
    links
}

fn in_html(markdown: &str, html: Range<usize>) -> impl Iterator<Item = Link> {
    HTML_ADDRESS.captures_iter(&markdown[html.clone()]).filter_map(move |found| {
        let address = found.iter().skip(1).flatten().next()?;
        Some(Link {
            address: address.as_str().to_owned(),
            range: html.start + address.start()..html.start + address.end(),
            form: Form::Html,
        })
    })
}

fn address_after(markdown: &str, within: Range<usize>, opener: &str) -> Option<Range<usize>> {
    let rest = markdown[within.clone()].split_once(opener)?.1.trim_ascii_start();
    let mut depth = 0;
    let length = if rest.starts_with('<') {
        rest.find('>')? + 1
    } else {
        let end = rest.find(|c: char| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            c.is_ascii_whitespace() || depth < 0
        });
        end.unwrap_or(rest.len())
    };
    let start = within.end - rest.len();
    Some(start..start + length)
}
