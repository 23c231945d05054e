use rulescope_core::Scope;
use rulescope_core::change::{Approval, ChangesIntent, Level, Proposal};
use rulescope_core::memory::{self, MemoryType, NewMemory, Placement, Reach, Revision};
use rulescope_core::rules::Destination;

use super::*;

fn delete(names: &[&str]) -> MemoryIntent {
    MemoryIntent::Delete { paths: paths(names) }
}

fn add(fact: &str) -> MemoryIntent {
    MemoryIntent::Add {
        folder: None,
        memory: NewMemory { fact: fact.into(), ..NewMemory::default() },
    }
}

fn promote(name: &str, text: Option<&str>) -> MemoryIntent {
    MemoryIntent::Promote {
        paths: paths(&[name]),
        to: Destination::scope(Scope::User),
        copy: false,
        text: text.map(Into::into),
    }
}

#[test]
fn deleting_keeps_the_rest_of_an_irregular_index() {
    for (before, after) in [
        ("- [A](a.md) — hook\n- [B](b.md)\n", "- [B](b.md)\n"),
        ("\u{feff}- [B](b.md)\r\n- [A](a.md) — hook", "\u{feff}- [B](b.md)"),
        ("- [A](a.md) — a long\n  hook\n- [B](b.md)\n", "- [B](b.md)\n"),
        ("- [A](a.md), [B](b.md) — both\n", "- [B](b.md) — both\n"),
        ("- Ops: [B](b.md) · [A](a.md) — of a\n", "- Ops: [B](b.md)\n"),
        ("| [B](b.md), [A](a.md) (old) | ops |\n", "| [B](b.md) | ops |\n"),
        ("- **[B](b.md)** · **[A](a.md)**\n", "- **[B](b.md)**\n"),
        ("- [A](a.md) [B](b.md) [A](a.md)\n", "- [B](b.md)\n"),
        ("- [A](a.md) — one; [B](b.md) — two\n", "- [B](b.md) — two\n"),
        ("- [B](b.md) — two; [A](a.md) — one\n", "- [B](b.md) — two\n"),
        ("- [A](a.md) — see [docs](https://example.com)\n", "- see [docs](https://example.com)\n"),
        ("- [B](b.md) — unlike [[a]] it is fast\n", "- [B](b.md) — unlike a it is fast\n"),
        ("| [A](a.md) | one |\n| [B](b.md) | two |\n", "| [B](b.md) | two |\n"),
        ("| [A](a.md) | [B](b.md) |\n", "|  | [B](b.md) |\n"),
        ("Never deploy on Friday (see [why](a.md)).\n", "Never deploy on Friday (see why).\n"),
        ("- [A](a.md)\n  - [B](b.md)\n", "- A\n  - [B](b.md)\n"),
        ("Lag is handled. See [a.md](a.md).\n", "Lag is handled. See a.\n"),
        ("- [A](a.md) — one\n  two\n  three\n  four\n", "- A — one\n  two\n  three\n  four\n"),
        ("- Deploy: `a.md`\n- A fact.\n", "- A fact.\n"),
    ] {
        let sandbox = memory(before, &["a", "b"]);
        apply(&sandbox, delete(&["a"]));
        assert_eq!(sandbox.read(&file(INDEX)), after, "{before}");
        assert!(!sandbox.exists(&file("a")));
    }
}

#[test]
fn deleting_turns_links_into_words_and_relists_what_a_sub_index_held() {
    let sandbox = memory("- [More](more.md)\n", &["a"]);
    sandbox.write(&file("more"), "- [A](a.md) — one\n- [B](b.md) — two\n");
    sandbox.write(
        &file("b"),
        topic("b", "user", "As [[a]] says.\n\n- [[a]]\n- [[a|This]] pins Node."),
    );
    apply(&sandbox, delete(&["a", "more"]));
    assert_eq!(sandbox.read(&file(INDEX)), "- [B](b.md) — two\n");
    assert_eq!(sandbox.read(&file("b")), topic("b", "user", "As a says.\n\n- This pins Node."));
}

