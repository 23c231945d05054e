//! The shapes of the transcript lines that Rulescope understands. The format is Claude Code's own
//! and can change, so a line of any other shape is skipped.
//!
//! `Text` is [`IgnoredAny`](serde::de::IgnoredAny) for a scan and [`FileText`] for a comparison.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Deserializer};

#[derive(Deserialize)]
pub struct Opening {
    pub cwd: PathBuf,
    pub version: Option<String>,
    pub timestamp: Option<Timestamp>,
    /// A subagent's line.
    #[serde(default, rename = "isSidechain")]
    pub is_sidechain: bool,
}

#[derive(Deserialize)]
pub struct Dated {
    pub timestamp: Timestamp,
}

#[derive(Deserialize)]
pub struct Attached<Attachment> {
    pub attachment: Attachment,
    pub version: Option<String>,
    pub timestamp: Option<Timestamp>,
    #[serde(default, rename = "isSidechain")]
    pub is_sidechain: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Instructions,
    NestedMemory,
    HookAdditionalContext,
    SessionContext,
}

/// What the bytes after the word `"attachment"` tell about a line.
#[derive(Clone, Copy)]
pub enum Glimpse {
    Of(Kind),
    /// The line is laid out otherwise than Claude Code does it, and has to be parsed.
    Unclear,
}

impl Glimpse {
    /// `None` for an attachment of another kind, and where the word is not a key.
    pub fn after_key(rest: &[u8]) -> Option<Self> {
        let Some(name) = rest.strip_prefix(br#":{"type":""#) else {
            return (!matches!(rest.first(), Some(b',' | b'}'))).then_some(Self::Unclear);
        };
        let kinds: [(&[u8], Kind); 4] = [
            (b"instructions\"", Kind::Instructions),
            (b"nested_memory\"", Kind::NestedMemory),
            (b"hook_additional_context\"", Kind::HookAdditionalContext),
            (b"session_context\"", Kind::SessionContext),
        ];
        kinds.into_iter().find(|(known, _)| name.starts_with(known)).map(|(_, kind)| Self::Of(kind))
    }
}

#[derive(Deserialize)]
pub struct Typed {
    #[serde(rename = "type")]
    pub kind: Kind,
}

/// What loaded at launch. When a conversation is resumed, only what has `changed` is listed.
#[derive(Deserialize)]
pub struct Instructions<Text> {
    pub files: Vec<File<Text>>,
    #[serde(default)]
    pub removed: Vec<PathBuf>,
    #[serde(default)]
    pub changed: bool,
}

#[derive(Deserialize)]
pub struct File<Text> {
    pub path: PathBuf,
    #[serde(default, rename = "type")]
    pub scope: String,
    pub content: Text,
}

/// A file that loaded on demand.
#[derive(Deserialize)]
pub struct Nested<Content> {
    pub path: String,
    pub content: Option<Content>,
}

/// A subfolder's AGENTS.md arrives as a hook's output.
#[derive(Deserialize)]
pub struct Context {
    #[serde(default)]
    content: Vec<FileText>,
}

impl Context {
    /// Each path with its text.
    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.content.iter().filter_map(|FileText(text)| {
            let (header, body) = text.split_once('\n').unwrap_or((text, ""));
            let path = header.strip_circumfix("Contents of ", ':')?;
            Path::new(path).has_root().then_some((path, body))
        })
    }
}

#[derive(Deserialize)]
pub struct Reply {
    message: Blocks,
    pub timestamp: Option<Timestamp>,
    /// Lines of other types repeat earlier replies, and must fail to parse.
    #[serde(default, rename = "type")]
    _kind: Option<ReplyKind>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum ReplyKind {
    Assistant,
}

#[derive(Deserialize)]
struct Blocks {
    content: Vec<Block>,
}

#[derive(Deserialize)]
struct Block {
    name: Option<String>,
    input: Option<Input>,
}

#[derive(Deserialize)]
struct Input {
    file_path: Option<String>,
}

impl Reply {
    /// The files that Claude opened with its Read tool.
    pub fn reads(self) -> impl Iterator<Item = String> {
        let calls =
            self.message.content.into_iter().filter(|block| block.name.as_deref() == Some("Read"));
        calls.filter_map(|block| block.input?.file_path)
    }
}

/// JavaScript can cut a text inside a surrogate pair, which a `String` would refuse.
pub struct FileText(pub String);

impl<'de> Deserialize<'de> for FileText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Lossy;
        impl serde::de::Visitor<'_> for Lossy {
            type Value = FileText;

            fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str("text")
            }

            fn visit_bytes<E>(self, bytes: &[u8]) -> Result<FileText, E> {
                Ok(FileText(String::from_utf8_lossy(bytes).into_owned()))
            }
        }
        deserializer.deserialize_bytes(Lossy)
    }
}
