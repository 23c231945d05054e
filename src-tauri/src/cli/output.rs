//! Writes to the terminal. Styles are dropped where the output is not one.

use std::fmt::Display;
use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anstyle::{AnsiColor, Style};
use rulescope_core::{Error, Result};
use rulescope_shell::catalogue::Catalogue;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const RED: Style = AnsiColor::Red.on_default();
pub const GREEN: Style = AnsiColor::Green.on_default();
pub const YELLOW: Style = AnsiColor::Yellow.on_default();
pub const CYAN: Style = AnsiColor::Cyan.on_default();

static PENDING: Mutex<Vec<u8>> = Mutex::new(Vec::new());

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    /// `check` found problems, or `search` found nothing.
    Findings = 1,
    Failed = 2,
    /// A preview was shown and nothing was changed.
    NotApplied = 3,
}

fn pending() -> MutexGuard<'static, Vec<u8>> {
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Queues a line of standard output. Text from files goes through [`clean`] first.
pub fn line(text: impl Display) {
    let _ = writeln!(pending(), "{text}");
}

/// Call before waiting for the user. A closed pipe, as with `| head`, is no error.
pub fn flush() {
    let text = std::mem::take(&mut *pending());
    let mut stdout = std::io::stdout().lock();
    // Stripping the styles up front makes one write of what would be thousands.
    let _ = match anstream::AutoStream::choice(&stdout) {
        _ if !text.contains(&0x1b) => stdout.write_all(&text),
        anstream::ColorChoice::Never => {
            stdout.write_all(&anstream::adapter::strip_bytes(&text).into_vec())
        }
        _ => anstream::AutoStream::auto(stdout).write_all(&text),
    };
}

pub fn json(value: &impl Serialize) -> Result<Exit> {
    let mut text =
        serde_json::to_vec_pretty(value).map_err(|cause| Error::io("--json".as_ref(), cause))?;
    text.push(b'\n');
    let _ = std::io::stdout().write_all(&text);
    Ok(Exit::Done)
}

/// A line of standard error, after what is queued.
pub fn notice(text: impl Display) {
    flush();
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn fail(catalogue: &Catalogue, error: &Error) -> Exit {
    notice(format_args!("{RED}rulescope:{RED:#} {}", clean(&catalogue.say(&error.message))));
    Exit::Failed
}

/// Shows control and direction characters as signs, so that a file cannot drive the terminal.
pub fn clean(text: &str) -> String {
    let may_hide_a_control = |byte| matches!(byte, 0..=8 | 0xb..=0x1f | 0x7f | 0xc2 | 0xe2);
    if !text.bytes().any(may_hide_a_control) {
        return text.to_owned();
    }
    let visible = |c: char| match c {
        '\n' | '\t' => c,
        '\0'..='\x1f' => char::from_u32(0x2400 + c as u32).unwrap_or('\u{fffd}'),
        '\x7f'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ => c,
    };
    text.replace("\r\n", "\n").chars().map(visible).collect()
}

/// Pads to `width` terminal columns; a Chinese character takes two.
pub fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}
