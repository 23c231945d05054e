use rulescope_core::memory::listing::{self, Detail, Overview};
use rulescope_core::memory::review::{self, Why};
use rulescope_core::memory::{self, MemoryType, Reach, Topic, markdown};
use rulescope_core::text::index::IndexLimit;

use super::*;

fn unlisted(sandbox: &Sandbox) -> Vec<String> {
    folder(sandbox).unlisted().map(|topic| topic.name.clone()).collect()
}

fn dead(sandbox: &Sandbox) -> Vec<String> {
    folder(sandbox).dead_links().map(|(page, link)| page.address(link).to_owned()).collect()
}

#[test]
fn every_way_of_writing_a_link_lists_a_topic() {
    let absolute = format!("- [A]({MEMORY}/a.md)");
    let lines = [
        "- [A](a.md) — hook",
        "* **[A](./a.md)**: hook",
        "1. [A](<a.md>)",
        "- [A](a.md#part \"title\")",
        "| [A](a.md) | hook |",
        "- [[a]]",
        "- [[A|label]]",
        "See a.md.",
        "- `a.md` — hook",
        "详见a.md。\n- a.md",
        "- [A [old]](%61.md)",
        "[A][1]\n\n[1]: a.md",
        "- [A](memory/a.md)",
        "\u{feff}- [A](a.md)\r\n",
        "```\n- [A](a.md)",
        &absolute,
    ];
    for line in lines {
        let sandbox = memory(line, &["a"]);
        assert_eq!((unlisted(&sandbox), dead(&sandbox)), (vec![], vec![]), "{line}");
    }
}

#[test]
fn only_a_real_link_to_a_missing_file_is_dead() {
    let index = "- [Gone](gone.md)\n- [[lost]]\n- Read README.md and `setup.md`.\n- [Web](https://example.com/x.md)\n\
        - [Docs](docs/guide.md)\n- Write `[Title](file.md)` and [[ -f x ]].\n\n```\n[x](code.md)\n```\n<!-- [x](a.md) -->\n";
    let sandbox = memory(index, &["a"]);
    sandbox.write("docs/guide.md", "In the project.");
    assert_eq!(dead(&sandbox), ["gone.md", "lost"]);
    assert_eq!(unlisted(&sandbox), ["a"]);
}

#[test]
fn a_topic_reached_through_a_sub_index_is_no_orphan() {
    let sandbox = memory("- [More](ops/more.md)\n- [A](a.md)\n", &["ops/b", "c", "related"]);
    sandbox
        .write(&file("ops/more"), "# More\n\n- [B](b.md) — b\n- [C](../c.md)\n- [Gone](gone.md)\n");
    sandbox.write(&file("a"), topic("a", "user", "See [[related]]."));
    assert_eq!(unlisted(&sandbox), ["related"]);
    assert_eq!(dead(&sandbox), ["gone.md"]);
}

#[test]
fn the_type_is_nested_top_level_or_missing() {
    let read = |head: &str| Topic::parse("/m/a.md".as_ref(), &format!("{head}\nBody."));
    for head in [
        "---\nmetadata:\n  type: user\n---",
        "---\ntype: User # mine\n---",
        "---\nmetadata: { a: 1, type: \"user\" }\n---",
        "\u{feff}---\r\nmetadata: \r\n\tnode_type: memory\r\n\ttype: user\r\n---\r",
        "---\ndescription: a: b --- [c\ntype: 'user'\n---",
    ] {
        assert_eq!(
            (read(head).memory_type, read(head).body()),
            (Some(MemoryType::User), "Body."),
            "{head}"
        );
    }
    assert_eq!(read("---\nother:\n  type: user\n---").memory_type, None);
    assert_eq!(
        read("---\ndescription: >\n  Two\n  lines\n---").description.as_deref(),
        Some("Two lines")
    );
}

#[test]
fn the_overview_shows_irregular_lines_and_links() {
    let sandbox = memory(
        "# Notes\n\n- A bare\n  fact.\n\n| File | About |\n|---|---|\n| [A](a.md) | first |\n\n- [B](b.md), [X](x.md)\n",
        &["b"],
    );
    sandbox.write(&file("a"), "---\nname: Other name\n---\nSee [[b]] and [[nothing]].\n");
    let overview = Overview::of(&sandbox.files(), &folder(&sandbox));
    let lines: Vec<_> =
        overview.lines.iter().map(|line| (line.line, line.dead.as_deref())).collect();
    assert_eq!(lines, [(1, None), (3, None), (10, Some("x.md"))]);
    assert_eq!(overview.lines[1].text, "A bare fact.");
    let [a, b] = &overview.memories[..] else { panic!("two memories") };
    assert_eq!(
        (&a.links_out[..], &a.links_missing[..], &b.links_in[..]),
        (&["b".to_owned()][..], &["nothing".to_owned()][..], &["a".to_owned()][..])
    );
    assert_eq!(folder(&sandbox).named("Other name").unwrap().name, "a");
    assert_eq!(listing::matching(&folder(&sandbox), "FACT of"), ["b"]);
}

