//! `paths` in a CLAUDE.md, or in a file that one imports. Only rules obey it.

use crate::checks::subject::Subject;
use crate::checks::{Check, Finding};
use crate::text::Quirk;
use crate::{Scope, Verdict, message};

pub const CHECK: Check = Check::project("paths-ignored", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let findings = subject.quirks().filter_map(|(text, quirk)| match quirk {
        Quirk::PathsIgnored { line }
            if text.verdict != Verdict::NotLoaded && text.scope != Scope::Auto =>
        {
            Some(text.line(*line).warning(message!("check-paths-ignored")))
        }
        _ => None,
    });
    findings.collect()
}
