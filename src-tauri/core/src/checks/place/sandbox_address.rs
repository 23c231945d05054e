//! The address of one person's sandbox, in a file that the whole team gets.

use std::sync::LazyLock;

use regex::Regex;

use crate::checks::subject::Subject;
use crate::checks::{Check, Finding, Severity, words};
use crate::message;

pub const CHECK: Check = Check::project("sandbox-address", run);

static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    words::pattern(
        r"(?:https?://[\w.-]+|\blocalhost:\d+|\b(?:192\.168|10\.\d+)\.\d+\.\d+)(?::\d+)?",
    )
});
static MINE: LazyLock<Regex> = LazyLock::new(|| {
    words::pattern(
        r"(?i)\bmy\ (?:\w+\ )?(?:sandbox|server|box|machine|laptop|instance|environment|tunnel|vm)\b|我的(?:沙箱|沙盒|测试|开发|本地|机器)",
    )
});

/// Hosts that give each person, or each run, a name of their own.
const TUNNELS: [&str; 6] =
    [".ngrok.io", ".ngrok-free.app", ".ngrok.app", ".trycloudflare.com", ".loca.lt", ".ts.net"];

fn run(subject: &Subject) -> Vec<Finding> {
    let findings = subject
        .shared()
        .filter(|text| text.prose().contains(':') || text.prose().contains("192.168"))
        .flat_map(|text| {
            ADDRESS.find_iter(text.prose()).filter_map(move |found| {
                let address = found.as_str().trim_end_matches('.');
                let range = text.body + found.start()..text.body + found.start() + address.len();
                let (before, after) = words::sentence(text, &range);
                // Everybody's development server is on localhost, so that takes a "my".
                let is_claimed = MINE.is_match(before) || MINE.is_match(after);
                let is_private = ["192.168.", "-sandbox.", "/sandbox-"]
                    .iter()
                    .any(|part| address.contains(part))
                    || TUNNELS.iter().any(|tunnel| address.contains(tunnel));
                if !(is_claimed || is_private)
                    || text.phrase_at(range.start).is_none()
                    || words::is_example(text, &range)
                {
                    return None;
                }
                let severity = if is_claimed { Severity::Warning } else { Severity::Hint };
                let finding = text
                    .at(range.clone())
                    .finding(severity, message!("check-sandbox-address", address = address));
                Some(finding.offer(text.move_to_local(&subject.workspace.start, range.start)))
            })
        });
    findings.collect()
}
