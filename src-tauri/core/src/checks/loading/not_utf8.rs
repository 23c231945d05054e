//! A file in UTF-16, GBK or another encoding that reaches Claude as garbage.

use crate::checks::subject::Subject;
use crate::checks::{Check, Finding, Spot};
use crate::text::Quirk;
use crate::{Verdict, message};

pub const CHECK: Check = Check::project("not-utf8", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let findings = subject.quirks().filter_map(|(text, quirk)| match quirk {
        Quirk::NotUtf8 { line } if text.verdict != Verdict::NotLoaded => {
            let id = if text.written.contains('\0') { "check-utf16" } else { "check-not-utf8" };
            Some(Spot::unquoted(text.path, *line).error(message!(id)))
        }
        _ => None,
    });
    findings.collect()
}
