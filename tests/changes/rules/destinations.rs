//! Which file a drop goes to, and which files the rule then applies to.

use super::*;

const API_RULE: (&str, &str) = (".claude/rules/api.md", "---\npaths: src/api/**\n---\n- a\n- b\n");

fn limited(patterns: &[&str], body: &str) -> String {
    let items: String = patterns.iter().map(|pattern| format!("  - \"{pattern}\"\n")).collect();
    format!("---\npaths:\n{items}---\n\n{body}")
}

fn loads_for(sandbox: &Sandbox, file: &str, words: &str) -> bool {
    sandbox.workspace().reads(&[sandbox.path(file)])[0]
        .loads
        .iter()
        .any(|entry| entry.text().contains(words))
}

#[test]
#[cfg_attr(windows, ignore = "needs git, which Wine lacks")]
fn an_agents_project_keeps_its_agents_files() {
    let sandbox = Sandbox::with(&[("AGENTS.md", "- x\n"), (USER, "- a\n- b\n- c\n")]);
    sandbox.commit_all(".");
    assert!(move_to(&sandbox, "~/.claude/CLAUDE.md:1", Scope::Project).side_effects.is_empty());
    assert!(move_to(&sandbox, "~/.claude/CLAUDE.md:1", Scope::Local).side_effects.is_empty());
    assert_eq!(sandbox.read("AGENTS.md"), "- x\n- a\n");
    assert_eq!(sandbox.read(".claude/rules/personal.local.md"), "- b\n");
    assert!(sandbox.read(".git/info/exclude").ends_with("\n/.claude/rules/personal.local.md\n"));
    assert!(!sandbox.exists("CLAUDE.md") && !sandbox.exists("CLAUDE.local.md"));
}

#[test]
fn a_subfolders_agents_file_counts_too() {
    let sandbox = Sandbox::with(&[("web/AGENTS.md", "- x\n"), (USER, "- a\n")]);
    assert!(move_to(&sandbox, "~/.claude/CLAUDE.md:1", Scope::Local).side_effects.is_empty());
}

