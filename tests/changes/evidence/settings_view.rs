//! Each effective value, with the layers that set it, lose or are ignored.

use rulescope_core::configure::{self, Setting, Standing};
use rulescope_core::host::{Policy, PolicyText, var};
use rulescope_core::sandbox::Sandbox;
use rulescope_core::settings::{LayerKind, NEW_PLUGIN_ID, OLD_PLUGIN_ID};

use super::configure::{LOCAL, MANAGED, PROJECT, USER, mode_setting};

fn standings(setting: &Setting) -> Vec<(LayerKind, Standing)> {
    setting.claims.iter().map(|claim| (claim.origin.layer, claim.standing.clone())).collect()
}

#[test]
fn a_mode_is_ignored_in_a_repository_and_under_an_id_that_is_not_read() {
    let mut sandbox = Sandbox::with(&[
        (PROJECT, &mode_setting(OLD_PLUGIN_ID, "managed-only")),
        (USER, &mode_setting(NEW_PLUGIN_ID, "claude-md")),
    ]);
    let mode = configure::view(&sandbox.workspace()).mode;
    assert_eq!((mode.value.as_deref(), mode.origin.layer), (Some("claude-md"), LayerKind::User));
    assert_eq!(
        standings(&mode),
        [(LayerKind::Project, Standing::InRepository), (LayerKind::User, Standing::InForce)]
    );

    sandbox.host.release.patch = 281;
    let mode = configure::view(&sandbox.workspace()).mode;
    assert_eq!(
        (mode.value.as_deref(), mode.origin.layer),
        (Some("claude-md-or-agents-md"), LayerKind::Default)
    );
    std::assert_matches!(mode.claims[1].standing, Standing::NeedsRelease { .. });
}

#[test]
fn a_variable_beats_the_setting_and_a_broken_file_has_no_say() {
    let mut sandbox = Sandbox::with(&[
        (LOCAL, r#"{"autoMemoryEnabled": false, "env": []}"#),
        (
            PROJECT,
            r#"{"autoMemoryEnabled": false, "autoMemoryDirectory": "notes", "env": {"CLAUDE_CONFIG_DIR": "/c"}}"#,
        ),
        (USER, r#"{"env": {"CLAUDE_CODE_DISABLE_AUTO_MEMORY": "0", "API_KEY": "s3cret"}}"#),
    ]);
    sandbox.host.vars.insert(var::DISABLE_MEMORY.into(), "1".into());
    let view = configure::view(&sandbox.workspace());
    let variable = |name| view.variables.iter().find(|variable| variable.key == name).unwrap();
    use {LayerKind::*, Standing::*};
    assert_eq!(view.memory_enabled.value.as_deref(), Some("true"));
    assert_eq!(
        standings(&view.memory_enabled),
        [(User, InForce), (Local, BrokenFile), (Project, Overridden)]
    );
    assert_eq!(standings(&view.memory_directory), [(Project, Invalid)]);
    assert_eq!(standings(variable(var::DISABLE_MEMORY)), [(User, InForce), (Shell, Overridden)]);
    assert_eq!(standings(variable(var::CONFIG_DIR)), [(Project, WrongLayer)]);
    assert!(!serde_json::to_string(&view).unwrap().contains("s3cret"));
}

#[test]
fn only_the_first_managed_source_with_settings_counts() {
    let policy = |place: &str| {
        Some(PolicyText { place: place.into(), json: r#"{"autoMemoryEnabled": false}"#.into() })
    };
    let mut sandbox = Sandbox::with(&[(MANAGED, r#"{"autoMemoryEnabled": true}"#)]);
    sandbox.host.policy = Policy { machine: policy("HKLM"), user: policy("HKCU") };
    let setting = configure::view(&sandbox.workspace()).memory_enabled;
    assert_eq!(
        (setting.value.as_deref(), setting.origin.file.clone()),
        (Some("false"), Some("HKLM".into()))
    );
    assert_eq!(
        standings(&setting),
        [Standing::InForce, Standing::Outranked, Standing::Outranked]
            .map(|standing| (LayerKind::Managed, standing))
    );
}

#[test]
fn each_pattern_lists_what_it_matches_or_why_it_cannot() {
    let patterns = r#"{"claudeMdExcludes": ["**/old/**", "**/CLAUDE.md", "old/CLAUDE.md", "~/x.md", "/w/repo/old"]}"#;
    let sandbox = Sandbox::with(&[
        (USER, patterns),
        ("CLAUDE.md", "A\n"),
        ("old/CLAUDE.md", "B\n"),
        ("/etc/claude-code/CLAUDE.md", "C\n"),
    ]);
    let excludes = configure::view(&sandbox.workspace()).excludes;
    let found = Vec::from_iter(excludes.iter().map(|exclude| {
        (exclude.matches.len(), exclude.caution.as_ref().map(|caution| &*caution.id))
    }));
    let cautions =
        ["configure-pattern-relative", "configure-pattern-tilde", "configure-pattern-folder"]
            .map(|id| (0, Some(id)));
    assert_eq!(found, [&[(1, None), (2, None)][..], &cautions].concat());
}

#[test]
fn managed_only_says_who_set_it_what_it_blocks_and_what_still_loads() {
    let index = "~/.claude/projects/-w-repo/memory/MEMORY.md";
    let sandbox = Sandbox::with(&[
        (MANAGED, &mode_setting(OLD_PLUGIN_ID, "managed-only")),
        ("~/.claude/CLAUDE.md", "A\n"),
        ("CLAUDE.local.md", "B\n"),
        ("src/CLAUDE.md", "C\n"),
        (index, "D\n"),
    ]);
    let found = configure::view(&sandbox.workspace()).managed_only.unwrap();
    assert_eq!(found.origin.file, Some(sandbox.path(MANAGED)));
    assert_eq!(
        found.blocked,
        ["~/.claude/CLAUDE.md", "CLAUDE.local.md"].map(|path| sandbox.path(path))
    );
    assert_eq!(
        (found.at_launch, found.on_demand),
        (vec![sandbox.path(index)], vec![sandbox.path("src/CLAUDE.md")])
    );
}
