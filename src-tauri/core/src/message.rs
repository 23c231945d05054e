//! Something to tell a person, as data. The wording lives in the catalogues.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Message {
    pub id: String,
    pub args: BTreeMap<String, Argument>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
#[ts(export)]
pub enum Argument {
    Number(i64),
    Text(String),
}

/// Builds a [`Message`]: `message!("rule-moved", path = &file, count = 3)`.
#[macro_export]
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), &$value))*
    };
}

impl Message {
    pub fn new(id: impl Into<String>) -> Self {
        Self { id: id.into(), args: BTreeMap::new() }
    }

    pub fn with(mut self, name: &str, value: &(impl ToArgument + ?Sized)) -> Self {
        self.args.insert(name.to_owned(), value.to_argument());
        self
    }

    /// The message `<prefix>-<kind>` for an enum, with the variant's fields as arguments.
    pub fn of(prefix: &str, value: &impl Serialize) -> Self {
        let (kind, fields) = match serde_json::to_value(value).unwrap_or_default() {
            Value::Object(mut fields) => (fields.remove("kind").unwrap_or_default(), fields),
            kind => (kind, Default::default()),
        };
        Self {
            id: format!("{prefix}-{}", kind.as_str().unwrap_or_default()),
            args: fields
                .into_iter()
                .filter(|(_, value)| !value.is_null())
                .map(|(name, value)| (name, value.to_argument()))
                .collect(),
        }
    }
}

pub trait ToArgument {
    fn to_argument(&self) -> Argument;
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        (**self).to_argument()
    }
}

macro_rules! arguments {
    ($($kind:ty),+ => |$value:ident| $argument:expr) => {$(
        impl ToArgument for $kind {
            fn to_argument(&self) -> Argument {
                let $value = self;
                $argument
            }
        }
    )+};
}

arguments!(str, String, std::borrow::Cow<'_, str>, char, bool, semver::Version
    => |text| Argument::Text(text.to_string()));
arguments!(Path, PathBuf => |path| Argument::Text(path.display().to_string()));
arguments!(usize, u64 => |number| Argument::Number(i64::try_from(*number).unwrap_or(i64::MAX)));
arguments!(u32, i32 => |number| Argument::Number(i64::from(*number)));
arguments!(i64 => |number| Argument::Number(*number));
arguments!(Value => |value| match value {
    Value::String(text) => Argument::Text(text.clone()),
    Value::Array(items) => {
        let items: Vec<_> =
            items.iter().map(|item| item.as_str().map_or_else(|| item.to_string(), Into::into)).collect();
        Argument::Text(items.join(", "))
    }
    other => other.as_i64().map_or_else(|| Argument::Text(other.to_string()), Argument::Number),
});
