//! `.rulescopeignore`: the findings that a team has decided to live with.
//!
//! A line is a check's name, a path pattern as in `.gitignore`, or a name and then a pattern.

use std::path::{Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::subject::Subject;
use super::{Check, Finding, Spot, catalogue, words};
use crate::change::Draft;
use crate::files::ReadError;
use crate::rules::project_root;
use crate::text::BOM;
use crate::{Files, Result, message, paths};

pub const IGNORE_FILE: &str = ".rulescopeignore";
pub const CHECK: Check = Check::project("ignore-file", faults);

pub struct IgnoreFile {
    root: PathBuf,
    lines: Vec<Line>,
    faults: Vec<Finding>,
}

/// `None` stands for every check, or every file.
struct Line {
    check: Option<&'static str>,
    files: Option<Gitignore>,
}

impl IgnoreFile {
    pub fn read(files: &Files, root: &Path) -> Self {
        let path = root.join(IGNORE_FILE);
        let mut file = Self { root: root.to_owned(), lines: Vec::new(), faults: Vec::new() };
        let text = match files.text(&path) {
            Ok(text) => text,
            Err(ReadError::Missing) => return file,
            Err(error) => {
                file.faults.push(Spot::file(&path).error(error.at(&path).message));
                return file;
            }
        };
        for (index, line) in text.trim_start_matches(BOM).lines().enumerate() {
            let line = line.split(" #").next().unwrap_or_default().trim();
            if !line.is_empty() && !line.starts_with('#') {
                match Line::parse(line) {
                    Ok(line) => file.lines.push(line),
                    Err(fault) => file.faults.push(Spot::unquoted(&path, index + 1).warning(fault)),
                }
            }
        }
        file
    }

    /// As in `.gitignore`, the last line that speaks of a finding decides, and `!` brings it back.
    pub fn covers(&self, finding: &Finding) -> bool {
        let inside = finding.spot.path.strip_prefix(&self.root).ok();
        let mut lines = self
            .lines
            .iter()
            .rev()
            .filter(|line| line.check.is_none_or(|check| check == finding.check));
        let verdict = lines.find_map(|line| {
            let Some(files) = &line.files else { return Some(true) };
            let matched = files.matched_path_or_any_parents(inside?, false);
            (!matched.is_none()).then(|| matched.is_ignore())
        });
        verdict.unwrap_or(false)
    }
}

impl Line {
    fn parse(line: &str) -> Result<Self, crate::Message> {
        let (first, rest) =
            line.split_once([' ', '\t']).map_or((line, ""), |(first, rest)| (first, rest.trim()));
        let names = || catalogue().map(|(_, check)| check.name);
        let check = names().find(|name| *name == first);
        let looks_like_a_name = first.contains('-')
            && first.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
        if check.is_none()
            && looks_like_a_name
            && (!rest.is_empty() || words::closest(first, names()).is_some())
        {
            return Err(message!("check-ignore-unknown", name = first));
        }
        let pattern =
            if check.is_some() || (first == "*" && !rest.is_empty()) { rest } else { line };
        let build = || GitignoreBuilder::new(".").add_line(None, pattern)?.build();
        let files = (!pattern.is_empty()).then(build).transpose();
        Ok(Self {
            check,
            files: files
                .map_err(|cause| message!("check-ignore-pattern", cause = cause.to_string()))?,
        })
    }
}

fn faults(subject: &Subject) -> Vec<Finding> {
    IgnoreFile::read(subject.files, subject.tree.root).faults
}

pub fn add(draft: &mut Draft, project: &Path, check: &str, path: &Path) -> Result<()> {
    let root = project_root(&draft.original().with_start(project)?);
    let inside = path
        .strip_prefix(&root)
        .ok()
        .map(paths::slashed)
        .filter(|inside| !inside.contains(['\n', '\r']));
    let Some(inside) = inside.filter(|_| catalogue().any(|(_, known)| known.name == check)) else {
        return Err(message!("fix-ignore-outside", path = path).into());
    };
    let escaped =
        inside.chars().flat_map(|c| "\\*?[]{}#".contains(c).then_some('\\').into_iter().chain([c]));
    draft.add_ignore_line(
        &root.join(IGNORE_FILE),
        &format!("{check} /{}", String::from_iter(escaped)),
    )
}
