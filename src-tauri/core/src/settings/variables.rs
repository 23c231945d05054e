//! The variables in force: an `env` block beats the shell.

use std::collections::BTreeMap;

use super::{Layer, LayerKind, Origin, Sourced, in_force};
use crate::Host;
use crate::host::var;

#[derive(Clone, Debug, Default)]
pub struct Variables(pub BTreeMap<String, Sourced<String>>);

impl LayerKind {
    /// Whether an `env` block in this layer is obeyed for `variable`.
    pub fn may_set(self, variable: &str) -> bool {
        match variable {
            var::PROJECT_DIR_NAME => matches!(self, Self::Shell | Self::Assumed),
            var::CONFIG_DIR => !matches!(self, Self::Local | Self::Project),
            _ => true,
        }
    }
}

impl Variables {
    pub(super) fn merge(host: &Host, layers: &[Layer]) -> Self {
        let mut merged = BTreeMap::new();
        let mut set = |name: &str, value: Option<&String>, origin: Origin| match value {
            Some(value) => merged.insert(name.to_owned(), Sourced { value: value.clone(), origin }),
            None => merged.remove(name),
        };
        for (name, value) in &host.vars {
            set(name, Some(value), LayerKind::Shell.into());
        }
        for layer in in_force(layers).rev() {
            for (name, value) in
                layer.values.env.iter().filter(|(name, _)| layer.origin.layer.may_set(name))
            {
                set(name, Some(value), layer.origin.clone());
            }
        }
        for (name, value) in &host.assume.vars {
            set(name, value.as_ref(), LayerKind::Assumed.into());
        }
        Self(merged)
    }

    /// The value, unless it is empty.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|set| set.value.as_str()).filter(|value| !value.is_empty())
    }

    /// Where it was set to anything but the empty text, even `0`.
    pub fn set_at_all(&self, name: &str) -> Option<&Origin> {
        self.0.get(name).filter(|set| !set.value.is_empty()).map(|set| &set.origin)
    }

    pub fn switched_on(&self, name: &str) -> Option<&Origin> {
        self.one_of(name, ["1", "true", "yes", "on"])
    }

    pub fn switched_off(&self, name: &str) -> Option<&Origin> {
        self.one_of(name, ["0", "false", "no", "off"])
    }

    fn one_of(&self, name: &str, words: [&str; 4]) -> Option<&Origin> {
        let set = self.0.get(name)?;
        words.iter().any(|word| set.value.trim().eq_ignore_ascii_case(word)).then_some(&set.origin)
    }
}
