use rulescope_core::checks::Severity::{Error, Hint, Warning};
use rulescope_core::projects;

use super::*;

const INDEX: &str = "memory/MEMORY.md";
const KEPT: (&str, &str) = ("memory/kept.md", "Money is integer cents.\n");

/// What `check` finds across the projects at `roots`.
pub fn across(sandbox: &Sandbox, roots: &[&str], check: &str) -> Vec<Finding> {
    let opened = Vec::from_iter(roots.iter().map(|root| sandbox.path(root)));
    let projects = projects::discover(&sandbox.host, &sandbox.files(), &opened);
    let all = checks::all_projects(&sandbox.workspace(), &projects).findings;
    all.into_iter().filter(|finding| finding.check == check).collect()
}

#[test]
fn a_dead_index_line() {
    let files = [KEPT, (INDEX, "- [Kept](kept.md) — cents\n- [Old](old.md) — how we shipped\n")];
    let finding = fires("index-dead-line", &files);
    assert_eq!((finding.severity, finding.spot.line), (Error, 2));
    assert_eq!(fixed("index-dead-line", &files, INDEX), "- [Kept](kept.md) — cents\n");
    silent(
        "index-dead-line",
        &[
            KEPT,
            (INDEX, "- [Kept](./kept.md#top)\n- [Site](https://example.com/a.md)\n- A bare fact\n"),
        ],
    );
}

#[test]
fn an_unindexed_topic() {
    let files = [
        KEPT,
        ("memory/lost.md", "Latency is on the checkout board.\n"),
        (INDEX, "- [Kept](kept.md)\n"),
    ];
    assert_eq!(fires("memory-unindexed", &files).severity, Warning);
    assert!(fixed("memory-unindexed", &files, INDEX).contains("(lost.md)"));
    silent(
        "memory-unindexed",
        &[
            KEPT,
            ("memory/index-more.md", "- [Kept](kept.md)\n"),
            (INDEX, "- [More](index-more.md)\n"),
        ],
    );
}

#[test]
fn a_full_index() {
    let with_topics = |count| {
        let names = Vec::from_iter((0..count).map(|number| format!("memory/note-{number}.md")));
        repository(&Vec::from_iter(names.iter().map(|name| (name.as_str(), KEPT.1))))
    };
    assert!(found(&with_topics(100), "index-full").is_empty());
    assert_eq!(only(&with_topics(200), "index-full").severity, Hint);
    let full = with_topics(230);
    assert_eq!(only(&full, "index-full").spot.line, 201);
    clear(&full, "index-full", 0);
    assert!(found(&full, "memory-unindexed").is_empty());
}

#[test]
fn a_garbled_topic() {
    let sandbox = repository(&[KEPT]);
    assert!(found(&sandbox, "memory-unreadable").is_empty());
    assert_eq!(
        only(sandbox.write(&in_memory(KEPT.0), b"\xd6\xd0"), "memory-unreadable").severity,
        Error
    );
}

#[test]
fn stranded_memory() {
    let sandbox = repository(&[KEPT]);
    let roots = [".", "/old/repo"];
    assert!(across(&sandbox, &roots, "memory-stranded").is_empty());
    sandbox.write("~/.claude/projects/-old-repo/memory/MEMORY.md", "- [Old](old.md)\n");
    sandbox.write("~/.claude/projects/-old-repo/memory/old.md", "We ship on Fridays.\n");
    let stranded = across(&sandbox, &roots, "memory-stranded");
    change::perform(&sandbox.workspace(), stranded[0].fixes[0].intent.clone()).unwrap();
    assert!(across(&sandbox, &roots, "memory-stranded").is_empty());
    assert!(sandbox.exists(&in_memory("memory/old.md")));
}

#[test]
fn names_that_collide() {
    let sandbox = repository(&[
        ("/w/甲乙/a", ""),
        ("/w/丙丁/a", ""),
        ("/w/戊己庚/a", ""),
        ("~/.claude/projects/-w---/memory/MEMORY.md", "- A fact\n"),
    ]);
    assert_eq!(across(&sandbox, &["/w/甲乙", "/w/丙丁"], "memory-shared").len(), 1);
    assert!(across(&sandbox, &["/w/甲乙", "/w/戊己庚"], "memory-shared").is_empty());
}
