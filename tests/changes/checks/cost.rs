use rulescope_core::checks::Severity::{Hint, Warning};

use super::*;

#[test]
fn a_long_file() {
    let lines = |count| (0..count).map(|line| format!("- Rule {line}.\n")).collect::<String>();
    assert_eq!(fires("file-too-long", &[("CLAUDE.md", &lines(201))]).severity, Warning);
    silent("file-too-long", &[("CLAUDE.md", &lines(200))]);
    silent("file-too-long", &[("CLAUDE.md", &format!("<!--\n{}-->\n\nBe brief.\n", lines(300)))]);
}

#[test]
fn a_section_about_one_folder() {
    let section = "## API\n\n- Handlers in `src/api/` return JSON.\n- Validate every body.\n- Log no card numbers.\n";
    let text = format!("# Shop\n\n- Be brief.\n\n{section}");
    let files = [("CLAUDE.md", &*text), ("src/api/a.ts", ""), ("src/ui/b.ts", "")];
    assert_eq!(fires("section-scopable", &files).severity, Hint);
    assert_eq!(fixed("section-scopable", &files, "CLAUDE.md"), "# Shop\n\n- Be brief.\n");
    silent(
        "section-scopable",
        &[("CLAUDE.md", &format!("{text}- Keep `src/ui/b.ts` in step.\n")), files[1], files[2]],
    );
    silent("section-scopable", &[("src/api/CLAUDE.md", section), files[1]]);
}

#[test]
fn a_rule_in_two_files() {
    let rule = "- Write commit subjects in the imperative.\n";
    let twice = [("CLAUDE.md", rule), (".claude/rules/git.md", &*format!("{rule}- Rebase.\n"))];
    assert_eq!(fires("rule-loads-twice", &twice).severity, Warning);
    assert_eq!(fixed("rule-loads-twice", &twice, ".claude/rules/git.md"), "- Rebase.\n");
    assert_eq!(
        fires("rule-loads-twice", &[("~/.claude/CLAUDE.md", rule), twice[0]]).severity,
        Hint
    );
    fires(
        "rule-loads-twice",
        &[
            ("CLAUDE.md", "- 提交前先跑测试。\n"),
            ("api/CLAUDE.md", "- 返回 JSON。\n- 提交前先跑测试。\n"),
        ],
    );

    silent("rule-loads-twice", &[("api/CLAUDE.md", rule), ("web/CLAUDE.md", rule)]);
    silent(
        "rule-loads-twice",
        &[("CLAUDE.md", "- Use pnpm, never npm.\n"), (twice[1].0, "- Use npm, never pnpm.\n")],
    );
}
