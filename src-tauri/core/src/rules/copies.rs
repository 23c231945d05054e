//! Copies, in other projects, of rules that are moving to User and so become needless there.

use std::collections::BTreeSet;

use foldhash::HashSet;
use rayon::prelude::*;

use super::origin::Origin;
use super::{RuleRef, file_hash};
use crate::document::{Card, Document, wording};
use crate::projects::Project;
use crate::{Scope, Workspace, paths};

#[derive(Default)]
pub struct Copies {
    pub rules: Vec<RuleRef>,
    pub projects: BTreeSet<String>,
}

/// A larger move is a reorganisation, not one habit that is stored too low.
const MOST_RULES: usize = 20;
/// A preview waits for this search, so it covers only the most recently used projects.
const MOST_PROJECTS: usize = 50;

impl Copies {
    /// Only rules that say exactly the same, in files that load at launch. The Repeated rules
    /// screen finds those that are merely alike.
    pub fn of(workspace: &Workspace, origins: &[Origin]) -> Self {
        if Origin::count(origins) > MOST_RULES {
            return Self::default();
        }
        let mut moving = HashSet::default();
        for origin in origins
            .iter()
            .filter(|origin| origin.place.as_ref().is_some_and(|place| place.limit().is_none()))
        {
            let document = Document::parse(&origin.text);
            let identities = origin
                .selection
                .indexes()
                .filter_map(|index| identity(&document, &document.cards[index]));
            moving.extend(identities);
        }
        let is_source = |project: &Project| {
            origins
                .iter()
                .flat_map(|origin| &origin.place)
                .any(|place| place.workspace.setup().project == project.root)
        };
        let mut others = Vec::from_iter(workspace.projects());
        others.retain(|project| !moving.is_empty() && project.exists && !is_source(project));
        others.truncate(MOST_PROJECTS);
        let found: Vec<_> = others
            .par_iter()
            .map(|project| (project, find_in(workspace, project, &moving)))
            .collect();

        let mut copies = Self::default();
        for (project, rules) in found.into_iter().filter(|(_, rules)| !rules.is_empty()) {
            copies.projects.insert(paths::name(&project.root).to_owned());
            copies.rules.extend(rules);
        }
        copies
    }
}

fn find_in(workspace: &Workspace, project: &Project, moving: &HashSet<String>) -> Vec<RuleRef> {
    let Ok(workspace) = workspace.with_start(&project.root) else { return Vec::new() };
    let workspace = workspace.with_survey(Default::default());
    let mut rules = Vec::new();
    for entry in
        workspace.report().launch.iter().filter(|entry| {
            entry.folder == project.root && entry.real_path.starts_with(&project.root)
        })
    {
        if matches!(entry.scope, Scope::Project | Scope::Local) && may_hold(entry.written(), moving)
        {
            let document = Document::parse(entry.written());
            let same = document.cards.iter().filter(|card| {
                identity(&document, card).is_some_and(|words| moving.contains(&words))
            });
            let mut same = same.peekable();
            let hash = same.peek().map(|_| file_hash(entry.written()));
            rules.extend(same.map(|card| RuleRef {
                hash: hash.clone(),
                ..RuleRef::new(&entry.path, card.span.line)
            }));
        }
    }
    rules
}

/// Spares most files their parsing. What follows the last colon stands whole in any copy.
fn may_hold(text: &str, identities: &HashSet<String>) -> bool {
    let text = wording::one_line(text);
    identities.iter().filter_map(|words| words.rsplit(": ").next()).any(|end| text.contains(end))
}

/// `None` for a rule with an import or link, which reaches another file in each project.
fn identity(document: &Document, card: &Card) -> Option<String> {
    let meaning = document.meaning(card);
    let header = document.header(card).unwrap_or_default();
    (!meaning.contains('@') && !meaning.contains("](")).then(|| format!("{header}: {meaning}"))
}
