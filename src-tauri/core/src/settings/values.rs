//! The few keys of a settings file that decide loading, and what makes Claude Code ignore the file.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{NEW_PLUGIN_ID, OLD_PLUGIN_ID, schema};
use crate::host::var;
use crate::text::BOM;

#[derive(Clone, Debug, Default)]
pub struct Values {
    pub excludes: Vec<String>,
    pub claude_md: Option<String>,
    pub memory_enabled: Option<bool>,
    pub memory_dir: Option<String>,
    /// Only the variables in [`var::ALL`]; the others may hold credentials.
    pub env: BTreeMap<&'static str, String>,
    /// By the ID of the AGENTS.md plugin.
    pub plugin_enabled: BTreeMap<&'static str, bool>,
    /// `instructionFiles` as written, by the ID of the AGENTS.md plugin.
    pub plugin_mode: BTreeMap<&'static str, String>,
    pub has_keys: bool,
    pub fault: Option<Fault>,
}

/// Worded by `problem-settings-<kind>`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export, rename = "SettingsFault")]
pub enum Fault {
    Unreadable {
        cause: String,
    },
    /// A comment and a trailing comma are the usual causes.
    NotJson {
        line: usize,
        cause: String,
    },
    NotAnObject,
    WrongType {
        key: String,
    },
}

impl Values {
    pub(super) fn broken(fault: Fault) -> Self {
        Self { fault: Some(fault), ..Self::default() }
    }

    pub fn parse(text: &str) -> Self {
        let text = text.trim_start_matches(BOM);
        if text.trim().is_empty() {
            return Self::default();
        }
        match serde_json::from_str::<Value>(text) {
            Ok(json) if json.is_object() => Self::pick(&json),
            Ok(_) => Self::broken(Fault::NotAnObject),
            Err(error) => {
                Self::broken(Fault::NotJson { line: error.line(), cause: error.to_string() })
            }
        }
    }

    fn pick(json: &Value) -> Self {
        let text = |value: &Value| value.as_str().map(String::from);
        let plugins = [OLD_PLUGIN_ID, NEW_PLUGIN_ID].into_iter();
        let variable = |name| match &json["env"][name] {
            value @ (Value::Number(_) | Value::Bool(_)) => Some(value.to_string()),
            value => text(value),
        };
        Self {
            excludes: json["claudeMdExcludes"]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(text)
                .collect(),
            claude_md: text(&json["claudeMd"]),
            memory_enabled: json["autoMemoryEnabled"].as_bool(),
            memory_dir: text(&json["autoMemoryDirectory"]),
            env: var::ALL.into_iter().filter_map(|name| Some((name, variable(name)?))).collect(),
            plugin_enabled: plugins
                .clone()
                .filter_map(|id| Some((id, json["enabledPlugins"][id].as_bool()?)))
                .collect(),
            plugin_mode: plugins
                .filter_map(|id| {
                    Some((id, text(&json["pluginConfigs"][id]["options"]["instructionFiles"])?))
                })
                .collect(),
            has_keys: json.as_object().is_some_and(|keys| !keys.is_empty()),
            fault: schema::wrong_key(json).map(|key| Fault::WrongType { key }),
        }
    }
}
