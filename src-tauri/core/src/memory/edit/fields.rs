//! Sets one frontmatter key and leaves every other byte alone.

use super::pages::spliced;
use crate::memory::MemoryType;
use crate::memory::frontmatter::{self, METADATA};
use crate::memory::page::indent;
use crate::rules::edit::{Splice, next_line};

/// A whole topic file, as current releases of Claude Code write it.
pub fn topic_text(name: &str, description: &str, memory_type: MemoryType, body: &str) -> String {
    let (name, description, memory_type) =
        (frontmatter::encode(name), frontmatter::encode(description), memory_type.name());
    format!(
        "---\nname: {name}\ndescription: {description}\n{METADATA}:\n  type: {memory_type}\n---\n\n{body}\n"
    )
}

/// Sets a top-level key.
pub fn with_value(text: &str, key: &str, value: &str) -> String {
    let value = format!(" {}", frontmatter::encode(value));
    match frontmatter::fields(text).into_iter().find(|field| field.key == key && !field.nested) {
        Some(field) => spliced(text, vec![Splice::new(field.value, value)]),
        None => with_lines(text, false, &format!("{key}:{value}")),
    }
}

/// Sets the type wherever the file keeps it.
pub fn with_type(text: &str, memory_type: MemoryType) -> String {
    let name = memory_type.name();
    let replace = |value: std::ops::Range<usize>| {
        let length = text[value.clone()].find(" #").unwrap_or(value.len());
        Splice::new(value.start..value.start + length, format!(" {name}"))
    };
    match Vec::from_iter(
        frontmatter::values_of(text, &frontmatter::fields(text), "type").into_iter().map(replace),
    ) {
        splices if splices.is_empty() => with_lines(text, true, &format!("type: {name}")),
        splices => spliced(text, splices),
    }
}

/// Adds a key's unindented lines at the top level or under `metadata`.
pub fn with_lines(text: &str, nested: bool, lines: &str) -> String {
    let fields = frontmatter::fields(text);
    let indented =
        |by: &str| lines.lines().map(|line| format!("{by}{line}")).collect::<Vec<_>>().join("\n");
    let metadata = fields.iter().find(|field| field.key == METADATA && !field.nested);
    let (at, lines) = match (nested, metadata, fields.iter().rfind(|field| field.nested)) {
        (true, _, Some(last)) => {
            (Some(last.lines.end), indented(indent(&text[last.lines.clone()])))
        }
        (true, Some(empty), _) if text[empty.value.clone()].trim().is_empty() => {
            (Some(empty.lines.end), indented("  "))
        }
        (true, None, _) => (None, format!("{METADATA}:\n{}", indented("  "))),
        _ => (None, indented("")),
    };
    let splice = match frontmatter::bounds(text) {
        Some((yaml, _)) => Splice::lines(at.map_or(yaml.end, |end| next_line(text, end)), &lines),
        None => Splice::lines(frontmatter::body_start(text), &format!("---\n{lines}\n---\n")),
    };
    spliced(text, vec![splice])
}

/// `text` with one more paragraph at its end.
pub fn with_paragraph(text: &str, paragraph: &str) -> String {
    spliced(text, vec![Splice::block(text.len(), &paragraph.replace("\r\n", "\n"))])
}
