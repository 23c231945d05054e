//! An AGENTS.md that loads here, but not for teammates on older releases.

use crate::checks::fix::NewImport;
use crate::checks::subject::Subject;
use crate::checks::{Check, ChecksIntent, Finding, Fix, Spot};
use crate::release::Gate;
use crate::{Entry, FileKind, Verdict, message};

pub const CHECK: Check = Check::project("agents-old-release", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let loaded = subject
        .shared()
        .filter(|text| text.verdict != Verdict::NotLoaded)
        .filter_map(|text| text.entry);
    let agents: Vec<&Entry> = loaded.filter(|entry| entry.kind == FileKind::Agents).collect();
    let Some(first) = agents.first() else { return Vec::new() };
    let finding = Spot::file(&first.path)
        .hint(message!("check-agents-old-release", version = Gate::AgentsByDefault.since()));
    let gates = message!(
        "proof-agents-gates",
        first = Gate::AgentsBehindFlag.since(),
        version = Gate::AgentsByDefault.since()
    );
    vec![finding.because(gates).offer(import_all(&agents))]
}

/// A CLAUDE.md beside each, since the first one switches all the other AGENTS.md files off.
pub fn import_all(agents: &[&Entry]) -> Fix {
    let imports = agents.iter().map(|entry| NewImport {
        into: entry.folder.join("CLAUDE.md"),
        target: entry.path.clone(),
    });
    Fix::new(
        message!("fix-import-from-claude-md"),
        ChecksIntent::Import { imports: imports.collect() },
    )
}
