//! A function that a sentence places in a file which no longer has it.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::mentions::{self, PathMention};
use crate::checks::subject::{PhraseKind, Subject, Text};
use crate::checks::words::{self, Doubt};
use crate::checks::{Check, Finding, Severity};
use crate::text::SIZE_LIMIT;
use crate::{message, paths};

pub const CHECK: Check = Check::project("stale-symbol", run);

const SOURCE_EXTENSIONS: &str = "js jsx mjs cjs ts tsx py rb go rs java kt swift c cc cpp h cs php sh lua vue svelte dart ex scala";

/// "`name()` in", before the path.
static BEFORE: LazyLock<Regex> = LazyLock::new(|| {
    words::pattern(
        r"(?: `([A-Za-z_][\w.]*)(\((?u:[^`])*\))?` | \b([A-Za-z_]\w*)(\(\)) ) \**
        (?: (?:\ (?:function|helper|method|hook|class))? (?:\ (?:is|lives))? (?:\ (?:defined|implemented|exported|declared))? \ \(?(?:in|from)\ 
          | \ \( | \ ?(?:函数|方法)?(?:定义)?(?:在|位于)\ ? ) `?$",
    )
});
/// "`:name`" or "exports `name()`", after the path.
static AFTER: LazyLock<Regex> = LazyLock::new(|| {
    words::pattern(
        r"^(?: (?:::?|\#)([A-Za-z_][\w.]*\w)(\(\))?
           | `?(?:\ (?:exports|defines|has|provides|contains)(?:\ (?:the|a))?(?:\ (?:function|helper|method))?\ |'s\ |\ ?(?:中的|里的|的|导出|定义了)\ ?) `([A-Za-z_][\w.]*)(\((?u:[^`])*\))?` )",
    )
});

fn run(subject: &Subject) -> Vec<Finding> {
    let texts = subject
        .about_code()
        .filter(|text| memchr::memchr2(b'`', b'/', text.prose().as_bytes()).is_some());
    texts
        .flat_map(|text| {
            mentions::paths(text)
                .into_iter()
                .filter_map(move |mention| judge(subject, text, &mention))
        })
        .collect()
}

fn judge(subject: &Subject, text: &Text, mention: &PathMention) -> Option<Finding> {
    let (_, extension) = mention.path.rsplit_once('.')?;
    if mention.kind == PhraseKind::Target
        || !SOURCE_EXTENSIONS.split(' ').any(|known| known == extension)
    {
        return None;
    }
    let (range, is_call) =
        symbol(text, &mention.range).filter(|_| !subject.is_echo(text, mention.range.start))?;
    let name = &text.written[range.clone()];
    let file =
        mention.resolve(subject, text).filter(|file| !subject.tree.is_ignored(file, false))?;
    let has_it = |file: &std::path::Path| {
        let code = subject.files.read_up_to(file, SIZE_LIMIT).map(String::from_utf8_lossy_owned);
        // A file that passes on another's exports need not spell them out.
        code.map_or(true, |code| {
            words::find_word(&code, name).next().is_some()
                || ["export *", "import *", "::*;"].iter().any(|all| code.contains(all))
        })
    };
    let namesakes = || {
        subject
            .tree
            .named(paths::name(&file))
            .into_iter()
            .filter(|item| item.path.ends_with(&*mention.path))
    };
    let doubt = words::doubt(text, &range);
    if has_it(&file) || namesakes().any(|item| has_it(&item.path)) || doubt >= Doubt::Strong {
        return None;
    }
    let is_name = is_call || name.contains('_') || name.chars().skip(1).any(char::is_uppercase);
    let severity = if is_call && doubt == Doubt::None { Severity::Warning } else { Severity::Hint };
    let finding =
        text.at(range).finding(severity, message!("check-stale-symbol", name = name, file = file));
    is_name.then(|| finding.because(message!("proof-word-absent", name = name, path = file)))
}

/// The last part of the name that the sentence ties to the path, and whether it is written as a call.
fn symbol(text: &Text, path: &Range<usize>) -> Option<(Range<usize>, bool)> {
    let (before, after) = text.around(path);
    let (found, offset) = AFTER
        .captures(after)
        .map(|found| (found, path.end))
        .or_else(|| Some((BEFORE.captures(before)?, path.start - before.len())))?;
    let name = found.get(1).or(found.get(3))?;
    let last = name.as_str().rsplit('.').next()?;
    let is_line_anchor =
        last.strip_prefix('L').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let end = offset + name.end();
    (last.len() > 2 && !is_line_anchor)
        .then(|| (end - last.len()..end, found.get(2).or(found.get(4)).is_some()))
}
