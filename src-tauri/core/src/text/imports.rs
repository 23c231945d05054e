//! The `@path` mentions in a file, and which of them Claude Code takes as imports.

use std::ops::Range;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use semver::Version;

use super::{comments, is_space};
use crate::paths;
use crate::release::Gate;

/// Marks that later releases drop from the end of an imported `.md` path.
pub const FORGIVEN_MARKS: [char; 9] = ['.', ',', ':', ';', '!', '?', ')', ']', '}'];

const TEXT_EXTENSIONS: &str = "md txt text json yaml yml toml xml csv html htm css scss sass less \
    js ts tsx jsx mjs cjs mts cts py pyi pyw rb erb rake go rs java kt kts scala c cpp cc cxx h hpp \
    hxx cs swift sh bash zsh fish ps1 bat cmd env ini cfg conf config properties sql graphql gql \
    proto vue svelte astro ejs hbs pug jade php pl pm lua r dart ex exs erl hrl clj cljs cljc edn hs \
    lhs elm ml mli f f90 f95 for cmake make makefile gradle sbt rst adoc asciidoc org tex latex lock \
    log diff patch";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    /// From the `@` to the end of the path as written, without any `#part`.
    pub range: Range<usize>,
    pub line: usize,
    /// With `\ ` turned into a space.
    pub path: String,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Import,
    /// An import all the same: code spans are not skipped inside list items.
    ImportInCode,
    /// No import, because of the path's first character: `@规范.md`.
    BadStart,
    /// No import, because no white space comes first: `见@g.md`.
    Glued,
}

impl Mention {
    pub fn imports(&self) -> bool {
        matches!(self.form, Form::Import | Form::ImportInCode)
    }

    /// The path that `release` tries, which may lack the punctuation after it.
    pub fn tried(&self, release: &Version) -> &str {
        let bare = self.path.trim_end_matches(FORGIVEN_MARKS);
        let forgiven = Gate::PunctuationAfterImport.is_open(release)
            && bare.to_ascii_lowercase().ends_with(".md");
        if forgiven { bare } else { &self.path }
    }

    /// `importer` is the importing file's real path.
    pub fn target(&self, importer: &Path, home: &Path, release: &Version) -> PathBuf {
        paths::expand(self.tried(release), paths::parent(importer), home)
    }
}

/// Only names with no extension or a known text one are imported.
pub fn has_text_extension(path: &Path) -> bool {
    path.extension().is_none_or(|found| {
        TEXT_EXTENSIONS.split(' ').any(|known| found.eq_ignore_ascii_case(known))
    })
}

/// The mentions in `text[body..]`, in the order that Claude Code meets them.
pub fn scan(text: &str, body: usize) -> Vec<Mention> {
    let markdown = &text[body..];
    if !markdown.contains('@') {
        return Vec::new();
    }
    let line_ends: Vec<usize> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
    let (runs, code_spans) = runs(markdown);
    let mut mentions: Vec<Mention> = Vec::new();
    let mut known = foldhash::HashMap::default();
    for (range, mut form) in runs.into_iter().flat_map(|run| words(markdown, run)) {
        let span = code_spans.get(code_spans.partition_point(|span| span.end <= range.start));
        match (span.is_some_and(|span| span.contains(&range.start)), form) {
            (false, _) => {}
            (true, Form::Import) => form = Form::ImportInCode,
            (true, _) => continue,
        }
        let mention = Mention {
            path: markdown[range.start + 1..range.end].replace("\\ ", " "),
            line: 1 + line_ends.partition_point(|&end| end < body + range.start),
            range: body + range.start..body + range.end,
            form,
        };
        // A list item is scanned twice. The second look knows where emphasis ends.
        let at = *known.entry(range.start).or_insert(mentions.len());
        match mentions.get_mut(at) {
            None => mentions.push(mention),
            Some(first) if first.imports() && first.range == mention.range => {}
            Some(first)
                if first.imports()
                    && !markdown[mention.range.end - body..].starts_with(['*', '_', ']']) =>
            {
                if mention.imports() {
                    mentions.push(mention);
                }
            }
            Some(first) => *first = mention,
        }
    }
    mentions
}

