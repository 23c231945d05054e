//! What the command line shares with the window: starting it, the release, and the catalogues.

use fluent_bundle::FluentResource;
use rulescope_core::sandbox::Sandbox;

use crate::machine::Machine;

/// AGENTS.md loads from release 2.1.281 on, and not at all up to 2.1.276.
fn agents_md_loads(sandbox: &Sandbox, flags: &[&str]) -> bool {
    let report = sandbox.run(&[&["loads", "--json"], flags].concat()).json();
    report["launch"].as_array().is_some_and(|launch| !launch.is_empty())
}

#[test]
fn the_release_chosen_in_the_window_holds_until_a_flag_overrides_it() {
    let sandbox = Sandbox::with(&[("AGENTS.md", "- Be brief.")]);
    assert!(agents_md_loads(&sandbox, &[]));
    sandbox.write("/data/preferences.json", r#"{"release": "2.1.276"}"#);
    assert!(!agents_md_loads(&sandbox, &[]));
    assert!(agents_md_loads(&sandbox, &["--claude-version", "2.1.281"]));
}

#[cfg(unix)]
#[test]
fn a_repository_cannot_get_its_own_claude_run() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = Sandbox::with(&[("claude", "#!/bin/sh\n: > \"$HOME/ran\"\n")]);
    std::fs::set_permissions(sandbox.on_disk("claude"), PermissionsExt::from_mode(0o755)).unwrap();
    assert!(sandbox.command(&["loads"]).env("PATH", ".:").output().unwrap().status.success());
    assert!(!sandbox.exists("~/ran"));
}

#[cfg(unix)]
#[test]
fn the_window_opens_on_the_working_folder_only_in_a_project() {
    use std::path::Path;

    let sandbox =
        Sandbox::with(&[("CLAUDE.md", "- Be brief."), ("/bin/app", "#!/bin/sh\necho $@ >&2")]);
    let script = r#"/bin/cp "$0" rulescope; /bin/cp app rulescope-app; /bin/chmod +x rulescope-app
        for folder; do cd "$folder"; rulescope; done"#;
    let folders = [".", "~/", "/other"].map(|folder| sandbox.folder(folder).on_disk(folder));
    let mut shell = std::process::Command::new("/bin/sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_rulescope")]).args(&folders).env_clear();
    shell.env("HOME", &folders[1]).env("PATH", sandbox.on_disk("/bin"));
    shell.env("RULESCOPE_MANAGED_DIR", sandbox.on_disk("/managed"));
    let opened = shell.current_dir(sandbox.on_disk("/bin")).output().unwrap().stderr;
    let opened = String::from_utf8(opened).unwrap();
    assert_eq!(Vec::from_iter(opened.split_whitespace().map(Path::new)), [&folders[0]]);
}

/// The window's parser forgives more than this one does.
#[test]
fn every_catalogue_parses() {
    let list = |folder| std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = list(concat!(env!("CARGO_MANIFEST_DIR"), "/src-tauri/locales").into())
        .flat_map(|language: std::path::PathBuf| list(language))
        .collect();
    assert!(!files.is_empty());
    for file in files {
        let parsed = FluentResource::try_new(std::fs::read_to_string(&file).unwrap());
        assert_eq!(parsed.err().map(|(_, errors)| errors), None, "{}", file.display());
    }
}
