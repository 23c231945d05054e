//! Frontmatter as Claude Code finds, repairs and parses it.

use std::ops::Range;

use serde_yaml::Value;

use super::{BOM, is_space};

/// YAML past this size is taken as broken. The parser is quadratic on deep nesting.
const YAML_LIMIT: usize = 64 << 10;

#[derive(Clone, Debug)]
pub struct Frontmatter {
    /// The text between the two `---`.
    pub yaml: Range<usize>,
    /// Where the text that Claude gets begins.
    pub body: usize,
}

impl Frontmatter {
    /// It opens on line 1 and ends at the next `---`, even in mid-line.
    pub fn find(text: &str) -> Option<Self> {
        let rest = text.strip_prefix(BOM).unwrap_or(text).strip_prefix("---")?;
        let gap = &rest[..rest.len() - rest.trim_start_matches(is_space).len()];
        let start = text.len() - rest.len() + gap.rfind('\n')? + 1;
        let end = start + text[start..].find("---")?;
        let body = text.len() - text[end + 3..].trim_start_matches(is_space).len();
        Some(Self { yaml: start..end, body })
    }

    /// The parser's complaint, if even the repaired text is not YAML.
    pub fn parse(&self, text: &str) -> Result<Value, String> {
        let yaml = &text[self.yaml.clone()];
        if yaml.len() > YAML_LIMIT {
            return Err(format!("over {YAML_LIMIT} bytes"));
        }
        parse(yaml).or_else(|cause| parse(&repair(yaml)).map_err(|_| cause))
    }
}

fn parse(yaml: &str) -> Result<Value, String> {
    serde_yaml::from_str(yaml).map_err(|cause| cause.to_string())
}

/// Quotes top-level values that hold YAML's own signs, and turns indenting tabs into spaces.
fn repair(yaml: &str) -> String {
    let lines = yaml.split('\n').map(|line| {
        let indented = line.trim_start_matches('\t');
        quote_value(line).unwrap_or_else(|| "  ".repeat(line.len() - indented.len()) + indented)
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn quote_value(line: &str) -> Option<String> {
    let (key, rest) = line.split_once(':')?;
    let value = rest.strip_prefix(is_space)?.trim_start_matches(is_space);
    let plain_key =
        !key.is_empty() && key.chars().all(|c| c.is_ascii_alphabetic() || "_-".contains(c));
    let quoted = ['"', '\''].iter().any(|&mark| value.starts_with(mark) && value.ends_with(mark));
    let special = value.contains(|c| "{}[]*&#!|>%@`".contains(c)) || value.contains(": ");
    // Claude Code's repair passes over a line that ends in CR.
    (plain_key && special && !quoted && !value.contains('\r'))
        .then(|| format!("{key}: \"{}\"", value.replace('\\', "\\\\").replace('"', "\\\"")))
}
