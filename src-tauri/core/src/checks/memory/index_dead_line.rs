//! A line of a memory index that leads to no file.

use crate::checks::subject::{Subject, Text};
use crate::checks::{Check, Finding, Fix};
use crate::memory::{Form, MemoryIntent};
use crate::message;

pub const CHECK: Check = Check::project("index-dead-line", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let mut findings = Vec::new();
    for folder in subject.folders {
        let dead: Vec<_> = folder.dead_links().collect();
        for links in dead.chunk_by(|one, next| one.0.path == next.0.path) {
            let text = Text::of_page(links[0].0);
            findings.extend(links.iter().map(|(page, link)| {
                let address = page.address(link);
                let removal = MemoryIntent::RemoveDead {
                    folder: folder.path.clone(),
                    address: Some(address.to_owned()),
                };
                let (spot, message) = (
                    text.at(link.address.clone()),
                    message!("check-index-dead-line", address = address),
                );
                // A bare name may be a file of the project, and `[[name]]` a memory yet to be written.
                let is_sure = !matches!(link.form, Form::Bare | Form::Wiki);
                let finding = if is_sure { spot.error(message) } else { spot.hint(message) };
                finding
                    .offer(Fix::new(message!("fix-remove-index-line"), removal).certain_if(is_sure))
            }));
        }
    }
    findings
}