#[cfg(unix)]
#[test]
fn deleting_never_touches_a_file_outside_the_folder() {
    let sandbox = memory("- [A](a.md)\n- [L](linked.md)\n- [Out](../../../CLAUDE.md)\n", &["a"]);
    sandbox
        .write("~/notes.md", "See [[a]].\n")
        .write("~/.claude/CLAUDE.md", "- Mine.\n")
        .link(&file("linked"), "~/notes.md");
    apply(&sandbox, delete(&["a"]));
    apply(&sandbox, delete(&["linked"]));
    assert_eq!(sandbox.read("~/notes.md"), "See [[a]].\n");
    assert_eq!(sandbox.read(&file(INDEX)), "- [Out](../../../CLAUDE.md)\n");
    assert_eq!(refusal(&sandbox, delete(&["../../../CLAUDE"])), "memory-error-not-memory");
    assert_eq!(refusal(&sandbox, delete(&[INDEX])), "memory-error-is-index");
}

#[test]
fn an_index_that_is_not_utf8_is_never_left_out_of_step() {
    let utf16 = Vec::from_iter("\u{feff}- [A](a.md)\n".encode_utf16().flat_map(u16::to_le_bytes));
    for index in [&utf16[..], b"- [caf\xe9](a.md)\n"] {
        let sandbox = memory("", &["a"]);
        assert_eq!(refusal(sandbox.write(&file(INDEX), index), delete(&["a"])), "changes-not-utf8");
    }
}

#[test]
fn adding_writes_the_file_and_its_line_once() {
    let sandbox =
        memory("# Notes\r\n\r\n## Feedback\r\n- [A](a.md)\r\n\r\n## Other\r\nProse.", &["a"]);
    let memory = NewMemory {
        fact: "Use pnpm.".into(),
        why: Some("One lockfile.".into()),
        how: Some("Always.".into()),
        ..NewMemory::default()
    };
    (0..2)
        .for_each(|_| apply(&sandbox, MemoryIntent::Add { folder: None, memory: memory.clone() }));
    assert_eq!(
        sandbox.read(&file("use-pnpm")),
        "---\nname: use-pnpm\ndescription: Use pnpm.\nmetadata:\n  type: feedback\n---\n\nUse pnpm.\n\n**Why:** One lockfile.\n\n**How to apply:** Always.\n"
    );
    assert_eq!(
        sandbox.read(&file(INDEX)),
        "# Notes\r\n\r\n## Feedback\r\n- [A](a.md)\r\n- [use-pnpm](use-pnpm.md) — Use pnpm.\r\n\r\n## Other\r\nProse."
    );
}

#[test]
fn a_new_line_never_lands_under_words_that_forbid() {
    for index in ["## Never\n\n- Push to main.\n", "Never:\n- Push to main.\n"] {
        let sandbox = memory(index, &[]);
        apply(&sandbox, add("Rebase."));
        let line = "- [rebase](rebase.md) — Rebase.";
        assert_eq!(sandbox.read(&file(INDEX)), format!("{index}\n## More\n\n{line}\n"));
    }
}

#[test]
fn a_hook_in_a_table_is_its_next_cell() {
    let sandbox = memory("| [A](a.md) | About a | 2026 |\n", &["a"]);
    let revision = Revision { description: Some("x | y".into()), ..Revision::default() };
    apply(&sandbox, MemoryIntent::Edit { path: file("a").into(), revision });
    assert_eq!(sandbox.read(&file(INDEX)), "| [A](a.md) | x \\| y | 2026 |\n");
}

