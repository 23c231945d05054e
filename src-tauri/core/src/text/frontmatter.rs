//! Frontmatter as Claude Code finds, repairs and parses it.

use std::collections::BTreeMap;
use std::ops::Range;

use semver::Version;
use serde_yaml::Value;

use super::{BOM, is_space};
use crate::release::{Gate, NEWEST_MEASURED};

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
        let rest = text.trim_prefix(BOM).strip_prefix("---")?;
        let gap = &rest[..rest.len() - rest.trim_start_matches(is_space).len()];
        let start = text.len() - rest.len() + gap.rfind('\n')? + 1;
        let end = start + text[start..].find("---")?;
        let body = text.len() - text[end + 3..].trim_start_matches(is_space).len();
        Some(Self { yaml: start..end, body })
    }

    /// As the newest release reads it, or the parser's complaint if even a repair fails.
    pub fn parse(&self, text: &str) -> Result<Value, String> {
        self.parse_on(text, &NEWEST_MEASURED)
    }

    pub fn parse_on(&self, text: &str, release: &Version) -> Result<Value, String> {
        let yaml = &text[self.yaml.clone()];
        if yaml.len() > YAML_LIMIT {
            return Err(format!("over {YAML_LIMIT} bytes"));
        }
        parse(yaml, release)
            .or_else(|cause| parse(&repair(yaml, release), release).map_err(|_| cause))
    }
}

fn parse(yaml: &str, release: &Version) -> Result<Value, String> {
    // Claude Code's parser wants the lines of a `[…]` list indented, which this one does not.
    let may_close = Gate::UnindentedListEnd.is_open(release);
    let opens_list =
        |line: &str| line.split_once(':').is_some_and(|(_, value)| value.trim() == "[");
    let in_list = yaml.lines().skip_while(|line| !opens_list(line)).skip(1);
    for line in in_list.filter(|line| !line.trim().is_empty()) {
        let allowed = line.starts_with([' ', '\t']) || (may_close && line.starts_with(']'));
        if !allowed {
            return Err(format!("`{line}` is not indented"));
        }
        if line.trim_end().ends_with(']') {
            break;
        }
    }
    // Read into a map, a repeated key is no error: the last one wins.
    let keys: BTreeMap<String, Value> =
        serde_yaml::from_str(yaml).map_err(|cause| cause.to_string())?;
    let mut value =
        Value::Mapping(keys.into_iter().map(|(key, value)| (key.into(), value)).collect());
    value.apply_merge().map_err(|cause| cause.to_string())?;
    Ok(value)
}

/// Quotes top-level values that hold YAML's own signs, and turns indenting tabs into spaces.
fn repair(yaml: &str, release: &Version) -> String {
    let lines = yaml.split('\n').map(|line| {
        let line =
            if Gate::CrlfYamlRepair.is_open(release) { line.trim_end_matches('\r') } else { line };
        let indented = line.trim_start_matches('\t');
        quote_value(line, release)
            .unwrap_or_else(|| "  ".repeat(line.len() - indented.len()) + indented)
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn quote_value(line: &str, release: &Version) -> Option<String> {
    let (key, rest) = line.split_once(':')?;
    let value = rest.strip_prefix(is_space)?.trim_start_matches(is_space);
    let plain_key =
        !key.is_empty() && key.chars().all(|c| c.is_ascii_alphabetic() || "_-".contains(c));
    let special = value.contains(|c| "{}[]*&#!|>%@`".contains(c)) || value.contains(": ");
    let uncommented = value.rsplit_once(" #").filter(|_| Gate::CommentYamlRepair.is_open(release));
    let sound = is_sound(value) || uncommented.is_some_and(|(value, _)| is_sound(value.trim_end()));
    (plain_key && special && !sound && !value.contains('\r'))
        .then(|| format!("{key}: \"{}\"", value.replace('\\', "\\\\").replace('"', "\\\"")))
}

/// A quoted text or a valid `[…]` list needs no repair.
fn is_sound(value: &str) -> bool {
    ['"', '\''].iter().any(|&mark| value.starts_with(mark) && value.ends_with(mark))
        || (value.starts_with('[')
            && value.ends_with(']')
            && serde_yaml::from_str::<Vec<Value>>(value).is_ok())
}
