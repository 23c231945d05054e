use super::{Document, wording};

fn cards(text: &str) -> Vec<&str> {
    let document = Document::parse(text);
    document.cards.iter().map(|card| document.slice(card.span)).collect()
}

fn meanings(text: &str) -> Vec<String> {
    let document = Document::parse(text);
    document.cards.iter().map(|card| document.meaning(card)).collect()
}

#[test]
fn an_item_holds_its_children() {
    assert_eq!(cards("- a\n  - b\n\n  more\n- c\n"), ["- a\n  - b\n\n  more", "- c"]);
    assert_eq!(cards("- a\n\t- b\n - c"), ["- a\n\t- b", " - c"]);
}

#[test]
fn a_step_holds_what_is_indented_too_little() {
    assert_eq!(cards("1. Run:\n```\nx\n```\n2. Go\n"), ["1. Run:\n```\nx\n```", "2. Go"]);
    assert_eq!(cards("1. a\n  - b\n  - c\n2. d\n"), ["1. a\n  - b\n  - c", "2. d"]);
    assert_eq!(meanings("Never:\n1. a\n  - b\n2. d\n"), ["Never: a - b", "Never: d"]);
}

#[test]
fn a_paragraph_holds_the_block_that_it_introduces() {
    assert_eq!(
        cards("Run:\n\n```sh\n# no heading\n```\n\nNext.\n"),
        ["Run:\n\n```sh\n# no heading\n```", "Next."]
    );
    assert_eq!(
        cards("Never do this:\n\nPush to main.\n\nOther.\n"),
        ["Never do this:\n\nPush to main.", "Other."]
    );
    assert_eq!(cards("Be brief.\n\n> Note\n"), ["Be brief.", "> Note"]);
}

#[test]
fn lead_ins_and_negating_headings_are_part_of_the_meaning() {
    assert_eq!(meanings("**禁止：**\n- 推送\n"), ["禁止: 推送"]);
    assert_eq!(meanings("# Git\n## Never\n### Main\n- Push.\n"), ["Never: Push."]);
    assert_eq!(meanings("Avoid the following.\n\n- a\n"), ["Avoid the following.: a"]);
    assert_eq!(meanings("Be brief.\n\n- a\n"), ["Be brief.", "a"]);
    assert_eq!(meanings("Never use npm\n\n- a\n"), ["Never use npm", "a"]);
    assert_eq!(meanings("You must never\n\n- a\n"), ["You must never: a"]);
    assert_eq!(meanings("These are my habits.\n\n- a\n"), ["These are my habits.", "a"]);
    assert_eq!(meanings("**Do**\r\n- a\r\n**Don't**\r\n- b"), ["Do: a", "Don't: b"]);
    assert_eq!(meanings("**Never**\n\nIn git:\n- a\n"), ["Never In git: a"]);
    assert_eq!(meanings("**Setup:**\n\nYou need:\n- a\n"), ["Setup: You need: a"]);
    assert_eq!(meanings("@AGENTS.md\n- a\n"), ["@AGENTS.md", "a"]);
}

#[test]
fn a_row_knows_its_header() {
    let document = Document::parse("Use:\n\n| a | b |\n|---|---|\n| 1 | 2 |\n| 3 | 4 |\n");
    assert_eq!(document.header(&document.cards[1]), Some("| a | b |\n|---|---|"));
    assert_eq!(document.lead_in(&document.cards[1]), Some("Use:"));
    assert_eq!(
        (document.group_at(1), document.group_at(4), document.card_at(6)),
        (Some(0), Some(0), Some(1))
    );
}

#[test]
fn frontmatter_comments_rulers_and_definitions_are_no_cards() {
    assert_eq!(
        cards("\u{feff}---\r\npaths: a\r\n---\r\n<!-- c -->\r\n- a\r\n\r\n---\r\n[x]: y\r\n"),
        ["- a"]
    );
}

#[test]
fn sections_nest() {
    let document = Document::parse("Top\n===\n## C# ##\n- a\n\n## B\n\n# Next\n");
    let found: Vec<_> = document
        .sections
        .iter()
        .map(|it| (it.title.as_str(), it.parent, it.span.end_line))
        .collect();
    assert_eq!(found, [("Top", None, 6), ("C#", Some(0), 4), ("B", Some(0), 6), ("Next", None, 8)]);
}

#[test]
fn generated_blocks_are_found_by_their_comments() {
    for (open, close) in
        [("SPECKIT START", "SPECKIT END"), ("BEGIN:next-rules", "END:next-rules"), ("nx v2", "/nx")]
    {
        let text = format!("- a\n<!-- {open} -->\n- b\n<!-- {close} -->\n- c\n");
        let document = Document::parse(&text);
        let inside: Vec<_> = document
            .cards
            .iter()
            .map(|card| document.generated_at(card.span.start).is_some())
            .collect();
        assert_eq!(inside, [false, true, false], "{open}");
    }
    assert!(Document::parse("<!-- start here -->\n- a\n<!-- the end -->\n").generated.is_empty());
}

#[test]
fn headings_that_negate() {
    let english = ["Never", "Don’t", "What NOT to do", "Anti-patterns", "❌ Bad", "Ask first"];
    let japanese = ["やってはいけないこと", "NG例", "避けるべき実装", "非推奨", "アンチパターン"];
    let others = ["禁止事项", "不應該做的事", "하지 말 것", "À ne pas faire", "O que não fazer"];
    for title in [&english[..], &japanese, &others].concat() {
        assert!(wording::qualifies(title), "{title}");
    }
    for title in
        ["Notes", "Node", "Tasks", "Always", "代码风格", "コーディング規約", "ng serve", "TESTING"]
    {
        assert!(!wording::qualifies(title), "{title}");
    }
}

#[test]
fn a_lead_in_that_forbids_comes_in_many_shapes() {
    for lead_in in [
        "> **Never** do the following:",
        "Things you must never do (ever).",
        "*Forbidden actions in this repo*",
        "🛑 **Ways to break the build**",
        "次の操作は禁止です。",
    ] {
        let text = format!("{lead_in}\n\n- a\n");
        let document = Document::parse(&text);
        assert_eq!(document.lead_in(&document.cards[0]), Some(lead_in));
    }
    assert_eq!(cards("严禁以下操作。\n\n1、推送\n2、删库\n").len(), 1);
}

#[test]
fn a_tag_that_negates_or_sets_a_condition_holds_its_rules() {
    for (open, close) in [
        ("<do_not>", "</do_not>"),
        ("<important if=\"you write tests\">", "</important>"),
        ("<details>\n<summary>Never</summary>", "</details>"),
    ] {
        let wrapped = format!("{open}\n\n- a\n- b\n\n{close}");
        assert_eq!(cards(&format!("{wrapped}\n\nHi.\n")), [&wrapped, "Hi."]);
    }
    assert_eq!(cards("<rules>\n\n- a\n- b\n\n</rules>\n"), ["- a", "- b"]);
}