#[test]
fn typed_text_stays_text() {
    let sandbox = Sandbox::default();
    for fact in [
        "a: b # c",
        "true",
        "--- x --- y",
        "\"quoted\" \\ 'too'",
        "提交前先跑测试。",
        "memory",
        "../../x",
        "@a *b* {c}",
        "😀",
    ] {
        apply(&sandbox, add(fact));
        let folder = folder(&sandbox);
        let topic = folder.topics.iter().find(|topic| topic.body() == fact).unwrap();
        let yaml = rulescope_core::text::Source::parse(topic.page.text.as_bytes()).yaml.unwrap();
        assert_eq!((yaml["description"].as_str(), topic.reach), (Some(fact), Reach::Listed));
    }
    apply(&sandbox, add("See [this](gone.md) and [[lost]]."));
    assert_eq!(folder(&sandbox).dead_links().count(), 0);
    assert_eq!(refusal(&sandbox, add(" \n")), "memory-error-empty");
}

#[test]
fn adding_to_a_full_index_leads_with_a_warning() {
    let plan =
        memory::plan(&numbered(200, |_| "hook".into()).workspace(), &add("One more.")).unwrap();
    assert!(
        plan.notes
            .iter()
            .any(|note| note.level == Level::Lead && note.message.id == "memory-note-past-cut")
    );
}

#[test]
fn editing_and_retyping_keep_unknown_keys() {
    let sandbox = memory("- [A](a.md) — Old\n", &[]);
    let text = |description: &str, memory_type: &str, body: &str| {
        format!(
            "---\r\n# mine\r\ndescription: {description}\r\nmetadata: \r\n  origin: 7\r\n  type: {memory_type} # why\r\ntags:\r\n  - x\r\n---\r\n\r\n{body}"
        )
    };
    sandbox.write(&file("a"), text("Old", "user", "Before."));
    let revision = Revision {
        description: Some("New: yes".into()),
        body: Some("One.\nTwo.".into()),
        ..Revision::default()
    };
    apply(&sandbox, MemoryIntent::Edit { path: file("a").into(), revision });
    apply(
        &sandbox,
        MemoryIntent::Retype { paths: paths(&["a"]), memory_type: MemoryType::Project },
    );
    assert_eq!(sandbox.read(&file("a")), text("\"New: yes\"", "project", "One.\r\nTwo."));
    assert_eq!(sandbox.read(&file(INDEX)), "- [A](a.md) — New: yes\n");

    let revision =
        Revision { hash: Some("stale".into()), body: Some("Lost?".into()), ..Revision::default() };
    assert_eq!(
        refusal(&sandbox, MemoryIntent::Edit { path: file("a").into(), revision }),
        "memory-error-changed"
    );
}

#[test]
fn a_type_is_added_where_there_was_none() {
    for (before, after) in [
        ("Plain.\n", "---\nmetadata:\n  type: user\n---\n\nPlain.\n"),
        (
            "---\nmetadata:\n    a: 1\nz: 2\n---\n",
            "---\nmetadata:\n    a: 1\n    type: user\nz: 2\n---\n",
        ),
        ("---\ntype: note\n---\n", "---\ntype: user\n---\n"),
    ] {
        let sandbox = Sandbox::with(&[(&file("a"), before)]);
        apply(
            &sandbox,
            MemoryIntent::Retype { paths: paths(&["a"]), memory_type: MemoryType::User },
        );
        assert_eq!(sandbox.read(&file("a")), after);
    }
}

#[test]
fn renaming_changes_every_link() {
    let sandbox = memory("- [a](a.md#top) — hook\n- [B](b.md), [Mine](./a.md)\n", &["a"]);
    sandbox.write(&file("b"), "[[a]], [[A|that]], `[[a]]`, a.md and [[ab]]\n");
    let rename = |name: &str| MemoryIntent::Rename { path: file("a").into(), name: name.into() };
    assert_eq!(refusal(&sandbox, rename("B")), "memory-error-taken");
    assert_eq!(refusal(&sandbox, rename("memory")), "memory-error-taken");
    assert_eq!(refusal(&sandbox, rename("../c")), "memory-error-name");
    apply(&sandbox, rename("new one"));
    assert_eq!(
        sandbox.read(&file(INDEX)),
        "- [new one](new%20one.md#top) — hook\n- [B](b.md), [Mine](new%20one.md)\n"
    );
    assert_eq!(
        sandbox.read(&file("b")),
        "[[new one]], [[new one|that]], `[[a]]`, new%20one.md and [[ab]]\n"
    );
    assert!(sandbox.read(&file("new one")).starts_with("---\nname: new one\n"));
}

