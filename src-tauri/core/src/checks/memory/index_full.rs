//! A memory index that is over a limit, so that Claude loses its newest lines, or nearly so.

use crate::checks::subject::{Subject, Text};
use crate::checks::{Check, Finding, Fix};
use crate::memory::{Folder, MemoryIntent};
use crate::message;

pub const CHECK: Check = Check::project("index-full", run);

const NEARLY_FULL_PERCENT: usize = 95;

fn run(subject: &Subject) -> Vec<Finding> {
    subject.folders.iter().filter_map(judge).collect()
}

fn judge(folder: &Folder) -> Option<Finding> {
    let (fill, text) = (folder.fill.as_ref()?, Text::of_page(&folder.index));
    let percent = (100 * fill.lines / fill.line_limit).max(100 * fill.units / fill.unit_limit);
    let finding = match fill.cut {
        Some(cut) => {
            let lost = folder
                .index
                .text
                .lines()
                .skip(cut.line - 1)
                .filter(|line| !line.trim().is_empty())
                .count();
            let shrink = MemoryIntent::Shrink { folder: folder.path.clone() };
            text.line(cut.line)
                .error(message!("check-index-full", count = lost))
                .offer(Fix::new(message!("fix-shrink-index"), shrink))
        }
        None if percent >= NEARLY_FULL_PERCENT => {
            text.whole().hint(message!("check-index-nearly-full", percent = percent))
        }
        None => return None,
    };
    let measures = message!(
        "proof-index-fill",
        lines = fill.lines,
        line_limit = fill.line_limit,
        units = fill.units,
        unit_limit = fill.unit_limit
    );
    Some(finding.because(measures))
}
