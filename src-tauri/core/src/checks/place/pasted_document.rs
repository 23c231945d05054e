//! A whole document kept as a memory, where only one person's Claude can find it.

use std::path::Path;

use crate::change::Draft;
use crate::checks::subject::Subject;
use crate::checks::{Check, ChecksIntent, Finding, Fix};
use crate::memory::Topic;

use crate::text::tokens;
use crate::{Result, message, paths};

pub const CHECK: Check = Check::project("pasted-document", run);

/// A memory is one fact. With headings it is a document from here on, and without at twice this.
const DOCUMENT_TOKENS: usize = 750;
const REASON_LABELS: [&str; 4] = ["**Why", "**How to apply", "**原因", "**为什么"];

fn run(subject: &Subject) -> Vec<Finding> {
    let long = subject.memories.iter().filter(|memory| memory.topic.body().len() > DOCUMENT_TOKENS);
    let findings = long.filter_map(|memory| {
        let (tokens, headings) =
            (tokens::estimate(memory.topic.body()), memory.text.document().sections.len());
        if tokens < DOCUMENT_TOKENS * if headings >= 3 { 1 } else { 2 } {
            return None;
        }
        let names = (1..).map(|copy| {
            if copy == 1 {
                format!("{}.md", memory.topic.stem())
            } else {
                format!("{}-{copy}.md", memory.topic.stem())
            }
        });
        let document = names
            .map(|name| subject.tree.root.join("docs").join(name))
            .find(|path| !subject.files.exists(path))?;
        let fix = Fix::new(
            message!("fix-move-to-docs"),
            ChecksIntent::MoveToDocs { memory: memory.text.path.to_owned(), document },
        );
        let finding = memory.text.whole().hint(message!("check-pasted-document"));
        Some(
            finding
                .because(message!("proof-size", tokens = tokens, headings = headings))
                .offer(fix),
        )
    });
    findings.collect()
}

/// The memory keeps its frontmatter and its reason, and says where the rest went.
pub fn move_to_docs(draft: &mut Draft, memory: &Path, document: &Path) -> Result<()> {
    if draft.exists(document) {
        return Err(message!("changes-name-taken", path = document).into());
    }
    let text = draft.read_existing(memory)?;
    let topic = Topic::parse(memory, &text);
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let gap = line_end.repeat(2);
    let is_reason = |paragraph: &&str| {
        REASON_LABELS.iter().any(|label| paragraph.trim_start().starts_with(label))
    };
    let (reasons, rest): (Vec<&str>, Vec<&str>) = topic.body().split(&gap).partition(is_reason);
    let place = paths::relative(paths::parent(paths::parent(document)), document);
    let is_chinese = topic.body().chars().filter(|c| ('\u{4e00}'..='\u{9fff}').contains(c)).count()
        * 5
        > topic.body().chars().count();
    let pointer = if is_chinese {
        format!("全文见 `{place}`。")
    } else {
        format!("For the full text, read `{place}`.")
    };
    let kept = [pointer.as_str()].into_iter().chain(reasons).collect::<Vec<_>>().join(&gap);
    draft.write(document, rest.join(&gap) + line_end)?;
    draft.write(
        memory,
        format!(
            "{}{kept}{line_end}",
            &text[..text.len() - text[topic.page.body..].trim_start().len()]
        ),
    )
}
