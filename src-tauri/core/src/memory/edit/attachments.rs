//! The files of a memory folder that are not Markdown, such as an image that a topic shows.

use std::path::{Path, PathBuf};

use foldhash::HashMap;

use crate::change::{Draft, Guard, Level};
use crate::memory::Folder;
use crate::memory::walk::attachment_files;
use crate::text::SIZE_LIMIT;
use crate::{Result, message, paths};

/// The new path of each file, by its old one.
pub type Moved = HashMap<PathBuf, PathBuf>;

/// Moves each that the guard allows and whose name is free, and warns of all else that stays.
pub fn move_all(draft: &mut Draft, from: &Folder, to: &Path) -> Result<Moved> {
    let (files, guard) = (draft.original().files.clone(), Guard::new(draft.original()));
    let mut moved = Moved::default();
    let mut left = Vec::from_iter(from.problems.iter().map(|problem| problem.path.clone()));
    for (inside, old) in attachment_files(&files, &from.path) {
        let new = paths::absolute(to, inside);
        let may_move = [&old, &new].iter().all(|path| guard.allows_attachment(path));
        let bytes = may_move.then(|| files.read_up_to(&old, SIZE_LIMIT).ok()).flatten();
        if bytes.is_some()
            && (!draft.exists(&new) || files.read_up_to(&new, SIZE_LIMIT).ok() == bytes)
        {
            draft.move_attachment(&old, &new)?;
            moved.insert(old, new);
        } else {
            left.push(old);
        }
    }
    if let Some(path) = left.first() {
        let note = message!("memory-note-left-behind", count = left.len(), path = path);
        draft.note(Level::Warning, note);
    }
    Ok(moved)
}