#[test]
fn merging_keeps_every_fact_and_key() {
    let sandbox =
        memory("- [A](a.md) — one\n- [B](b.md) — only in the hook\n- [C](c.md)\n", &["a"]);
    sandbox
        .write(&file("b"), "---\nowner: ann\nmetadata:\n  origin: 7\n---\nB, as [[a]] says.\n")
        .write(&file("c"), "See [[b]].\n");
    apply(&sandbox, MemoryIntent::Merge { paths: paths(&["b"]), into: file("a").into() });
    assert_eq!(
        sandbox.read(&file("a")),
        "---\nname: a\ndescription: About a\nmetadata:\n  type: project\n  origin: 7\nowner: ann\n---\n\nThe fact of a.\n\nonly in the hook\n\nB, as a says.\n"
    );
    assert_eq!(sandbox.read(&file(INDEX)), "- [A](a.md) — one\n- [C](c.md)\n");
    assert_eq!(sandbox.read(&file("c")), "See [[a]].\n");
}

#[test]
fn reordering_moves_whole_entries() {
    let path = || file("a").into();
    for (to, after) in [
        (Placement::Top, "# T\n\n- [B](b.md)\n  - detail\n- [A](a.md)\n- [C](c.md)"),
        (
            Placement::Before { path: path() },
            "# T\n\n- [B](b.md)\n  - detail\n- [A](a.md)\n- [C](c.md)",
        ),
        (
            Placement::After { path: path() },
            "# T\n\n- [A](a.md)\n- [B](b.md)\n  - detail\n- [C](c.md)",
        ),
        (Placement::Bottom, "# T\n\n- [A](a.md)\n- [C](c.md)\n- [B](b.md)\n  - detail"),
    ] {
        let sandbox =
            memory("# T\n\n- [A](a.md)\n- [B](b.md)\n  - detail\n- [C](c.md)", &["a", "b", "c"]);
        apply(&sandbox, MemoryIntent::Reorder { paths: paths(&["b"]), to });
        assert_eq!(sandbox.read(&file(INDEX)), after);
    }
}

#[test]
fn promoting_makes_one_rule_with_its_reason() {
    let sandbox = memory("- [A](a.md)\n- [B](b.md)\n", &["b"]);
    sandbox.write(
        &file("a"),
        topic("a", "feedback", "Use pnpm.\n\n**Why:** one lockfile. See [[b]]."),
    );
    assert_eq!(refusal(&sandbox, promote("a", Some(" "))), "memory-error-empty-rule");
    apply(&sandbox, promote("a", None));
    apply(&sandbox, promote("b", Some("Reworded.")));
    assert_eq!(
        sandbox.read("~/.claude/CLAUDE.md"),
        "- Use pnpm.\n  **Why:** one lockfile. See b.\n- Reworded.\n"
    );
    assert!(folder(&sandbox).is_empty());
}

#[test]
fn promoting_keeps_what_only_the_description_or_hook_says() {
    let sandbox = memory("- [A](a.md) — not on Fridays\n- [B](b.md) — Deploys\n", &[]);
    sandbox.write(&file("a"), "---\ndescription: Between 9 and 11\n---\nAsk Bo first.\n");
    sandbox.write(&file("b"), "---\ndescription: User wants to deploy\n---\n- Keep deploying.\n");
    apply(&sandbox, promote("a", None));
    apply(&sandbox, promote("b", None));
    assert_eq!(
        sandbox.read("~/.claude/CLAUDE.md"),
        "- Ask Bo first.\n  **Summary:** Between 9 and 11\n  **Summary:** not on Fridays\n- Keep deploying.\n"
    );
}

#[test]
fn a_promoted_link_still_reaches_the_file_beside_the_memory() {
    let sandbox = memory("- [A](a.md)\n", &[]);
    sandbox.write(&file("a"), "See ![](a.png).\n").write(&format!("{MEMORY}/a.png"), "x");
    apply(&sandbox, promote("a", None));
    assert_eq!(sandbox.read("~/.claude/CLAUDE.md"), "- See ![](projects/-w-repo/memory/a.png).\n");
}

