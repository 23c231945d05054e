//! Reads and writes a folder's files through a draft.

use std::path::Path;

use crate::change::Draft;
use crate::memory::{Folder, Page};
use crate::rules::edit::{Splice, Spliced};
use crate::{Result, message};

/// The folder as the draft has it so far.
pub fn open(draft: &Draft, path: &Path) -> Result<Folder> {
    let folder = Folder::read(&draft.workspace(), path);
    if let Some(problem) = folder.problems.iter().find(|problem| problem.path == folder.index.path)
    {
        return Err(problem.message.clone().into());
    }
    // No link can be found in UTF-16, so such an index could not be kept in step.
    if folder.index.text.contains('\0') {
        readable(draft, &folder.index)?;
    }
    rely_on(draft, &folder.index)?;
    Ok(folder)
}

/// Ties the plan to the text that `page` was read from, so that a later write is never lost.
pub fn rely_on(draft: &Draft, page: &Page) -> Result<()> {
    if page.is_utf8 && draft.read(&page.path)? != page.text {
        return Err(message!("memory-error-changed", path = page.path).into());
    }
    Ok(())
}

/// Refuses a page whose text could only be copied with replacements.
pub fn readable<'a>(draft: &Draft, page: &'a Page) -> Result<&'a Page> {
    rely_on(draft, page)?;
    draft.read(&page.path).map(|_| page)
}

pub fn save(draft: &mut Draft, page: &Page, text: &str) -> Result<()> {
    if text == page.text {
        return Ok(());
    }
    rely_on(draft, page)?;
    draft.write(&page.path, text)
}

pub fn splice(draft: &mut Draft, page: &Page, splices: Vec<Splice>) -> Result<()> {
    if splices.is_empty() { Ok(()) } else { save(draft, page, &spliced(&page.text, splices)) }
}

pub fn spliced(text: &str, splices: Vec<Splice>) -> String {
    Spliced::new(text, splices).text
}

/// Whether a topic is a link to a file outside its folder.
pub fn lies_outside(draft: &Draft, folder: &Folder, page: &Page) -> bool {
    let files = &draft.original().files;
    page.path != folder.index.path
        && !files.real_path(&page.path).starts_with(files.real_path(&folder.path))
}
