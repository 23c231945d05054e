//! The `paths` of a rule: how they are split and expanded, and what they match.

use std::path::Path;

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use semver::Version;
use serde_yaml::Value;

use crate::release::{Gate, NEWEST_MEASURED};

/// A rule's braces expand to at most this many patterns; past it they stay as written.
pub const EXPANSION_LIMIT: usize = 1000;

/// The patterns in a `paths` value, split on the commas outside braces.
pub fn listed(paths: &Value) -> Vec<String> {
    match paths {
        Value::String(text) => split_outside_braces(text, ',')
            .into_iter()
            .map(str::trim)
            .filter(|item| !item.is_empty())
            .map(Into::into)
            .collect(),
        Value::Sequence(items) => items.iter().flat_map(listed).collect(),
        _ => Vec::new(),
    }
}

/// Whether these patterns hold a rule back. None at all, or only `**`, do not.
pub fn limit_a_rule(patterns: &[String]) -> bool {
    effective(patterns, &NEWEST_MEASURED).iter().any(|line| line != "**")
}

/// Whether no file can ever match, as with `./src/**`.
pub fn never_matches(pattern: &str) -> bool {
    ["./", "../"].iter().any(|start| pattern.trim_start_matches('!').starts_with(start))
}

/// The `.gitignore` lines that Claude Code makes of `patterns`.
pub fn effective(patterns: &[String], release: &Version) -> Vec<String> {
    let nested = Gate::NestedBraces.is_open(release);
    let mut lines = Vec::new();
    for pattern in patterns {
        let room = EXPANSION_LIMIT.saturating_sub(lines.len());
        lines.extend(expand(pattern, nested, room).unwrap_or_else(|| vec![pattern.clone()]));
    }
    lines
        .iter()
        .map(|line| line.trim_suffix("/**").to_owned())
        .filter(|line| !line.is_empty())
        .collect()
}

pub struct Matcher {
    rules: Gitignore,
    /// The characters beyond ASCII that the patterns name.
    named: String,
}

impl Matcher {
    pub fn new(patterns: &[String], release: &Version) -> Self {
        let lines =
            Vec::from_iter(effective(patterns, release).iter().map(|line| line.to_lowercase()));
        let mut builder = GitignoreBuilder::new(".");
        builder.allow_unclosed_class(false);
        for line in lines.iter().filter(|line| !line.contains("[[:")) {
            // Braces that are left are plain characters, and neither `!` nor `^` negates a class.
            let plain = [
                ("\\{", "{"),
                ("\\}", "}"),
                ("{", "\\{"),
                ("}", "\\}"),
                ("[!", "[\0!"),
                ("[^", "[\0^"),
            ];
            let line = plain.iter().fold(line.clone(), |line, (from, to)| line.replace(from, to));
            // A line that is no pattern matches nothing.
            let _ = builder.add_line(None, &line);
        }
        Self {
            rules: builder.build().unwrap_or_else(|_| Gitignore::empty()),
            named: lines.concat().chars().filter(|c| !c.is_ascii()).collect(),
        }
    }

    /// `file` is relative to the rule's folder. As in git, a folder that matches takes
    /// everything below it, whatever a later `!` says.
    pub fn matches(&self, file: &Path) -> bool {
        // The library's `?` takes one byte, so other characters shrink to one.
        let shrink = |c: char| if c.is_ascii() || self.named.contains(c) { c } else { '\x7f' };
        let file = String::from_iter(file.to_string_lossy().to_lowercase().chars().map(shrink));
        Path::new(&file)
            .ancestors()
            .take_while(|part| !part.is_empty())
            .enumerate()
            .any(|(level, part)| self.rules.matched(part, level > 0).is_ignore())
    }
}

pub(crate) fn split_outside_braces(text: &str, separator: char) -> Vec<&str> {
    let mut depth = 0;
    text.split(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == separator && depth == 0
    })
    .collect()
}

/// `None` if there would be more than `room` patterns.
fn expand(pattern: &str, nested: bool, room: usize) -> Option<Vec<String>> {
    let (mut done, mut waiting) = (Vec::new(), vec![pattern.to_owned()]);
    // Groups of one choice add steps but no patterns, so steps have a bound of their own.
    for _ in 0..EXPANSION_LIMIT * 8 {
        let Some(next) = waiting.pop() else { return Some(done) };
        match first_group(&next, nested) {
            Some((open, close)) => {
                let inside = &next[open + 1..close];
                let choices = if nested {
                    split_outside_braces(inside, ',')
                } else {
                    inside.split(',').collect()
                };
                if done.len() + waiting.len() + choices.len() > room {
                    return None;
                }
                let (before, after) = (&next[..open], &next[close + 1..]);
                waiting.extend(
                    choices.iter().rev().map(|choice| format!("{before}{}{after}", choice.trim())),
                );
            }
            None => done.push(next),
        }
    }
    None
}

fn first_group(pattern: &str, nested: bool) -> Option<(usize, usize)> {
    let open = pattern.find('{')?;
    let mut depth = 0;
    let length = pattern[open..].find(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == '}' && (depth == 0 || !nested)
    })?;
    (length > 1).then_some((open, open + length))
}
