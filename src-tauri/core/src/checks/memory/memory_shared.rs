//! Two projects that share one memory because their folders' names collide.

use crate::checks::{Check, Finding, Machine, Spot};
use crate::text::index::INDEX_NAME;
use crate::{memory, message};

pub const CHECK: Check = Check::machine("memory-shared", run);

fn run(machine: &Machine) -> Vec<Finding> {
    let collided = memory::shared(machine.workspace, machine.projects)
        .into_iter()
        .filter(|shared| shared.by_name);
    let findings = collided.map(|shared| {
        let finding = Spot::file(&shared.folder.join(INDEX_NAME))
            .warning(message!("check-memory-shared", count = shared.projects.len()));
        shared.projects.iter().fold(finding, |finding, project| {
            finding.because(message!("proof-read-by", project = project))
        })
    });
    findings.collect()
}
