//! A recorded folder layout, laid out below a temporary root.

use std::collections::BTreeMap;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

use base64::Engine;
use rulescope_core::host::var;
use rulescope_core::sandbox::{HOME, Sandbox};
use rulescope_core::{Host, Workspace};
use semver::Version;
use serde::Deserialize;
use serde_json::Value;

use crate::outcome::Outcome;

#[derive(Deserialize)]
pub struct Case {
    files: BTreeMap<String, Content>,
    #[serde(default)]
    setup: Vec<String>,
    cwd: String,
    enter: Option<String>,
    #[serde(default)]
    env: BTreeMap<String, Option<String>>,
    #[serde(default)]
    args: Vec<String>,
    #[serde(default)]
    pub reads: Vec<PathBuf>,
    #[serde(default)]
    pub any_order: bool,
    pub observed: Vec<Group>,
}

#[derive(Deserialize)]
pub struct Group {
    pub versions: Vec<Version>,
    pub result: Outcome,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Content {
    Text(String),
    Link { link: String },
    Json { json: Value },
    Bytes { base64: String },
    Repeat { repeat: Vec<(String, usize)> },
}

impl Case {
    pub fn lay_out(&self) -> Sandbox {
        let sandbox = Sandbox::default();
        sandbox.folder(&self.cwd);
        for (path, content) in &self.files {
            match content {
                Content::Text(text) => sandbox.write(path, text),
                Content::Link { link } => sandbox.link(path, link),
                Content::Json { json } => sandbox.write(path, json.to_string()),
                Content::Bytes { base64 } => {
                    sandbox.write(path, base64::prelude::BASE64_STANDARD.decode(base64).unwrap())
                }
                Content::Repeat { repeat } => sandbox.write(
                    path,
                    String::from_iter(repeat.iter().map(|(text, times)| text.repeat(*times))),
                ),
            };
        }
        for command in &self.setup {
            let rooted = command.replace(" /", &format!(" {}/", sandbox.root.display()));
            let output = Command::new("sh")
                .args(["-ec", &rooted])
                .current_dir(&sandbox.root)
                .env("HOME", sandbox.on_disk(HOME))
                .output()
                .unwrap();
            assert!(
                output.status.success(),
                "{rooted}: {}",
                String::from_utf8_lossy(&output.stderr)
            );
        }
        self.keep_unreadable_files_from_root(&sandbox);
        sandbox
    }

    /// Root reads a file of mode 000, but nobody reads a link to itself.
    fn keep_unreadable_files_from_root(&self, sandbox: &Sandbox) {
        for path in self.files.keys() {
            let place = sandbox.on_disk(path);
            let locked =
                place.metadata().is_ok_and(|found| found.permissions().mode() & 0o777 == 0);
            if locked && std::fs::read(&place).is_ok() {
                std::fs::remove_file(place).unwrap();
                sandbox.link(path, path);
            }
        }
    }

    pub fn workspace(&self, sandbox: &Sandbox, release: &Version) -> Workspace {
        let mut vars = BTreeMap::from([(var::DISABLE_TRAFFIC.to_owned(), Some("1".to_owned()))]);
        vars.extend(self.env.clone());
        let mut host = Host {
            vars: vars.into_iter().filter_map(|(name, value)| Some((name, value?))).collect(),
            release: release.clone(),
            ..sandbox.host.clone()
        };
        for pair in self.args.chunks(2) {
            match (pair[0].as_str(), pair[1].clone()) {
                ("--add-dir", folder) => host.flags.add_dirs.push(folder.into()),
                ("--settings", settings) => host.flags.settings = Some(settings),
                ("--setting-sources", list) => {
                    let scopes = list
                        .split_terminator(',')
                        .map(|scope| serde_json::from_value(scope.into()).unwrap());
                    host.flags.setting_sources = Some(scopes.collect());
                }
                (flag, _) => panic!("unknown flag {flag}"),
            }
        }
        Workspace::open(
            host,
            sandbox.files(),
            &sandbox.path(self.enter.as_ref().unwrap_or(&self.cwd)),
        )
        .unwrap()
    }
}
