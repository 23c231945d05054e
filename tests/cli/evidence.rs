//! `last`, `team`, `settings`, profiles and the what-if switches.

use rulescope_core::sandbox::{HOME, REPO, Sandbox};
use serde_json::json;

use crate::machine::{Machine, Run};

const RECORDED: &str = include_str!("../transcripts/agents-md-2.1.358.jsonl");

#[track_caller]
fn assert_says(run: &Run, code: i32, words: &[&str]) {
    let said = format!("{}{}", run.stdout, run.stderr);
    assert_eq!(run.code, code, "{said}");
    words.iter().for_each(|words| assert!(said.contains(words), "{words:?} is not in:\n{said}"));
}

fn with_conversation() -> Sandbox {
    let sandbox = Sandbox::with(&[
        ("AGENTS.md", "- Run the tests twice.\u{1b}[2J\n- See @x.md\n"),
        ("x.md", "X\n"),
        ("lib/AGENTS.md", "- Keep it pure.\n"),
        ("lib/.claude/AGENTS.md", "- Second.\n"),
        ("web/AGENTS.md", "- Never read.\n"),
    ]);
    let on_disk = |path| rulescope_core::paths::slashed(&sandbox.on_disk(path));
    let transcript = RECORDED.replace(REPO, &on_disk(REPO)).replace(HOME, &on_disk(HOME));
    sandbox.write(
        &format!("{}/../abc.jsonl", sandbox.memory_of(REPO)),
        transcript.replace(r#""hi""#, r#""my secret plan""#),
    );
    sandbox
}

#[test]
fn last_shows_the_diff_the_advice_and_the_usage_but_no_conversation() {
    let sandbox = with_conversation();
    let text = sandbox.run(&["last"]);
    let expected = [
        "Claude Code 2.1.358",
        "- - Run the tests.",
        "+ - Run the tests twice.",
        "Start a new conversation",
        "lib/AGENTS.md  Loaded in 1 of 1 conversation",
        "web/AGENTS.md  No record in 1 conversation",
    ];
    assert_says(&text, 0, &expected);
    let as_json = sandbox.run(&["last", "ab", "--json"]);
    assert_eq!(as_json.json()["changes"][0]["kind"], "edited");
    for output in [text.stdout, as_json.stdout] {
        assert!(!output.contains("secret") && !output.contains('\u{1b}'), "{output}");
    }
    assert_says(&sandbox.run(&["last", "--list"]), 0, &["abc"]);
    assert_says(&sandbox.run(&["last", "zz"]), 2, &["No conversation", "zz"]);
}

#[test]
fn last_without_conversations_is_no_error() {
    let sandbox = Sandbox::default();
    assert_says(&sandbox.run(&["last"]), 0, &["No conversations"]);
    assert_eq!(sandbox.run(&["last", "--json"]).json()["conversation"], json!(null));
}

#[test]
fn what_if_switches_are_marked_as_hypothetical() {
    let sandbox = Sandbox::with(&[("AGENTS.md", "A\n")]);
    let flagged = ["loads", "--claude-version", "2.1.278", "--first-run=false"];
    assert_says(&sandbox.run(&flagged), 0, &["Hypothetical", "Would load at launch: AGENTS.md"]);
    let on_bedrock =
        sandbox.run(&[&flagged[..], &["--provider", "bedrock", "--json"]].concat()).json();
    assert_eq!(on_bedrock["not_loaded"][0]["reason"]["kind"], "flags-unused");
    assert_says(
        &sandbox.run(&["why", "AGENTS.md", "--mode", "claude-md"]),
        0,
        &["Hypothetical", "does not load"],
    );
    assert!(!sandbox.run(&["loads"]).stdout.contains("Hypothetical"));
}

#[test]
fn team_says_who_misses_a_file_and_why() {
    let run = Sandbox::with(&[("AGENTS.md", "A\n")]).run(&["team"]);
    assert_says(
        &run,
        0,
        &["Bedrock", "1 file reaches only some teammates", "needs Claude Code 2.1.277"],
    );
}

#[test]
fn settings_previews_applies_and_shows_a_change_without_credentials() {
    let before = r#"{"env": {"API_KEY": "s3cret"}}"#;
    let sandbox = Sandbox::with(&[
        ("~/.claude/settings.json", before),
        ("CLAUDE.md", "A\n"),
        ("AGENTS.md", "B\n"),
    ]);
    let set = ["settings", "set", "mode", "claude-md-and-agents-md"];
    let preview = sandbox.run(&set);
    assert_says(&preview, 3, &["AGENTS.md"]);
    assert_eq!(sandbox.read("~/.claude/settings.json"), before);

    assert_eq!(sandbox.run(&[&set[..], &["--yes"]].concat()).code, 0);
    assert_eq!(sandbox.run(&["settings", "exclude", "CLAUDE.md", "--yes"]).code, 0);
    let shown = sandbox.run(&["settings"]);
    assert_says(
        &shown,
        0,
        &[
            "instructionFiles = claude-md-and-agents-md  from ~/.claude/settings.json",
            "Matches 1 file",
        ],
    );
    assert!(!preview.stdout.contains("s3cret") && !shown.stdout.contains("s3cret"));

    assert_eq!(sandbox.run(&["settings", "include", "CLAUDE.md", "--yes"]).code, 0);
    assert_eq!(sandbox.run(&["settings", "--json"]).json()["excludes"], json!([]));
    assert_says(&sandbox.run(&["settings", "set", "mode", "both"]), 2, &["managed-only", "“both”"]);
    assert_says(&sandbox.run(&["settings", "set", "colour", "red"]), 2, &["“colour”"]);
}

#[test]
fn a_profile_brings_back_the_shells_set_up() {
    let sandbox =
        Sandbox::with(&[("~/work/CLAUDE.md", "At work.\n"), ("~/.claude/CLAUDE.md", "At home.\n")]);
    let save = ["settings", "profile", "save", "工作", "--claude-version", "2.1.281"];
    let mut shell = sandbox.command(&save);
    shell
        .env("CLAUDE_CONFIG_DIR", sandbox.on_disk("~/work"))
        .env("CLAUDE_CODE_DISABLE_AUTO_MEMORY", "1")
        .env("API_KEY", "s3cret");
    assert!(shell.output().unwrap().status.success());
    assert!(!sandbox.read("/data/profiles.json").contains("s3cret"));
    assert_says(&sandbox.run(&save), 2, &["already"]);

    let at_work = sandbox.run(&["loads", "--json", "--profile", "工作"]).json();
    assert_eq!(
        [&at_work["launch"][0]["text"], &at_work["release"]["version"], &at_work["memory_dir"]],
        [&json!("At work."), &json!("2.1.281"), &json!(null)]
    );
    assert_eq!(sandbox.run(&["loads", "--json"]).json()["launch"][0]["text"], "At home.");

    assert_eq!(
        sandbox.run(&["settings", "profile", "use", "工作", "--json"]).json()["active"],
        "工作"
    );
    assert_eq!(
        sandbox.run(&["settings", "profile", "rm", "工作", "--json"]).json(),
        json!({"active": null, "saved": []})
    );
    assert_says(&sandbox.run(&["loads", "--profile", "工作"]), 2, &["no profile named"]);
}