/// The stretches of text that Claude Code searches, and the code spans.
fn runs(markdown: &str) -> (Vec<Range<usize>>, Vec<Range<usize>>) {
    let (mut runs, mut code_spans) = (Vec::<Range<usize>>::new(), Vec::new());
    let (mut blocks, mut image_end) = (Vec::new(), 0);
    // Where in `runs` the list item's raw text and the current plain text are still growing.
    let (mut raw, mut plain) = (None, None);
    let grow =
        |runs: &mut Vec<Range<usize>>, open: &mut Option<usize>, range: Range<usize>| match *open {
            Some(at) => runs[at].end = runs[at].end.max(range.end),
            None => {
                *open = Some(runs.len());
                runs.push(range);
            }
        };
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        match &event {
            Event::Start(Tag::Image { .. }) => image_end = range.end,
            Event::Start(tag) if !is_inline(tag.to_end()) => {
                if *tag == Tag::HtmlBlock {
                    let closed = comments::spans(markdown, range.clone());
                    runs.extend(comments::between(range, &closed).filter(|_| !closed.is_empty()));
                }
                blocks.push(tag.to_end());
                (raw, plain) = (None, None);
                continue;
            }
            Event::End(tag) if !is_inline(*tag) => {
                blocks.pop();
                (raw, plain) = (None, None);
                continue;
            }
            _ if matches!(blocks.last(), Some(TagEnd::CodeBlock | TagEnd::HtmlBlock)) => continue,
            _ => {}
        }
        let escaped = matches!(event, Event::Text(_))
            && markdown[..range.start].ends_with('\\')
            && markdown[range.clone()].starts_with(|c: char| c.is_ascii_punctuation())
            && plain.is_none_or(|at: usize| runs[at].end < range.start);
        if matches!(blocks[..], [.., TagEnd::Item] | [.., TagEnd::Item, TagEnd::Paragraph]) {
            grow(&mut runs, &mut raw, range.start - usize::from(escaped)..range.end);
        }
        match event {
            Event::Text(_) if range.start < image_end => {}
            Event::Text(_) if escaped => {
                plain = None;
                grow(&mut runs, &mut plain, range.start + 1..range.end);
            }
            Event::Text(_) => grow(&mut runs, &mut plain, range),
            Event::Code(_) => {
                code_spans.push(range);
                plain = None;
            }
            _ => plain = None,
        }
    }
    (runs, code_spans)
}

fn is_inline(tag: TagEnd) -> bool {
    matches!(tag, TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link | TagEnd::Image)
}

/// Each `@word` of a run, without its `#part`.
fn words(markdown: &str, run: Range<usize>) -> Vec<(Range<usize>, Form)> {
    let text = &markdown[run.clone()];
    let mut found = Vec::new();
    let mut from = 0;
    while let Some(at) = text[from..].find('@').map(|at| from + at) {
        let word = &text[at + 1..at + 1 + word_length(&text[at + 1..])];
        from = at + 1 + word.len();
        let path = word.split('#').next().unwrap_or_default();
        let good_start = path.starts_with(|c: char| c.is_ascii_alphanumeric() || "._-".contains(c))
            || path.starts_with("~/")
            || (path.starts_with('/') && path != "/");
        let form = match text[..at].chars().next_back() {
            _ if path.is_empty() || path.len() > paths::LONGEST => continue,
            Some(c) if c.is_ascii_alphanumeric() || c == '\\' => continue,
            Some(c) if !is_space(c) => Form::Glued,
            _ if good_start => Form::Import,
            _ => Form::BadStart,
        };
        found.push((run.start + at..run.start + at + 1 + path.len(), form));
    }
    found
}

fn word_length(text: &str) -> usize {
    let mut characters = text.char_indices();
    while let Some((at, c)) = characters.next() {
        if is_space(c) || (c == '\\' && !matches!(characters.next(), Some((_, ' ')))) {
            return at;
        }
    }
    text.len()
}
