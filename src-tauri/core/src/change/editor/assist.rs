//! What the editor shows about text as it is typed.

use std::path::{Path, PathBuf};

use serde::Serialize;
use ts_rs::TS;

use crate::change::Guard;
use crate::files::Node;
use crate::text::{Source, imports};
use crate::{Result, Workspace, paths};

const MOST_MARKS: usize = 2000;
const MOST_COMPLETIONS: usize = 500;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "EditorOutline")]
pub struct Outline {
    pub lines: usize,
    pub tokens: usize,
    pub patterns: Vec<String>,
    pub imports: Vec<ImportMark>,
}

/// An `@path` that leads to a file, or to Markdown that could be created.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct ImportMark {
    /// In UTF-16 units, as the editor counts.
    pub from: usize,
    pub to: usize,
    pub target: PathBuf,
}

pub fn outline(workspace: &Workspace, path: &Path, text: &str) -> Result<Outline> {
    Guard::new(workspace).check_read(path)?;
    let (files, host) = (&workspace.files, &workspace.host);
    let (source, real) = (Source::parse(text.as_bytes()), files.real_path(path));
    let mut mentions =
        Vec::from_iter(source.mentions.iter().filter(|mention| mention.imports()).take(MOST_MARKS));
    mentions.sort_by_key(|mention| mention.range.start);
    let (mut bytes, mut units, mut imports) = (0, 0, Vec::new());
    for mention in mentions {
        let target = mention.target(&real, &host.home, &host.release);
        if files.is_file(&target) || paths::name(&target).ends_with(".md") {
            units += text[bytes..mention.range.start].encode_utf16().count();
            bytes = mention.range.start;
            imports.push(ImportMark {
                from: units,
                to: units + text[mention.range.clone()].encode_utf16().count(),
                target,
            });
        }
    }
    Ok(Outline { lines: source.lines, tokens: source.tokens, patterns: source.patterns, imports })
}

/// The paths that can follow an `@` in the file at `path`, in the folder that `typed` has reached.
/// Each is written so that Claude Code imports it. Folders end in `/`.
pub fn complete(workspace: &Workspace, path: &Path, typed: &str) -> Result<Vec<String>> {
    Guard::new(workspace).check_read(path)?;
    let (files, home) = (&workspace.files, &workspace.host.home);
    let real = files.real_path(path);
    let reached = &typed[..typed.rfind('/').map_or(0, |slash| slash + 1)];
    let folder = paths::expand(&reached.replace("\\ ", " "), paths::parent(&real), home);
    let mut found = Vec::from_iter(files.list(&folder).into_iter().filter_map(|child| {
        let name = paths::name(&child.path);
        let ending = match child.node {
            Node::Folder if name != ".git" => "/",
            Node::File if child.path != real && imports::has_text_extension(&child.path) => "",
            _ => return None,
        };
        let written = format!("{reached}{}{ending}", name.replace(' ', "\\ "));
        let is_import =
            imports::scan(&format!("@{written}"), 0).iter().any(|mention| mention.imports());
        Some(if is_import { written } else { format!("./{written}") })
    }));
    found.sort_by_cached_key(|name| (!name.ends_with(".md"), name.clone()));
    found.truncate(MOST_COMPLETIONS);
    Ok(found)
}
