//! What the Loads screen asks about one file, and the completion of a typed path.

use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::Serialize;
use ts_rs::TS;

use crate::files::Node;
use crate::text::Source;
use crate::{Entry, FileKind, Files, Verdict, Workspace, paths};

const MOST_COMPLETIONS: usize = 100;
/// A longer line is shown cut, since laying it out would stall the window.
const LONGEST_PIECE: usize = 50_000;

#[derive(Debug, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Inspection {
    pub lines: Vec<Vec<Piece>>,
    /// The line, from 1, before which the memory index is cut. It may be one past the last.
    pub cut_line: Option<usize>,
    pub tracked: bool,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Piece {
    pub text: String,
    pub role: Option<PieceRole>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
pub enum PieceRole {
    /// Frontmatter, a comment, or what the index's limit cuts off.
    Unseen,
    Import {
        path: PathBuf,
        loads: bool,
    },
}

type Mark = (Range<usize>, PieceRole);

/// The text of a file that the report lists. `None` for any other path, and if it is unreadable.
pub fn file(workspace: &Workspace, path: &Path, as_seen: bool) -> Option<Inspection> {
    let (_, entry) = workspace.report().find(path)?;
    let source = entry.source.as_ref()?;
    let cut = entry.fill.as_ref().and_then(|fill| fill.cut);
    let (lines, cut_line) = if as_seen {
        let lines = split(entry.text(), &[]);
        let after_last = lines.len() + 1;
        (lines, cut.map(|_| after_last))
    } else {
        (split(&source.written, &marks(workspace, entry, source)), cut.map(|cut| cut.line))
    };
    let checkout = workspace.setup().checkout.as_ref();
    let tracked =
        checkout.is_some_and(|checkout| checkout.tracked(&workspace.files).contains(&entry.path));
    Some(Inspection { lines, cut_line, tracked })
}

fn marks(workspace: &Workspace, entry: &Entry, source: &Source) -> Vec<Mark> {
    let mut marks: Vec<Mark> =
        source.removed.iter().map(|range| (range.clone(), PieceRole::Unseen)).collect();
    if let Some(cut) = entry.fill.as_ref().and_then(|fill| fill.cut) {
        let kept = source.written.split_inclusive('\n').take(cut.line - 1).map(str::len).sum();
        marks.push((kept..source.written.len(), PieceRole::Unseen));
    }
    if entry.kind != FileKind::Index {
        let mut listed = foldhash::HashMap::default();
        for (verdict, other) in workspace.report().entries() {
            listed.entry(&other.real_path).or_insert((verdict, other));
        }
        let host = &workspace.host;
        marks.extend(source.mentions.iter().filter_map(|mention| {
            let target = mention.target(&entry.real_path, &host.home, &host.release);
            let (verdict, target) = listed.get(&workspace.files.real_path(&target))?;
            let loads = mention.imports() && *verdict != Verdict::NotLoaded;
            Some((mention.range.clone(), PieceRole::Import { path: target.path.clone(), loads }))
        }));
    }
    marks.sort_by_key(|(range, _)| range.start);
    marks
}

/// `text` as lines of pieces. Of two marks that overlap, the earlier one wins.
fn split(text: &str, marks: &[Mark]) -> Vec<Vec<Piece>> {
    let mut lines = vec![Vec::new()];
    let mut add = |part: &str, role: Option<&PieceRole>| {
        for (index, text) in part.split('\n').enumerate() {
            if index > 0 {
                lines.push(Vec::new());
            }
            let text = text.trim_end_matches('\r').trim_start_matches('\u{feff}');
            if let Some(line) = lines.last_mut().filter(|_| !text.is_empty()) {
                let (shown, rest) = text.split_at(text.floor_char_boundary(LONGEST_PIECE));
                let more = if rest.is_empty() { "" } else { "…" };
                line.push(Piece { text: format!("{shown}{more}"), role: role.cloned() });
            }
        }
    };
    let mut done = 0;
    for (range, role) in marks {
        let start = range.start.max(done);
        add(&text[done..start], None);
        done = range.end.max(start);
        add(&text[start..done], Some(role));
    }
    add(&text[done..], None);
    lines.pop_if(|last| last.is_empty());
    lines
}

/// What loads when Claude opens the typed path. A folder stands for some file in it.
pub fn if_opened(workspace: &Workspace, base: &Path, typed: &str) -> Vec<Entry> {
    let mut file = paths::expand(typed, base, &workspace.host.home);
    if workspace.files.is_folder(&file) {
        file.push("…");
    }
    workspace.reads(&[file]).into_iter().flat_map(|read| read.loads).collect()
}

/// The ways to finish the last name in `typed`, a path below `base`. Folders come first and end in `/`.
pub fn complete(files: &Files, base: &Path, typed: &str, folders_only: bool) -> Vec<String> {
    let (folder, begun) = typed.split_at(typed.rfind(['/', '\\']).map_or(0, |at| at + 1));
    let listed = paths::absolute(base, folder);
    if !listed.starts_with(base) {
        return Vec::new();
    }
    let begun = begun.to_lowercase();
    let mut found: Vec<_> = files
        .list(&listed)
        .iter()
        .filter_map(|child| {
            let (name, is_file) = (paths::name(&child.path), child.node != Node::Folder);
            let at = name.to_lowercase().find(&begun)?;
            let is_offered = name != ".git" && !(folders_only && is_file);
            let slash = if is_file { "" } else { "/" };
            let rank = (at > 0, name.starts_with('.'), is_file);
            is_offered.then(|| (rank, format!("{folder}{name}{slash}")))
        })
        .collect();
    found.sort_by_cached_key(|(rank, path)| (*rank, path.to_lowercase()));
    found.into_iter().take(MOST_COMPLETIONS).map(|(_, path)| path).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sandbox::Sandbox;

    /// Unseen pieces in (), imports that load in [], and those that fail in {}.
    fn drawn(sandbox: &Sandbox, path: &str, as_seen: bool) -> Vec<String> {
        let inspection = file(&sandbox.workspace(), &sandbox.path(path), as_seen).unwrap();
        let draw = |Piece { text, role }: &Piece| match role {
            None => text.clone(),
            Some(PieceRole::Unseen) => format!("({text})"),
            Some(PieceRole::Import { loads: true, .. }) => format!("[{text}]"),
            Some(PieceRole::Import { .. }) => format!("{{{text}}}"),
        };
        inspection.lines.iter().map(|line| line.iter().map(draw).collect()).collect()
    }

    #[test]
    fn marks_imports_and_what_claude_never_sees() {
        let clean = "---\na: 1\n---\n见 @a.md and @gone.md\n\n<!-- note -->\n";
        for text in
            [clean.to_owned(), format!("\u{feff}{}", clean.trim_end().replace('\n', "\r\n"))]
        {
            let sandbox = Sandbox::with(&[("CLAUDE.md", &text), ("a.md", "A")]);
            let written =
                ["(---)", "(a: 1)", "(---)", "见 [@a.md] and {@gone.md}", "", "(<!-- note -->)"];
            assert_eq!(drawn(&sandbox, "CLAUDE.md", false), written);
            assert_eq!(drawn(&sandbox, "CLAUDE.md", true), ["见 @a.md and @gone.md"]);
        }
    }

    #[test]
    fn shows_no_file_that_the_report_does_not_list() {
        let sandbox = Sandbox::with(&[("~/.ssh/key", "secret")]);
        assert_eq!(file(&sandbox.workspace(), &sandbox.path("~/.ssh/key"), false), None);
    }

    #[test]
    fn completes_one_name_at_a_time_and_stays_below_the_base() {
        let sandbox =
            Sandbox::with(&[("src/api/a.ts", ""), ("src/App.ts", ""), ("src/map.ts", "")]);
        let base = sandbox.workspace().start;
        let complete = |typed, folders_only| complete(&sandbox.files(), &base, typed, folders_only);
        assert_eq!(complete("src/ap", false), ["src/api/", "src/App.ts", "src/map.ts"]);
        assert_eq!(complete("src/", true), ["src/api/"]);
        assert!(complete("../", false).is_empty());
    }
}
