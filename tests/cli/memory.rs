use rulescope_core::sandbox::{REPO, Sandbox};
use serde_json::json;

use crate::machine::Machine;

/// A project with two memories, and the folder that holds them.
fn project() -> (Sandbox, String) {
    let sandbox = Sandbox::default();
    let folder = sandbox.memory_of(REPO);
    sandbox
        .write(&format!("{folder}/MEMORY.md"), "- [Pnpm](pnpm.md) — Use pnpm\n- A bare fact.\n- [Old](old.md)\n")
        .write(&format!("{folder}/pnpm.md"), "---\ndescription: Use pnpm\ntype: feedback\n---\nUse pnpm.\n\n**Why:** one lockfile.\n")
        .write(&format!("{folder}/loose.md"), "Not listed \x1b[31m.\n");
    (sandbox, folder)
}

fn done(sandbox: &Sandbox, args: &[&str]) {
    let run = sandbox.run(&[&["memory"], args, &["--yes"]].concat());
    assert_eq!(run.code, 0, "{args:?}: {}", run.stderr);
}

#[test]
fn list_shows_memories_bare_facts_and_faults() {
    let (sandbox, _) = project();
    let text = sandbox.run(&["memory", "list"]).stdout;
    for expected in [
        "2 memories",
        "3 of 200 lines",
        "feedback",
        "A bare fact.",
        "Not in the index",
        "MEMORY.md:3  old.md",
    ] {
        assert!(text.contains(expected), "{expected} in {text}");
    }
    assert!(!text.contains('\x1b'));
    let listed = sandbox.run(&["memory", "list", "--type", "feedback", "--json"]).json();
    assert_eq!(listed["memories"].as_array().map(Vec::len), Some(1));
    assert_eq!(
        (&listed["memories"][0]["name"], &listed["memories"][0]["reach"]),
        (&json!("pnpm"), &json!("listed"))
    );
}

#[test]
fn nothing_is_written_without_yes_or_with_a_wrong_name() {
    let (sandbox, folder) = project();
    assert_eq!(sandbox.run(&["memory", "rm", "pnpm"]).code, 3);
    let run = sandbox.run(&["memory", "rm", "pnpm", "nope", "--yes"]);
    assert!(run.code == 2 && run.stderr.contains("nope"), "{}", run.stderr);
    assert!(sandbox.exists(&format!("{folder}/pnpm.md")));
}

#[test]
fn promote_and_undo() {
    let (sandbox, folder) = project();
    done(&sandbox, &["promote", "pnpm", "--to", "project"]);
    assert_eq!(sandbox.read("CLAUDE.md"), "- Use pnpm.\n  **Why:** one lockfile.\n");
    assert!(!sandbox.read(&format!("{folder}/MEMORY.md")).contains("pnpm"));
    assert_eq!(sandbox.run(&["undo", "--yes"]).code, 0);
    assert!(sandbox.exists(&format!("{folder}/pnpm.md")) && !sandbox.exists("CLAUDE.md"));
}

#[test]
fn every_change_keeps_the_index_in_step() {
    let (sandbox, folder) = project();
    done(&sandbox, &["repair"]);
    done(&sandbox, &["add", "I know Go.", "--type", "user", "--name", "me"]);
    done(&sandbox, &["rename", "me", "about-me"]);
    done(&sandbox, &["edit", "about-me", "--description", "Knows Go"]);
    done(&sandbox, &["reorder", "about-me", "--top"]);
    done(&sandbox, &["merge", "loose", "--into", "pnpm"]);
    done(&sandbox, &["retype", "pnpm", "--to", "project"]);
    done(&sandbox, &["rm", "pnpm"]);
    assert_eq!(
        sandbox.read(&format!("{folder}/MEMORY.md")),
        "- [about-me](about-me.md) — Knows Go\n- A bare fact.\n"
    );
    sandbox.folder("/w/other");
    done(&sandbox, &["mv", "about-me", "--to", "../other"]);
    assert!(sandbox.exists(&format!("{}/about-me.md", sandbox.memory_of("/w/other"))));
}

#[test]
fn reattach_takes_the_only_stranded_folder_or_the_named_one() {
    let (sandbox, folder) = project();
    for name in ["first", "second"] {
        sandbox.write(
            &format!("{}/{name}.md", sandbox.memory_of(&format!("/w/{name}"))),
            "Stranded.\n",
        );
    }
    assert_eq!(sandbox.run(&["memory", "reattach", "--yes"]).code, 2);
    done(&sandbox, &["reattach", "../second"]);
    done(&sandbox, &["reattach"]);
    assert!(
        ["first", "second"]
            .iter()
            .all(|name| sandbox.read(&format!("{folder}/MEMORY.md")).contains(name))
    );
}

#[test]
fn a_subagent_s_memory_works_the_same_way() {
    let sandbox = Sandbox::with(&[(".claude/agent-memory/reviewer/MEMORY.md", "")]);
    done(&sandbox, &["add", "Check the tests.", "--agent", "reviewer"]);
    assert!(
        sandbox
            .run(&["memory", "list", "--agent", "project:reviewer"])
            .stdout
            .contains("check-the-tests")
    );
    assert_eq!(sandbox.run(&["memory", "list", "--agent", "nobody"]).code, 2);
}

#[test]
fn auto_memory_turns_off_and_on() {
    let (sandbox, _) = project();
    done(&sandbox, &["off", "--scope", "user"]);
    assert_eq!(sandbox.run(&["memory", "list", "--json"]).json()["off"]["kind"], "memory-off");
    done(&sandbox, &["on", "--scope", "local"]);
    assert!(sandbox.run(&["memory", "list", "--json"]).json()["off"].is_null());
}
