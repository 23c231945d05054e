//! Loads one file and its imports, and keeps the reason for each file that it passes over.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashMap;

use super::rule_files::RuleFile;
use crate::files::ReadError;
use crate::report::Importer;
use crate::settings::Setup;
use crate::text::{Quirk, Source};
use crate::{Entry, FileKind, Files, Host, Reason, Scope, Workspace};

/// Whether imports and linked rules may lie outside the start folder.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outside {
    Allowed,
    IfApproved,
    Never,
}

/// The circumstances in which Claude Code looks for a file.
#[derive(Clone)]
pub struct Place {
    pub scope: Scope,
    pub folder: PathBuf,
    /// Why a file that is found here loads.
    pub reason: Reason,
    /// Why nothing here loads.
    pub blocked: Option<Reason>,
    pub outside: Outside,
}

impl Place {
    pub fn blocked_by(mut self, reason: Option<Reason>) -> Self {
        self.blocked = self.blocked.or(reason);
        self
    }
}

/// A file that is about to be judged.
pub struct Candidate<'a> {
    pub place: &'a Place,
    pub path: PathBuf,
    pub kind: FileKind,
    /// A rule, or a file that a rule imports.
    pub obeys_paths: bool,
    pub importer: Option<Importer>,
    pub depth: usize,
}

impl<'a> Candidate<'a> {
    pub fn new(place: &'a Place, path: PathBuf, kind: FileKind) -> Self {
        Self { place, path, kind, obeys_paths: kind == FileKind::Rule, importer: None, depth: 0 }
    }
}

pub struct Loader<'a> {
    pub workspace: &'a Workspace,
    pub host: &'a Host,
    pub files: &'a Files,
    pub setup: &'a Setup,
    /// From the real path of each file taken so far to the path that reached it.
    pub seen: HashMap<PathBuf, PathBuf>,
    pub skipped: Vec<Entry>,
    pub watched: BTreeSet<PathBuf>,
    pub rule_folders: HashMap<PathBuf, Arc<[RuleFile]>>,
}

impl<'a> Loader<'a> {
    pub fn new(workspace: &'a Workspace) -> Self {
        Self {
            workspace,
            host: &workspace.host,
            files: &workspace.files,
            setup: workspace.setup(),
            seen: HashMap::default(),
            skipped: Vec::new(),
            watched: BTreeSet::new(),
            rule_folders: HashMap::default(),
        }
    }

    pub fn place(&self, scope: Scope, folder: &Path, reason: Reason, outside: Outside) -> Place {
        let omitted = (!self.host.reads(scope)).then_some(Reason::SourceOmitted { scope });
        Place {
            scope,
            folder: folder.to_owned(),
            reason,
            blocked: self.setup.disabled.clone().or(omitted),
            outside,
        }
    }

    /// The file at `path` and its imports, depth first; nothing if it is missing or passed over.
    pub fn file(&mut self, place: &Place, path: PathBuf, kind: FileKind) -> Vec<Entry> {
        let mut loaded = Vec::new();
        self.load(&Candidate::new(place, path, kind), place.blocked.clone(), &mut loaded);
        loaded
    }

    pub fn load(
        &mut self,
        candidate: &Candidate,
        blocked: Option<Reason>,
        loaded: &mut Vec<Entry>,
    ) {
        let Some((entry, unreadable)) = self.find(candidate) else { return };
        let exempt = matches!(entry.scope, Scope::Managed | Scope::Auto);
        let refusal = match self.seen.get(&entry.real_path) {
            Some(other) if *other == entry.path => return,
            Some(other) => Some(Reason::SameFile { other: other.clone() }),
            None => blocked
                .or_else(|| self.setup.exclusion(&entry.path).filter(|_| !exempt))
                .or(unreadable),
        };
        let refusal = refusal.or_else(|| entry.text().is_empty().then_some(Reason::Empty));
        match refusal {
            Some(reason) => self.skip(entry, reason),
            None => {
                self.seen.insert(entry.real_path.clone(), entry.path.clone());
                loaded.push(entry.clone());
                self.follow_imports(candidate, &entry, loaded);
            }
        }
    }

    /// Lists the file as not loaded, if it exists.
    pub fn reject(&mut self, candidate: &Candidate, reason: Reason) {
        if let Some((entry, _)) = self.find(candidate) {
            self.skipped.push(Entry { reason, ..entry });
        }
    }

