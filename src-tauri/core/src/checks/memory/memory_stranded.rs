//! Memory that no project reads any more, because its folder was renamed or a setting moved on.

use crate::checks::{Check, Finding, Fix, Machine, Spot};
use crate::memory::{self, Cause, MemoryIntent};
use crate::message;
use crate::text::index::INDEX_NAME;

pub const CHECK: Check = Check::machine("memory-stranded", run);

fn run(machine: &Machine) -> Vec<Finding> {
    let findings =
        memory::stranded(machine.workspace, machine.projects).into_iter().map(|stranded| {
            let id = match stranded.cause {
                Cause::Gone if stranded.project.is_none() => "check-memory-stranded-unknown",
                Cause::Gone => "check-memory-stranded-gone",
                Cause::Moved => "check-memory-stranded-moved",
                Cause::Joined => "check-memory-stranded-joined",
            };
            let message = message!(
                id,
                count = stranded.count,
                project = stranded.project.unwrap_or_default()
            );
            // Without a likely owner, the project in which the user is looking may be the one.
            let here = &machine.workspace.setup().project;
            let is_known = machine.projects.iter().any(|project| project.root == *here)
                && *here != machine.workspace.host.home;
            let fix = stranded.suggested.or(is_known.then(|| here.clone())).map(|project| {
                Fix::new(
                    message!("fix-reattach", project = project),
                    MemoryIntent::Reattach {
                        from: stranded.folder.clone(),
                        project: Some(project),
                    },
                )
            });
            let finding = Spot::file(&stranded.folder.join(INDEX_NAME)).warning(message);
            if fix.is_some() {
                finding.offer(fix)
            } else {
                finding.because(message!("proof-how-to-reattach"))
            }
        });
    findings.collect()
}
