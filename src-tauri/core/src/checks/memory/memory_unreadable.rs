//! A topic file that cannot be read, or that is not UTF-8.

use crate::checks::subject::Subject;
use crate::checks::{Check, Finding, Spot};
use crate::message;

pub const CHECK: Check = Check::project("memory-unreadable", run);

fn run(subject: &Subject) -> Vec<Finding> {
    // The auto memory index is in the report, which has its own checks.
    let problems = subject
        .folders
        .iter()
        .flat_map(|folder| &folder.problems)
        .filter(|problem| subject.report.find(&problem.path).is_none());
    let unreadable =
        problems.map(|problem| Spot::file(&problem.path).error(problem.message.clone()));
    let garbled = subject.memories.iter().filter(|memory| !memory.topic.page.is_utf8);
    unreadable
        .chain(garbled.map(|memory| memory.text.whole().error(message!("check-not-utf8"))))
        .collect()
}
