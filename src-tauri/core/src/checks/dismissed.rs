//! The hints that the user never wants to see again, kept in the data folder.

use std::collections::BTreeSet;

use crate::{Result, Workspace};

const DOCUMENT: &str = "dismissed-hints.json";

pub type Ids = BTreeSet<String>;

/// A list that cannot be read hides nothing.
pub(super) fn read(workspace: &Workspace) -> Ids {
    workspace.store().read(DOCUMENT).unwrap_or_default()
}

/// Dismisses the findings with these ids, or brings them back. Only hints are ever hidden.
pub fn set(workspace: &Workspace, ids: &[String], is_dismissed: bool) -> Result<()> {
    let store = workspace.store();
    let mut dismissed: Ids = store.read(DOCUMENT)?;
    for id in ids {
        if is_dismissed {
            dismissed.insert(id.clone());
        } else {
            dismissed.remove(id);
        }
    }
    store.write(DOCUMENT, &dismissed)
}
