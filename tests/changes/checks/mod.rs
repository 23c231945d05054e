//! For each check: where it fires, where it must stay silent, and that its fixes clear it.

mod cost;
mod files;
mod imports;
mod memory;
mod patterns;
mod place;
mod running;
mod stale;

use rulescope_core::change;
use rulescope_core::checks::{self, Finding};
use rulescope_core::sandbox::{MEMORY, Sandbox};

type Tree<'a> = [(&'a str, &'a str)];

/// A repository with these files. `memory/…` lies in its auto memory, whose index is made if absent.
fn repository(files: &Tree) -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.folder(".git");
    let mut index = String::new();
    for (path, _) in files {
        if let Some(name) = path.strip_prefix("memory/") {
            index += &format!("- [A note]({name})\n");
            sandbox.write(&format!("{MEMORY}/MEMORY.md"), &index);
        }
    }
    for (path, text) in files {
        sandbox.write(&in_memory(path), text);
    }
    sandbox
}

fn in_memory(path: &str) -> String {
    path.strip_prefix("memory/").map_or(path.to_owned(), |name| format!("{MEMORY}/{name}"))
}

fn topic(kind: &str, body: &str) -> String {
    format!("---\nname: note\ndescription: A note\nmetadata:\n  type: {kind}\n---\n\n{body}\n")
}

fn found(sandbox: &Sandbox, check: &str) -> Vec<Finding> {
    assert!(checks::catalogue().any(|(_, known)| known.name == check), "no check {check}");
    checks::findings(&sandbox.workspace())
        .into_iter()
        .filter(|finding| finding.check == check)
        .collect()
}

#[track_caller]
fn only(sandbox: &Sandbox, check: &str) -> Finding {
    let mut findings = found(sandbox, check);
    assert_eq!(findings.len(), 1, "{findings:#?}");
    findings.remove(0)
}

#[track_caller]
fn clear(sandbox: &Sandbox, check: &str, fix: usize) {
    let intent = only(sandbox, check).fixes[fix].intent.clone();
    change::perform(&sandbox.workspace(), intent).unwrap().expect("a change");
    let left = found(sandbox, check);
    assert!(left.is_empty(), "{left:#?}");
}

/// The one finding of `check`. It is the same with a BOM and CRLF, and each of its fixes clears it.
#[track_caller]
fn fires(check: &str, files: &Tree) -> Finding {
    let finding = only(&repository(files), check);
    for fix in 0..finding.fixes.len() {
        clear(&repository(files), check, fix);
    }
    let saved: Vec<String> =
        files.iter().map(|(_, text)| format!("\u{feff}{}", text.replace('\n', "\r\n"))).collect();
    let on_windows = repository(&Vec::from_iter(
        files.iter().zip(&saved).map(|((path, _), text)| (*path, text.as_str())),
    ));
    let same = only(&on_windows, check);
    assert_eq!((same.severity, &same.spot), (finding.severity, &finding.spot));
    if !finding.fixes.is_empty() {
        clear(&on_windows, check, 0);
    }
    finding
}

/// The text of `path` after the first fix.
#[track_caller]
fn fixed(check: &str, files: &Tree, path: &str) -> String {
    fires(check, files);
    let sandbox = repository(files);
    clear(&sandbox, check, 0);
    sandbox.read(&in_memory(path))
}

#[track_caller]
fn silent(check: &str, files: &Tree) {
    let findings = found(&repository(files), check);
    assert!(findings.is_empty(), "{files:?}: {findings:#?}");
}
