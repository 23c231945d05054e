//! Changes of settings land in a file that Claude Code honours.

use rulescope_core::change::{self, ChangesIntent, Level};
use rulescope_core::configure::{self, ConfigureIntent};
use rulescope_core::host::var;
use rulescope_core::sandbox::{REPO, Sandbox};
use rulescope_core::settings::{Mode, NEW_PLUGIN_ID, OLD_PLUGIN_ID};
use rulescope_core::{Scope, Verdict};
use serde_json::{Value, json};

pub const USER: &str = "~/.claude/settings.json";
pub const PROJECT: &str = ".claude/settings.json";
pub const LOCAL: &str = ".claude/settings.local.json";
pub const MANAGED: &str = "/etc/claude-code/managed-settings.json";

const MEMORY_OFF: ConfigureIntent =
    ConfigureIntent::MemoryEnabled { enabled: Some(false), scope: None };
const BOTH: ConfigureIntent = ConfigureIntent::Mode { mode: Some(Mode::ClaudeMdAndAgentsMd) };

pub fn mode_setting(id: &str, mode: &str) -> String {
    json!({"pluginConfigs": {id: {"options": {"instructionFiles": mode}}}}).to_string()
}

fn apply(sandbox: &Sandbox, intent: ConfigureIntent) {
    change::perform(&sandbox.workspace(), intent).unwrap();
}

fn refusal(sandbox: &Sandbox, intent: ConfigureIntent) -> String {
    change::perform(&sandbox.workspace(), intent).map(drop).unwrap_err().id().to_owned()
}

fn warnings(sandbox: &Sandbox, intent: ConfigureIntent) -> Vec<String> {
    let notes = configure::plan(&sandbox.workspace(), &intent).unwrap().notes.into_iter();
    notes.filter(|note| note.level == Level::Warning).map(|note| note.message.id).collect()
}

fn parsed(sandbox: &Sandbox, path: &str) -> Value {
    serde_json::from_str(&sandbox.read(path)).unwrap()
}

fn verdict(sandbox: &Sandbox, path: &str) -> Verdict {
    sandbox.workspace().why(&sandbox.path(path)).verdict
}

fn variable(name: &str, value: Option<&str>, scope: Option<Scope>) -> ConfigureIntent {
    ConfigureIntent::Variable { name: name.into(), value: value.map(Into::into), scope }
}

#[test]
fn the_mode_goes_under_the_id_that_the_release_reads() {
    for (patch, id) in
        [(281, OLD_PLUGIN_ID), (284, OLD_PLUGIN_ID), (285, NEW_PLUGIN_ID), (358, NEW_PLUGIN_ID)]
    {
        let mut sandbox = Sandbox::with(&[("CLAUDE.md", "A\n"), ("AGENTS.md", "B\n")]);
        sandbox.host.release.patch = patch;
        apply(&sandbox, BOTH);
        assert_eq!(parsed(&sandbox, USER).to_string(), mode_setting(id, "claude-md-and-agents-md"));
        assert_eq!(verdict(&sandbox, "AGENTS.md"), Verdict::Launch);
    }
}

#[test]
fn an_id_that_the_release_does_not_read_yet_follows_along() {
    let mut sandbox = Sandbox::with(&[(USER, &mode_setting(NEW_PLUGIN_ID, "claude-md"))]);
    sandbox.host.release.patch = 281;
    apply(&sandbox, BOTH);
    for id in [OLD_PLUGIN_ID, NEW_PLUGIN_ID] {
        assert_eq!(
            parsed(&sandbox, USER)["pluginConfigs"][id]["options"]["instructionFiles"],
            "claude-md-and-agents-md"
        );
    }
    apply(&sandbox, ConfigureIntent::Mode { mode: None });
    assert_eq!(sandbox.read(USER), "{}");
}

