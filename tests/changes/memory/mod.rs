//! Memory folders: reading them, changing them, and finding those that are stranded.

mod changing;
mod random;
mod reading;
mod repairing;
mod stranded;

use std::collections::BTreeMap;
use std::path::PathBuf;

use rulescope_core::change;
use rulescope_core::memory::{Folder, MemoryIntent};
use rulescope_core::sandbox::{MEMORY, Sandbox};

const INDEX: &str = "MEMORY";

fn file(name: &str) -> String {
    format!("{MEMORY}/{name}.md")
}

fn paths(names: &[&str]) -> Vec<PathBuf> {
    names.iter().map(|name| file(name).into()).collect()
}

fn topic(name: &str, memory_type: &str, body: &str) -> String {
    format!(
        "---\nname: {name}\ndescription: About {name}\nmetadata:\n  type: {memory_type}\n---\n\n{body}\n"
    )
}

/// A folder with this index, and a plain topic for each name.
fn memory(index: &str, names: &[&str]) -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.write(&file(INDEX), index);
    for name in names {
        sandbox.write(&file(name), topic(name, "project", &format!("The fact of {name}.")));
    }
    sandbox
}

/// `count` topics of all four types in turn, each with a standard line.
fn numbered(count: usize, hook: impl Fn(usize) -> String) -> Sandbox {
    let line = |n| format!("- [n{n}](n{n}.md) — {}\n", hook(n));
    let sandbox = memory(&String::from_iter((0..count).map(line)), &[]);
    for n in 0..count {
        let memory_type = ["user", "feedback", "project", "reference"][n % 4];
        sandbox.write(&file(&format!("n{n}")), topic(&format!("n{n}"), memory_type, "A fact."));
    }
    sandbox
}

fn folder(sandbox: &Sandbox) -> Folder {
    Folder::of(&sandbox.workspace())
}

fn apply(sandbox: &Sandbox, intent: MemoryIntent) {
    change::perform(&sandbox.workspace(), intent).unwrap();
}

/// The id of the error with which `intent` is refused, having changed nothing.
fn refusal(sandbox: &Sandbox, intent: MemoryIntent) -> String {
    let before = snapshot(sandbox);
    let error = change::perform(&sandbox.workspace(), intent).unwrap_err();
    assert_eq!(snapshot(sandbox), before);
    error.id().to_owned()
}

/// Every file outside Rulescope's own folder.
fn snapshot(sandbox: &Sandbox) -> BTreeMap<PathBuf, String> {
    let entries = ["/home", "/w"]
        .into_iter()
        .flat_map(|top| walkdir::WalkDir::new(sandbox.on_disk(top)))
        .flatten();
    let files = entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path());
    files
        .map(|path| (path.clone(), String::from_utf8_lossy_owned(std::fs::read(path).unwrap())))
        .collect()
}
