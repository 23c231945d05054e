//! What the checks of a rule's `paths` share.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use crate::checks::subject::{Subject, Text};
use crate::checks::{Fix, Spot};
use crate::text::Source;
use crate::text::patterns::Matcher;
use crate::{Entry, Reason, Scope, message};

/// The rules that wait for their `paths`, or would if any could match.
pub fn scoped<'s, 'a>(subject: &'s Subject<'a>) -> impl Iterator<Item = (&'s Text<'a>, &'a Entry)> {
    let is_scoped = |entry: &&Entry| {
        matches!(entry.reason, Reason::Paths { .. } | Reason::PatternsNeverMatch { .. })
    };
    subject.texts.iter().filter_map(move |text| Some((text, text.entry.filter(is_scoped)?)))
}

/// Those of them that were written for this project. A user's rules wait for other projects too.
pub fn scoped_here<'s, 'a>(
    subject: &'s Subject<'a>,
) -> impl Iterator<Item = (&'s Text<'a>, &'a Entry)> {
    scoped(subject).filter(|(_, entry)| {
        entry.scope > Scope::User && entry.folder.starts_with(subject.tree.root)
    })
}

pub fn written<'a>(text: &Text<'a>) -> &'a [String] {
    text.source().map_or(&[], |source| &source.patterns)
}

/// Compiled once for all projects.
pub fn matcher(subject: &Subject, patterns: &[String]) -> Arc<Matcher> {
    let release = &subject.workspace.host.release;
    let key = format!("<paths {release} {patterns:?}>").replace('/', "\0");
    subject.files.remembered(Path::new(&key), || Matcher::new(patterns, release))
}

/// The longest piece of text that every path which `pattern` matches must hold, in lower case.
pub fn needle(pattern: &str) -> String {
    let before = pattern.split(['[', '{']).next().unwrap_or_default();
    let after = pattern.rsplit_once([']', '}']).map_or("", |(_, after)| after);
    let is_special = |c: char| !c.is_ascii_alphanumeric() && !"._-".contains(c);
    let pieces = before.split(is_special).chain(after.split(is_special));
    pieces.max_by_key(|piece| piece.len()).unwrap_or_default().to_ascii_lowercase()
}

/// Where the frontmatter spells `pattern` out.
pub fn range_of(text: &Text, pattern: &str) -> Option<Range<usize>> {
    let frontmatter = &text.written[..text.body];
    let from = frontmatter.find("paths").unwrap_or(0);
    let is_edge = |c: char| c.is_whitespace() || "\"',[]".contains(c);
    let mut found = frontmatter[from..]
        .match_indices(pattern)
        .map(|(at, _)| from + at..from + at + pattern.len());
    found.find(|range| {
        frontmatter[..range.start].ends_with(is_edge)
            && frontmatter[range.end..].starts_with(is_edge)
    })
}

pub fn spot_of(text: &Text, pattern: &str) -> Spot {
    range_of(text, pattern).map_or_else(|| text.whole(), |range| text.at(range))
}

/// Writes `new` in place of `pattern`, quoted as its place needs.
pub fn replace(text: &Text, pattern: &str, new: &str) -> Option<Fix> {
    let range = range_of(text, pattern)?;
    let quote = text.written[..range.start].chars().next_back().filter(|c| "\"'".contains(*c));
    let spelled = match quote {
        Some('"') => new.replace('\\', "\\\\"),
        None if new.starts_with(['*', '!', '{', '['])
            && !text.around(&range).0.contains(['"', '\'']) =>
        {
            format!("'{new}'")
        }
        _ => new.to_owned(),
    };
    let after =
        format!("{}{spelled}{}", &text.written[..range.start], &text.written[range.end..text.body]);
    let works = Source::parse(after.as_bytes()).patterns.iter().any(|pattern| pattern == new);
    works.then(|| text.rewrite(message!("fix-pattern"), range, spelled))
}

/// Puts every bare pattern under `paths` in quotes, if that makes them work.
pub fn quoted_patterns(text: &Text) -> Option<Fix> {
    let yaml = text.source()?.frontmatter.as_ref()?.yaml.clone();
    let mut in_paths = false;
    let lines = text.written[yaml.clone()].split_inclusive('\n').map(|line| {
        let item = line.trim_start().strip_prefix("- ");
        in_paths = line.starts_with("paths:")
            || (in_paths && (item.is_some() || line.starts_with([' ', '\t', '#', '\r', '\n'])));
        let value = line.strip_prefix("paths:").or(item).filter(|_| in_paths).unwrap_or_default();
        let value = value.split(" #").next().unwrap_or_default().trim();
        if value.is_empty() { line.to_owned() } else { line.replacen(value, &quote(value), 1) }
    });
    let repaired: String = lines.collect();
    let patterns = Source::parse(format!("---\n{repaired}---\n").as_bytes()).patterns;
    let works = !patterns.is_empty() && !patterns.iter().any(|pattern| is_bracketed(pattern));
    works.then(|| text.rewrite(message!("fix-quote-patterns"), yaml, repaired).certain())
}

/// What is left of `paths: [**/*.ts]`, which Claude Code reads as one character class.
pub fn is_bracketed(pattern: &str) -> bool {
    pattern.starts_with('[')
        && pattern.contains('*')
        && (pattern.ends_with(']') || !pattern.contains(']'))
}

fn quote(value: &str) -> String {
    if let Some(items) = value.strip_circumfix('[', ']') {
        let items = crate::text::patterns::listed(&items.into());
        return format!(
            "[{}]",
            items.iter().map(|item| quote(item)).collect::<Vec<_>>().join(", ")
        );
    }
    if value.starts_with(['"', '\'']) {
        value.to_owned()
    } else {
        serde_json::Value::from(value).to_string()
    }
}
