//! A memory of how one bug was fixed. The fix is in the code, and its story in the commit.

use std::sync::LazyLock;

use regex::Regex;

use crate::checks::subject::Subject;
use crate::checks::{Check, Finding, words};
use crate::message;

pub const CHECK: Check = Check::project("memory-debugging-recipe", run);

static CURE: LazyLock<Regex> = LazyLock::new(|| {
    words::pattern(
        r"(?i)\b(?:fixed\ (?:it\ |this\ )?by|the\ fix\ (?:was|is)|(?:solved|resolved)\ by|to\ fix\b|(?:fix|solution)\**:)|解决方法|解决办法|解决方案|修复方法|已修复",
    )
});
static FAULT: LazyLock<Regex> = LazyLock::new(|| {
    words::pattern(
        r"(?i)error|exception|\b(?:bug|flaky|broken|hangs?|crash\w*|traceback|root\ cause|symptom|fail\w*|threw|panic\w*)\b|报错|错误|崩溃|异常|根因",
    )
});

fn run(subject: &Subject) -> Vec<Finding> {
    let findings =
        subject.memories.iter().filter(|memory| !memory.is_about_the_user()).filter_map(|memory| {
            let text = &memory.text;
            let cure = CURE.find(text.prose())?;
            let fault = FAULT.find(text.prose())?;
            let finding = text
                .at(text.body + cure.start()..text.body + cure.end())
                .hint(message!("check-memory-debugging-recipe"));
            Some(
                finding
                    .because(message!(
                        "proof-words",
                        words = [fault.as_str(), cure.as_str()].join(", ")
                    ))
                    .offer(memory.deletion()),
            )
        });
    findings.collect()
}
