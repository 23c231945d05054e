//! What the preview says.

use rulescope_core::change::Level;
use rulescope_core::message::Argument;

use super::*;

#[test]
fn who_gains_and_who_loses() {
    let state = r#"{"projects": {"/w/repo": {}, "/w/a": {}, "/w/b": {}, "/w/gone": {}}}"#;
    let sandbox = Sandbox::with(&[("AGENTS.md", "- a\n- b\n- c\n"), ("~/.claude.json", state)]);
    sandbox
        .folder("/w/a")
        .folder("/w/b")
        .commit_all(".")
        .git(".", &["worktree", "add", "-q", "../tree"]);

    let to_user = move_to(&sandbox, "AGENTS.md:1", Scope::User);
    assert_eq!(note(&to_user, "rules-applies-user").unwrap().args["count"], Argument::Number(3));
    assert_eq!(row(&to_user, "rules-label-gains"), ["rules-who-projects"]);
    assert_eq!(row(&to_user, "rules-label-loses"), ["rules-who-team", "rules-who-tools"]);
    assert_eq!(row(&to_user, "rules-label-loads"), ["rules-loads-launch-as-before"]);

    let to_local = move_to(&sandbox, "AGENTS.md:1", Scope::Local);
    assert_eq!(
        row(&to_local, "rules-label-loses"),
        ["rules-who-team", "rules-who-tools", "rules-who-worktrees"]
    );
}

#[test]
fn nobody_loses_a_copy() {
    let sandbox = Sandbox::with(&[(PROJECT, "- a\n")]);
    let (rules, to) = (refs(&sandbox, "CLAUDE.md:1"), Destination::scope(Scope::User));
    let preview = apply(
        &sandbox,
        RulesIntent::Move { rules, to, copy: true, options: MoveOptions::default() },
    );
    assert_eq!(row(&preview, "rules-label-loses"), ["rules-who-nobody"]);
    assert_eq!([sandbox.read(PROJECT), sandbox.read(USER)], ["- a\n", "- a\n"]);
}

#[test]
fn a_destination_that_does_not_load() {
    let settings = r#"{"claudeMdExcludes": ["**/CLAUDE.local.md"]}"#;
    let sandbox = Sandbox::with(&[(PROJECT, "- a\n- b\n"), (".claude/settings.json", settings)]);
    assert_eq!(
        row(&move_to(&sandbox, "CLAUDE.md:1", Scope::Local), "rules-label-loads"),
        ["rules-loads-never"]
    );
}

#[test]
fn a_file_that_starts_loading() {
    let sandbox = Sandbox::with(&[(PROJECT, "- a\n"), ("AGENTS.md", "- x\n")]);
    assert_eq!(
        move_to(&sandbox, "CLAUDE.md:1", Scope::User).side_effects[0].path,
        sandbox.path("AGENTS.md")
    );
}

#[test]
fn a_generated_block_at_either_end() {
    let block = "<!-- BEGIN kit -->\n- a\n- b\n<!-- END kit -->\n";
    let sandbox = Sandbox::with(&[(PROJECT, block), (USER, block)]);
    let position = Some(rulescope_core::rules::Position {
        line: 3,
        side: rulescope_core::rules::Side::After,
        hash: None,
    });
    sandbox.write(PROJECT, block.replace("- a", "- c"));
    let preview = apply(
        &sandbox,
        moving(&sandbox, "CLAUDE.md:2", Destination::File { path: sandbox.path(USER), position }),
    );
    assert!(
        note(&preview, "rules-generated-source").is_some()
            && note(&preview, "rules-generated-destination").is_some()
    );
}

#[test]
fn a_secret_on_its_way_into_a_shared_file() {
    let sandbox = Sandbox::with(&[(USER, "- API_KEY=9f8e7d6c5b4a\n- Use API_KEY=9f8e7d6c5b4a\n")]);
    assert!(
        note(&move_to(&sandbox, "~/.claude/CLAUDE.md:1", Scope::Local), "rules-secret").is_none()
    );
    let first = &move_to(&sandbox, "~/.claude/CLAUDE.md:1", Scope::Project).notes[0];
    assert_eq!((first.level, first.message.id.as_str()), (Level::Lead, "rules-secret"));
    assert_eq!(first.message.args["start"], Argument::Text("9f8…".into()));
}
