//! Follows a file's `@path` imports, and explains those that lead nowhere.

use std::path::Path;

use super::loader::{Candidate, Loader, Outside, Place};
use crate::release::Gate;
use crate::report::Importer;
use crate::text::imports::{FORGIVEN_MARKS, Form, Mention, has_text_extension};
use crate::{Entry, FileKind, Reason, paths};

const HOPS: usize = 4;
/// How many places in a mention are tried as the end of the path that was meant.
const ENDS_TRIED: usize = 8;
/// Of a file's mentions that import nothing, only this many are listed.
const MISS_LIMIT: usize = 1000;

impl Loader<'_> {
    pub(super) fn follow_imports(
        &mut self,
        importer: &Candidate,
        entry: &Entry,
        loaded: &mut Vec<Entry>,
    ) {
        let Some(source) = &entry.source else { return };
        let (mut tried, mut misses) = (foldhash::HashSet::default(), 0);
        for mention in source
            .mentions
            .iter()
            .filter(|mention| tried.insert((&mention.path, mention.imports())))
        {
            let candidate = self.candidate(importer.place, entry, mention, importer.obeys_paths);
            let (by, line) = (entry.path.clone(), mention.line);
            if entry.kind == FileKind::Index {
                self.reject_file(&candidate, Reason::ImportInIndex { by, line });
            } else if !mention.imports() || !self.is_named_file(&candidate.path) {
                misses += 1;
                if misses <= MISS_LIMIT {
                    self.explain_miss(candidate, entry, mention);
                }
            } else if !has_text_extension(&candidate.path) {
                self.reject(&candidate, Reason::ImportExtension { by, line });
            } else {
                let reachable = [&candidate.path, &self.files.known_real_path(&candidate.path)]
                    .iter()
                    .all(|path| self.may_reach(importer.place, path));
                let blocked = match importer.place.outside {
                    _ if candidate.depth > HOPS => Some(Reason::ImportTooDeep { by, line }),
                    _ if reachable => None,
                    Outside::Never => Some(Reason::ImportOutsideOnDemand { by, line }),
                    _ => Some(Reason::ImportUnapproved {
                        by,
                        line,
                        project: self.setup.project.clone(),
                    }),
                };
                let first = loaded.len();
                self.load(&candidate, blocked, loaded);
                if let Some(import) = loaded
                    .get_mut(first)
                    .filter(|import| import.patterns.is_empty() && !entry.patterns.is_empty())
                {
                    import.reason = Reason::ImportedByScopedRule { by: entry.path.clone(), line };
                }
            }
        }
    }

    /// Lists what a file that does not load would have imported.
    pub(super) fn reject_imports(&mut self, entry: &Entry) {
        let place = self.place(entry.scope, &entry.folder, entry.reason.clone(), Outside::Never);
        for mention in entry
            .source
            .iter()
            .flat_map(|source| &source.mentions)
            .filter(|mention| mention.imports())
        {
            let candidate = self.candidate(&place, entry, mention, false);
            self.reject_file(
                &candidate,
                Reason::ImporterNotLoaded { by: entry.path.clone(), line: mention.line },
            );
        }
    }

    /// Windows would open `a.md` for the name `a.md.`, which Claude Code never imports.
    fn is_named_file(&self, path: &Path) -> bool {
        !paths::name(path).ends_with('.') && self.files.is_file(path)
    }

    fn reject_file(&mut self, candidate: &Candidate, reason: Reason) -> bool {
        let is_file = self.is_named_file(&candidate.path);
        if is_file {
            self.reject(candidate, reason);
        }
        is_file
    }

    fn candidate<'p>(
        &self,
        place: &'p Place,
        entry: &Entry,
        mention: &Mention,
        obeys_paths: bool,
    ) -> Candidate<'p> {
        Candidate {
            place,
            path: mention.target(&entry.real_path, &self.host.home, &self.host.release),
            kind: FileKind::Import,
            obeys_paths,
            importer: Some(Importer { path: entry.path.clone(), line: mention.line }),
            depth: entry.depth + 1,
        }
    }

    /// Most `@words` are handles and package names. One counts only if a file was plainly meant.
    fn explain_miss(&mut self, mut candidate: Candidate, entry: &Entry, mention: &Mention) {
        let (by, line) = (entry.path.clone(), mention.line);
        let tried = candidate.path.clone();
        if mention.imports() {
            self.watched.insert(paths::parent(&tried).to_owned());
        }
        let written = &mention.path;
        let is_mark = |c: char| !c.is_alphanumeric() && !"/_- ".contains(c);
        let ends = written
            .char_indices()
            .filter(|&(at, c)| at > 0 && is_mark(c))
            .map(|(at, _)| at)
            .take(ENDS_TRIED);
        for end in Vec::from_iter(ends).into_iter().chain([written.len()]).rev() {
            let (path, rest) = written.split_at(end);
            let mark = rest.chars().take(1).collect();
            let forgiven = path.to_ascii_lowercase().ends_with(".md")
                && rest.chars().all(|c| FORGIVEN_MARKS.contains(&c));
            let by = by.clone();
            let reason = match mention.form {
                Form::Glued => Reason::ImportGlued { by, line },
                Form::BadStart => Reason::ImportBadStart { by, line },
                // `@notes.old.md` did not mean the file `notes`.
                _ if rest.is_empty()
                    || (rest.starts_with('.')
                        && rest[1..].starts_with(|c: char| c.is_ascii_alphanumeric())) =>
                {
                    continue;
                }
                _ if forgiven => Reason::ImportNeedsRelease {
                    by,
                    line,
                    mark,
                    version: Gate::PunctuationAfterImport.since(),
                },
                _ => Reason::ImportPunctuation { by, line, mark },
            };
            candidate.path = paths::expand(path, paths::parent(&entry.real_path), &self.host.home);
            if self.reject_file(&candidate, reason) {
                return;
            }
        }
        candidate.path = tried;
        if mention.form == Form::Import && names_a_file(mention.tried(&self.host.release)) {
            let (entry, reason) = match self.find(&candidate) {
                Some((entry, Some(reason))) => (entry, reason),
                _ => (self.entry(&candidate, None), Reason::ImportMissing { by, line }),
            };
            self.skipped.push(Entry { reason, ..entry });
        }
    }
}

fn names_a_file(path: &str) -> bool {
    let bare = path.trim_end_matches(FORGIVEN_MARKS);
    let is_prose = Path::new(bare)
        .extension()
        .is_some_and(|found| ["md", "txt"].iter().any(|known| found.eq_ignore_ascii_case(known)));
    is_prose || ["./", "../", "~/"].iter().any(|start| bare.starts_with(start))
}
