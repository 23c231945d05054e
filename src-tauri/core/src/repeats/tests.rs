use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Relation::{Conflict, Near, Same, Unrelated};
use super::*;

const PAIRS: &[(Relation, &str, &str)] = &[
    (Same, "Use pnpm, not npm.", "**Always** use `pnpm`, never npm"),
    (Same, "Use pnpm instead of npm.", "Prefer pnpm over npm."),
    (Same, "Run the linter before every commit.", "Always run the linter before committing"),
    (Same, "Never: Push to main.", "Don’t push to main!"),
    (Same, "Indent with two spaces.", "Indent with 2 spaces"),
    (Same, "If a gate fails → STOP.", "If a gate fails, stop."),
    (Same, "Use pnpm.", "Always use pnpm"),
    (Same, "提交前先跑测试。", "提交之前请先运行测试"),
    (Same, "禁止: 推送到 main", "不要推送到 main。"),
    (
        Near,
        "Write commit subjects in the imperative, under 60 characters.",
        "Write commit subjects in the imperative mood, under 60 chars.",
    ),
    (Near, "Run the tests before you commit.", "Before committing, run the tests."),
    (Near, "Show the diff before a large edit.", "Show the diff before any large code edit."),
    (
        Near,
        "Write commit subjects in the imperative, under 60 characters.",
        "Write commit messages in the imperative, under 60 characters.",
    ),
    (
        Near,
        "所有的提交信息都要用祈使句，并且不超过六十个字符。",
        "提交说明用祈使句，并且不超过六十个字符",
    ),
    (Near, "Use pnpm, never npm.", "Never use npm; use pnpm."),
    (Near, "Run the tests before you commit.", "Run the unit tests before you commit."),
    (Near, "注释用中文。", "代码注释用中文"),
    (Near, "每次提交代码前都要跑单元测试。", "提交代码前先跑一遍单元测试"),
    (Conflict, "Use pnpm, never npm.", "Use npm, never pnpm."),
    (Conflict, "Use pnpm, never npm, to install.", "Use npm rather than pnpm."),
    (Conflict, "Always squash commits before merging.", "Never squash commits before merging."),
    (Conflict, "Never: Push to main.", "Push to main."),
    (Conflict, "Force pushes are forbidden.", "Use force pushes."),
    (Conflict, "用 pnpm，不要用 npm。", "用 npm，不要用 pnpm。"),
    (Conflict, "提交前先跑测试。", "提交前不要跑测试。"),
    (
        Unrelated,
        "Don't: Do not edit `dist`, `out` or `gen`.",
        "Do not edit `dist`, `out` or `gen`.",
    ),
    (Unrelated, "Indent with two spaces.", "Indent with four spaces."),
    (
        Unrelated,
        "Keep every source file under 300 lines.",
        "Keep every source file under 500 lines.",
    ),
    (Unrelated, "Run the tests before you commit.", "Run the tests after you commit."),
    (Unrelated, "Run lint before tests.", "Run tests before lint."),
    (
        Unrelated,
        "Run `cargo test` before you finish a task.",
        "Run `go test` before you finish a task.",
    ),
    (
        Unrelated,
        "Write new unit tests with Jest and keep them fast.",
        "Write new unit tests with Vitest and keep them fast.",
    ),
    (Unrelated, "Push to a feature branch.", "Never push to main."),
    (
        Unrelated,
        "Indent new source files in this repository with tabs.",
        "Indent new source files in this repository with spaces.",
    ),
    (
        Unrelated,
        "Keep the core crate's exported helper functions safe.",
        "Keep the core crate's exported helper functions unsafe.",
    ),
    (
        Unrelated,
        "Add trailing commas in multi-line array literals.",
        "Remove trailing commas in multi-line array literals.",
    ),
    (Conflict, "Пиши комментарии к коду.", "Не пиши комментарии к коду."),
    (Unrelated, "注释用中文。", "注释用英文。"),
    (Unrelated, "TypeScript", "TypeScript"),
];

#[test]
fn judges_each_pair_the_same_from_both_sides() {
    for (expected, one, other) in PAIRS {
        let gists = [Gist::of(one), Gist::of(other)];
        let both = [gists[0].relation(&gists[1]), gists[1].relation(&gists[0])];
        assert_eq!(both, [*expected; 2], "{one} / {other}");
    }
}

#[test]
fn the_keys_bring_together_each_pair_that_is_related() {
    for (expected, one, other) in PAIRS {
        let gists = [Gist::of(one), Gist::of(other)];
        assert_eq!(!alike(&gists).is_empty(), expected.is_repeat(), "{one} / {other}");
        assert_eq!(!conflicts(&gists).is_empty(), *expected == Conflict, "{one} / {other}");
    }
}

#[test]
fn a_vague_rule_does_not_join_two_that_differ() {
    let texts = [
        "Format source files on save.",
        "Format new source files on save.",
        "Format old source files on save.",
    ];
    assert_eq!(alike(&texts.map(Gist::of)), [[0, 1]]);
}

#[test]
fn finds_one_near_pair_among_twenty_thousand_rules() {
    let rule = |n: usize| {
        format!("Keep module m{n} apart from the layer l{} of service s{}.", n % 97, n % 89)
    };
    let mut gists: Vec<Gist> = (0..20_000).map(|n| Gist::of(&rule(n))).collect();
    gists.push(Gist::of(&rule(1234).replace("apart", "well apart")));
    assert_eq!(alike(&gists), [[1234, 20_000]]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_group_holds_a_conflict(texts in prop::collection::vec("((never|use|pnpm|npm|push|main|run|tests|不要|测试|é|`|:|,|\\.) ?){0,9}", 0..24)) {
        let gists: Vec<Gist> = texts.iter().map(|text| Gist::of(text)).collect();
        for group in alike(&gists) {
            prop_assert!(conflicts(&Vec::from_iter(group.iter().map(|&at| &gists[at]))).is_empty());
        }
    }

    #[test]
    fn any_text_is_the_same_as_itself_with_other_line_ends(text in "\\PC{0,40}\n\\PC{0,40}") {
        prop_assert_eq!(Gist::of(&text), Gist::of(&text.replace('\n', "\r\n")));
    }
}
