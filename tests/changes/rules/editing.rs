//! Adding, editing and deleting in place.

use rulescope_core::rules::file_hash;

use super::*;

#[track_caller]
fn edited(text: &str, line: usize, typed: &str) -> String {
    let sandbox = Sandbox::with(&[(PROJECT, text)]);
    apply(
        &sandbox,
        RulesIntent::Edit { rule: RuleRef::new(sandbox.path(PROJECT), line), text: typed.into() },
    );
    sandbox.read(PROJECT)
}

#[test]
fn an_edit_keeps_the_marker_the_level_and_the_line_ends() {
    assert_eq!(edited("1. a\r\n2. b\r\n", 2, "c\nd"), "1. a\r\n2. c\r\n   d\r\n");
    assert_eq!(edited("* a\n* b", 2, "- c\n  - d"), "* a\n* c\n  - d");
    assert_eq!(edited("## A\n- a\n", 1, "B"), "## B\n- a\n");
    assert_eq!(edited("Do:\n- a\n", 1, "Never:"), "Never:\n- a\n");
    assert_eq!(edited("- a\n- b\n", 1, " \n"), "- b\n");
}

#[test]
fn an_edit_that_would_swallow_other_rules_is_refused() {
    let sandbox = Sandbox::with(&[(PROJECT, "Hi.\n\n- a\n")]);
    let intent =
        RulesIntent::Edit { rule: RuleRef::new(sandbox.path(PROJECT), 1), text: "```".into() };
    assert_eq!(refusal(&sandbox, intent), "rules-error-disturbs");
}

#[test]
fn typed_text_becomes_one_rule_once() {
    let sandbox = Sandbox::with(&[(USER, "* x\n\n## Never\n* y\n")]);
    for text in ["Be brief.\n\n**Why:** time.", "## Never\n- Guess.", "x"] {
        apply(
            &sandbox,
            RulesIntent::Add { text: text.into(), to: Destination::scope(Scope::User) },
        );
    }
    assert_eq!(
        sandbox.read(USER),
        "* x\n* Be brief.\n\n  **Why:** time.\n\n## Never\n* y\n* Guess.\n"
    );
}

#[test]
fn deleting_takes_what_it_empties() {
    let sandbox = Sandbox::with(&[(PROJECT, "## A\nDo:\n- a\n\n## B\n- b\n- c\n")]);
    apply(&sandbox, RulesIntent::Delete { rules: refs(&sandbox, "CLAUDE.md:3 CLAUDE.md:7") });
    assert_eq!(sandbox.read(PROJECT), "## B\n- b\n");
}

#[test]
fn a_card_of_an_older_version_is_refused() {
    let sandbox = Sandbox::with(&[(PROJECT, "- new\n- a\n")]);
    let rule = RuleRef { hash: Some(file_hash("- a\n")), ..RuleRef::new(sandbox.path(PROJECT), 1) };
    assert_eq!(refusal(&sandbox, RulesIntent::Delete { rules: vec![rule] }), "rules-error-changed");
}

#[test]
fn a_line_that_is_no_rule_is_refused() {
    let sandbox = Sandbox::with(&[(PROJECT, "---\na: b\n---\n<!-- c -->\n\n- a\n")]);
    for (line, id) in
        [(2, "no-rule"), (4, "no-rule"), (5, "no-rule"), (0, "no-such-line"), (7, "no-such-line")]
    {
        let rules = vec![RuleRef::new(sandbox.path(PROJECT), line)];
        assert_eq!(refusal(&sandbox, RulesIntent::Delete { rules }), format!("rules-error-{id}"));
    }
}
