//! What loads later: subfolders' files, and rules whose `paths` match a file that Claude reads.

use std::ops::Range;
use std::path::{Path, PathBuf};

use foldhash::HashSet;

use super::agents::{self, Taken};
use super::launch::Launch;
use super::loader::{Loader, Outside, Place};
use super::near_misses;
use crate::release::Gate;
use crate::report::FileRead;
use crate::survey::is_of_interest;
use crate::text::patterns::{self, Matcher};
use crate::{Entry, FileKind, Reason, Scope, Workspace, paths};

/// Everything that some read could load.
pub fn all(loader: &mut Loader, launch: &Launch) -> Vec<Entry> {
    let mut entries = scoped_rules(loader);
    // Each folder is judged as if it were the first that Claude reads in.
    let mut above: Vec<(&Path, Range<usize>)> = Vec::new();
    let folders = subfolders(loader.workspace);
    for folder in &folders {
        while let Some((_, taken)) = above.pop_if(|(parent, _)| !folder.starts_with(parent)) {
            entries[taken].iter().for_each(|entry| drop(loader.seen.remove(&entry.real_path)));
        }
        let first = entries.len();
        entries.extend(subfolder(loader, folder));
        above.push((folder, first..entries.len()));
        let nested = above.iter().flat_map(|(_, taken)| &entries[taken.clone()]);
        let agents = agents::on_demand(loader, &mut Taken::default(), launch, folder, nested);
        entries.extend(agents);
        near_misses::in_folder(loader, folder);
    }
    let never = |entry: &mut Entry| {
        let matches_nothing =
            |pattern: &String| pattern.starts_with('!') || patterns::never_matches(pattern);
        !entry.patterns.is_empty() && entry.patterns.iter().all(matches_nothing)
    };
    let dead = entries.extract_if(.., never);
    loader.skipped.extend(dead.map(|entry| Entry {
        reason: Reason::PatternsNeverMatch { patterns: entry.patterns.clone() },
        ..entry
    }));
    entries
}

pub fn reads(workspace: &Workspace, files: &[PathBuf]) -> Vec<FileRead> {
    if files.is_empty() {
        return Vec::new();
    }
    let mut loader = Loader::new(workspace);
    let launch = Launch::resolve(&mut loader);
    let remembers_launch = Gate::NoRepeatOnDemand.is_open(&workspace.host.release);
    let mut known: HashSet<PathBuf> = launch
        .entries
        .iter()
        .filter(|_| remembers_launch)
        .map(|entry| entry.path.clone())
        .collect();
    let once_per_folder = Gate::LinkedFolderLoadsOnce.is_open(&workspace.host.release);
    let name = |entry: &Entry| match once_per_folder && entry.kind != FileKind::Agents {
        true => workspace
            .files
            .known_real_path(paths::parent(&entry.path))
            .join(paths::name(&entry.path)),
        false => entry.path.clone(),
    };
    let read = |file: &PathBuf| {
        known.insert(file.clone());
        let mut loads = for_read(&mut loader, &launch, file);
        loads.retain(|entry| !known.contains(&entry.path) && known.insert(name(entry)));
        FileRead { file: file.clone(), loads }
    };
    files.iter().map(read).collect()
}

fn for_read(loader: &mut Loader, launch: &Launch, file: &Path) -> Vec<Entry> {
    let start = &loader.workspace.start;
    let is_working_file = |path: &Path| {
        loader.host.flags.add_dirs.iter().chain([start]).any(|folder| path.starts_with(folder))
    };
    if !is_working_file(file) || !is_working_file(&loader.files.known_real_path(file)) {
        return Vec::new();
    }
    let mut entries = scoped_rules(loader);
    let mut between = Vec::from_iter(
        file.ancestors().skip(1).take_while(|folder| folder.starts_with(start) && folder != start),
    );
    between.reverse();
    let nested = Vec::from_iter(between.iter().flat_map(|folder| subfolder(loader, folder)));
    entries.extend(nested.iter().cloned());
    let mut taken = Taken::default();
    for folder in between {
        entries.extend(agents::on_demand(loader, &mut taken, launch, folder, nested.iter()));
    }
    entries.retain(|entry| {
        let matches =
            |relative| Matcher::new(&entry.patterns, &loader.host.release).matches(relative);
        entry.patterns.is_empty() || file.strip_prefix(&entry.folder).is_ok_and(matches)
    });
    entries
}

/// The rules with `paths` in the folders that were read at launch. Starts a fresh look.
fn scoped_rules(loader: &mut Loader) -> Vec<Entry> {
    loader.seen.clear();
    let managed = Place { outside: Outside::Never, ..loader.managed_place() };
    let mut places = vec![
        (managed, loader.host.managed_dir.join(".claude")),
        (loader.user_place(), loader.setup.user_dir.clone()),
    ];
    places.extend(loader.chain().into_iter().map(|folder| {
        let dot_claude = folder.join(".claude");
        let place = loader
            .chain_place(Scope::Project, folder)
            .blocked_by(loader.old_user_folder(&dot_claude));
        (Place { outside: Outside::Never, ..place }, dot_claude)
    }));
    let found = places.iter().flat_map(|(place, parent)| loader.rules(place, parent));
    found.filter(|entry| !entry.patterns.is_empty()).collect()
}

fn subfolder(loader: &mut Loader, folder: &Path) -> Vec<Entry> {
    let [project, local] = [Scope::Project, Scope::Local].map(|scope| {
        loader.place(scope, folder, Reason::Nested { folder: folder.to_owned() }, Outside::Never)
    });
    loader.folder(&project, &local)
}

/// The surveyed folders and those that planned files would add, parents first.
fn subfolders(workspace: &Workspace) -> Vec<PathBuf> {
    let start = &workspace.start;
    let planned = workspace.files.planned().keys().flat_map(|path| path.ancestors());
    let planned =
        planned.filter(|path| is_of_interest(paths::name(path).as_bytes())).map(paths::parent);
    let mut folders = workspace.survey().folders.clone();
    folders.extend(
        planned.filter(|folder| folder.starts_with(start) && folder != start).map(Path::to_owned),
    );
    // These belong to the folder above them, which speaks for their files.
    let is_support = |folder: &Path| {
        matches!(paths::name(folder), ".claude" | ".agents")
            || folder.ancestors().any(|part| part.ends_with(".claude/rules"))
    };
    folders.into_iter().filter(|folder| !is_support(folder)).collect()
}