#[test]
fn the_projects_own_file_is_used() {
    for (files, expected) in [
        (&[(".claude/CLAUDE.md", "- x\n")][..], ".claude/CLAUDE.md"),
        (&[(PROJECT, "@AGENTS.md\n"), ("AGENTS.md", "- x\n")], "AGENTS.md"),
        (&[(PROJECT, "- x\n"), ("AGENTS.md", "- y\n")], PROJECT),
    ] {
        let sandbox = Sandbox::with(files);
        move_to(sandbox.write(USER, "- a\n"), "~/.claude/CLAUDE.md:1", Scope::Project);
        assert_eq!(sandbox.read(expected), "- x\n- a\n");
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs git, which Wine lacks")]
fn a_worktrees_local_file_is_ignored_through_the_common_folder() {
    let sandbox = Sandbox::with(&[(PROJECT, "- a\n- b\n")]);
    sandbox.commit_all(".").git(".", &["worktree", "add", "-q", "../tree"]);
    let intent = moving(&sandbox, "/w/tree/CLAUDE.md:1", Destination::scope(Scope::Local));
    change::perform(&sandbox.workspace_at("/w/tree"), intent).unwrap();
    assert_eq!(sandbox.read("/w/tree/CLAUDE.local.md"), "- a\n");
    assert!(sandbox.read(".git/info/exclude").ends_with("\n/CLAUDE.local.md\n"));
}

#[test]
#[cfg_attr(windows, ignore = "needs git, which Wine lacks")]
fn a_file_that_git_ignores_already_needs_no_line() {
    let sandbox = Sandbox::with(&[(PROJECT, "- a\n"), (".gitignore", "*.local.md\n")]);
    assert_eq!(move_to(sandbox.commit_all("."), "CLAUDE.md:1", Scope::Local).files.len(), 2);
}

#[test]
fn paths_go_along_and_a_second_rule_joins_the_first() {
    let sandbox = Sandbox::with(&[API_RULE, ("~/.claude/rules/api.md", "- other\n")]);
    move_to(&sandbox, ".claude/rules/api.md:4", Scope::User);
    move_to(&sandbox, ".claude/rules/api.md:4", Scope::User);
    assert_eq!(sandbox.read("~/.claude/rules/api-2.md"), limited(&["src/api/**"], "- a\n- b\n"));
}

#[test]
fn a_subfolders_rule_applies_to_that_folder_alone() {
    for folder in ["lib", "app/[id]", "a,b", "文档"] {
        let sandbox = Sandbox::with(&[(&format!("{folder}/CLAUDE.md"), "- Only here.\n")]);
        move_to(&sandbox, &format!("{folder}/CLAUDE.md:1"), Scope::Project);
        assert!(loads_for(&sandbox, &format!("{folder}/deep/a.ts"), "Only here"), "{folder}");
        assert!(!loads_for(&sandbox, &format!("svc/{folder}/a.ts"), "Only here"), "{folder}");
    }
}

#[test]
fn a_subfolders_patterns_are_rebased() {
    let sandbox = Sandbox::with(&[(
        "web/.claude/rules/ts.md",
        "---\npaths: \"*.ts, src/a/**, !*.d.ts\"\n---\n- a\n",
    )]);
    move_to(&sandbox, "web/.claude/rules/ts.md:4", Scope::Local);
    assert_eq!(
        sandbox.read(".claude/rules/ts.local.md"),
        limited(&["web/**/*.ts", "web/src/a/**", "!web/**/*.d.ts"], "- a\n")
    );
}

#[test]
fn an_import_of_a_subfolders_file_is_limited_like_it() {
    let sandbox =
        Sandbox::with(&[("web/CLAUDE.md", "@../docs/web.md\n"), ("docs/web.md", "- Only here.\n")]);
    move_to(&sandbox, "docs/web.md:1", Scope::User);
    assert!(loads_for(&sandbox, "web/a.ts", "Only here") && !sandbox.exists(USER));
}

#[test]
fn the_limit_can_be_replaced_or_lifted() {
    let sandbox = Sandbox::with(&[API_RULE]);
    for paths in [vec!["./web/**/*.{ts,tsx}".to_owned()], Vec::new()] {
        let options = MoveOptions { paths: Some(paths), ..MoveOptions::default() };
        apply(
            &sandbox,
            moving_with(
                &sandbox,
                ".claude/rules/api.md:4",
                Destination::scope(Scope::User),
                options,
            ),
        );
    }
    assert_eq!(
        sandbox.read("~/.claude/rules/web-ts-tsx.md"),
        limited(&["web/**/*.{ts,tsx}"], "- a\n")
    );
    assert_eq!(sandbox.read(USER), "- b\n");
}

#[test]
fn a_file_that_always_loads_gets_the_limit_in_words() {
    let sandbox = Sandbox::with(&[API_RULE]);
    let preview = apply(
        &sandbox,
        moving(&sandbox, ".claude/rules/api.md:4", Destination::file(sandbox.path(PROJECT))),
    );
    assert_eq!(sandbox.read(PROJECT), "Only for files matching `src/api/**`:\n- a\n");
    assert!(note(&preview, "rules-limit-in-words").is_some());
}

#[test]
fn patterns_that_cannot_work_are_refused() {
    let sandbox = Sandbox::with(&[(PROJECT, "- a\n"), API_RULE]);
    let to = |pattern: &str, name: &str| Destination::Paths {
        scope: Scope::Project,
        patterns: vec![pattern.into()],
        name: Some(name.into()),
        project: None,
    };
    for (to, id) in [
        (to("../x", ""), "pattern"),
        (to("**", ""), "pattern-limits-nothing"),
        (to("*.ts", "../x"), "name"),
        (to("*.ts", "api"), "other-paths"),
    ] {
        assert_eq!(
            refusal(&sandbox, moving(&sandbox, "CLAUDE.md:1", to)),
            format!("rules-error-{id}")
        );
    }
}

#[test]
fn dashes_in_a_pattern_do_not_end_the_frontmatter() {
    let sandbox = Sandbox::with(&[("a----b/CLAUDE.md", "- Only here.\n")]);
    move_to(&sandbox, "a----b/CLAUDE.md:1", Scope::Project);
    assert!(loads_for(&sandbox, "a----b/x.ts", "Only here"));
}

#[test]
fn a_whole_file_moves_and_goes() {
    let sandbox = Sandbox::with(&[API_RULE]);
    move_to(&sandbox, ".claude/rules/api.md", Scope::User);
    assert_eq!(sandbox.read("~/.claude/rules/api.md"), limited(&["src/api/**"], "- a\n- b\n"));
    assert!(!sandbox.exists(".claude/rules/api.md"));
}

#[test]
fn another_project_and_a_subfolder() {
    let sandbox = Sandbox::with(&[
        (PROJECT, "- a\n- b\n- c\n"),
        ("/w/other/AGENTS.md", "- x\n"),
        ("web/a.ts", ""),
    ]);
    apply(
        &sandbox,
        moving(
            &sandbox,
            "CLAUDE.md:1",
            Destination::Scope { scope: Scope::Project, project: Some("/w/other".into()) },
        ),
    );
    apply(
        &sandbox,
        moving(&sandbox, "CLAUDE.md:1", Destination::Folder { path: sandbox.path("web") }),
    );
    assert_eq!(
        [sandbox.read("/w/other/AGENTS.md"), sandbox.read("web/CLAUDE.md")],
        ["- x\n- a\n", "- b\n"]
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs git, which Wine lacks")]
fn a_repository_below_the_start_folder_is_its_own_project() {
    let sandbox = Sandbox::with(&[(PROJECT, "- a\n")]);
    let intent = moving(sandbox.commit_all("."), "CLAUDE.md:1", Destination::scope(Scope::User));
    change::perform(&sandbox.workspace_at("/w"), intent).unwrap();
    assert_eq!(sandbox.read(USER), "- a\n");
}

#[test]
fn a_memory_keeps_the_negation() {
    let sandbox = Sandbox::with(&[(PROJECT, "## Never\n- Push to main.\n")]);
    move_to(&sandbox, "CLAUDE.md:2", Scope::Auto);
    assert!(sandbox.workspace().report().launch[0].text().contains("Never: Push to main"));
}

#[test]
fn a_memory_keeps_its_nearest_heading_and_its_comment() {
    let sandbox = Sandbox::with(&[(PROJECT, "# Shop\n## Releases\n<!-- why -->\n- Tag first.\n")]);
    move_to(&sandbox, "CLAUDE.md:4", Scope::Auto);
    let topic = sandbox.read(&format!("{}/releases-tag-first.md", rulescope_core::sandbox::MEMORY));
    assert!(topic.ends_with("\nReleases: Tag first.\n\n<!-- why -->\n"), "{topic}");
}

#[test]
fn an_index_line_stands_for_its_memory() {
    let [index, topic] =
        ["MEMORY.md", "pnpm.md"].map(|name| format!("{}/{name}", rulescope_core::sandbox::MEMORY));
    let sandbox = Sandbox::with(&[
        (&index, "- [Tools](pnpm.md) — pnpm\n- A bare fact.\n"),
        (&topic, "Use pnpm.\n"),
    ]);
    move_to(&sandbox, &format!("{index}:1"), Scope::User);
    move_to(&sandbox, &format!("{index}:1"), Scope::User);
    assert_eq!(sandbox.read(USER), "- Use pnpm.\n- A bare fact.\n");
    assert!(!sandbox.exists(&topic));
}

#[test]
fn a_subagents_topic_leaves_with_its_index_line() {
    let [index, topic] = ["MEMORY.md", "a.md"].map(|name| format!(".claude/agent-memory/x/{name}"));
    let sandbox = Sandbox::with(&[(&index, "- [A](a.md)\n"), (&topic, "A fact.\n")]);
    move_to(&sandbox, &topic, Scope::User);
    assert_eq!([sandbox.read(USER), sandbox.read(&index)], ["- A fact.\n", ""]);
}

#[test]
fn a_rule_in_another_file_of_the_scope_is_not_added_twice() {
    let sandbox = Sandbox::with(&[(PROJECT, "- a\n- b\n"), ("~/.claude/rules/git.md", "- a\n")]);
    assert!(note(&move_to(&sandbox, "CLAUDE.md:1", Scope::User), "rules-duplicates").is_some());
    assert!(!sandbox.exists(USER) && sandbox.read(PROJECT) == "- b\n");
}

#[cfg(unix)]
#[test]
fn two_names_for_one_file_are_one_file() {
    let sandbox = Sandbox::with(&[("AGENTS.md", "- a\n")]);
    std::fs::hard_link(
        sandbox.link(PROJECT, "AGENTS.md").on_disk("AGENTS.md"),
        sandbox.on_disk("hard.md"),
    )
    .unwrap();
    for name in [PROJECT, "hard.md"] {
        let intent = moving(&sandbox, "AGENTS.md:1", Destination::file(sandbox.path(name)));
        assert_eq!(refusal(&sandbox, intent), "rules-error-already-there");
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs git, which Wine lacks")]
fn a_local_file_that_outlives_an_undo_stays_ignored() {
    let sandbox = Sandbox::with(&[(PROJECT, "- a\n- b\n")]);
    move_to(sandbox.commit_all("."), "CLAUDE.md:1", Scope::Local);
    sandbox.write("CLAUDE.local.md", "- a\n- Private.\n");
    change::perform(&sandbox.workspace(), change::ChangesIntent::Undo { id: None }).unwrap();
    assert_eq!(sandbox.read("CLAUDE.local.md"), "- Private.\n");
    assert!(sandbox.read(".git/info/exclude").contains("/CLAUDE.local.md"));
}
