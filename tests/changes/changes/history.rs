//! The history, undo and redo.

use std::fs;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

#[test]
fn undo_walks_back_and_redo_forward() {
    let sandbox = Sandbox::with(&[(PROJECT, "0")]);
    assert_eq!(refusal(undo(&sandbox, None)), "history-nothing-to-undo");
    for text in ["1", "2"] {
        write(&sandbox, &[(PROJECT, text)]).unwrap();
    }
    let steps: [fn(&Sandbox, Option<u64>) -> _; 5] = [undo, undo, redo, redo, undo];
    assert_eq!(
        steps.map(|step| step(&sandbox, None).map(|_| sandbox.read(PROJECT)).unwrap()),
        ["1", "0", "1", "2", "1"]
    );

    assert_eq!(refusal(undo(&sandbox, Some(2))), "history-already-undone");
    assert_eq!(refusal(redo(&sandbox, Some(1))), "history-not-undone");
    assert_eq!(refusal(undo(&sandbox, Some(99))), "history-unknown");
}

#[test]
fn undo_removes_the_folders_that_the_change_created_unless_they_are_in_use() {
    let sandbox = Sandbox::default();
    write(&sandbox, &[(".claude/rules/api/a.md", "- a\n")]).unwrap();
    sandbox.write(".claude/settings.json", "{}");
    undo(&sandbox, None).unwrap();
    assert!(!sandbox.exists(".claude/rules") && sandbox.exists(".claude/settings.json"));
}

#[test]
fn an_older_change_is_undone_around_later_edits_and_refused_under_them() {
    let sandbox = Sandbox::with(&[(PROJECT, "- a\n- b\n- c\n")]);
    let moved = write(&sandbox, &[(PROJECT, "- a\n- c\n"), (USER, "- b\n")]).unwrap();
    write(&sandbox, &[(PROJECT, "- a\n- C\n")]).unwrap();

    sandbox.write(USER, "- b, reworded\n");
    assert_eq!(refusal(undo(&sandbox, Some(moved.id))), "history-overlap");
    fs::remove_file(sandbox.on_disk(PROJECT)).unwrap();
    sandbox.write(USER, "- b\n- later\n");
    assert_eq!(refusal(undo(&sandbox, Some(moved.id))), "history-file-gone");

    undo(sandbox.write(PROJECT, "- a\n- C\n"), Some(moved.id)).unwrap();
    assert_eq!([sandbox.read(PROJECT), sandbox.read(USER)], ["- a\n- b\n- C\n", "- later\n"]);
}

#[test]
fn a_credential_in_a_settings_file_is_neither_shown_nor_stored() {
    let settings = "~/.claude/settings.json";
    let text = |key: &str, on: bool| {
        format!(
            "{{\n  \"env\": {{\"KEY\": \"{key}\"}},\n  \"x\": \"s3cret\", \"autoMemoryEnabled\": {on}\n}}"
        )
    };
    let sandbox = Sandbox::with(&[(settings, &text("s3cret-1", true))]);
    let mut draft = draft(&sandbox);
    draft.write_settings(&sandbox.path(settings), text("s3cret-1", false)).unwrap();
    let proposal = propose(&sandbox, draft.finish()).unwrap();
    proposal.apply(Approval::Withheld).unwrap();

    let shown = format!("{:?}", proposal.preview);
    assert!(shown.contains("autoMemoryEnabled") && !shown.contains("s3cret"));
    assert!(!sandbox.read("/data/history/1.edits.json").contains("s3cret"));
    undo(sandbox.write(settings, text("s3cret-2", false)), None).unwrap();
    assert_eq!(sandbox.read(settings), text("s3cret-2", true));
}

#[test]
fn a_history_in_format_1_opens_and_undoes() {
    let sandbox = Sandbox::with(&[
        ("/data/format", "1\n"),
        ("/data/history/1.json", include_str!("history-v1/1.json")),
        ("/data/history/1.edits.json", include_str!("history-v1/1.edits.json")),
        ("/data/history/2.json", "damaged"),
        (PROJECT, "- a\r\n"),
        (USER, "- b\n"),
    ]);
    let listing = History::new(&sandbox.workspace()).list();
    assert_eq!((listing.changes.len(), listing.problems.len()), (1, 1));

    assert_eq!(refusal(undo(&sandbox, None)), "history-unreadable");
    undo(&sandbox, Some(1)).unwrap();
    assert_eq!(sandbox.read(PROJECT), "- a\r\n- b\r\n");
    assert!(!sandbox.exists("~/.claude"));
}

#[test]
fn the_data_of_a_later_rulescope_is_left_alone() {
    let sandbox = Sandbox::with(&[("/data/format", "2\n")]);
    assert_eq!(refusal(write(&sandbox, &[(PROJECT, "- a\n")])), "error-newer-data");
}

#[test]
fn the_oldest_changes_go_past_500_or_64_mib() {
    let sandbox = Sandbox::default();
    for id in 1..=500 {
        sandbox.write(&format!("/data/history/{id}.json"), include_str!("history-v1/1.json"));
    }
    write(&sandbox, &[(PROJECT, "a")]).unwrap();
    assert!(!sandbox.exists("/data/history/1.json") && sandbox.exists("/data/history/2.json"));

    fs::File::create(sandbox.on_disk("/data/history/500.edits.json"))
        .unwrap()
        .set_len(64 << 20)
        .unwrap();
    write(&sandbox, &[(PROJECT, "b")]).unwrap();
    assert_eq!(Vec::from_iter(records(&sandbox).iter().map(|record| record.id)), [502, 501]);
}

/// Numbered lines, of which each of two editors keeps, drops, rewords or extends its own.
fn edited(fates: &[(bool, u8)], by: &[bool], end: &str) -> String {
    String::from_iter(fates.iter().enumerate().map(|(at, (editor, fate))| {
        let line = match fate {
            1 if by.contains(editor) => String::new(),
            2 if by.contains(editor) => format!("- 改 {at}{end}"),
            3 if by.contains(editor) => format!("- rule {at}{end}- more {at}{end}"),
            _ => format!("- rule {at}{end}"),
        };
        format!("{line}- fixed {at}{end}")
    }))
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn undo_and_redo_restore_every_byte(texts in prop::collection::vec("\u{feff}?(- a|规|\t|\n|\r\n|\r){0,8}", 2..5)) {
        prop_assume!(texts.windows(2).all(|pair| pair[0] != pair[1]));
        let sandbox = Sandbox::with(&[(PROJECT, &texts[0])]);
        for text in &texts[1..] {
            write(&sandbox, &[(PROJECT, text)]).unwrap();
        }
        for text in texts.iter().rev().skip(1) {
            undo(&sandbox, None).unwrap();
            prop_assert_eq!(&sandbox.read(PROJECT), text);
        }
        for text in &texts[1..] {
            redo(&sandbox, None).unwrap();
            prop_assert_eq!(&sandbox.read(PROJECT), text);
        }
    }

    #[test]
    fn undo_keeps_later_edits_to_other_lines(fates in prop::collection::vec((any::<bool>(), 0..4u8), 1..12), end in "\r?\n") {
        let text = |by: &[bool]| edited(&fates, by, &end);
        prop_assume!(text(&[]) != text(&[true]));
        let sandbox = Sandbox::with(&[(PROJECT, &text(&[]))]);
        write(&sandbox, &[(PROJECT, &text(&[true]))]).unwrap();
        undo(sandbox.write(PROJECT, text(&[true, false])), None).unwrap();
        prop_assert_eq!(sandbox.read(PROJECT), text(&[false]));
    }
}
