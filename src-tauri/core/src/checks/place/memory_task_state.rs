//! A memory of where one task stood, which is soon untrue.

use std::sync::LazyLock;

use regex::Regex;

use crate::checks::subject::{PhraseKind, Subject};
use crate::checks::{Check, Finding, words};
use crate::message;

pub const CHECK: Check = Check::project("memory-task-state", run);

static STATE: LazyLock<Regex> = LazyLock::new(|| {
    words::pattern(
        r"(?i)\b(?: currently\ (?:working\ on|debugging|implementing|refactoring|fixing) | (?:work|status[[:punct:]\ ]+)\ in\ progress | in\ progress: | (?m:^)working\ on | \d\ (?:\w+\ )?done | left\ off | halfway\ through
                  | next\ steps?\**: | still\ (?:need|have)\ to | current\ task | (?:todo|wip|remaining)\**: )
        | -\ \[\ \] | 正在(?:做|处理|修复|开发|调试|重构) | 进行中 | 下一步(?::|：) | 待办 | 当前任务 | 当前进度",
    )
});

fn run(subject: &Subject) -> Vec<Finding> {
    let findings =
        subject.memories.iter().filter(|memory| !memory.is_about_the_user()).filter_map(|memory| {
            let text = &memory.text;
            let mut places = STATE
                .find_iter(text.prose())
                .map(|found| text.body + found.start()..text.body + found.end());
            let range = places.find(|range| {
                text.phrase_at(range.end - 1).is_none_or(|phrase| phrase.kind == PhraseKind::Prose)
            })?;
            Some(text.at(range).hint(message!("check-memory-task-state")).offer(memory.deletion()))
        });
    findings.collect()
}
