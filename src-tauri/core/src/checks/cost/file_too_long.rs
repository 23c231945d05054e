//! An instruction file over the 200 lines that Claude Code's documentation recommends.

use crate::checks::subject::Subject;
use crate::checks::{Check, Finding, Severity};
use crate::text::line_at;
use crate::{Verdict, message};

pub const CHECK: Check = Check::project("file-too-long", run);

const LINE_LIMIT: usize = 200;

fn run(subject: &Subject) -> Vec<Finding> {
    let findings = subject.instructions().filter_map(|text| {
        let entry = text.entry.filter(|entry| entry.lines > LINE_LIMIT)?;
        // Frontmatter and comments cost nothing.
        let lines = line_at(entry.text(), entry.text().len());
        let severity =
            if text.verdict == Verdict::Launch { Severity::Warning } else { Severity::Hint };
        let message = message!("check-file-too-long", lines = lines, limit = LINE_LIMIT);
        let cost = message!("proof-tokens", tokens = entry.tokens);
        (lines > LINE_LIMIT).then(|| text.whole().finding(severity, message).because(cost))
    });
    findings.collect()
}
