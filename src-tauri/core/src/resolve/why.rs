//! The verdict on any one path.

use std::path::Path;
use std::sync::Arc;

use super::loader::{Candidate, Loader, Outside};
use crate::report::Explanation;
use crate::survey::{Survey, is_of_interest};
use crate::{Entry, FileKind, Reason, Scope, Verdict, Workspace, paths};

pub fn why(workspace: &Workspace, path: &Path) -> Explanation {
    let real_path = workspace.files.known_real_path(path);
    let in_place = workspace.files.known_real_path(paths::parent(path)).join(paths::name(path));
    let listed = |workspace: &Workspace| {
        let report = workspace.report();
        let by_name =
            report.entries().find(|(_, entry)| entry.path == path || entry.path == in_place);
        let (verdict, entry) = by_name.or_else(|| report.find(&real_path))?;
        Some(Explanation { verdict, entry: entry.clone() })
    };
    // A file that loads at launch needs no walk.
    let at_launch = listed(&workspace.with_survey(Arc::new(Survey::default())));
    at_launch
        .filter(|found| found.verdict == Verdict::Launch)
        .or_else(|| listed(workspace))
        .unwrap_or_else(|| unlisted(workspace, path, &real_path))
}

fn unlisted(workspace: &Workspace, path: &Path, real_path: &Path) -> Explanation {
    let loader = Loader::new(workspace);
    let (memory, start) = (&loader.setup.memory, &workspace.start);
    let is_topic = real_path.starts_with(workspace.files.known_real_path(&memory.folder));
    let looks_like_instructions = is_of_interest(paths::name(path).as_bytes())
        || path.ancestors().any(|part| part.ends_with(".claude/rules"));
    let reason = match () {
        () if !workspace.files.exists(path) => Reason::Missing,
        () if is_topic => memory.off.clone().unwrap_or(Reason::MemoryTopic),
        () if looks_like_instructions && !real_path.starts_with(start) => {
            Reason::OutsideStart { start: start.clone() }
        }
        () => Reason::NotInstructions,
    };
    let place = loader.place(
        if is_topic { Scope::Auto } else { Scope::Project },
        start,
        reason.clone(),
        Outside::Never,
    );
    let candidate = Candidate::new(&place, path.to_owned(), FileKind::NearMiss);
    let entry =
        loader.find(&candidate).map_or_else(|| loader.entry(&candidate, None), |(entry, _)| entry);
    Explanation {
        verdict: if reason == Reason::MemoryTopic { Verdict::OnDemand } else { Verdict::NotLoaded },
        entry: Entry { quirks: Vec::new(), ..entry },
    }
}
