//! A topic file that no index line leads to, so Claude does not know that it exists.

use crate::checks::subject::Subject;
use crate::checks::{Check, Finding, Fix, Spot};
use crate::memory::MemoryIntent;
use crate::message;

pub const CHECK: Check = Check::project("memory-unindexed", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let findings = subject.folders.iter().flat_map(|folder| {
        let count = folder.unlisted().count();
        let has_room = folder
            .fill
            .as_ref()
            .is_none_or(|fill| fill.cut.is_none() && fill.lines + count <= fill.line_limit);
        folder.unlisted().map(move |topic| {
            let list = MemoryIntent::List { paths: vec![topic.path().to_owned()] };
            // A file in a subfolder such as `archive/` may have been taken off the index on purpose.
            let is_certain = has_room && !topic.name.contains('/');
            let finding = Spot::file(topic.path()).warning(message!("check-memory-unindexed"));
            let finding =
                finding.see(Spot::file(&folder.index.path), message!("proof-no-line-here"));
            finding.offer(Fix::new(message!("fix-add-index-line"), list).certain_if(is_certain))
        })
    });
    findings.collect()
}
