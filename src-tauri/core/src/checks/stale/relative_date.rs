//! "Next Tuesday" in a memory, which Claude will read on some other day.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::checks::subject::{PhraseKind, Subject, Text};
use crate::checks::{Check, Finding, Fix, Severity, words};
use crate::message;

pub const CHECK: Check = Check::project("relative-date", run);

static RELATIVE: LazyLock<Regex> = LazyLock::new(|| {
    words::pattern(
        r"(?i: \b(?: (?:next|last|this(?:\ coming)?)\ (?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|week(?:end)?|month|quarter|sprint|year)
                   | tomorrow|yesterday|tonight | (?:days?|weeks?|months?)\ (?:ago|from\ now)
                   | in\ (?:\d+|a|a\ few|two|three|four)\ (?:day|week|month)s? | (?:by|until|due)\ (?:mon|tues|wednes|thurs|fri)day | today )\b )
        | (?:\d|两|三|几)\ ?(?:天|周|个月)(?:后|前) | 今天
        | (?:下|上|本|这)(?:个)?(?:周|星期|礼拜)(?:一|二|三|四|五|六|日|天|末)? | (?:下|上|这)个(?:月|季度) | 本月底 | 明天|后天|昨天|前天|明年|去年",
    )
});
static ABSOLUTE: LazyLock<Regex> = LazyLock::new(|| {
    words::pattern(
        r"\b20\d\d\b|\d\ ?月|\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?\ \d",
    )
});

fn run(subject: &Subject) -> Vec<Finding> {
    let findings = subject.remembered().flat_map(|text| {
        RELATIVE.find_iter(text.prose()).filter_map(move |found| {
            judge(subject, text, text.body + found.start()..text.body + found.end())
        })
    });
    findings.collect()
}

fn judge(subject: &Subject, text: &Text, range: Range<usize>) -> Option<Finding> {
    let written = &text.written[range.clone()];
    let (before, after) = words::sentence(text, &range);
    // "The next week" and "yesterday's data" count from no fixed day, and "以上周期" holds no week.
    let is_no_date = before
        .ends_with(['"', '“', '「', '\'', '以', '之', '加', '样', '版', '脚', '文'])
        || before.to_lowercase().ends_with("the ")
        || after.starts_with(['\'', '’', '期', '围', '边']);
    let is_dated = ABSOLUTE.is_match(before) || ABSOLUTE.is_match(after);
    if is_no_date
        || is_dated
        || text.phrase_at(range.start)?.kind != PhraseKind::Prose
        || subject.is_echo(text, range.start)
    {
        return None;
    }
    // "Expires in 30 days" and "reports are due Friday" hold on any day.
    let may_be_general = ["in ", "by ", "until ", "due ", "today", "今天"]
        .iter()
        .any(|start| written.to_lowercase().starts_with(start))
        || written.ends_with(['后', '前']);
    let severity = if may_be_general { Severity::Hint } else { Severity::Warning };
    let finding =
        text.at(range.clone()).finding(severity, message!("check-relative-date", text = written));
    let modified = subject
        .files
        .stat(text.path)
        .ok()
        .and_then(|stat| jiff::Timestamp::try_from(stat.modified?).ok());
    let Some(day) = modified
        .map(|time| time.to_zoned_datetime(jiff::tz::TimeZone::system()).date().to_string())
    else {
        return Some(finding);
    };
    // The day that was meant is a guess; the day of writing lets Claude work it out.
    let dated = if written.is_ascii() {
        format!("{written} (as of {day})")
    } else {
        format!("{written}（写于 {day}）")
    };
    let fix = subject.correct(text, range, &dated);
    Some(
        finding
            .because(message!("proof-last-changed", day = day))
            .offer(Fix { label: message!("fix-add-date"), ..fix }),
    )
}
