//! Works out what loads: [`launch`] first, then [`demand`] as Claude reads files.

mod agents;
mod demand;
mod imports;
mod launch;
mod loader;
mod near_misses;
mod rule_files;
mod why;

use std::path::PathBuf;

use foldhash::HashSet;

use crate::{Entry, Reason, Report, Workspace, paths};
pub(crate) use demand::reads;
use launch::Launch;
use loader::Loader;
pub(crate) use why::why;

pub(crate) fn report(workspace: &Workspace) -> Report {
    let setup = workspace.setup();
    let mut loader = Loader::new(workspace);
    let launch = Launch::resolve(&mut loader);
    let on_demand = demand::all(&mut loader, &launch);
    near_misses::around_launch(&mut loader);

    // Each path gets the best of its verdicts, and the first reason that was found.
    let mut listed: HashSet<PathBuf> =
        launch.entries.iter().map(|entry| entry.path.clone()).collect();
    let mut unlisted = |entries: Vec<Entry>| {
        Vec::from_iter(entries.into_iter().filter(|entry| listed.insert(entry.path.clone())))
    };
    let mut report = Report {
        on_demand: unlisted(on_demand),
        not_loaded: unlisted(loader.skipped),
        launch: launch.entries,
        memory_dir: setup.memory.off.is_none().then(|| setup.memory.folder.clone()),
        problems: setup.problems.clone(),
        watched: loader.watched,
    };
    drop_second_names(&mut report);
    mark_git_ignored(workspace, &mut report);
    watch_known_files(workspace, &mut report);
    report
}

/// A file that loads through a link is not also "not loaded" as a near miss under its real name.
fn drop_second_names(report: &mut Report) {
    let loaded: HashSet<&PathBuf> =
        report.launch.iter().chain(&report.on_demand).map(|entry| &entry.real_path).collect();
    report.not_loaded.retain(|entry| {
        matches!(entry.reason, Reason::SameFile { .. }) || !loaded.contains(&entry.path)
    });
}

fn mark_git_ignored(workspace: &Workspace, report: &mut Report) {
    let Some(checkout) = &workspace.setup().checkout else { return };
    let entries = report.on_demand.iter_mut().chain(&mut report.not_loaded);
    let mut nested = entries
        .filter(|entry| {
            entry.folder != workspace.start && entry.folder.starts_with(&workspace.start)
        })
        .peekable();
    if nested.peek().is_some() {
        let ignores = checkout.ignores(&workspace.files, &workspace.host.home);
        nested.for_each(|entry| entry.git_ignored = ignores.contains(&entry.folder, true));
    }
}

fn watch_known_files(workspace: &Workspace, report: &mut Report) {
    let setup = workspace.setup();
    let settings = setup
        .layers
        .iter()
        .filter_map(|layer| layer.origin.file.as_ref())
        .chain([&setup.state_file]);
    let entries = report.launch.iter().chain(&report.on_demand).chain(&report.not_loaded);
    let known = entries.flat_map(|entry| [&entry.path, &entry.real_path]).chain(settings);
    for folder in known.filter(|path| path.has_root()).map(|path| paths::parent(path)) {
        if !report.watched.contains(folder) {
            report.watched.insert(folder.to_owned());
        }
    }
    report.watched.insert(workspace.host.managed_dir.join("managed-settings.d"));
}
