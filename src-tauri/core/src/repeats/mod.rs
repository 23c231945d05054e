//! The same rule or memory in two or more repositories: a personal habit that is stored too low.
//!
//! [`Gist`] reduces a rule to its telling words, [`Relation`] compares two of them, and
//! [`alike`] and [`conflicts`] find the pairs that are worth comparing.

mod gist;
mod intent;
mod lexicon;
mod pairing;
mod relation;
mod statements;

use std::cmp::Reverse;
use std::path::PathBuf;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use serde::Serialize;
use ts_rs::TS;

use crate::memory::Folder;
use crate::{Scope, Workspace};
pub use gist::Gist;
pub use intent::{RepeatsIntent, plan};
pub use pairing::{alike, conflicts};
pub use relation::Relation;
pub use statements::{Copy, Spot, Statements};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct Repeat {
    /// The most common wording, which is that of the first copy.
    pub text: String,
    pub repositories: usize,
    /// The user's own file, if it says this already.
    pub in_user: Option<PathBuf>,
    pub copies: Vec<Copy>,
}

impl Repeat {
    /// Adds it to User, and removes the copies that are in no team file.
    pub fn intent(&self) -> RepeatsIntent {
        RepeatsIntent::Hoist {
            source: self
                .copies
                .first()
                .filter(|_| self.in_user.is_none())
                .map(|copy| copy.spot.clone()),
            remove: self
                .copies
                .iter()
                .filter(|copy| !copy.is_team)
                .map(|copy| copy.spot.clone())
                .collect(),
        }
    }
}

/// The most widespread come first. The workspaces need no walk.
pub fn find(workspaces: &[Workspace]) -> Vec<Repeat> {
    among(&Vec::from_par_iter(
        workspaces.par_iter().map(|workspace| Statements::of(workspace, &Folder::of(workspace))),
    ))
}

/// [`find`], for a caller that has read each project's memory already.
pub fn among(projects: &[Statements]) -> Vec<Repeat> {
    // The user's files, and a memory folder that two projects share, come with each project.
    let mut seen = HashSet::default();
    let files =
        projects.iter().flat_map(|project| project.files.iter().map(move |file| (project, file)));
    let said: Vec<_> = files
        .filter(|(_, file)| seen.insert(file.real_path.as_os_str()))
        .flat_map(|(project, file)| {
            file.said
                .iter()
                .filter(|said| said.could_be_a_habit)
                .map(move |said| (project, file, said))
        })
        .collect();
    let gists: Vec<&Gist> = said.iter().map(|(.., said)| &said.gist).collect();
    let repeat = |group: Vec<usize>| {
        repeat_of(group.into_iter().map(|at| said[at].1.copy(said[at].0, said[at].2)).collect())
    };
    let mut repeats: Vec<Repeat> = alike(&gists).into_iter().filter_map(repeat).collect();
    repeats.sort_by(|a, b| b.repositories.cmp(&a.repositories).then_with(|| a.text.cmp(&b.text)));
    repeats
}

fn repeat_of(all: Vec<Copy>) -> Option<Repeat> {
    let (in_user, mut copies): (Vec<Copy>, Vec<Copy>) =
        all.into_iter().partition(|copy| copy.scope == Scope::User);
    let repositories = HashSet::from_iter(copies.iter().map(|copy| &copy.project)).len();
    if repositories < 2 {
        return None;
    }
    let mut uses: HashMap<String, usize> = HashMap::default();
    copies.iter().for_each(|copy| *uses.entry(copy.text.clone()).or_default() += 1);
    copies.sort_by_cached_key(|copy| {
        (Reverse(uses[&copy.text]), copy.project.clone(), copy.spot.path.clone())
    });
    let in_user = in_user.into_iter().next().map(|copy| copy.spot.path);
    Some(Repeat { text: copies[0].text.clone(), repositories, in_user, copies })
}

#[cfg(test)]
mod tests;
