//! `claudeMdExcludes`: what each pattern matches, and adding and removing one.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::Serialize;
use ts_rs::TS;

use super::{EXCLUDES, Standing, target};
use crate::change::{Draft, Level};
use crate::settings::{Exclude, LayerKind, Origin};
use crate::{FileKind, Message, Reason, Result, Scope, Verdict, Workspace, message, paths};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct ExcludeView {
    pub pattern: String,
    pub origin: Origin,
    /// Where it can be removed from; `None` for a file that is not the user's to edit.
    pub scope: Option<Scope>,
    pub standing: Standing,
    /// The files of this project that it keeps from loading, or would if it were in force.
    pub matches: Vec<PathBuf>,
    /// Why it does not do what it seems to.
    pub caution: Option<Message>,
}

/// A pattern for this one file. One that equals a path matches it, whatever the name holds.
pub fn pattern_for(path: &Path) -> String {
    paths::slashed(path)
}

/// Patterns have no escapes, so `?` stands in for a special character.
fn without_special(path: &Path) -> String {
    paths::slashed(path).replace(['*', '[', ']', '{', '}', '(', ')', '|'], "?")
}

fn below(folder: &Path, rest: &str) -> String {
    format!("{}/{rest}", without_special(folder).trim_end_matches('/'))
}

pub(super) fn view(workspace: &Workspace) -> Vec<ExcludeView> {
    let layers = super::claims::distinct_layers(workspace);
    let written =
        layers.flat_map(|layer| layer.values.excludes.iter().map(move |pattern| (layer, pattern)));
    written
        .map(|(layer, pattern)| {
            let matches = matches(workspace, pattern);
            ExcludeView {
                pattern: pattern.clone(),
                origin: layer.origin.clone(),
                scope: target::scope_of(layer.origin.layer),
                standing: Standing::of_ignored(layer).unwrap_or(Standing::InForce),
                caution: caution(pattern, &matches),
                matches,
            }
        })
        .collect()
}

pub(super) fn add(draft: &mut Draft, pattern: &str, scope: Option<Scope>) -> Result<()> {
    add_as_written(draft, spelled_out(draft.original(), pattern)?, scope)
}

/// In the team's settings a file is named from the checkout's top, so that it matches in every clone.
pub(super) fn add_file(draft: &mut Draft, path: &Path, scope: Option<Scope>) -> Result<()> {
    let inside = path.strip_prefix(crate::what_if::top(draft.original())).ok();
    let pattern =
        match inside.filter(|inside| scope == Some(Scope::Project) && inside.iter().count() > 1) {
            Some(inside) => format!("**/{}", without_special(inside)),
            None => pattern_for(path),
        };
    add_as_written(draft, pattern, scope)
}

fn add_as_written(draft: &mut Draft, pattern: String, scope: Option<Scope>) -> Result<()> {
    let workspace = draft.workspace();
    let layer =
        target::layer_for(&workspace, scope.unwrap_or_else(|| target::personal_scope(&workspace)))?;
    target::edit(draft, &layer, |json| json.add_item(&[EXCLUDES], &pattern))?;
    let found = matches(&workspace, &pattern);
    let unused = found.is_empty().then(|| message!("configure-pattern-unused"));
    if let Some(warning) = caution(&pattern, &found).or(unused) {
        draft.note(Level::Warning, warning);
    }
    if layer.origin.layer == LayerKind::Project && Path::new(&pattern).has_root() {
        draft.note(Level::Warning, message!("configure-pattern-this-machine"));
    }
    Ok(())
}

/// `pattern` is as written in the file, or as it was given to [`add`].
pub(super) fn remove(draft: &mut Draft, pattern: &str, scope: Option<Scope>) -> Result<()> {
    let workspace = draft.workspace();
    let as_file = pattern_for(&paths::expand(pattern, &workspace.start, &workspace.host.home));
    let spellings =
        [pattern.to_owned(), spelled_out(&workspace, pattern).unwrap_or_default(), as_file];
    let is_written = |spelling: &&String| {
        workspace.setup().layers.iter().any(|layer| layer.values.excludes.contains(spelling))
    };
    let pattern = spellings.iter().find(is_written).map_or(pattern, String::as_str);
    let layers = target::layers_with(&draft.workspace(), scope, pattern, |layer| {
        layer.values.excludes.iter().any(|own| own == pattern)
    })?;
    layers.iter().try_for_each(|layer| {
        target::edit(draft, layer, |json| {
            json.remove_item(&[EXCLUDES], pattern);
            Ok(())
        })
    })
}

pub(super) fn replace(draft: &mut Draft, pattern: &str, with: &str) -> Result<()> {
    let workspace = draft.workspace();
    let with = spelled_out(&workspace, with)?;
    let layers = target::layers_with(&workspace, None, pattern, |layer| {
        layer.values.excludes.iter().any(|own| own == pattern)
    })?;
    layers.iter().try_for_each(|layer| {
        target::edit(draft, layer, |json| {
            json.replace_item(&[EXCLUDES], pattern, &with);
            Ok(())
        })
    })
}

/// Claude Code matches absolute paths only, so `~/…` and a relative pattern get their folder.
fn spelled_out(workspace: &Workspace, pattern: &str) -> Result<String> {
    let pattern = pattern.trim();
    let pattern = match pattern.strip_prefix("~/") {
        _ if pattern.is_empty() => return Err(message!("configure-pattern-empty").into()),
        Some(rest) => below(&workspace.host.home, rest),
        None if is_relative(pattern) => {
            let climbs = pattern.split('/').take_while(|part| matches!(*part, "." | "..")).count();
            let parts = Vec::from_iter(pattern.split('/'));
            below(
                &paths::absolute(&workspace.start, parts[..climbs].join("/")),
                &parts[climbs..].join("/"),
            )
        }
        None => pattern.to_owned(),
    };
    let is_folder =
        Path::new(&pattern).has_root() && workspace.files.is_folder(Path::new(&pattern));
    Ok(if is_folder || pattern.ends_with('/') {
        format!("{}/**", pattern.trim_end_matches('/'))
    } else {
        pattern
    })
}

fn is_relative(pattern: &str) -> bool {
    !Path::new(pattern).has_root() && !pattern.starts_with(['!', '{']) && !pattern.starts_with("**")
}

fn caution(pattern: &str, matches: &[PathBuf]) -> Option<Message> {
    let id = match pattern {
        _ if pattern.starts_with('!') => "configure-pattern-negated",
        _ if !matches.is_empty() => return None,
        _ if pattern.starts_with('~') => "configure-pattern-tilde",
        _ if is_relative(pattern) => "configure-pattern-relative",
        _ if !pattern.contains('.') && !pattern.ends_with('*') => "configure-pattern-folder",
        _ => return None,
    };
    Some(Message::new(id))
}

fn matches(workspace: &Workspace, pattern: &str) -> Vec<PathBuf> {
    let exclude = Exclude::new(&workspace.files, pattern, LayerKind::Assumed.into());
    let found = workspace.report().entries().filter(|(verdict, entry)| {
        let is_exempt =
            matches!(entry.scope, Scope::Managed | Scope::Auto) || entry.kind == FileKind::NearMiss;
        let could_load = *verdict != Verdict::NotLoaded
            || entry.source.is_some()
            || matches!(entry.reason, Reason::Excluded { .. });
        let is_named =
            matches!(&entry.reason, Reason::Excluded { pattern: own, .. } if own == pattern);
        !is_exempt && could_load && (is_named || exclude.matches(&entry.path))
    });
    Vec::from_iter(BTreeSet::from_iter(found.map(|(_, entry)| entry.path.clone())))
}