#[test]
fn a_line_that_leaves_or_enters_a_negation_is_warned_of() {
    let sandbox = memory("- [A](a.md)\n\n## Never\n\n- [B](b.md)\n- [C](c.md)\n", &["a", "b", "c"]);
    let warning = |intent| {
        let notes = memory::plan(&sandbox.workspace(), &intent).unwrap().notes;
        notes.into_iter().find(|note| note.level == Level::Warning).map(|note| note.message.id)
    };
    let reorder = |name, to| MemoryIntent::Reorder { paths: paths(&[name]), to };
    let before_b = || Placement::Before { path: file("b").into() };
    assert_eq!(warning(promote("b", None)).unwrap(), "rules-label-stays");
    assert_eq!(warning(reorder("b", Placement::Top)).unwrap(), "rules-label-stays");
    assert_eq!(warning(reorder("a", before_b())).unwrap(), "rules-now-under");
    assert_eq!(warning(reorder("c", before_b())), None);
}

#[test]
fn a_hook_is_added_where_there_was_none() {
    let sandbox = memory("- [B](b.md), [C](c.md)\n- [A](a.md)", &["a", "b", "c", "d"]);
    let edit = |name| MemoryIntent::Edit {
        path: file(name).into(),
        revision: Revision { hook: Some("new".into()), ..Revision::default() },
    };
    assert_eq!(refusal(&sandbox, edit("b")), "memory-error-no-hook");
    apply(&sandbox, edit("a"));
    apply(&sandbox, edit("d"));
    assert!(sandbox.read(&file(INDEX)).ends_with("- [A](a.md) — new\n- [d](d.md) — new"));
}

#[test]
fn a_memory_moves_to_another_project_under_a_free_name() {
    let other = "~/.claude/projects/-w-other/memory";
    let sandbox = memory("- [Mine](a.md) — hook\n- [B](b.md)\n", &["b"]);
    sandbox.folder("/w/other").write(&file("a"), topic("a", "user", "See [[b]]."));
    sandbox
        .write(&format!("{other}/a.md"), "Theirs.\n")
        .write(&format!("{other}/MEMORY.md"), "- [A](a.md)\n");
    apply(
        &sandbox,
        MemoryIntent::Transfer { paths: paths(&["a"]), project: "/w/other".into(), copy: false },
    );
    assert_eq!(
        sandbox.read(&format!("{other}/MEMORY.md")),
        "- [A](a.md)\n- [Mine](a-2.md) — hook\n"
    );
    assert!(sandbox.read(&format!("{other}/a-2.md")).ends_with("See b.\n"));
    assert_eq!(sandbox.read(&file(INDEX)), "- [B](b.md)\n");
}

#[test]
fn a_memory_that_claude_code_adds_during_a_preview_survives() {
    let sandbox = memory("- [A](a.md)\n- [B](b.md)\n", &["a", "b"]);
    let workspace = sandbox.workspace();
    let preview =
        Proposal::new(&workspace, memory::plan(&workspace, &delete(&["a"])).unwrap()).unwrap();
    sandbox
        .write(&file("fresh"), "Just learnt.\n")
        .write(&file(INDEX), "- [A](a.md)\n- [B](b.md)\n- [Fresh](fresh.md)\n");
    let with_fresh = snapshot(&sandbox);
    assert_eq!(preview.apply(Approval::Withheld).unwrap_err().id(), "changes-conflict");
    assert_eq!(snapshot(&sandbox), with_fresh);

    apply(&sandbox, delete(&["a"]));
    assert_eq!(sandbox.read(&file(INDEX)), "- [B](b.md)\n- [Fresh](fresh.md)\n");
    change::perform(&sandbox.workspace(), ChangesIntent::Undo { id: None }).unwrap();
    assert_eq!(snapshot(&sandbox), with_fresh);
}
