//! Random operations on irregular folders leave no new dead link or orphan, and undo exactly.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use rulescope_core::Scope;
use rulescope_core::change::ChangesIntent;
use rulescope_core::memory::{MemoryType, NewMemory, Placement, Revision, Target, Topic};
use rulescope_core::rules::Destination;

use super::*;

const OTHER: &str = "/w/other";
const NAMES: [&str; 7] = ["alpha", "beta_two", "规范", "with space", "ops/deep", "more", "lone"];
/// `{a}` and `{b}` stand for the addresses of two topics, `{n}` for the name of the first.
const LINES: [&str; 14] = [
    "- [Title]({a}) — a hook",
    "- [Title]({a}) — a hook\n  that wraps",
    "* [One]({a}), [Two]({b})",
    "- [One]({a}) — first; [Two]({b}) — second",
    "- [Parent]({a})\n  - [Child]({b})",
    "\n| File | About |\n|---|---|\n| [Row]({a}) | cell |\n| [Row]({b}) | cell |\n",
    "\nProse that mentions [this]({a}) on its way.\n",
    "- [[{n}]] — wiki",
    "- Label: `{a}`",
    "- A bare fact.",
    "\n## Feedback\n",
    "- [Dead](dead.md) — never there",
    "- [Web](https://example.com/a.md) and [One]({a})",
    "<!-- a comment -->",
];
const HEADS: [&str; 5] = [
    "---\nname: {n}\ndescription: About it\nmetadata:\n  origin: 7\n  type: user\n---\n\n",
    "---\nname: Title of {n}\ntype: project\nextra: [1, 2]\n---\n",
    "---\ndescription: \"a: b\"\n---\n",
    "---\nnot: yaml: at [all\n---\n",
    "",
];
const BODIES: [&str; 4] = ["", "See [[{n}]].", "Read [that]({a}) first.", "Related:\n- [[{n}]]"];
const SIGNS: [&str; 20] = [
    "[", "]", "](", "[[", "]]", ")", "`", "\\", "<", ">", "|", "#", ":", " ", "\n", "\r", "a",
    "测", ".md", "---\n",
];
/// What a plan may answer to a request that makes no sense.
const REFUSALS: [&str; 8] = [
    "no-hook",
    "taken",
    "merge-one",
    "no-line",
    "into-table",
    "promote-index",
    "nothing-there",
    "name",
];

type Template = (Index, Index, Index);

fn filled(options: &[&str], (which, a, b): &Template) -> String {
    let address = |pick: &Index| format!("{}.md", pick.get(&NAMES).replace(' ', "%20"));
    which
        .get(options)
        .replace("{a}", &address(a))
        .replace("{b}", &address(b))
        .replace("{n}", NAMES[a.index(NAMES.len())])
}

