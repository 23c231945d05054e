//! Text that should stay out of a shared file: secrets, and paths in someone's home folder.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

/// A stretch of the text that was searched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub range: Range<usize>,
    /// Counted from 1.
    pub line: usize,
}

impl Found {
    /// Enough of a secret to recognise it by, and no more.
    pub fn masked(&self, text: &str) -> String {
        let secret = &text[self.range.clone()];
        secret.chars().take((secret.len() / 4).min(6)).chain(['…']).collect()
    }
}

/// Each alternative captures the secret itself; only the last is a guess from a name.
static SECRET: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?x-u)
        ( \b(?:AKIA|ASIA)[0-9A-Z]{16}\b
        | \b(?:gh[pousr]_|github_pat_|glpat-|npm_|hf_|xox[abeprs]-|sk-|[sr]k_(?:live|test)_|whsec_|AIza)[\w-]{16,}
        | \beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}
        | -----BEGIN[A-Z\x20]*PRIVATE\x20KEY )
        | ://[\w.%+-]*:([[:graph:]--[@/]]{3,})@
        | (?: (?i:pass(?:word|wd|phrase)|secret|token|api[_\x20-]?key|(?:access|private|secret)[_\x20-]?key|(?u:密码|密钥|令牌|口令))
              ["'`*]*\x20*(?:[:=]|\x20is\x20|(?u:：|是|为))[\x20"'`*]*
            | \bBearer\x20 )
          ([[:graph:]--["'`,;]]{6,})"#,
    )
});

static HOME_PATH: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?m)(?:^|[^A-Za-z0-9_./~}-]|file://)((?:/home/|/Users/|[A-Za-z]:[\\/]+Users[\\/]+)([^\x00-\x2c/:-@\[-^`{-~]+)[^\x00-\x20"'`)>\]，。]*)"#,
    )
});

/// Names that stand for anybody, or for a build machine's account.
const NOBODY: [&str; 16] = [
    "user",
    "username",
    "you",
    "yourname",
    "your-name",
    "your_name",
    "me",
    "name",
    "example",
    "runner",
    "node",
    "app",
    "ubuntu",
    "vscode",
    "linuxbrew",
    "shared",
];
const PLACEHOLDERS: [&str; 9] =
    ["xxxx", "your", "example", "changeme", "placeholder", "...", "***", "env.", "environ"];

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

/// Keys, tokens and passwords. Placeholders and names of variables are left out.
pub fn secrets(text: &str) -> Vec<Found> {
    let ranges = SECRET.captures_iter(text).filter_map(|found| {
        let (group, secret) =
            found.iter().enumerate().skip(1).find_map(|(group, secret)| Some((group, secret?)))?;
        let is_real = match group {
            1 => is_key(secret.as_str()),
            2 => !is_placeholder(secret.as_str()),
            _ => is_password(secret.as_str(), text[..secret.start()].ends_with('=')),
        };
        is_real.then(|| secret.range())
    });
    with_lines(text, ranges)
}

/// For text with a provider's prefix, which `sk-learn-pipeline` and `npm_config_registry` have too.
fn is_key(text: &str) -> bool {
    let is_words = text.chars().all(|c| c.is_ascii_lowercase() || "-_".contains(c));
    text.len() >= 40 || !(is_words || text.to_ascii_lowercase().contains("xxxx"))
}

/// For text that only follows a word such as "password".
fn is_password(text: &str, is_assigned: bool) -> bool {
    let has = |kind: fn(&u8) -> bool| text.as_bytes().iter().any(kind);
    let is_mixed = has(u8::is_ascii_digit) && has(u8::is_ascii_alphabetic);
    (is_mixed || (is_assigned && text.len() >= 8))
        && !text.contains(['(', '['])
        && !is_placeholder(text)
}

fn is_placeholder(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    text.starts_with(['$', '<', '{', '%'])
        || ["pass", "password", "secret", "postgres"].contains(&text.as_str())
        || PLACEHOLDERS.iter().any(|mark| text.contains(mark))
}

/// Absolute paths in a named person's home folder, on any system.
pub fn personal_paths(text: &str) -> Vec<Found> {
    let ranges = HOME_PATH.captures_iter(text).filter_map(|found| {
        let (path, name) = (found.get(1)?, found.get(2)?.as_str().trim_end_matches('.'));
        let is_somebody =
            !name.is_empty() && !NOBODY.iter().any(|nobody| name.eq_ignore_ascii_case(nobody));
        is_somebody.then(|| {
            path.start()..path.start() + path.as_str().trim_end_matches(['.', ',', ';', ':']).len()
        })
    });
    with_lines(text, ranges)
}

fn with_lines(text: &str, ranges: impl Iterator<Item = Range<usize>>) -> Vec<Found> {
    let (mut counted, mut line) = (0, 1);
    let located = ranges.map(|range| {
        line += text[counted..range.start].matches('\n').count();
        counted = range.start;
        Found { range, line }
    });
    located.collect()
}

#[cfg(test)]
mod tests {
    use super::{personal_paths, secrets};

    #[test]
    fn finds_secrets() {
        let token = format!("ghp_{}", "a1B2".repeat(9));
        for text in [
            &token,
            "API_KEY=9f8e7d6c5b4a",
            "DB_PASSWORD=correcthorse",
            "The password is hunter22.",
            "数据库密码：abc12345",
            "postgres://me:s3cr3t@db/x",
        ] {
            assert_eq!(secrets(text).len(), 1, "{text}");
        }
        assert_eq!(secrets(&format!("a\nb {token}"))[0].line, 2);
        assert_eq!(secrets(&token)[0].masked(&token), "ghp_a1…");
    }

    #[test]
    fn passes_over_talk_of_secrets() {
        for text in [
            "API_KEY=$OPENAI_KEY2",
            "token: <your-token-1>",
            "The token is refreshed daily",
            "sk-learn-is-a-library-name",
            "secret = getSecret2()",
        ] {
            assert_eq!(secrets(text), [], "{text}");
        }
    }

    #[test]
    fn finds_personal_paths() {
        let text = "See /home/ann/notes.md, `C:\\Users\\Bo\\x` and /Users/李/a. Not src/home/page, /home/user/x or ~/y.";
        let found: Vec<_> =
            personal_paths(text).into_iter().map(|found| &text[found.range]).collect();
        assert_eq!(found, ["/home/ann/notes.md", "C:\\Users\\Bo\\x", "/Users/李/a"]);
    }
}
