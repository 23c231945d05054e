//! Text that Claude never sees, or frontmatter that it does, because of where a `---` stands.

use crate::checks::subject::Subject;
use crate::checks::{Check, Finding};
use crate::text::Quirk;
use crate::{Reason, Verdict, message};

pub const CHECK: Check = Check::project("text-dropped", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let findings = subject.quirks().filter_map(|(text, quirk)| {
        let is_read = text.verdict != Verdict::NotLoaded || text.entry?.reason == Reason::Empty;
        match quirk {
            // An imported YAML file starts with `---` as a matter of course.
            _ if !is_read || !text.is_markdown() => None,
            Quirk::TextTakenAsFrontmatter { line } => {
                let first = text.line_range(1);
                let fix = text.rewrite(message!("fix-keep-text"), first.clone(), "***");
                Some(text.at(first).error(message!("check-text-dropped", line = *line)).offer(fix))
            }
            Quirk::FrontmatterEndsMidLine { line } => {
                Some(text.line(*line).warning(message!("check-frontmatter-ends-early")))
            }
            _ => None,
        }
    });
    findings.collect()
}
