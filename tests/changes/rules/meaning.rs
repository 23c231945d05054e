//! A drop on a scope: where the rule lands, what it brings, and what it leaves.

use super::*;

/// Moves the rules on `lines` of the project's file to the user's, and checks both files.
#[track_caller]
fn check([source, user]: [&str; 2], lines: &[usize], after: [&str; 2]) {
    let sandbox = Sandbox::with(&[(PROJECT, source), (USER, user)]);
    let rules: Vec<String> = lines.iter().map(|line| format!("{PROJECT}:{line}")).collect();
    move_to(&sandbox, &rules.join(" "), Scope::User);
    assert_eq!([sandbox.read(PROJECT), sandbox.read(USER)], after);
}

#[test]
fn lands_under_the_same_heading() {
    check(
        ["## Git\n- a\n- b\n", "## git\n- c\n\n## Z\n- z\n"],
        &[2],
        ["## Git\n- b\n", "## git\n- c\n- a\n\n## Z\n- z\n"],
    );
}

#[test]
fn creates_the_heading_and_leaves_no_empty_one() {
    check(
        ["# Shop\n\n## Git\n\n- a\n\n## Z\n\n- z\n", "# Me\n\n- m\n"],
        &[5],
        ["# Shop\n\n## Z\n\n- z\n", "# Me\n\n- m\n\n## Git\n\n- a\n"],
    );
}

#[test]
fn a_title_goes_along_only_if_it_names_a_topic() {
    check(["# Style\n- a\n", ""], &[2], ["", "# Style\n\n- a\n"]);
    for title in ["CLAUDE.md", "Repo", "Project notes", "My habits"] {
        check([&format!("# {title}\n- a\n"), ""], &[2], ["", "- a\n"]);
    }
}

#[test]
fn keeps_a_negating_heading_at_any_depth() {
    check(
        ["# Never\n## Git\n- Push.\n", "## Git\n- Rebase.\n"],
        &[3],
        ["", "## Git\n- Rebase.\n\n## Never\n\n### Git\n- Push.\n"],
    );
    check(
        ["## 禁止\n- 推送。\n- 删库。\n", ""],
        &[2],
        ["## 禁止\n- 删库。\n", "## 禁止\n\n- 推送。\n"],
    );
}

#[test]
fn never_falls_under_a_negation_at_the_destination() {
    check(["- Test.\n", "## Never\n- Push.\n"], &[1], ["", "- Test.\n\n## Never\n- Push.\n"]);
    check(["- Test.\n", "Never:\n- Push.\n"], &[1], ["", "- Test.\n\nNever:\n- Push.\n"]);
    check(
        ["## Git\n- Test.\n", "# Never\n## Git\n- Push.\n"],
        &[2],
        ["", "# Never\n## Git\n- Push.\n\n# Git\n- Test.\n"],
    );
}

#[test]
fn keeps_its_lead_in() {
    check(["Never:\n- a\n- b\n", "- c\n"], &[3], ["Never:\n- a\n", "- c\n\nNever:\n- b\n"]);
    check(["Hi.\n\nNever:\n- a\n", "**Never:**\n* c\n"], &[4], ["Hi.\n", "**Never:**\n* c\n* a\n"]);
}

#[test]
fn a_lead_in_takes_its_list() {
    check(["Never:\n- a\n- b\n\nHi.\n", ""], &[1], ["Hi.\n", "Never:\n- a\n- b\n"]);
}

#[test]
fn a_row_keeps_its_header() {
    let table = |rows: &str| format!("| a | b |\n|---|---|\n{rows}");
    check(
        [&table("| 1 | 2 |\n| 3 | 4 |\n"), ""],
        &[4],
        [&table("| 1 | 2 |\n"), &table("| 3 | 4 |\n")],
    );
    check([&table("| 1 | 2 |\n"), "a|b\n-|-\n5|6\n"], &[3], ["", "a|b\n-|-\n5|6\n| 1 | 2 |\n"]);
}

#[test]
fn markers_and_numbers_follow_the_destination() {
    check(["- a\n  - b\n", "9. x\n"], &[2], ["", "9. x\n10. a\n    - b\n"]);
    check(
        ["1. a\n2. b\n   c\n3. d\n", "* x\n\n* y\n"],
        &[3],
        ["1. a\n2. d\n", "* x\n\n* y\n\n* b\n  c\n"],
    );
    check(["- a\n", "1) x\n1) y\n"], &[1], ["", "1) x\n1) y\n1) a\n"]);
}

#[test]
fn a_step_keeps_its_unindented_bullets() {
    check(["1. Do:\n- a\n- b\n2. c\n", "- x\n"], &[2], ["1. c\n", "- x\n- Do:\n  - a\n  - b\n"]);
}

#[test]
fn a_lead_in_needs_no_blank_line_above() {
    check(["Do:\n- a\nNever:\n- b\n- c\n", ""], &[4], ["Do:\n- a\nNever:\n- c\n", "Never:\n- b\n"]);
}

#[test]
fn tabs_in_code_survive_a_new_marker() {
    check(
        ["- Run:\n  ```make\n  a:\n  \tb\n  ```\n", "1. x\n"],
        &[1],
        ["", "1. x\n2. Run:\n   ```make\n   a:\n   \tb\n   ```\n"],
    );
}

