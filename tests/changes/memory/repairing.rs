use rulescope_core::memory::Reach;

use super::*;

/// Repairs the folder, and checks that the index fits and that no word of it is lost.
fn repaired(sandbox: &Sandbox) -> Folder {
    let index = sandbox.read(&file(INDEX));
    assert!(folder(sandbox).cut_line().is_some());
    apply(sandbox, MemoryIntent::Repair { folder: MEMORY.into() });
    let after = folder(sandbox);
    assert_eq!((after.cut_line(), after.dead_links().count()), (None, 0));
    assert!(after.topics.iter().all(|topic| topic.reach == Reach::Listed));
    let everything = String::from_iter(snapshot(sandbox).into_values());
    let words: std::collections::HashSet<&str> = everything.split_whitespace().collect();
    assert_eq!(index.split_whitespace().find(|word| !words.contains(word)), None);
    after
}

#[test]
fn dead_lines_go_and_unlisted_files_get_one() {
    let sandbox = memory("- [A](a.md), [X](x.md)\n- [Y](y.md) — gone\n- A fact.\n", &["a", "b"]);
    apply(
        &sandbox,
        MemoryIntent::RemoveDead { folder: MEMORY.into(), address: Some("y.md".into()) },
    );
    assert_eq!(sandbox.read(&file(INDEX)), "- [A](a.md), [X](x.md)\n- A fact.\n");
    apply(&sandbox, MemoryIntent::Repair { folder: MEMORY.into() });
    assert_eq!(sandbox.read(&file(INDEX)), "- [A](a.md)\n- A fact.\n- [b](b.md) — About b\n");
}

#[test]
fn too_many_lines_go_to_a_sub_index_and_feedback_stays() {
    let sandbox = numbered(230, |n| format!("hook{n}"));
    let after = repaired(&sandbox);
    assert!(after.named("index-project").unwrap().is_sub_index);
    assert!(
        (0..230).filter(|n| n % 4 < 2).all(|n| after.index.text.contains(&format!("(n{n}.md)")))
    );

    let more = String::from_iter((0..40).map(|n| format!("- [m{n}](m{n}.md)\n")));
    (0..40)
        .for_each(|n| _ = sandbox.write(&file(&format!("m{n}")), topic("m", "project", "More.")));
    sandbox.write(&file(INDEX), after.index.text + &more);
    assert!(repaired(&sandbox).named("index-project-2").is_err());
}

#[test]
fn a_heading_goes_with_the_last_line_under_it() {
    let sandbox = numbered(100, |_| String::new());
    sandbox.write(
        &file(INDEX),
        String::from_iter((0..100).map(|n| format!("## h{n}\n- [n{n}](n{n}.md)\n\n"))),
    );
    let index = repaired(&sandbox).index.text;
    assert_eq!(index.matches("## h").count(), index.matches("- [n").count());
}

#[test]
fn long_hooks_move_into_their_topics() {
    let sandbox = numbered(60, |n| format!("{} end{n}", "word ".repeat(100)));
    let after = repaired(&sandbox);
    assert_eq!((after.topics.len(), after.index.text.lines().count()), (60, 60));
}

#[test]
fn inline_detail_becomes_a_topic_with_its_heading() {
    let detail = String::from_iter((0..220).map(|n| format!("- fact{n}\n")));
    let sandbox = memory(&format!("## Never\n\n{detail}\n## Links\n\n- [A](a.md)\n"), &["a"]);
    let after = repaired(&sandbox);
    assert!(after.named("never").unwrap().body().starts_with("## Never\n\n- fact0\n"));
    assert!(after.index.text.ends_with("## Links\n\n- [A](a.md)\n"));
}

#[test]
fn any_shape_of_index_can_be_made_to_fit() {
    let headings = String::from_iter((0..150).map(|n| format!("## h{n}\n\nfact{n}\n\n")));
    let table = format!(
        "| K | V |\n|---|---|\n{}| [A](a.md) | x |\n",
        String::from_iter((0..300).map(|n| format!("| k{n} | v |\n")))
    );
    let one_line = format!("- [A](a.md), [A](a.md) {}", "长 ".repeat(20_000));
    let code = format!("```\n{}", "line\n".repeat(300));
    for index in [headings, table, one_line, code] {
        repaired(&memory(&index, &["a"]));
    }
}

#[test]
fn two_thousand_memories_fit() {
    assert!(repaired(&numbered(2000, |n| format!("hook{n}"))).topics.len() > 2000);
}
