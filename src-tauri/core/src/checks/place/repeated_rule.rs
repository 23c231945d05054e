//! The same rule or memory in several repositories: a personal habit that is stored too low.

use crate::checks::{Check, Finding, Fix, Machine, Spot};
use crate::memory::Topic;
use crate::text::line_at;
use crate::{message, repeats};

pub const CHECK: Check = Check::machine("repeated-rule", run);

fn run(machine: &Machine) -> Vec<Finding> {
    // Once User has it, the copies in team files are the team's business.
    let open = repeats::among(machine.statements).into_iter().filter(|repeat| {
        repeat.in_user.is_none() || repeat.copies.iter().any(|copy| !copy.is_team)
    });
    let findings = open.filter_map(|repeat| {
        let (first, others) = repeat.copies.split_first()?;
        let message =
            message!("check-repeated-rule", text = repeat.text, count = repeat.repositories);
        let finding =
            Finding { project: Some(first.project.clone()), ..spot(machine, first).hint(message) };
        let finding = others.iter().fold(finding, |finding, copy| {
            finding.see(spot(machine, copy), message!("proof-other-copy"))
        });
        Some(finding.offer(Fix::new(message!("fix-move-to-user"), repeat.intent())))
    });
    findings.collect()
}

fn spot(machine: &Machine, copy: &repeats::Copy) -> Spot {
    let path = &copy.spot.path;
    let line = copy.spot.line.unwrap_or_else(|| {
        let text = machine.workspace.files.text(path).unwrap_or_default();
        line_at(&text, Topic::parse(path, &text).page.body)
    });
    Spot { quote: Some(copy.text.clone()), ..Spot::unquoted(path, line) }
}
