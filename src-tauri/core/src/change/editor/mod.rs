//! A file in the editor. The editor sees `\n` line ends and no BOM; saving puts the file's own back.

mod assist;
mod paths_form;
mod unsaved;

use std::path::{Path, PathBuf};

use serde::Serialize;
use ts_rs::TS;

use super::lines::Lines;
use super::{Content, Draft, Guard, Plan, disk, merge};

use crate::{FileKind, Message, Result, Workspace, message, rules};
pub use assist::{ImportMark, Outline, complete, outline};
pub use paths_form::with_patterns;
pub use unsaved::{Unsaved, UnsavedTexts};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "EditorFile")]
pub struct OpenFile {
    pub real_path: PathBuf,
    pub exists: bool,
    pub text: String,
    /// Names what is on the disk, for [`super::ChangesIntent::Save`].
    pub version: String,
    /// Why it cannot be saved.
    pub locked: Option<Message>,
    /// Whether it is a rule, which `paths` can limit.
    pub takes_paths: bool,
}

pub fn open(workspace: &Workspace, path: &Path) -> Result<OpenFile> {
    let (files, guard) = (&workspace.files, Guard::new(workspace));
    guard.check_read(path)?;
    let real_path = files.real_path(path);

    let content = Content::read(files, &real_path)?;
    let bytes = content.bytes().unwrap_or_default();
    // A managed file can be edited all the same: saving then gives a patch for the administrator.
    let is_read_only = !disk::can_put(files, &real_path, &content)
        && !path.starts_with(&workspace.host.managed_dir);
    let locked = match content {
        Content::Link(_) => return Err(message!("changes-link-loop", path = path).into()),
        Content::Bytes(_) => Some(message!("changes-not-utf8", path = path)),
        _ if is_read_only => Some(message!("changes-read-only", path = real_path)),
        _ => guard.check_write(path).err().map(|error| error.message),
    };
    let written = String::from_utf8_lossy(&bytes);
    let reported_as_rule =
        workspace.report().find(path).is_some_and(|(_, entry)| entry.kind == FileKind::Rule);
    Ok(OpenFile {
        real_path,
        exists: content.exists(),
        text: plain(&written),
        version: version(&written),
        locked,
        takes_paths: reported_as_rule
            || path.ancestors().any(|folder| folder.ends_with(".claude/rules")),
    })
}

/// The text typed over `base` with an outside edit joined in, or `None` where the two overlap.
pub fn join(base: &str, typed: &str, outside: &str) -> Option<String> {
    merge::merge_rules(base, typed, outside).ok()
}

pub(super) fn plan_save(
    workspace: &Workspace,
    path: &Path,
    opened: &str,
    typed: &str,
) -> Result<Plan> {
    Guard::new(workspace).check_read(path)?;
    let mut draft = Draft::new(workspace, message!("editor-save-title", path = path));
    let written = draft.read(path)?;
    if version(&written) != opened {
        return Err(message!("changes-conflict", path = path).into());
    }
    draft.write(path, splice(&written, typed))?;
    rules::keep_private(&mut draft, path)?;
    draft.set_verb(message!("editor-save"));
    Ok(draft.finish())
}

fn version(written: &str) -> String {
    blake3::hash(written.as_bytes()).to_string()
}

fn plain(written: &str) -> String {
    written.trim_prefix(crate::text::BOM).replace("\r\n", "\n")
}

/// `typed` with the BOM of `written`. Each line that stays or is reworded keeps its own end.
fn splice(written: &str, typed: &str) -> String {
    let old = Lines::split(written);
    let texts = Vec::from_iter(typed.split_terminator('\n'));
    let mut new = Lines { bom: old.bom, ends: vec![""; texts.len()], texts };
    let (mut old_at, mut new_at) = (0, 0);
    for op in old.compare(&new) {
        let paired = op.old_range().len().min(op.new_range().len());
        new.ends[new_at..new_at + paired].copy_from_slice(&old.ends[old_at..old_at + paired]);
        (old_at, new_at) = (old_at + op.old_range().len(), new_at + op.new_range().len());
    }
    new.join(old.usual_end().unwrap_or("\n"), !typed.ends_with('\n'))
}

#[cfg(test)]
mod tests {
    use super::{plain, splice};

    #[test]
    fn saving_keeps_the_bom_and_each_line_end() {
        let written = "\u{feff}a\r\nb\nc\r\nd";
        assert_eq!(plain(written), "a\nb\nc\nd");
        assert_eq!(splice(written, "a\nB\nc\nnew\nd"), "\u{feff}a\r\nB\nc\r\nnew\r\nd");
        assert_eq!(splice(written, "a\nb\nc\nd\ne\n"), "\u{feff}a\r\nb\nc\r\nd\r\ne\r\n");
        assert_eq!(splice(written, ""), "\u{feff}");
    }

    #[test]
    fn saving_what_was_opened_changes_nothing() {
        for written in ["", "\n", "a\r\r\nb\rc", "\u{feff}\u{feff}a\r\n\n", "a\r"] {
            assert_eq!(splice(written, &plain(written)), written);
        }
    }
}
