//! The files that a rule is limited to, as `paths` patterns that can be carried to another folder.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::text::patterns;
use crate::{Result, message, paths};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limit {
    /// The folder that the patterns are relative to.
    base: PathBuf,
    patterns: Vec<String>,
}

impl Limit {
    /// For a file that speaks for `folder`, in the project at `root`, and has these `paths`.
    pub fn of(root: &Path, folder: &Path, patterns: &[String]) -> Option<Self> {
        let subfolder = folder.strip_prefix(root).ok().filter(|subfolder| !subfolder.is_empty());
        let patterns = match subfolder {
            Some(subfolder) if patterns.is_empty() => vec![everything_in(subfolder)],
            Some(subfolder) => patterns.iter().map(|pattern| below(subfolder, pattern)).collect(),
            None => patterns.to_vec(),
        };
        (!patterns.is_empty()).then(|| Self { base: root.to_owned(), patterns })
    }

    /// The patterns for a file whose `paths` are relative to `base`. In an unrelated folder they
    /// stay as they are. None are left if they take in all of `base`.
    pub fn patterns_for(&self, base: &Path) -> Vec<String> {
        if let Some(outer) =
            Self::of(base, &self.base, &self.patterns).filter(|_| self.base.starts_with(base))
        {
            return outer.patterns;
        }
        let Ok(subfolder) = base.strip_prefix(&self.base) else { return self.patterns.clone() };
        let takes_all =
            subfolder.ancestors().any(|folder| self.patterns == [everything_in(folder)]);
        let prefix = format!("{}/", escaped(subfolder));
        let inner = |pattern: &String| {
            let (sign, pattern) = split_sign(pattern);
            format!("{sign}{}", pattern.strip_prefix(&prefix).map_or(pattern.to_owned(), anchored))
        };
        self.patterns.iter().filter(|_| !takes_all).map(inner).collect()
    }
}

/// Patterns that a person gave, split as Claude Code will split them. Refuses what cannot work.
pub fn checked(given: &[String], root: &Path, home: &Path) -> Result<Vec<String>> {
    let [root, home] = [root, home].map(|folder| format!("{}/", paths::slashed(folder)));
    let listed = patterns::listed(&given.iter().map(String::as_str).collect());
    let usable = |pattern: &String| {
        let (sign, bare) = split_sign(pattern);
        // Claude Code matches neither `./src/**` nor a full path; the person means the project's `src`.
        let bare =
            bare.strip_prefix("./").or(bare.strip_prefix(&root)).map_or(bare.to_owned(), anchored);
        if patterns::never_matches(&bare)
            || bare.starts_with("~/")
            || bare.starts_with(&home)
            || bare.contains(char::is_control)
        {
            return Err(message!("rules-error-pattern", pattern = pattern).into());
        }
        Ok(format!("{sign}{bare}"))
    };
    let usable: Vec<String> = listed.iter().map(usable).collect::<Result<_>>()?;
    if !given.is_empty() && !patterns::limit_a_rule(&usable) {
        return Err(
            message!("rules-error-pattern-limits-nothing", pattern = given.join(", ")).into()
        );
    }
    Ok(usable)
}

pub fn are_same(one: &[String], other: &[String]) -> bool {
    one.iter().collect::<BTreeSet<_>>() == other.iter().collect()
}

/// The top of a new rules file.
pub fn frontmatter(patterns: &[String]) -> String {
    // JSON strings are YAML strings. Claude Code would end the frontmatter at a `---` in one.
    let item = |pattern: &String| {
        format!("  - {}\n", serde_json::Value::from(pattern.as_str()))
            .replace("---", "\\x2d\\x2d\\x2d")
    };
    format!("---\npaths:\n{}---\n", patterns.iter().map(item).collect::<String>())
}

/// A name for the rules file: `src/api/**/*.ts` gives `src-api-ts`.
pub fn file_stem(patterns: &[String]) -> String {
    let first = patterns.first().map_or("", String::as_str).to_lowercase();
    let words: Vec<&str> =
        first.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "paths".to_owned() } else { words.join("-").chars().take(48).collect() }
}

fn everything_in(folder: &Path) -> String {
    anchored(&format!("{}/**", escaped(folder)))
}

/// Claude Code drops a last `/**`, so `lib/**` would also match `svc/lib`. A second `/` ties it down.
fn anchored(pattern: &str) -> String {
    match pattern.strip_suffix("/**") {
        Some(folder) if !folder.contains('/') => format!("{pattern}/*"),
        None if !pattern.trim_end_matches('/').contains('/') => format!("/{pattern}"),
        _ => pattern.to_owned(),
    }
}

/// As in `.gitignore`, a pattern with no `/` before its end matches at any depth.
fn below(folder: &Path, pattern: &str) -> String {
    let (sign, pattern) = split_sign(pattern);
    let is_tied = pattern.trim_suffix("/**").trim_end_matches('/').contains('/');
    format!(
        "{sign}{}/{}{}",
        escaped(folder),
        if is_tied { "" } else { "**/" },
        pattern.trim_start_matches('/')
    )
}

fn split_sign(pattern: &str) -> (&str, &str) {
    pattern.split_at(usize::from(pattern.starts_with('!')))
}

/// Commas and braces split a pattern even after a backslash, so any one character stands in.
fn escaped(folder: &Path) -> String {
    let escape = |(at, c): (usize, char)| match c {
        ',' | '{' | '}' | '?' => "?".to_owned(),
        '[' | ']' | '*' | '\\' => format!("\\{c}"),
        '!' | '#' if at == 0 => format!("\\{c}"),
        _ => c.to_string(),
    };
    paths::slashed(folder).char_indices().map(escape).collect()
}
