//! An AGENTS.md that this machine's release or set-up does not read at all.

use super::agents_old_release::import_all;
use crate::checks::subject::Subject;
use crate::checks::{Check, Finding, Spot};
use crate::{Entry, FileKind, Reason, message};

pub const CHECK: Check = Check::project("agents-not-read", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let is_unsupported = |entry: &&Entry| {
        use Reason::*;
        let is_off = matches!(
            entry.reason,
            NeedsRelease { .. }
                | FlagNotCached { .. }
                | FlagOff { .. }
                | FlagsUnused { .. }
                | PluginOff { .. }
        );
        is_off && entry.kind == FileKind::Agents && entry.path.starts_with(subject.tree.root)
    };
    let unread: Vec<&Entry> = subject.not_loaded().filter(is_unsupported).collect();
    let Some(first) = unread.first() else { return Vec::new() };
    let finding =
        Spot::file(&first.path).warning(message!("check-agents-not-read", count = unread.len()));
    vec![finding.because(first.reason.message()).offer(import_all(&unread))]
}