#[test]
fn either_limit_can_cut_first() {
    for (count, hook, limit, listed) in
        [(230, 10, IndexLimit::Lines, 200), (100, 480, IndexLimit::Units, 50)]
    {
        let sandbox = numbered(count, |_| "测".repeat(hook));
        let overview = Overview::of(&sandbox.files(), &folder(&sandbox));
        assert_eq!(overview.first_limit, Some(limit));
        assert_eq!(
            overview.memories.iter().filter(|row| row.reach == Reach::Listed).count(),
            listed
        );
        assert_eq!(overview.memories[listed].reach, Reach::PastCut);
    }
}

#[cfg(unix)]
#[test]
fn one_bad_file_hides_nothing_else() {
    let sandbox = memory("- [A](a.md)\n- [Loop](loop.md)\n", &["a"]);
    sandbox.link(&file("loop"), "loop.md").write(&file("latin"), b"caf\xe9");
    let folder = folder(&sandbox);
    assert_eq!((folder.topics.len(), folder.problems.len()), (2, 1));
}

#[cfg(unix)]
#[test]
fn a_link_to_another_kind_of_file_is_never_read() {
    let sandbox = Sandbox::with(&[("~/.claude.json", "secret")]);
    sandbox.link(&file("a"), "~/.claude.json").link(&file(INDEX), "~/.claude.json");
    let folder = folder(&sandbox);
    assert!(folder.is_empty() && folder.problems.len() == 1);
}

#[test]
fn subagents_have_folders_in_three_scopes() {
    let places =
        ["~/.claude/agent-memory/a", ".claude/agent-memory/b", ".claude/agent-memory-local/c"];
    let sandbox = Sandbox::default();
    places.iter().for_each(|place| _ = sandbox.folder(place));
    let found: Vec<PathBuf> =
        memory::places(&sandbox.workspace()).into_iter().map(|place| place.path).collect();
    assert_eq!(found[1..], places.map(|place| sandbox.path(place)));
}

#[test]
fn rendering_keeps_html_as_text_and_follows_links_to_memories() {
    let sandbox = memory("", &["b"]);
    sandbox.write(
        &file("a"),
        topic("a", "user", "<b onclick=x>Hi</b> [[b]] [web](https://example.com)"),
    );
    let detail = Detail::of(&folder(&sandbox), file("a").as_ref()).unwrap();
    let json = serde_json::to_value(&detail.nodes).unwrap();
    let children = &json[0]["children"];
    assert_eq!(children[0]["text"], "<b onclick=x>Hi</b> ");
    assert_eq!(children[1]["role"]["path"].as_str().map(PathBuf::from), Some(file("b").into()));
    assert!(children[3]["role"]["path"].is_null());
    let deep =
        serde_json::to_string(&markdown::render(&format!("{}deep", "> ".repeat(5000)), |_| None))
            .unwrap();
    assert!(deep.contains("deep") && deep.len() < 5000);
}

#[test]
fn review_asks_about_what_is_changed_new_or_old() {
    const DAY: u64 = 24 * 60 * 60 * 1000;
    let sandbox = memory("", &["a", "b"]);
    sandbox.write(&file("ancient"), "---\nmodified: 2001-01-01\n---\nOld.");
    let now = listing::milliseconds(std::time::SystemTime::now());
    let due = |now| {
        let queue = review::queue(&sandbox.workspace(), &folder(&sandbox), now).unwrap();
        Vec::from_iter(queue.into_iter().map(|item| item.why))
    };
    assert_eq!(due(now), [Why::New, Why::New, Why::Old]);
    review::keep(&sandbox.workspace(), &folder(&sandbox), &paths(&["a", "b", "ancient"]), now)
        .unwrap();
    assert_eq!(due(now), []);
    assert_eq!(due(now + 31 * DAY), [Why::Old; 3]);
    sandbox.write(&file("a"), "Rewritten.").write(&file("c"), "Added.");
    assert_eq!(due(now), [Why::Changed, Why::New]);
}
