//! Writes a rule's `paths` for the editor's form, and leaves the rest of its frontmatter alone.

use crate::text::Source;
use crate::text::frontmatter::Frontmatter;
use crate::{Result, message, rules};

/// `text` with exactly these `paths`. With none the key goes, and an empty frontmatter with it.
pub fn with_patterns(text: &str, patterns: &[String]) -> Result<String> {
    let own = rules::paths_frontmatter(patterns);
    let entry = Frontmatter::find(&own)
        .filter(|_| !patterns.is_empty())
        .map_or("", |found| &own[found.yaml]);
    let Some(found) = Frontmatter::find(text) else {
        return Ok(if entry.is_empty() { text.to_owned() } else { format!("{own}\n{text}") });
    };
    let yaml = replace_entry(&text[found.yaml.clone()], entry);
    if yaml.trim().is_empty() {
        return Ok(text[found.body..].to_owned());
    }
    let changed = format!("{}{yaml}{}", &text[..found.yaml.start], &text[found.yaml.end..]);
    match Source::parse(changed.as_bytes()).yaml {
        Ok(_) => Ok(changed),
        Err(cause) => Err(message!("editor-paths-broken", cause = cause).into()),
    }
}

fn replace_entry(yaml: &str, entry: &str) -> String {
    let lines = Vec::from_iter(yaml.split_inclusive('\n'));
    let is_key = |line: &&str| {
        line.split_once(':')
            .is_some_and(|(key, _)| key.trim_end().trim_matches(['"', '\'']) == "paths")
    };
    let Some(key) = lines.iter().position(is_key) else {
        return format!("{entry}{yaml}");
    };
    let is_value = |line: &&str| line.starts_with([' ', '\t', '-', ']']);
    let block =
        lines[key + 1..].iter().take_while(|line| is_value(line) || line.starts_with(['\n', '#']));
    let length =
        Vec::from_iter(block.copied()).iter().rposition(is_value).map_or(0, |last| last + 1);
    [lines[..key].concat(), entry.to_owned(), lines[key + 1 + length..].concat()].concat()
}

#[cfg(test)]
mod tests {
    use super::{Source, with_patterns};

    fn set(text: &str, patterns: &[&str]) -> String {
        with_patterns(text, &Vec::from_iter(patterns.iter().map(|pattern| pattern.to_string())))
            .unwrap()
    }

    #[test]
    fn adds_replaces_and_removes_only_paths() {
        assert_eq!(set("- a\n", &["*.ts"]), "---\npaths:\n  - \"*.ts\"\n---\n\n- a\n");
        assert_eq!(set("---\npaths: x\n---\n\n- a\n", &[]), "- a\n");
        assert_eq!(
            set("---\nname: n\npaths:\n- a\n\n- b\n# why\nmore: 1\n---\nText", &["c"]),
            "---\nname: n\npaths:\n  - \"c\"\n# why\nmore: 1\n---\nText"
        );
    }

    #[test]
    fn a_pattern_reads_back_as_typed() {
        for pattern in ["**/*.ts", "a: \"b\" #c", "x---y/**", "文档/*.{md,txt}", "a\\[1]"] {
            assert_eq!(Source::parse(set("- a\n", &[pattern]).as_bytes()).patterns, [pattern]);
        }
    }
}
