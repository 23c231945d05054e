//! Keeps a repeated rule once, in the User scope.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Spot;
use crate::change::{Draft, Level, Plan};
use crate::git::Checkout;
use crate::memory::{self, Folder};
use crate::rules::{self, Destination, RuleRef};
use crate::{Result, Scope, Workspace, message};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
pub enum RepeatsIntent {
    /// `source` is the copy whose wording User gets; `None` if User has the rule already.
    Hoist { source: Option<Spot>, remove: Vec<Spot> },
}

pub fn plan(
    workspace: &Workspace,
    RepeatsIntent::Hoist { source, remove }: &RepeatsIntent,
) -> Result<Plan> {
    let title = if source.is_some() { "repeats-title-hoist" } else { "repeats-title-remove" };
    let mut draft = Draft::new(workspace, message!(title, count = remove.len()));
    for spot in source.iter().chain(remove) {
        if rules::file_hash(&draft.read_existing(&spot.path)?) != spot.hash {
            return Err(message!("repeats-changed", path = spot.path).into());
        }
    }
    if let Some(source) = source {
        add_to_user(&mut draft, source)?;
    }
    let (cards, topics): (Vec<&Spot>, Vec<&Spot>) =
        remove.iter().partition(|spot| spot.line.is_some());
    for spot in &cards {
        let checkout = Checkout::find(&workspace.files, &spot.path);
        if checkout.is_some_and(|checkout| checkout.tracked(&workspace.files).contains(&spot.path))
        {
            draft.note(Level::Warning, message!("repeats-team-loses", path = spot.path));
        }
    }
    if !cards.is_empty() {
        rules::remove(&mut draft, &Vec::from_iter(cards.into_iter().map(rule_at)))?;
    }
    if !topics.is_empty() {
        memory::remove(
            &mut draft,
            &Vec::from_iter(topics.into_iter().map(|spot| spot.path.clone())),
        )?;
        draft.note(Level::Info, message!("repeats-memories-go"));
    }
    Ok(draft.finish())
}

fn add_to_user(draft: &mut Draft, source: &Spot) -> Result<()> {
    let user = Destination::scope(Scope::User);
    if source.line.is_some() {
        return rules::copy(draft, &[rule_at(source)], &user).map(drop);
    }
    let folder =
        Folder::read(draft.original(), &memory::folder_holding(draft.original(), &source.path)?);
    let place = folder
        .position(&source.path)
        .ok_or_else(|| message!("repeats-changed", path = source.path))?;
    let text = memory::rule_text(&folder, &folder.topics[place]);
    rules::add_text(draft, &text, Some(&source.path), &user).map(drop)
}

fn rule_at(spot: &Spot) -> RuleRef {
    RuleRef { path: spot.path.clone(), line: spot.line, hash: None }
}
