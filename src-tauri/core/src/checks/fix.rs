//! The repairs that belong to no other area.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::change::{Draft, Plan};
use crate::intent::Intent;
use crate::text::BOM;
use crate::text::frontmatter::Frontmatter;
use crate::{Message, Result, Workspace, message, paths};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
pub enum ChecksIntent {
    Rewrite {
        title: Message,
        splices: Vec<Splice>,
    },
    /// Adds each import to its file, which is created if need be.
    Import {
        imports: Vec<NewImport>,
    },
    Rename {
        from: PathBuf,
        to: PathBuf,
    },
    /// Puts a memory's body into `document`, and keeps the memory as a pointer to it.
    MoveToDocs {
        memory: PathBuf,
        document: PathBuf,
    },
    /// Adds a line to the project's ignore file.
    Ignore {
        project: PathBuf,
        check: String,
        path: PathBuf,
    },
    /// Several fixes as one change.
    Together {
        fixes: Vec<Intent>,
    },
}

/// `old`, at the byte `at`, becomes `new`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, rename = "FixSplice")]
pub struct Splice {
    pub path: PathBuf,
    pub at: usize,
    pub old: String,
    pub new: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct NewImport {
    pub into: PathBuf,
    pub target: PathBuf,
}

pub fn plan(workspace: &Workspace, intent: &ChecksIntent) -> Result<Plan> {
    let mut draft = Draft::new(workspace, intent.title());
    match intent {
        ChecksIntent::Rewrite { splices, .. } => splice(&mut draft, splices.iter().collect())?,
        ChecksIntent::Import { imports } => {
            imports.iter().try_for_each(|import| import.add(&mut draft))?
        }
        ChecksIntent::Rename { from, to } => draft.move_file(from, to)?,
        ChecksIntent::MoveToDocs { memory, document } => {
            super::place::move_to_docs(&mut draft, memory, document)?
        }
        ChecksIntent::Ignore { project, check, path } => {
            super::ignore_file::add(&mut draft, project, check, path)?
        }
        ChecksIntent::Together { fixes } => together(&mut draft, fixes)?,
    }
    Ok(draft.finish())
}

impl ChecksIntent {
    fn title(&self) -> Message {
        match self {
            Self::Rewrite { title, .. } => title.clone(),
            Self::Import { .. } => message!("fix-import-agents-title"),
            Self::Rename { from, to } => message!("fix-rename-title", from = from, to = to),
            Self::MoveToDocs { document, .. } => {
                message!("fix-move-to-docs-title", path = document)
            }
            Self::Ignore { check, path, .. } => {
                message!("fix-ignore-title", check = check, path = path)
            }
            Self::Together { fixes } => message!("fix-together-title", count = fixes.len()),
        }
    }
}

/// Of two splices that overlap, the later is left for the next run to find again.
fn splice(draft: &mut Draft, mut splices: Vec<&Splice>) -> Result<()> {
    splices.sort_by_key(|splice| (&splice.path, splice.at));
    for in_file in splices.chunk_by(|one, next| one.path == next.path) {
        let path = &in_file[0].path;
        let text = draft.read_existing(path)?;
        let (mut spliced, mut copied) = (String::new(), 0);
        for splice in in_file {
            if !text.get(splice.at..).is_some_and(|rest| rest.starts_with(&splice.old)) {
                return Err(message!("fix-out-of-date", path = path).into());
            }
            if splice.at >= copied {
                spliced.extend([&text[copied..splice.at], &splice.new]);
                copied = splice.at + splice.old.len();
            }
        }
        draft.write(path, spliced + &text[copied..])?;
    }
    Ok(())
}

/// Splices count bytes in the files as they are, so they go first. Each other fix is planned
/// on top of those before it.
fn together(draft: &mut Draft, fixes: &[Intent]) -> Result<()> {
    let (mut splices, mut others) = (Vec::new(), Vec::new());
    for fix in fixes {
        match fix {
            Intent::Checks(ChecksIntent::Rewrite { splices: own, .. }) => splices.extend(own),
            other => others.push(other),
        }
    }
    splice(draft, splices)?;
    for fix in others {
        for edit in fix.plan(&draft.workspace())?.edits {
            match edit.after.text().filter(|_| edit.after.exists()) {
                Some(text) => draft.write(&edit.path, text)?,
                None => draft.remove(&edit.path)?,
            }
        }
    }
    Ok(())
}

impl NewImport {
    /// At the top, where no open code block or list can swallow it.
    fn add(&self, draft: &mut Draft) -> Result<()> {
        let mut text = draft.read(&self.into)?;
        let importer = draft.original().files.real_path(&self.into);
        let top = Frontmatter::find(&text)
            .map_or(if text.starts_with(BOM) { BOM.len() } else { 0 }, |found| found.body);
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let gap = if top == text.len() { "" } else { line_end };
        text.insert_str(
            top,
            &format!("{}{line_end}{gap}", import_of(paths::parent(&importer), &self.target)),
        );
        draft.write(&self.into, text)
    }
}

/// `@path` as Claude Code follows it from a file in `folder`.
pub(super) fn import_of(folder: &Path, target: &Path) -> String {
    let path = paths::relative(folder, target).replace(' ', "\\ ");
    let starts_well = path.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '.');
    format!("@{}{path}", if starts_well { "" } else { "./" })
}
