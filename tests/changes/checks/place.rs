use rulescope_core::checks::Severity::{Hint, Warning};

use super::*;

const NOTE: &str = "memory/note.md";

#[test]
fn a_memory_that_repeats_a_rule() {
    let memory = topic("feedback", "Use pnpm, not npm.\n\n**Why:** one lockfile format.");
    fires("memory-repeats-rule", &[("CLAUDE.md", "- Use pnpm, not npm.\n"), (NOTE, &memory)]);
    silent("memory-repeats-rule", &[("CLAUDE.md", "- Use npm, not pnpm.\n"), (NOTE, &memory)]);
    silent("memory-repeats-rule", &[("web/CLAUDE.md", "- Use pnpm, not npm.\n"), (NOTE, &memory)]);
}

#[test]
fn a_memory_of_what_the_code_tells() {
    for body in [
        "The router is defined in `src/router.ts`.",
        "Commit 3f2a9c1 added the retry queue.",
        "路由定义在 src/router.ts。",
    ] {
        assert_eq!(fires("memory-derivable", &[(NOTE, &topic("project", body))]).severity, Hint);
    }
    silent(
        "memory-derivable",
        &[(NOTE, &topic("project", "The router is in `src/router.ts`.\n\n**Why:** legal asked."))],
    );
    silent("memory-derivable", &[(NOTE, &topic("reference", "Latency is on the checkout board."))]);
}

#[test]
fn a_debugging_recipe() {
    let recipe = "TypeError at checkout. Fixed by awaiting the cart.";
    assert_eq!(
        fires("memory-debugging-recipe", &[(NOTE, &topic("project", recipe))]).severity,
        Hint
    );
    silent(
        "memory-debugging-recipe",
        &[(NOTE, &topic("feedback", "Write a failing test to fix any bug."))],
    );
    silent(
        "memory-debugging-recipe",
        &[(NOTE, &topic("project", "Prices are fixed by contract."))],
    );
}

#[test]
fn passing_task_state() {
    for body in [
        "Currently working on the cart. Next step: tests.",
        "- [x] Schema\n- [ ] Tests",
        "正在重构购物车。",
    ] {
        assert_eq!(fires("memory-task-state", &[(NOTE, &topic("project", body))]).severity, Hint);
    }
    silent(
        "memory-task-state",
        &[(NOTE, &topic("feedback", "End each reply with next steps: a short list."))],
    );
    silent(
        "memory-task-state",
        &[(NOTE, &topic("project", "The linter rejects `TODO:` comments."))],
    );
}

#[test]
fn a_pasted_document() {
    let chapters: String = (1..=4)
        .map(|number| format!("## Part {number}\n\n{}\n\n", "Words of the design. ".repeat(50)))
        .collect();
    let files = [(NOTE, &*topic("project", &format!("{chapters}**Why:** legal asked for it.")))];
    assert_eq!(fixed("pasted-document", &files, "docs/note.md").trim_end(), chapters.trim_end());
    assert_eq!(
        fixed("pasted-document", &files, NOTE),
        topic("project", "For the full text, read `docs/note.md`.\n\n**Why:** legal asked for it.")
    );
    silent("pasted-document", &[(NOTE, &topic("project", &"A fact with its reason. ".repeat(60)))]);
}

#[test]
fn a_personal_path_in_a_shared_file() {
    let files = [("CLAUDE.md", "- Be brief.\n- Test data is in /Users/ann/data.\n")];
    assert_eq!(fires("personal-path", &files).severity, Warning);
    assert!(fixed("personal-path", &files, "CLAUDE.local.md").contains("/Users/ann/data"));
    silent(
        "personal-path",
        &[("CLAUDE.local.md", files[0].1), ("~/.claude/CLAUDE.md", files[0].1)],
    );
    let on_a_server = [("CLAUDE.md", "- Be brief.\n- Production runs from /home/ann/shop.\n")];
    assert_eq!(fires("personal-path", &on_a_server).severity, Hint);
    silent("personal-path", &[("CLAUDE.md", "Use ~/data or /home/user/data.")]);
}

#[test]
fn a_sandbox_address_in_a_shared_file() {
    let mine = "- Be brief.\n- My sandbox is http://localhost:4000.\n";
    assert_eq!(fires("sandbox-address", &[("CLAUDE.md", mine)]).severity, Warning);
    assert_eq!(
        fires(
            "sandbox-address",
            &[("CLAUDE.md", "- Be brief.\n- Hooks go to https://a1.ngrok.io\n")]
        )
        .severity,
        Hint
    );
    silent(
        "sandbox-address",
        &[("CLAUDE.local.md", mine), ("CLAUDE.md", "The app runs on http://localhost:3000.")],
    );
}

#[test]
fn a_secret_in_a_shared_file() {
    let finding = fires("secret-in-text", &[("CLAUDE.md", "API_KEY=9f8e7d6c5b4a\n")]);
    assert!(!format!("{finding:?}").contains("9f8e7d6c5b4a"));
    silent("secret-in-text", &[("CLAUDE.md", "API_KEY=$OPENAI_KEY2\n")]);
}

#[test]
fn two_rules_that_conflict() {
    let user = ("~/.claude/CLAUDE.md", "- Be brief.\n- Use pnpm, never npm.\n");
    let finding =
        fires("conflicting-rules", &[user, ("CLAUDE.md", "- Rebase.\n- Use npm, never pnpm.\n")]);
    assert_eq!((finding.severity, finding.evidence[0].spot.as_ref().unwrap().line), (Warning, 2));
    fires("conflicting-rules", &[user, (NOTE, &topic("feedback", "Use npm, never pnpm."))]);
    silent(
        "conflicting-rules",
        &[user, ("CLAUDE.md", "- Use pnpm, not npm.\n- Never publish to npm.\n")],
    );
    silent(
        "conflicting-rules",
        &[("web/CLAUDE.md", user.1), ("api/CLAUDE.md", "- Use npm, never pnpm.\n")],
    );
}

#[test]
fn a_habit_in_two_repositories() {
    let memory = topic("feedback", "Use pnpm, not npm.");
    let other = "~/.claude/projects/-w-other/memory/note.md";
    let sandbox = repository(&[
        (NOTE, &memory),
        ("/w/other/a", ""),
        (other, &topic("feedback", "Use npm, not pnpm.")),
    ]);
    let repeated = || super::memory::across(&sandbox, &[".", "/w/other"], "repeated-rule");
    assert!(repeated().is_empty());
    sandbox.write(other, &memory);
    change::perform(&sandbox.workspace(), repeated()[0].fixes[0].intent.clone()).unwrap();
    assert!(repeated().is_empty());
    assert!(sandbox.read("~/.claude/CLAUDE.md").contains("Use pnpm, not npm."));
}
