//! What one transcript has said so far: paths, times and offsets, but no text.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::sync::LazyLock;

use jiff::Timestamp;
use memchr::memmem::Finder;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::lines::{Attached, Context, Dated, Instructions, Kind, Nested, Opening, Reply};
use super::stream::{Buffer, Line, Mark, Span};

/// How much of what was read last is checked before reading goes on.
const SEAL_BYTES: u64 = 256;

static MARKDOWN: LazyLock<Finder> = LazyLock::new(|| Finder::new(".md\""));

/// Milliseconds since 1970.
pub type Time = i64;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Summary {
    /// The file's length and time of change when it was last read.
    pub version: (u64, Time),
    pub read_to: u64,
    seal: u64,
    pub cwd: Option<PathBuf>,
    pub is_subagent: bool,
    /// Of the latest launch or, without one, of the first line.
    pub release: Option<String>,
    pub started: Option<Time>,
    pub last: Option<Time>,
    pub launch: Option<Launch>,
    pub files: BTreeMap<PathBuf, Use>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Launch {
    pub time: Option<Time>,
    /// The latest full list, then each change to it. Empty if nothing loaded.
    pub lines: Vec<Span>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Use {
    pub loaded: usize,
    pub opened: usize,
    pub last: Option<Time>,
    /// The line with the text that the conversation last got.
    pub line: Option<Span>,
}

impl Summary {
    /// Reads on from where it stopped, or afresh if the file was rewritten.
    pub fn advance(
        &mut self,
        file: &File,
        len: u64,
        buffer: &mut Buffer,
        on_read: impl Fn(u64),
    ) -> io::Result<()> {
        if self.read_to > 0 && (self.read_to > len || seal(file, self.read_to)? != self.seal) {
            *self = Self::default();
        }
        while self.read_to < len
            && let Some(piece) = buffer.next_piece(file, self.read_to, len)?
        {
            if self.cwd.is_none()
                && let Some(opening) = piece.first::<Opening>("\"cwd\"")
            {
                (self.cwd, self.is_subagent) = (Some(opening.cwd), opening.is_sidechain);
                (self.release, self.started) = (opening.version, time(opening.timestamp));
            }
            piece.each_marked(|mark, line| {
                self.take(mark, line);
            });
            self.last =
                self.last.max(time(piece.last("\"timestamp\"").map(|line: Dated| line.timestamp)));
            on_read(piece.end() - self.read_to);
            self.read_to = piece.end();
        }
        self.seal = seal(file, self.read_to)?;
        Ok(())
    }

    fn take(&mut self, mark: Mark, line: Line) -> Option<()> {
        match mark {
            Mark::Instructions => {
                let found: Attached<Instructions<IgnoredAny>> = line.parse()?;
                if found.attachment.kind == Kind::Instructions && !found.is_sidechain {
                    let earlier = self.launch.take().filter(|_| found.attachment.changed);
                    let mut lines = earlier.unwrap_or_default().lines;
                    lines.push(line.span);
                    self.launch = Some(Launch { time: time(found.timestamp), lines });
                    self.release = found.version.or(self.release.take());
                }
            }
            Mark::Nested => {
                let found: Attached<Nested<IgnoredAny>> = line.parse()?;
                if found.attachment.kind == Kind::NestedMemory {
                    self.loaded(
                        found.attachment.path,
                        found.timestamp,
                        Some(line.span).filter(|_| !found.is_sidechain),
                    );
                }
            }
            Mark::Context => {
                let found: Attached<Context> = line.parse()?;
                for (path, _) in found.attachment.files() {
                    self.loaded(
                        path,
                        found.timestamp,
                        Some(line.span).filter(|_| !found.is_sidechain),
                    );
                }
                // The list of files comes just before this line, and is left out when it is empty.
                if found.attachment.kind == Kind::SessionContext && !found.is_sidechain {
                    self.launch
                        .get_or_insert(Launch { time: time(found.timestamp), lines: Vec::new() });
                }
            }
            Mark::ToolUse => {
                let reply: Reply = line.may_hold(&MARKDOWN).then(|| line.parse())??;
                let when = time(reply.timestamp);
                for path in
                    reply.reads().filter(|path| path.extension().is_some_and(|found| found == "md"))
                {
                    let used = self.files.entry(path).or_default();
                    (used.opened, used.last) = (used.opened + 1, used.last.max(when));
                }
            }
        }
        Some(())
    }

    fn loaded(&mut self, path: PathBuf, when: Option<Timestamp>, line: Option<Span>) {
        let used = self.files.entry(path).or_default();
        (used.loaded, used.last, used.line) =
            (used.loaded + 1, used.last.max(time(when)), line.or(used.line));
    }
}

fn time(timestamp: Option<Timestamp>) -> Option<Time> {
    timestamp.map(Timestamp::as_millisecond)
}

/// A digest of the bytes just before `end`.
fn seal(mut file: &File, end: u64) -> io::Result<u64> {
    let mut bytes = [0; SEAL_BYTES as usize];
    let bytes = &mut bytes[..end.min(SEAL_BYTES) as usize];
    file.seek(SeekFrom::Start(end - bytes.len() as u64))?;
    file.read_exact(bytes)?;
    Ok(blake3::hash(bytes).as_bytes().first_chunk().map_or(0, |head| u64::from_le_bytes(*head)))
}
