//! The other ways to make a move that the window's preview offers.

use super::copies::Copies;
use super::notes::MOST_LISTED;
use super::transfer::Outcome;
use super::{Destination, MoveOptions, RulesIntent};
use crate::change::Draft;
use crate::{Message, message};

pub fn offer(draft: &mut Draft, intent: &RulesIntent, outcome: &Outcome, copies: &Copies) {
    let RulesIntent::Move { rules, to, copy, options } = intent else { return };
    if outcome.is_reorder {
        return;
    }
    let varied =
        |copy, options| RulesIntent::Move { rules: rules.clone(), to: to.clone(), copy, options };
    let instead = Message::new(if *copy { "rules-move-instead" } else { "rules-copy-instead" });
    draft.offer_button(instead, varied(!copy, options.clone()));
    if !copies.rules.is_empty() {
        let named = Vec::from_iter(copies.projects.iter().take(MOST_LISTED).map(String::as_str));
        let label = message!(
            "rules-remove-copies",
            projects = named.join(", "),
            more = copies.projects.len() - named.len()
        );
        let toggled = MoveOptions { remove_copies: !options.remove_copies, ..options.clone() };
        draft.offer_checkbox(label, options.remove_copies, varied(*copy, toggled));
    }
    if outcome.had_limit
        && !matches!(to, Destination::Paths { .. })
        && options.paths.as_ref().is_none_or(Vec::is_empty)
    {
        let mut toggled = options.clone();
        toggled.paths = options.paths.is_none().then(Vec::new);
        draft.offer_checkbox(
            message!("rules-keep-limit"),
            options.paths.is_none(),
            varied(*copy, toggled),
        );
    }
}