fn build(
    index: &[Template],
    more: &[Template],
    topics: &[(Index, Template)],
    (crlf, full): (bool, bool),
) -> Sandbox {
    let saved = |text: String| {
        if crlf { format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n")) } else { text }
    };
    let listed = |lines: &[Template]| {
        String::from_iter(lines.iter().map(|line| filled(&LINES, line) + "\n"))
    };
    let filler = if full { "- Filler.\n".repeat(195) } else { String::new() };
    let sandbox = memory(&saved(filler + &listed(index)), &[]);
    for (number, (name, (head, body))) in NAMES.iter().zip(topics).enumerate() {
        let text = format!(
            "{}fact-{number}-here\n\n{}\n",
            head.get(&HEADS).replace("{n}", name),
            filled(&BODIES, body)
        );
        sandbox.write(&file(name), saved(text));
    }
    sandbox.folder(OTHER).write(&file("more"), saved(listed(more)));
    sandbox
}

fn operation(
    folder: &Folder,
    (kind, a, b, word): &(u8, Index, Index, String),
) -> Option<MemoryIntent> {
    let path = |pick: &Index| {
        (!folder.topics.is_empty()).then(|| pick.get(&folder.topics).path().to_owned())
    };
    let (one, both) = (vec![path(a)?], vec![path(a)?, path(b)?]);
    Some(match kind {
        0 => MemoryIntent::Add {
            folder: None,
            memory: NewMemory { fact: format!("New {word}"), ..NewMemory::default() },
        },
        1 => MemoryIntent::Edit {
            path: path(a)?,
            revision: Revision {
                description: Some(word.clone()),
                hook: Some(word.clone()),
                ..Revision::default()
            },
        },
        2 => MemoryIntent::Rename { path: path(a)?, name: word.clone() },
        3 => MemoryIntent::Retype { paths: both, memory_type: *b.get(&MemoryType::ALL) },
        4 => MemoryIntent::Merge { paths: one, into: path(b)? },
        5 => MemoryIntent::Reorder { paths: one, to: Placement::After { path: path(b)? } },
        6 => MemoryIntent::Reorder {
            paths: both,
            to: b.get(&[Placement::Top, Placement::Bottom]).clone(),
        },
        7 => MemoryIntent::Delete { paths: both },
        8 => MemoryIntent::Promote {
            paths: one,
            to: Destination::scope(Scope::User),
            copy: false,
            text: None,
        },
        9 => {
            MemoryIntent::Transfer { paths: both, project: OTHER.into(), copy: word.len() % 2 == 0 }
        }
        10 => MemoryIntent::Reattach {
            from: "/home/u/.claude/projects/-w-other/memory".into(),
            project: None,
        },
        _ => MemoryIntent::Repair { folder: MEMORY.into() },
    })
}

/// In both projects: the addresses of all links that lead nowhere, and the orphans.
fn faults(sandbox: &Sandbox) -> (BTreeSet<String>, BTreeSet<PathBuf>) {
    let folders = [folder(sandbox), Folder::of(&sandbox.workspace_at(OTHER))];
    let pages = folders
        .iter()
        .flat_map(|folder| folder.topics.iter().map(|topic| &topic.page).chain([&folder.index]));
    let dead = pages.flat_map(|page| {
        page.links
            .iter()
            .filter(|link| link.target == Target::Missing)
            .map(|link| page.address(link).to_owned())
    });
    (
        dead.collect(),
        folders.iter().flat_map(Folder::unlisted).map(|topic| topic.path().to_owned()).collect(),
    )
}

fn facts(sandbox: &Sandbox) -> Vec<usize> {
    let everything = String::from_iter(snapshot(sandbox).into_values());
    (0..NAMES.len()).filter(|number| everything.contains(&format!("fact-{number}-here"))).collect()
}

proptest! {
    #![proptest_config(Config { cases: if cfg!(windows) { 10 } else { 100 }, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() })]

    #[test]
    fn operations_keep_the_index_in_step_and_undo_exactly(
        index in prop::collection::vec(any::<Template>(), 0..9),
        more in prop::collection::vec(any::<Template>(), 1..4),
        topics in prop::collection::vec(any::<(Index, Template)>(), NAMES.len()),
        style: (bool, bool),
        operations in prop::collection::vec((0..12u8, any::<Index>(), any::<Index>(), "[a-c测 ():\\[\\]-]{1,5}"), 1..7),
    ) {
        let sandbox = build(&index, &more, &topics, style);
        let mut history = Vec::new();
        for chosen in &operations {
            let Some(intent) = operation(&folder(&sandbox), chosen) else { break };
            let (before, (dead, orphans), known) = (snapshot(&sandbox), faults(&sandbox), facts(&sandbox));
            match change::perform(&sandbox.workspace(), intent.clone()) {
                Ok(Some(_)) => history.push(before.clone()),
                Ok(None) => {}
                Err(error) => prop_assert!(REFUSALS.contains(&error.id().trim_start_matches("memory-error-")), "{intent:?}: {error}"),
            }
            let (now_dead, now_orphans) = faults(&sandbox);
            prop_assert!(now_dead.is_subset(&dead), "{intent:?} left {now_dead:?}: {before:#?} {:#?}", snapshot(&sandbox));
            prop_assert!(now_orphans.is_subset(&orphans), "{intent:?} left {now_orphans:?}: {before:#?} {:#?}", snapshot(&sandbox));
            prop_assert!(matches!(intent, MemoryIntent::Delete { .. }) || facts(&sandbox) == known, "{intent:?} lost a fact");
        }
        while let Some(earlier) = history.pop() {
            change::perform(&sandbox.workspace(), ChangesIntent::Undo { id: None }).unwrap();
            prop_assert_eq!(snapshot(&sandbox), earlier);
        }
    }

    #[test]
    fn links_never_overlap_in_any_text(texts in prop::collection::vec(prop::collection::vec(select(&SIGNS), 0..40), 20)) {
        for text in texts.iter().map(|signs| signs.concat()) {
            let links = Topic::parse("/m/a.md".as_ref(), &text).page.links;
            prop_assert!(links.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start), "{text:?}");
            prop_assert!(links.iter().all(|link| text.get(link.label.clone()).and(text.get(link.address.clone())).is_some()), "{text:?}");
        }
    }
}