#[test]
fn every_other_byte_stays_and_undo_restores_the_file() {
    let before = "\u{feff}{\r\n    \"z\": \"中\",\r\n    \"env\": { \"TOKEN\": \"s\" }\r\n}";
    let sandbox = Sandbox::with(&[(USER, before)]);
    apply(&sandbox, variable(var::DO_NOT_TRACK, Some("a\"b"), None));
    assert_eq!(sandbox.read(USER), before.replace("\"s\"", r#""s", "DO_NOT_TRACK": "a\"b""#));
    change::perform(&sandbox.workspace(), ChangesIntent::Undo { id: None }).unwrap();
    assert_eq!(sandbox.read(USER), before);
}

#[test]
#[cfg_attr(windows, ignore = "needs git, which Wine lacks")]
fn the_teams_choice_is_overridden_locally_and_the_new_file_stays_out_of_git() {
    let shared = r#"{"autoMemoryEnabled": true, "enabledPlugins": {"agents-md@builtin": false}}"#;
    let sandbox = Sandbox::with(&[(PROJECT, shared), ("AGENTS.md", "B\n"), ("sub/a", "")]);
    sandbox.commit_all(REPO);
    change::perform(&sandbox.workspace_at("sub"), MEMORY_OFF).unwrap();
    assert_eq!(sandbox.read(LOCAL), "{\n  \"autoMemoryEnabled\": false\n}\n");
    assert!(sandbox.read(".git/info/exclude").ends_with("**/.claude/settings.local.json\n"));
    apply(&sandbox, ConfigureIntent::EnableAgents);
    assert_eq!(sandbox.workspace().report().memory_dir, None);
    assert_eq!(
        (verdict(&sandbox, "AGENTS.md"), &*sandbox.read(PROJECT)),
        (Verdict::Launch, shared)
    );
}

#[cfg(unix)]
#[test]
fn a_worktree_writes_the_local_settings_that_win() {
    let sandbox = Sandbox::with(&[("CLAUDE.md", "A\n")]);
    sandbox.commit_all(REPO).git(REPO, &["worktree", "add", "-q", "../tree"]);
    change::perform(&sandbox.workspace_at("/w/tree"), MEMORY_OFF).unwrap();
    assert!(sandbox.exists(LOCAL));
    assert_eq!(sandbox.workspace_at("/w/tree").report().memory_dir, None);
}

#[test]
fn a_change_that_claude_code_would_ignore_is_refused() {
    let folder =
        |text: &str| ConfigureIntent::MemoryDirectory { folder: Some(text.into()), scope: None };
    let managed_mode = mode_setting(OLD_PLUGIN_ID, "managed-only");
    let cases = [
        (MANAGED, &*managed_mode, BOTH, "configure-managed"),
        (MANAGED, r#"{"autoMemoryEnabled": true}"#, MEMORY_OFF, "configure-managed"),
        (USER, "{ // mine\n}", BOTH, "configure-broken-not-json"),
        (USER, "[]", BOTH, "configure-broken-not-an-object"),
        (LOCAL, r#"{"env": 3}"#, MEMORY_OFF, "configure-broken-wrong-type"),
        (LOCAL, "{}", folder("notes"), "configure-folder-refused"),
        (LOCAL, "{}", folder("~/"), "configure-folder-refused"),
        (
            LOCAL,
            "{}",
            variable(var::CONFIG_DIR, Some("/c"), Some(Scope::Local)),
            "configure-variable-user-only",
        ),
        (
            USER,
            "{}",
            variable(var::PROJECT_DIR_NAME, Some("n"), None),
            "configure-variable-shell-only",
        ),
        (USER, "{}", variable("API_KEY", Some("k"), None), "configure-unknown-variable"),
        (USER, "{}", variable(var::SIMPLE, None, None), "configure-not-set"),
        (USER, "{}", variable(var::SIMPLE, Some("1"), Some(Scope::Managed)), "configure-bad-scope"),
    ];
    for (path, text, intent, id) in cases {
        let sandbox = Sandbox::with(&[(path, text)]);
        assert_eq!((&*refusal(&sandbox, intent), &*sandbox.read(path)), (id, text));
    }
}

#[test]
fn a_change_that_has_no_effect_here_says_so() {
    let mut sandbox = Sandbox::with(&[(LOCAL, r#"{"autoMemoryEnabled": true}"#)]);
    let for_user =
        ConfigureIntent::MemoryEnabled { enabled: Some(false), scope: Some(Scope::User) };
    assert_eq!(warnings(&sandbox, for_user), ["configure-overridden"]);
    sandbox.host.vars.insert(var::DISABLE_MEMORY.into(), "0".into());
    assert_eq!(warnings(&sandbox, MEMORY_OFF), ["configure-variable-wins"]);
    sandbox.host.release.patch = 276;
    assert_eq!(warnings(&sandbox, BOTH), ["configure-mode-dormant"]);
}

#[test]
fn patterns_are_spelled_out_so_that_they_match() {
    let file = "app/[id] (新)/CLAUDE.md";
    for typed in ["app", "./app/", "app/**/CLAUDE.md", "../repo/app/*/*.md", "**/app/**"] {
        let sandbox = Sandbox::with(&[(file, "A\n"), ("CLAUDE.md", "B\n")]);
        apply(&sandbox, ConfigureIntent::Exclude { pattern: typed.into(), scope: None });
        assert_eq!(
            (verdict(&sandbox, file), verdict(&sandbox, "CLAUDE.md")),
            (Verdict::NotLoaded, Verdict::Launch),
            "{typed}"
        );
        apply(&sandbox, ConfigureIntent::RemoveExclude { pattern: typed.into(), scope: None });
        assert_eq!(parsed(&sandbox, LOCAL), json!({}), "{typed}");
    }
    for scope in [Scope::Local, Scope::Project] {
        let sandbox = Sandbox::with(&[(file, "A\n")]);
        apply(
            &sandbox,
            ConfigureIntent::ExcludeFile { path: sandbox.path(file), scope: Some(scope) },
        );
        assert_eq!(verdict(&sandbox, file), Verdict::NotLoaded);
    }
}

#[test]
fn a_pattern_is_replaced_where_it_stands() {
    let sandbox =
        Sandbox::with(&[(PROJECT, r#"{"claudeMdExcludes": ["a", "old/CLAUDE.md", "b"]}"#)]);
    apply(
        &sandbox,
        ConfigureIntent::ReplaceExclude {
            pattern: "old/CLAUDE.md".into(),
            with: "**/old/CLAUDE.md".into(),
        },
    );
    assert_eq!(sandbox.read(PROJECT), r#"{"claudeMdExcludes": ["a", "**/old/CLAUDE.md", "b"]}"#);
}
