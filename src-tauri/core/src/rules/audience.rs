//! Who gains a rule and who loses it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::place::{Place, project_root};
use crate::change::{Draft, Level};
use crate::{Message, Scope, message, paths};

/// Everyone whom a file reaches.
#[derive(Default)]
struct Audience {
    other_accounts: bool,
    /// The project whose team gets the file.
    team: Option<PathBuf>,
    /// The project in which other coding tools read it.
    other_tools: Option<PathBuf>,
    /// The main roots of your projects in which it loads.
    projects: BTreeSet<PathBuf>,
    /// The working trees, of the repositories at either end, in which it loads.
    worktrees: BTreeSet<PathBuf>,
}

/// Adds the preview's rows. No `from` is a new rule; no `to` is a deletion.
pub fn describe(draft: &mut Draft, from: Option<&Place>, to: Option<&Place>, keeps_source: bool) {
    let ends: Vec<&Place> = from.into_iter().chain(to).collect();
    let known = known_projects(&ends);
    let worktrees: BTreeSet<PathBuf> = ends.iter().flat_map(|place| worktrees_of(place)).collect();
    let [before, after] = [from, to].map(|place| {
        place.map(|place| Audience::of(place, &known, &worktrees)).unwrap_or_default()
    });
    if let Some(place) = to {
        draft.fact(message!("rules-label-applies"), applies_to(place, &after));
    }
    if from.is_none() {
        return;
    }
    for who in after.beyond(&before, &ends) {
        draft.fact(message!("rules-label-gains"), who);
    }
    let losers = if keeps_source { Vec::new() } else { before.beyond(&after, &ends) };
    if losers.is_empty() {
        draft.fact(message!("rules-label-loses"), message!("rules-who-nobody"));
    }
    for who in losers {
        draft.fact(message!("rules-label-loses"), who);
    }
}

/// For a copy that is removed while the person keeps the rule in User.
pub fn team_loses(draft: &mut Draft, place: &Place) {
    if place.is_shared() {
        draft.note(
            Level::Warning,
            message!("rules-copy-of-team", path = place.path, project = paths::name(&place.tree)),
        );
    }
}

impl Audience {
    fn of(place: &Place, known: &BTreeSet<PathBuf>, worktrees: &BTreeSet<PathBuf>) -> Self {
        let own_project = BTreeSet::from([main_root(place)]);
        let below = |all: &BTreeSet<PathBuf>| {
            all.iter().filter(|root| root.starts_with(&place.folder)).cloned().collect()
        };
        match place.scope {
            Scope::Managed | Scope::User => Self {
                other_accounts: place.scope == Scope::Managed,
                projects: known.clone(),
                worktrees: worktrees.clone(),
                ..Self::default()
            },
            Scope::Auto => {
                Self { projects: own_project, worktrees: worktrees_of(place), ..Self::default() }
            }
            _ if is_above_project(place) => {
                Self { projects: below(known), worktrees: below(worktrees), ..Self::default() }
            }
            _ => {
                let is_teams = place.is_shared();
                let is_agents =
                    [&place.path, &place.real].iter().any(|path| paths::name(path) == "AGENTS.md");
                // A worktree inside its main checkout also loads that checkout's CLAUDE.local.md.
                let inherited = paths::name(&place.path) == "CLAUDE.local.md";
                let reached = worktrees_of(place).into_iter().filter(|root| {
                    is_teams
                        || *root == place.tree
                        || (inherited && root.starts_with(&place.folder))
                });
                Self {
                    other_accounts: false,
                    team: is_teams.then(|| main_root(place)),
                    other_tools: is_agents.then(|| main_root(place)),
                    projects: own_project,
                    worktrees: reached.collect(),
                }
            }
        }
    }

    /// Those whom this reaches and `other` does not.
    fn beyond(&self, other: &Self, ends: &[&Place]) -> Vec<Message> {
        let only_here = |mine: &Option<PathBuf>, theirs: &Option<PathBuf>| {
            mine.clone().filter(|_| mine != theirs)
        };
        let (at_an_end, elsewhere): (Vec<_>, Vec<_>) = self
            .projects
            .difference(&other.projects)
            .partition(|root| ends.iter().any(|place| main_root(place) == **root));
        let is_other_worktree =
            |root: &&PathBuf| ends.iter().all(|place| project_root(&place.workspace) != **root);
        let worktrees =
            self.worktrees.difference(&other.worktrees).filter(is_other_worktree).count();

        let mut who: Vec<Message> = at_an_end
            .iter()
            .map(|root| message!("rules-who-you", project = paths::name(root)))
            .collect();
        who.extend(
            only_here(&self.team, &other.team)
                .map(|root| message!("rules-who-team", project = paths::name(&root))),
        );
        who.extend(
            only_here(&self.other_tools, &other.other_tools).map(|_| message!("rules-who-tools")),
        );
        who.extend((worktrees > 0).then(|| message!("rules-who-worktrees", count = worktrees)));
        who.extend(
            (!elsewhere.is_empty())
                .then(|| message!("rules-who-projects", count = elsewhere.len())),
        );
        who.extend(
            (self.other_accounts && !other.other_accounts).then(|| message!("rules-who-accounts")),
        );
        who
    }
}

fn applies_to(place: &Place, audience: &Audience) -> Message {
    let (count, root) = (audience.projects.len(), main_root(place));
    let project = paths::name(&root);
    match place.scope {
        Scope::Managed => message!("rules-applies-managed"),
        Scope::User => message!("rules-applies-user", count = count),
        Scope::Auto => message!("rules-applies-memory", project = project),
        _ if is_above_project(place) => {
            message!("rules-applies-parent", count = count, folder = place.folder)
        }
        _ if audience.team.is_some() => message!("rules-applies-team", project = project),
        _ => message!("rules-applies-local", project = project),
    }
}

fn known_projects(ends: &[&Place]) -> BTreeSet<PathBuf> {
    let wide = ends.iter().find(|place| {
        matches!(place.scope, Scope::Managed | Scope::User) || is_above_project(place)
    });
    let found = wide.into_iter().flat_map(|place| place.workspace.projects());
    found
        .filter(|project| project.exists)
        .map(|project| project.root.clone())
        .chain(ends.iter().map(|place| main_root(place)))
        .collect()
}

fn main_root(place: &Place) -> PathBuf {
    place.workspace.setup().project.clone()
}

fn worktrees_of(place: &Place) -> BTreeSet<PathBuf> {
    let checkout = place.workspace.setup().checkout.iter();
    checkout
        .flat_map(|checkout| checkout.worktrees(&place.workspace.files))
        .map(|tree| tree.root)
        .collect()
}

fn is_above_project(place: &Place) -> bool {
    place.is_in_project() && !place.folder.starts_with(&place.tree)
}
