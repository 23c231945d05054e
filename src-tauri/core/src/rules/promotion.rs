//! A memory is a topic file and an index line together, so moving either promotes the memory.

use std::path::PathBuf;

use super::{Destination, MoveOptions, RuleRef, file_hash};
use crate::document::Document;
use crate::memory::{self, Folder, MemoryIntent};
use crate::{Scope, Workspace};

/// The promotion that this move amounts to, if each of `rules` stands for a whole memory.
pub fn as_promotion(
    workspace: &Workspace,
    rules: &[RuleRef],
    to: &Destination,
    copy: bool,
    options: &MoveOptions,
) -> Option<MemoryIntent> {
    let setup = workspace.setup();
    let is_near_memory = |path: &&PathBuf| {
        path.starts_with(&setup.memory.folder)
            || path.starts_with(setup.user_dir.join("projects"))
            || path.ancestors().any(memory::holds_agent_memory)
    };
    let first = rules.first().map(|rule| &rule.path).filter(is_near_memory)?;
    let folder = Folder::read(workspace, &memory::folder_holding(workspace, first).ok()?);
    let paths = rules.iter().map(|rule| topic_of(&folder, rule)).collect::<Option<_>>()?;
    let to = match (to.clone(), options.paths.clone().filter(|patterns| !patterns.is_empty())) {
        (Destination::Scope { scope: Scope::Auto, .. }, _) => return None,
        (Destination::File { path, .. }, _) if path.starts_with(&folder.path) => return None,
        (Destination::Scope { scope, project }, Some(patterns)) => {
            Destination::Paths { scope, patterns, name: None, project }
        }
        (_, Some(_)) => return None,
        (to, None) => to,
    };
    Some(MemoryIntent::Promote { paths, to, copy, text: None })
}

/// A topic file or its only rule, or an index line that links to one topic.
fn topic_of(folder: &Folder, rule: &RuleRef) -> Option<PathBuf> {
    let topic = folder.position(&rule.path).map(|index| &folder.topics[index]);
    let page = topic
        .map(|topic| &topic.page)
        .or((rule.path == folder.index.path).then_some(&folder.index))?;
    let document = Document::parse(&page.text);
    let card = rule.line.map(|line| document.card_at(line));
    if card == Some(None) || rule.hash.as_ref().is_some_and(|hash| *hash != file_hash(&page.text)) {
        return None;
    }
    let topic = match topic.filter(|topic| !topic.is_sub_index) {
        Some(topic) => (card.is_none() || document.cards.len() == 1).then_some(topic)?,
        None => {
            let span = document.cards[card??].span;
            let mut linked = page
                .links
                .iter()
                .filter(|link| span.has_line(link.line))
                .filter_map(|link| link.topic());
            let first = linked.next()?;
            linked.all(|other| other == first).then(|| &folder.topics[first])?
        }
    };
    Some(topic.path().to_owned())
}