    /// Lists the entry as not loaded, and the files that it would have imported.
    pub fn skip(&mut self, entry: Entry, reason: Reason) {
        let second_name = matches!(reason, Reason::SameFile { .. });
        self.skipped.push(Entry { reason, ..entry.clone() });
        if !second_name {
            self.reject_imports(&entry);
        }
    }

    /// The entry as it would be if it loaded, and why its text is not to be had.
    pub fn find(&self, candidate: &Candidate) -> Option<(Entry, Option<Reason>)> {
        let read =
            Source::read(self.files, &candidate.path).map(|source| source.on(&self.host.release));
        let unreadable = match &read {
            Ok(_) => None,
            Err(ReadError::Missing) => Some(Reason::BrokenLink {
                target: self
                    .files
                    .known_link_target(&candidate.path)?
                    .to_string_lossy()
                    .into_owned()
                    .into(),
            }),
            Err(ReadError::NotAFile) => Some(Reason::NotAFile),
            Err(ReadError::TooLarge { bytes, .. }) => Some(Reason::TooLarge { bytes: *bytes }),
            Err(ReadError::Failed(cause)) => Some(Reason::Unreadable { cause: cause.clone() }),
        };
        Some((self.entry(candidate, read.ok()), unreadable))
    }

    pub fn entry(&self, candidate: &Candidate, source: Option<Arc<Source>>) -> Entry {
        let Candidate { place, path, kind, obeys_paths, importer, depth } = candidate;
        let patterns =
            source.iter().filter(|_| *obeys_paths).flat_map(|source| source.patterns.clone());
        let patterns = Vec::from_iter(patterns);
        let reason = match importer {
            _ if !patterns.is_empty() => {
                Reason::Paths { patterns: patterns.clone(), folder: place.folder.clone() }
            }
            Some(Importer { path, line }) => Reason::Imported { by: path.clone(), line: *line },
            None => place.reason.clone(),
        };
        let real_path =
            Some(path).filter(|path| path.has_root()).map(|path| self.files.known_real_path(path));
        Entry {
            path: path.clone(),
            real_path: real_path.filter(|real| real.to_str().is_some()).unwrap_or(path.clone()),
            scope: place.scope,
            kind: *kind,
            reason,
            folder: place.folder.clone(),
            patterns,
            imported_by: importer.clone(),
            depth: *depth,
            tokens: source.as_ref().map_or(0, |source| source.tokens),
            lines: source.as_ref().map_or(0, |source| source.lines),
            truncated: false,
            fill: None,
            git_ignored: false,
            quirks: source
                .iter()
                .flat_map(|source| Quirk::find(source, *kind, *obeys_paths, &self.host.release))
                .collect(),
            source,
        }
    }

    /// Whether `place` may load the file whose real path is `real`.
    pub fn may_reach(&self, place: &Place, real: &Path) -> bool {
        real.starts_with(&self.workspace.start)
            || place.outside == Outside::Allowed
            || (place.outside == Outside::IfApproved && self.setup.imports_approved)
    }

    /// The three kinds of CLAUDE.md and the rules of one folder, in Claude Code's order.
    pub fn folder(&mut self, project: &Place, local: &Place) -> Vec<Entry> {
        let folder = &project.folder;
        let dot_claude = folder.join(".claude");
        let mut loaded = self.file(project, folder.join("CLAUDE.md"), FileKind::ClaudeMd);
        if self.files.is_known_folder(&dot_claude) {
            let inside = project.clone().blocked_by(self.old_user_folder(&dot_claude));
            loaded.extend(self.file(&inside, dot_claude.join("CLAUDE.md"), FileKind::ClaudeMd));
            loaded.extend(self.rules(&inside, &dot_claude));
        }
        loaded.extend(self.file(local, folder.join("CLAUDE.local.md"), FileKind::ClaudeMd));
        self.watched.extend([folder.clone(), dot_claude]);
        loaded
    }

    /// Later releases leave `~/.claude` alone when the user folder is elsewhere.
    pub fn old_user_folder(&self, dot_claude: &Path) -> Option<Reason> {
        let skipped = crate::release::Gate::OldUserFolderSkipped.is_open(&self.host.release)
            && dot_claude != self.setup.user_dir
            && dot_claude == self.host.home.join(".claude");
        skipped.then(|| Reason::OldUserFolder { folder: self.setup.user_dir.clone() })
    }
}
