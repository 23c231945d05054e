//! A topic's frontmatter, read and changed line by line. That keeps unknown keys and comments,
//! copes with what is not quite YAML, and is far quicker than a parser.

use std::borrow::Cow;
use std::ops::Range;

use super::page::indent;
use crate::text::BOM;

/// A longer value is shown as written and not given to the YAML parser.
const VALUE_LIMIT: usize = 4096;
pub(super) const METADATA: &str = "metadata";

/// A key at the top level or directly under `metadata`.
pub(super) struct Field<'a> {
    pub key: &'a str,
    pub nested: bool,
    /// From the start of its line to the end of its value.
    pub lines: Range<usize>,
    /// All that follows the colon.
    pub value: Range<usize>,
}

/// The lines between the two `---`, and where the text after them begins.
pub(super) fn bounds(text: &str) -> Option<(Range<usize>, usize)> {
    let mut lines = text.split_inclusive('\n');
    let start =
        lines.next().filter(|first| first.trim_start_matches(BOM).trim_end() == "---")?.len();
    let mut end = start;
    for line in lines {
        if line.trim_end() == "---" {
            return Some((start..end, end + line.len()));
        }
        end += line.len();
    }
    None
}

pub(super) fn body_start(text: &str) -> usize {
    bounds(text).map_or(if text.starts_with(BOM) { BOM.len() } else { 0 }, |(_, body)| body)
}

pub(super) fn fields(text: &str) -> Vec<Field<'_>> {
    let yaml = bounds(text).map_or(0..0, |(yaml, _)| yaml);
    let mut found: Vec<Field> = Vec::new();
    let (mut start, mut in_metadata, mut nested_depth) = (yaml.start, false, None);
    for line in text[yaml].split_inclusive('\n') {
        let (at, depth, content) = (start, indent(line).len(), line.trim());
        let end = at + line.trim_end().len();
        start += line.len();
        if content.is_empty() || content.starts_with('#') {
            continue;
        }
        let nested = depth > 0 && in_metadata && depth <= *nested_depth.get_or_insert(depth);
        match content
            .split_once(':')
            .filter(|_| (depth == 0 || nested) && !content.starts_with("- "))
        {
            Some((key, value)) => {
                in_metadata = nested || (key == METADATA && value.trim().is_empty());
                found.push(Field {
                    key: key.trim_matches(['"', '\'', ' ']),
                    nested,
                    lines: at..end,
                    value: end - value.len()..end,
                });
            }
            None => {
                if let Some(last) = found.last_mut() {
                    (last.lines.end, last.value.end) = (end, end);
                }
            }
        }
    }
    found
}

/// Where each value of `key` is written: under `metadata` first, then at the top level.
pub(super) fn values_of(text: &str, fields: &[Field], key: &str) -> Vec<Range<usize>> {
    let named =
        |nested| fields.iter().filter(move |field| field.key == key && field.nested == nested);
    let inline = fields
        .iter()
        .filter(|field| field.key == METADATA)
        .filter_map(|field| in_braces(text, field, key));
    inline.chain(named(true).chain(named(false)).map(|field| field.value.clone())).collect()
}

/// The value of `key` in `metadata: { key: value }`.
fn in_braces(text: &str, field: &Field, key: &str) -> Option<Range<usize>> {
    let inside = text[field.value.clone()].trim_start().strip_prefix('{')?;
    let mut start = field.value.end - inside.len();
    inside.split([',', '}']).find_map(|pair| {
        let end = start + pair.trim_end().len();
        start += pair.len() + 1;
        let (_, value) = pair
            .trim_end()
            .split_once(':')
            .filter(|(name, _)| name.trim().trim_matches('"') == key)?;
        Some(end - value.len()..end)
    })
}

/// The text that a value stands for, on one line.
pub(super) fn decode(written: &str) -> Cow<'_, str> {
    let value = written.trim();
    if !value.starts_with(['"', '\'', '>', '|']) && !value.contains('\n') {
        return value.into();
    }
    let parsed =
        (value.len() <= VALUE_LIMIT).then(|| serde_yaml::from_str::<String>(value).ok()).flatten();
    parsed.as_deref().unwrap_or(value).split_whitespace().collect::<Vec<_>>().join(" ").into()
}

/// `text` as a YAML value that reads back the same.
pub(super) fn encode(text: &str) -> String {
    let is_plain = text.starts_with(char::is_alphanumeric)
        && !text.contains("---")
        && !["yes", "no", "on", "off", "y", "n"].contains(&text.to_lowercase().as_str())
        && serde_yaml::from_str::<serde_yaml::Value>(&format!("key: {text}"))
            .is_ok_and(|yaml| yaml["key"].as_str() == Some(text));
    if is_plain {
        return text.to_owned();
    }
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}') => {
            format!("\\u{:04x}", u32::from(c))
        }
        _ => c.to_string(),
    };
    // Claude Code ends frontmatter at any `---`, even inside quotes.
    format!("\"{}\"", text.chars().map(escape).collect::<String>().replace("---", "--\\x2d"))
}
