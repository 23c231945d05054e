//! A drop at a position, and reordering.

use rulescope_core::rules::{Position, Side};

use super::*;

fn at(sandbox: &Sandbox, file: &str, side: Side, line: usize) -> Destination {
    Destination::File {
        path: sandbox.path(file),
        position: Some(Position { line, side, hash: None }),
    }
}

#[track_caller]
fn dropped(source: &str, rule: usize, user: &str, side: Side, line: usize) -> (String, Preview) {
    let sandbox = Sandbox::with(&[(PROJECT, source), (USER, user)]);
    let preview = apply(
        &sandbox,
        moving(&sandbox, &format!("{PROJECT}:{rule}"), at(&sandbox, USER, side, line)),
    );
    (sandbox.read(USER), preview)
}

#[track_caller]
fn reordered(text: &str, rule: usize, side: Side, line: usize) -> String {
    let sandbox = Sandbox::with(&[(PROJECT, text)]);
    apply(
        &sandbox,
        moving(&sandbox, &format!("{PROJECT}:{rule}"), at(&sandbox, PROJECT, side, line)),
    );
    sandbox.read(PROJECT)
}

#[test]
fn lands_there_without_its_plain_heading() {
    assert_eq!(
        dropped("## Git\n- a\n", 2, "1. x\n2. y\n", Side::Before, 2).0,
        "1. x\n2. a\n3. y\n"
    );
    assert_eq!(dropped("- a\n", 1, "## A\n\n* x\n", Side::After, 1).0, "## A\n\n* a\n* x\n");
}

#[test]
fn brings_its_negation() {
    let source = "## Never\n- Push.\n";
    assert_eq!(
        dropped(source, 2, "- x\n- y\n", Side::After, 1).0,
        "- x\n- Never:\n  - Push.\n- y\n"
    );
    assert_eq!(dropped(source, 2, "- x\n", Side::After, 1).0, "- x\n\nNever:\n- Push.\n");
    assert_eq!(dropped(source, 2, "Never:\n- x\n", Side::After, 2).0, "Never:\n- x\n- Push.\n");
    assert_eq!(
        dropped("## 禁止\n\n推送。\n", 3, "好。\n", Side::After, 1).0,
        "好。\n\n禁止: 推送。\n"
    );
}

#[test]
fn warns_of_a_negation_that_it_lands_under() {
    assert!(
        note(&dropped("- a\n", 1, "## Never\n- x\n", Side::After, 2).1, "rules-now-under")
            .is_some()
    );
    assert!(
        note(&dropped("Never:\n- a\n", 2, "## Never\n- x\n", Side::After, 2).1, "rules-now-under")
            .is_none()
    );
}

#[test]
fn splits_no_list_or_table() {
    assert_eq!(dropped("Hi.\n", 1, "Do:\n- x\n- y\n", Side::After, 2).0, "Do:\n- x\n- Hi.\n- y\n");
    assert_eq!(
        dropped("- a\n", 1, "|h|\n|-|\n|1|\n|2|\n", Side::After, 3).0,
        "|h|\n|-|\n|1|\n|2|\n\n- a\n"
    );
}

#[test]
fn a_section_captures_no_other_rule() {
    assert_eq!(
        dropped("# S\n- s\n", 1, "## A\n- a\n- b\n## B\n- c\n", Side::After, 2).0,
        "## A\n- a\n- b\n\n## S\n- s\n\n## B\n- c\n"
    );
}

#[test]
fn reorders_items_rows_and_sections() {
    assert_eq!(reordered("Do:\n1. a\n2. b\n3. c\n", 4, Side::Before, 2), "Do:\n1. c\n2. a\n3. b\n");
    assert_eq!(reordered("- a\n- b", 1, Side::After, 2), "- b\n- a");
    assert_eq!(reordered("|h|\n|-|\n|1|\n|2|\n", 3, Side::After, 4), "|h|\n|-|\n|2|\n|1|\n");
    assert_eq!(
        reordered("## A\n- a\n\n## B\n- b\n", 4, Side::Before, 1),
        "## B\n- b\n\n## A\n- a\n"
    );
}

#[test]
fn a_drop_beside_itself_changes_nothing() {
    for text in ["## A\n- a\n", "## A\nHi.\n", "Do:\n1. a\n2. b\n"] {
        assert_eq!(reordered(text, 2, Side::After, 2), text);
    }
}

#[test]
fn a_section_does_not_go_into_itself() {
    let sandbox = Sandbox::with(&[(PROJECT, "## A\n- a\n- b\n")]);
    let intent = moving(&sandbox, "CLAUDE.md:1", at(&sandbox, PROJECT, Side::After, 2));
    assert_eq!(refusal(&sandbox, intent), "rules-error-into-itself");
}

#[test]
fn rules_of_two_files_land_together() {
    let sandbox = Sandbox::with(&[(PROJECT, "- a\n"), (USER, "- x\n- y\n- z\n")]);
    apply(
        &sandbox,
        moving(&sandbox, "CLAUDE.md:1 ~/.claude/CLAUDE.md:3", at(&sandbox, USER, Side::After, 1)),
    );
    assert_eq!([sandbox.read(PROJECT), sandbox.read(USER)], ["", "- x\n- a\n- z\n- y\n"]);
}
