//! Where Claude Code reads a file differently from how it looks. Worded by `quirk-<kind>`.

use semver::Version;
use serde::Serialize;
use ts_rs::TS;

use super::frontmatter::Frontmatter;
use super::imports::Form;
use super::{Source, is_space, line_at, patterns};
use crate::{FileKind, Message};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
pub enum Quirk {
    /// UTF-16, GBK and the like reach Claude as garbage.
    NotUtf8 {
        line: usize,
    },
    /// Text between two `---` lines is dropped although it is no frontmatter.
    TextTakenAsFrontmatter {
        line: usize,
    },
    FrontmatterEndsMidLine {
        line: usize,
    },
    /// The `paths` in it are not read, so the rule always loads.
    FrontmatterNotFirst {
        line: usize,
    },
    BrokenYaml {
        line: usize,
        cause: String,
    },
    /// The same frontmatter would be repaired if its lines ended in LF.
    CrlfBreaksYaml {
        line: usize,
    },
    /// `globs`, or another key that looks like `paths`.
    WrongKey {
        line: usize,
        key: String,
    },
    /// `paths` is there but empty, `**` alone, or no text.
    PathsLimitNothing {
        line: usize,
    },
    /// Only rules obey `paths`.
    PathsIgnored {
        line: usize,
    },
    PatternNeverMatches {
        line: usize,
        pattern: String,
    },
    ImportInCode {
        line: usize,
        path: String,
    },
}

impl Quirk {
    pub fn message(&self) -> Message {
        Message::of("quirk", self)
    }

    /// `obeys_paths` is true for rules and for the files that they import.
    pub(crate) fn find(
        source: &Source,
        kind: FileKind,
        obeys_paths: bool,
        release: &Version,
    ) -> Vec<Self> {
        let text = &source.written;
        if !source.is_utf8 || text.contains('\0') {
            return vec![Self::NotUtf8 {
                line: line_at(text, text.find(['\u{fffd}', '\0']).unwrap_or(0)),
            }];
        }
        let mut quirks = Vec::from_iter(frontmatter_quirk(source));
        if kind == FileKind::Rule && source.patterns.is_empty() {
            quirks.extend(why_unlimited(source, release));
        } else if obeys_paths {
            let dead = source.patterns.iter().filter(|pattern| patterns::never_matches(pattern));
            quirks.extend(dead.map(|pattern| Self::PatternNeverMatches {
                line: line_holding(text, pattern),
                pattern: pattern.clone(),
            }));
        } else if !source.patterns.is_empty() {
            quirks.push(Self::PathsIgnored { line: line_holding(text, "paths") });
        }
        let in_code = source.mentions.iter().filter(|mention| mention.form == Form::ImportInCode);
        quirks.extend(
            in_code.filter(|mention| kind != FileKind::Index && mention.path.ends_with(".md")).map(
                |mention| Self::ImportInCode { line: mention.line, path: mention.path.clone() },
            ),
        );
        quirks
    }
}

fn line_holding(text: &str, needle: &str) -> usize {
    line_at(text, text.find(needle).unwrap_or(0))
}

fn frontmatter_quirk(source: &Source) -> Option<Quirk> {
    let text = &source.written;
    let found = source.frontmatter.as_ref()?;
    let yaml = &text[found.yaml.clone()];
    let line = line_at(text, found.yaml.end);
    let starts_with_key = |line: &str| {
        line.split_once(':').is_some_and(|(key, _)| {
            !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || "_-\"'".contains(c))
        })
    };
    let is_mapping = source
        .yaml
        .as_ref()
        .ok()
        .and_then(|yaml| yaml.as_mapping())
        .is_some_and(|keys| !keys.is_empty());
    if !is_mapping && !yaml.trim().is_empty() && !yaml.lines().any(starts_with_key) {
        Some(Quirk::TextTakenAsFrontmatter { line })
    } else if !yaml.is_empty() && !yaml.ends_with('\n') {
        Some(Quirk::FrontmatterEndsMidLine { line })
    } else {
        None
    }
}

/// Why a rule that looks limited to some files always loads.
fn why_unlimited(source: &Source, release: &Version) -> Option<Quirk> {
    let text = &source.written;
    let line = line_holding(text, "paths");
    if source.frontmatter.is_none() {
        let start = text.find("---")?;
        let late = &text[start..];
        let before = &text[..start];
        let near_top =
            before.lines().filter(|line| !line.trim_matches(is_space).is_empty()).count() <= 2
                && !before.contains("```");
        let has_paths = Frontmatter::find(late)?.parse(late).ok()?.get("paths").is_some();
        return (near_top && has_paths)
            .then(|| Quirk::FrontmatterNotFirst { line: line_at(text, start) });
    }
    match &source.yaml {
        Err(_) if !text[..source.body()].contains("paths") => None,
        Err(_)
            if text[..source.body()].contains('\r')
                && only_crlf_breaks_it(&text[..source.body()], release) =>
        {
            Some(Quirk::CrlfBreaksYaml { line })
        }
        Err(cause) => Some(Quirk::BrokenYaml { line, cause: cause.clone() }),
        Ok(yaml) if yaml.get("paths").is_some() => Some(Quirk::PathsLimitNothing { line }),
        Ok(yaml) => yaml.as_mapping()?.iter().find_map(|(key, value)| {
            let key = key.as_str()?;
            let look_alike = ["globs", "glob", "path", "paths", "applyto"]
                .contains(&key.to_ascii_lowercase().as_str());
            (look_alike && patterns::limit_a_rule(&patterns::listed(value))).then(|| {
                Quirk::WrongKey {
                    line: line_holding(text, &format!("{key}:")),
                    key: key.to_owned(),
                }
            })
        }),
    }
}

fn only_crlf_breaks_it(frontmatter: &str, release: &Version) -> bool {
    let with_lf = frontmatter.replace('\r', "");
    Frontmatter::find(&with_lf).is_some_and(|found| found.parse_on(&with_lf, release).is_ok())
}
