//! Leads from an imported file in the report back to the `@` that names it.

use std::path::Path;

use crate::checks::subject::{Subject, Text};
use crate::checks::{Finding, Severity};
use crate::text::imports::Mention;
use crate::{Entry, Message, paths};

pub struct Import<'s, 'a> {
    pub text: &'s Text<'a>,
    pub mention: &'a Mention,
    pub target: &'a Path,
}

impl<'s, 'a> Import<'s, 'a> {
    /// `entry` is what `line` of the file `by` imports, or tries to.
    pub fn of(subject: &'s Subject<'a>, entry: &'a Entry, by: &Path, line: usize) -> Option<Self> {
        let text = subject.text(by)?;
        let on_line = || text.mentions().iter().filter(|mention| mention.line == line);
        let host = &subject.workspace.host;
        let mention = on_line()
            .find(|mention| {
                mention.target(text.real_path(), &host.home, &host.release) == entry.path
            })
            .or_else(|| {
                on_line().find(|mention| mention.path.contains(paths::name(&entry.path)))
            })?;
        Some(Self { text, mention, target: &entry.path })
    }

    pub fn finding(&self, severity: Severity, message: Message) -> Finding {
        let message = message
            .with("import", &self.text.written[self.mention.range.clone()])
            .with("target", self.target);
        self.text.at(self.mention.range.clone()).finding(severity, message).about(self.target)
    }
}
