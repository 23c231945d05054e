//! What looks like a key or a password, in a file that the whole team gets.

use crate::checks::subject::Subject;
use crate::checks::{Check, Finding, Spot, words};
use crate::message;
use crate::rules::private;

pub const CHECK: Check = Check::project("secret-in-text", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let findings = subject.shared().filter(|text| may_hold_one(text.written)).flat_map(|text| {
        let secrets = private::secrets(text.written)
            .into_iter()
            .filter(|found| !words::is_example(text, &found.range));
        secrets.map(|found| {
            Spot::unquoted(text.path, found.line)
                .hint(message!("check-secret-in-text", start = found.masked(text.written)))
        })
    });
    findings.collect()
}

/// Spares most files the search: a key or a password has a digit next to a letter.
fn may_hold_one(text: &str) -> bool {
    let is_mixed = |pair: &[u8]| {
        (pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic())
            || (pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
    };
    text.as_bytes().windows(2).any(is_mixed)
}
