//! Keeps the values of a settings file, which may be credentials, out of previews and history.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};
use regex::{Captures, Regex};

use super::{Content, Edit, Purpose};

/// A JSON string, with the colon after it if it is a key.
static STRING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#""(?:[^"\\\n]|\\.)*"(\s*:)?"#).expect("a pattern"));
const MARK: &str = "\"masked:";

/// `edit` with each string value that it leaves alone replaced by that value's hash.
pub(super) fn mask(edit: &Edit) -> Edit {
    let (Purpose::Settings, Content::Text(before), Content::Text(after)) =
        (edit.purpose, &edit.before, &edit.after)
    else {
        return edit.clone();
    };
    let (old, new) = (HashSet::from_iter(values(before)), HashSet::from_iter(values(after)));
    map_edit(edit, |value| (old.contains(value) && new.contains(value)).then(|| token(value)))
}

/// Puts back the values that `present` still holds.
pub(super) fn unmask(edit: &Edit, present: &Content) -> Edit {
    if edit.purpose != Purpose::Settings {
        return edit.clone();
    }
    let known = HashMap::from_iter(
        values(present.text().unwrap_or_default()).map(|value| (token(value), value)),
    );
    map_edit(edit, |value| known.get(value).map(|&value| value.to_owned()))
}

/// For people: each masked value is `"…"`.
pub(super) fn elide(masked: &Edit) -> Edit {
    map_edit(masked, |value| value.starts_with(MARK).then(|| "\"…\"".to_owned()))
}

pub(super) fn is_masked(text: &str) -> bool {
    values(text).any(|value| value.starts_with(MARK))
}

fn token(value: &str) -> String {
    format!("{MARK}{}\"", &blake3::hash(value.as_bytes()).to_hex()[..24])
}

fn values(text: &str) -> impl Iterator<Item = &str> {
    STRING.find_iter(text).map(|found| found.as_str()).filter(|found| found.ends_with('"'))
}

fn map_edit(edit: &Edit, replace: impl Fn(&str) -> Option<String>) -> Edit {
    let value = |found: &Captures| {
        found
            .get(1)
            .is_none()
            .then(|| replace(&found[0]))
            .flatten()
            .unwrap_or_else(|| found[0].into())
    };
    let map = |content: &Content| match content {
        Content::Text(text) => Content::Text(STRING.replace_all(text, value).into()),
        other => other.clone(),
    };
    Edit { before: map(&edit.before), after: map(&edit.after), ..edit.clone() }
}
