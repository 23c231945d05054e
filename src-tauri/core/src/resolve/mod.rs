//! Works out what loads.

use std::path::{Path, PathBuf};

use crate::report::{Explanation, FileRead};
use crate::{Report, Workspace};

pub(crate) fn report(_: &Workspace) -> Report {
    Report::default()
}

pub(crate) fn reads(_: &Workspace, _: &[PathBuf]) -> Vec<FileRead> {
    Vec::new()
}

pub(crate) fn why(_: &Workspace, _: &Path) -> Explanation {
    todo!()
}