#[test]
fn each_file_keeps_its_line_ends_bom_and_final_newline() {
    check(["\u{feff}- a\r\n  b\r\n- c", "- x"], &[1], ["\u{feff}- c", "- x\n- a\n  b"]);
    check(["- a\n- b\n  c", "\u{feff}- x\r\n"], &[2], ["- a", "\u{feff}- x\r\n- b\r\n  c\r\n"]);
}

#[test]
fn a_paragraph_takes_its_code() {
    check(["Run:\n\n```\n# x\n```\n\nHi.\n", ""], &[4], ["Hi.\n", "Run:\n\n```\n# x\n```\n"]);
}

#[test]
fn a_heading_takes_its_section_with_comments() {
    let section = "## A\n\n<!-- why -->\n- a\n\n### B\n\nText.\n";
    check([&format!("{section}\n## C\n- c\n"), ""], &[1], ["## C\n- c\n", section]);
}

#[test]
fn a_section_merges_with_its_namesake() {
    check(
        ["## A\n- a\n- b\n### B\n- c\n", "## A\n- b\n\n## Z\n- z\n"],
        &[1],
        ["", "## A\n- b\n- a\n\n### B\n- c\n\n## Z\n- z\n"],
    );
}

#[test]
fn several_rules_keep_their_order() {
    check(
        ["## A\n- a\n- b\n- c\n## B\n- d\n", ""],
        &[6, 4, 2],
        ["## A\n- b\n", "## A\n\n- a\n- c\n\n## B\n\n- d\n"],
    );
}

#[test]
fn a_rule_that_is_there_is_not_added_twice() {
    check(
        ["## Tools\n- Use  pnpm.\n- b\n", "1. Use pnpm\n"],
        &[2],
        ["## Tools\n- b\n", "1. Use pnpm\n"],
    );
}

#[test]
fn the_same_words_under_never_are_another_rule() {
    check(["## Never\n- Push.\n", "- Push.\n"], &[2], ["", "- Push.\n\n## Never\n\n- Push.\n"]);
}

#[test]
fn a_list_left_behind_does_not_join_another_lead_in() {
    check(["Never:\n- a\n\nHi.\n\n- b\n", ""], &[4], ["Never:\n- a\n\n***\n\n- b\n", "Hi.\n"]);
}

#[test]
fn a_ruler_does_not_become_frontmatter() {
    check(["Hi.\n\n---\n\n- a\n\n---\n\n- b\n", ""], &[1], ["- a\n\n---\n\n- b\n", "Hi.\n"]);
}

#[test]
fn an_open_code_block_swallows_nothing() {
    check(["Hi.\n", "```\nx\n"], &[1], ["", "```\nx\n```\n\nHi.\n"]);
    check(["```\nx\n", "## A\n- a\n"], &[1], ["", "```\nx\n```\n\n## A\n- a\n"]);
}

#[test]
fn a_drop_stays_out_of_generated_blocks() {
    let block = "## A\n<!-- x start -->\n- g\n<!-- x end -->\n";
    check(["## A\n- a\n", block], &[2], ["", &format!("{block}\n- a\n")]);
}

#[test]
fn a_negating_label_heads_each_of_its_parallel_lists() {
    let (first, second) = ("In production:\n- Drop tables.\n", "In staging:\n- Reset users.\n");
    let source = format!("**Never**\n\n{first}\n{second}");
    let [first, second] = [first, second].map(|list| format!("**Never**\n\n{list}"));
    check([&source, ""], &[7], [&first, &second]);
    check([&source, ""], &[4], [&second, &first]);
    check(
        [&format!("{first}\nInstead:\n- Migrate.\n"), ""],
        &[7],
        [&first, "Instead:\n- Migrate.\n"],
    );
}

#[test]
fn a_paragraph_that_forbids_the_list_goes_along() {
    let warning = "Do not do any of this. It breaks things.\n\n";
    let [both, first, second] =
        ["- a\n- b\n", "- a\n", "- b\n"].map(|list| format!("{warning}{list}"));
    check([&both, ""], &[3], [&second, &first]);
}

#[test]
fn a_comment_directly_above_goes_with_its_rule() {
    check(
        ["<!-- 1 -->\n- a\n<!-- 2 -->\n<!-- 3 -->\n- b\n- c\n", "1. x\n<!-- y -->\n2. y\n"],
        &[5],
        ["<!-- 1 -->\n- a\n- c\n", "1. x\n<!-- y -->\n2. y\n<!-- 2 -->\n<!-- 3 -->\n3. b\n"],
    );
    check(["<!-- why -->\nHi.\n", ""], &[2], ["", "<!-- why -->\nHi.\n"]);
    check(
        ["## A\n<!-- why -->\n- a\n", "## A\n- b\n"],
        &[1],
        ["", "## A\n- b\n<!-- why -->\n- a\n"],
    );
    check(["<!-- why -->\n- a\n", "- a\n"], &[2], ["", "- a\n\n<!-- why -->\n"]);
}

#[test]
fn a_comment_for_a_tool_or_apart_from_the_rule_stays() {
    for comment in ["kit:start -->\n", "Generated by x -->\n", "markdownlint-disable -->\n"] {
        let comment = format!("<!-- {comment}");
        check([&format!("{comment}- a\n"), ""], &[2], [&comment, "- a\n"]);
    }
    check(["<!-- note -->\n\n- a\n", ""], &[3], ["<!-- note -->\n", "- a\n"]);
}
