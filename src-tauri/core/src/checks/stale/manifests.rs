//! What a project's manifests say: its scripts, its make targets and the versions that it uses.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use serde_json::Value;

use crate::text::{BOM, SIZE_LIMIT};
use crate::{Files, paths};

pub const MAKEFILES: [&str; 3] = ["Makefile", "makefile", "GNUmakefile"];
pub const VERSION_FILES: [&str; 7] = [
    "package.json",
    "Cargo.toml",
    "pyproject.toml",
    "requirements.txt",
    "go.mod",
    ".nvmrc",
    ".python-version",
];

#[derive(Default)]
pub struct Manifest {
    /// `None` where the file cannot be read, or can make targets that it does not spell out.
    pub scripts: Option<BTreeSet<String>>,
    /// Requirements as written, by the package's name in lower case.
    pub versions: BTreeMap<String, String>,
}

impl Manifest {
    pub fn read(files: &Files, path: &Path) -> Arc<Self> {
        files.remembered(path, || {
            let bytes = files.read_up_to(path, SIZE_LIMIT).ok();
            bytes
                .and_then(|bytes| {
                    Self::parse(
                        paths::name(path),
                        String::from_utf8_lossy(&bytes).trim_start_matches(BOM),
                    )
                })
                .unwrap_or_default()
        })
    }

    fn parse(name: &str, text: &str) -> Option<Self> {
        let versions = match name {
            "package.json" => return Some(package(&serde_json::from_str(text).ok()?)),
            "Cargo.toml" => cargo(&toml::from_str(text).ok()?),
            "pyproject.toml" => pyproject(&toml::from_str(text).ok()?),
            "requirements.txt" => text.lines().filter_map(requirement).collect(),
            "go.mod" => [(
                "go".into(),
                format!("={}", text.lines().find_map(|line| line.strip_prefix("go "))?.trim()),
            )]
            .into(),
            ".nvmrc" => [("node".into(), text.trim().trim_start_matches('v').into())].into(),
            ".python-version" => [("python".into(), text.trim().into())].into(),
            _ => return Some(Self { scripts: make_targets(text), ..Self::default() }),
        };
        Some(Self { scripts: None, versions })
    }
}

fn entries(table: &Value) -> impl Iterator<Item = (String, String)> {
    table.as_object().into_iter().flatten().filter_map(|(name, value)| {
        Some((name.to_lowercase(), value.as_str().or(value["version"].as_str())?.to_owned()))
    })
}

fn package(json: &Value) -> Manifest {
    let tables = ["engines", "peerDependencies", "devDependencies", "dependencies"];
    let manager = json["packageManager"]
        .as_str()
        .and_then(|pinned| pinned.split_once('@'))
        .map(|(name, version)| (name.into(), version.into()));
    Manifest {
        scripts: Some(
            json["scripts"]
                .as_object()
                .into_iter()
                .flatten()
                .map(|(name, _)| name.clone())
                .collect(),
        ),
        versions: tables.iter().flat_map(|table| entries(&json[table])).chain(manager).collect(),
    }
}

fn cargo(toml: &Value) -> BTreeMap<String, String> {
    [&toml["workspace"]["dependencies"], &toml["dev-dependencies"], &toml["dependencies"]]
        .into_iter()
        .flat_map(entries)
        .collect()
}

fn pyproject(toml: &Value) -> BTreeMap<String, String> {
    let listed = toml["project"]["dependencies"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(|line| requirement(line.as_str()?));
    let python =
        toml["project"]["requires-python"].as_str().map(|wanted| ("python".into(), wanted.into()));
    listed.chain(python).chain(entries(&toml["tool"]["poetry"]["dependencies"])).collect()
}

fn requirement(line: &str) -> Option<(String, String)> {
    let line = line.split([';', '#']).next()?;
    let (name, wanted) = line.split_at(line.find(['=', '>', '<', '~'])?);
    Some((name.split('[').next()?.trim().to_lowercase(), wanted.trim().to_owned()))
}

fn make_targets(text: &str) -> Option<BTreeSet<String>> {
    let mut targets = BTreeSet::new();
    for line in text.lines().filter(|line| !line.starts_with(['\t', '#'])) {
        if ["include ", "-include ", "sinclude ", ".DEFAULT:", "$(eval", "$(foreach"]
            .iter()
            .any(|start| line.starts_with(start))
        {
            return None;
        }
        let Some((names, rest)) = line.split_once(':') else { continue };
        if names.contains('=') || rest.trim_start_matches(':').starts_with('=') {
            continue;
        }
        if names
            .split_whitespace()
            .any(|name| name.contains('$') || (name.contains('%') && !name.contains('.')))
        {
            return None;
        }
        targets.extend(names.split_whitespace().map(String::from));
    }
    Some(targets)
}
