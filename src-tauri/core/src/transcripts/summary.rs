//! What one transcript has said so far: paths, times and offsets, but no text.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::sync::LazyLock;

use jiff::Timestamp;
use memchr::memmem::Finder;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::lines::{
    Attached, Context, Dated, Glimpse, Instructions, Kind, Nested, Opening, Reply, Typed,
};
use super::stream::{Buffer, Line, Mark, Piece, Span};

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
    /// In order of path. A map would take several times the memory.
    pub files: Vec<Use>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Launch {
    pub time: Option<Time>,
    /// The latest full list, then each change to it. Empty if nothing loaded.
    pub lines: Vec<Span>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Use {
    pub path: String,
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
            self.take_attachments(&piece);
            self.take_reads(&piece);
            self.last =
                self.last.max(time(piece.last("\"timestamp\"").map(|line: Dated| line.timestamp)));
            on_read(piece.end() - self.read_to);
            self.read_to = piece.end();
        }
        self.seal = seal(file, self.read_to)?;
        Ok(())
    }

    fn take_attachments(&mut self, piece: &Piece) {
        let (mut lists, mut contexts) = (Vec::new(), Vec::new());
        for (glimpse, line) in piece.marked(Mark::Attachment, Glimpse::after_key) {
            let kind = match glimpse {
                Glimpse::Of(kind) => Some(kind),
                Glimpse::Unclear => {
                    line.parse().map(|found: Attached<Typed>| found.attachment.kind)
                }
            };
            match kind {
                Some(Kind::Instructions) => lists.push(line),
                Some(Kind::SessionContext) => contexts.push(line),
                Some(Kind::NestedMemory) => {
                    if let Some(found) = line.parse::<Attached<Nested<IgnoredAny>>>() {
                        self.loaded(&found.attachment.path, &found, line);
                    }
                }
                Some(Kind::HookAdditionalContext) => {
                    if let Some(found) = line.parse::<Attached<Context>>() {
                        found
                            .attachment
                            .files()
                            .for_each(|(path, _)| self.loaded(path, &found, line));
                    }
                }
                None => {}
            }
        }
        self.take_lists(&lists);
        // The list of files comes just before the session's context, and is left out when it is empty.
        if self.launch.is_none() {
            let own = contexts
                .iter()
                .filter_map(Line::parse::<Attached<Typed>>)
                .find(|found| !found.is_sidechain);
            self.launch =
                own.map(|found| Launch { time: time(found.timestamp), lines: Vec::new() });
        }
    }

    /// Only the last full list and the changes after it count, so earlier ones are not parsed.
    fn take_lists(&mut self, lists: &[Line]) {
        let mut counting = Vec::new();
        for line in lists.iter().rev() {
            let own = line
                .parse::<Attached<Instructions<IgnoredAny>>>()
                .filter(|found| !found.is_sidechain);
            counting.extend(own.map(|found| (line.span, found)));
            if counting.last().is_some_and(|(_, found)| !found.attachment.changed) {
                self.launch = None;
                break;
            }
        }
        for (span, found) in counting.into_iter().rev() {
            let launch = self.launch.get_or_insert_default();
            launch.lines.push(span);
            launch.time = time(found.timestamp);
            self.release = found.version.or(self.release.take());
        }
    }

    fn take_reads(&mut self, piece: &Piece) {
        let calls = piece.marked(Mark::ToolUse, |_| Some(())).map(|((), line)| line);
        for reply in
            calls.filter(|line| line.may_hold(&MARKDOWN)).filter_map(|line| line.parse::<Reply>())
        {
            let when = time(reply.timestamp);
            for path in reply.reads().filter(|path| path.ends_with(".md")) {
                self.used(&path, when).opened += 1;
            }
        }
    }

    fn loaded<T>(&mut self, path: &str, found: &Attached<T>, line: Line) {
        let used = self.used(path, time(found.timestamp));
        used.loaded += 1;
        if !found.is_sidechain {
            used.line = Some(line.span);
        }
    }

    fn used(&mut self, path: &str, when: Option<Time>) -> &mut Use {
        let place = self
            .files
            .binary_search_by(|used| used.path.as_str().cmp(path))
            .unwrap_or_else(|place| {
                self.files.insert(place, Use { path: path.to_owned(), ..Use::default() });
                place
            });
        let used = &mut self.files[place];
        used.last = used.last.max(when);
        used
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
