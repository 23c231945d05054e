//! A memory that holds only what the code or git history already tells.

use std::sync::LazyLock;

use regex::Regex;

use crate::checks::subject::{Memory, Subject};
use crate::checks::{Check, Finding, words};
use crate::message;

pub const CHECK: Check = Check::project("memory-derivable", run);

static FROM_CODE: LazyLock<Regex> = LazyLock::new(|| {
    words::pattern(
        r"(?i)\b(?:lives?|located|defined|implemented|found|is|are)\ (?:in|under|at)\ `?[\w.-]+/
        | ^[[:punct:]\ ]*`?[\w.-]+/[\w./-]*`?\ *(?:contains|holds|has|is\ where|—|-|:) | (?:├|└)─
        | \b(?:project|repo|repository|codebase|app)\ (?:uses|is\ (?:written|built)\ (?:in|with|on))\b
        | (?:位于|定义在|放在)\ ?`?[\w.-]+/ | 项目(?:使用|采用|基于)",
    )
});
static FROM_HISTORY: LazyLock<Regex> = LazyLock::new(|| {
    words::pattern(
        r"(?i)\bcommit\ `?[0-9a-f]{7,40}\b | ^[[:punct:]\ ]*`?[0-9a-f]{7,12}`?\ | \b(?:merged|landed|shipped|added|renamed|refactored)\b(?u:.)*\b(?:PR|pull\ request)\ \#?\d | 提交\ ?`?[0-9a-f]{7}",
    )
});
/// A reason or an instruction is what no file can tell.
static ADDS_SOMETHING: LazyLock<Regex> = LazyLock::new(|| {
    words::pattern(
        r"(?i)\b(?:why|because|so\ that|reason|never|always|must|don't|do\ not|not|avoid|prefers?|should|instead|but)\b|因为|原因|不要|必须|禁止|应该",
    )
});

fn run(subject: &Subject) -> Vec<Finding> {
    subject.memories.iter().filter_map(judge).collect()
}

fn judge(memory: &Memory) -> Option<Finding> {
    let body = memory.topic.body();
    if memory.is_about_the_user() || body.contains("**Why") || ADDS_SOMETHING.is_match(body) {
        return None;
    }
    let lines = body.lines().filter(|line| !line.starts_with(['#', '`']) || line.contains('/'));
    let statements: Vec<&str> = lines
        .flat_map(|line| line.split(". "))
        .flat_map(|line| line.split('。'))
        .filter(|part| part.contains(char::is_alphanumeric))
        .collect();
    let told_by =
        |pattern: &Regex| statements.iter().filter(|statement| pattern.is_match(statement)).count();
    let (code, history) = (told_by(&FROM_CODE), told_by(&FROM_HISTORY));
    let id = if history > code { "check-memory-from-history" } else { "check-memory-from-code" };
    let is_nearly_all = !statements.is_empty() && (code + history) * 4 >= statements.len() * 3;
    is_nearly_all.then(|| {
        memory
            .fact()
            .hint(message!(id))
            .because(message!("proof-no-reason"))
            .offer(memory.deletion())
    })
}
