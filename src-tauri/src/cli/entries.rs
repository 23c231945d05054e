//! A report's entries, as table rows and as JSON.

use rulescope_core::release::Coverage;
use rulescope_core::{Entry, Message, Workspace, message};
use rulescope_shell::release::Release;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::Context;
use crate::output::{self, BOLD, CYAN, DIM, YELLOW};

/// A longer path pushes its own row out, not the whole column.
const PATH_COLUMN: usize = 44;

#[derive(Serialize)]
pub struct Described<'a> {
    #[serde(flatten)]
    entry: &'a Entry,
    explanation: String,
    /// What Claude Code does with the file that a person would not expect.
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'a str>,
}

impl<'a> Described<'a> {
    pub fn new(context: &Context, entry: &'a Entry, with_text: bool) -> Self {
        Self {
            entry,
            explanation: context.say(&entry.reason.message()),
            notes: notes(context, entry),
            text: with_text.then(|| entry.text()),
        }
    }
}

/// The start folder, and the release with where it came from.
pub fn heading(context: &Context, workspace: &Workspace) {
    let Release { version, origin, coverage, oldest, newest } = &context.release;
    let origin = context.say(&Message::of("loads-cli-release-from", origin));
    let title =
        message!("loads-cli-heading", folder = workspace.start, release = version, origin = origin);
    output::line(format_args!("{BOLD}{}{BOLD:#}", context.say(&title)));
    if *coverage != Coverage::Measured {
        let note = Message::of("app-release", coverage)
            .with("version", version)
            .with("oldest", oldest)
            .with("newest", newest);
        output::line(format_args!("{YELLOW}! {}{YELLOW:#}", context.say(&note)));
    }
}

pub fn table(context: &Context, entries: &[&Entry]) {
    let cells = |entry: &&Entry| {
        let branch = if entry.depth > 0 && entry.reason.is_import() {
            "  ".repeat(entry.depth - 1) + "└ "
        } else {
            String::new()
        };
        (context.say(&Message::of("scope", &entry.scope)), branch + &context.path(&entry.path))
    };
    let rows = Vec::from_iter(entries.iter().map(cells));
    let scope_width = rows.iter().map(|(scope, _)| scope.width()).max().unwrap_or(0);
    let path_width = rows
        .iter()
        .map(|(_, path)| path.width())
        .filter(|&width| width <= PATH_COLUMN)
        .max()
        .unwrap_or(0);
    for (entry, (scope, path)) in entries.iter().zip(rows) {
        let (scope, path) = (output::pad(&scope, scope_width), output::pad(&path, path_width));
        let reason = context.say(&entry.reason.message());
        output::line(format_args!(
            "  {CYAN}{scope}{CYAN:#} {:>6}  {path}  {DIM}{reason}{DIM:#}",
            entry.tokens
        ));
        for note in notes(context, entry) {
            output::line(format_args!(
                "  {:scope_width$} {:6}  {YELLOW}! {note}{YELLOW:#}",
                "", ""
            ));
        }
    }
}

pub fn notes(context: &Context, entry: &Entry) -> Vec<String> {
    let cut = entry.fill.as_ref().and_then(|fill| {
        let cut = fill.cut?;
        Some(
            Message::of("loads-cli-cut", &cut.by)
                .with("line", &cut.line)
                .with("lines", &entry.lines),
        )
    });
    entry
        .quirks
        .iter()
        .map(|quirk| quirk.message())
        .chain(cut)
        .map(|note| context.say(&note))
        .collect()
}
