//! The settings keys whose wrong type makes Claude Code ignore a whole file.

use serde_json::Value;

type Fits = fn(&Value) -> bool;

/// Keys are separated by spaces; a dot reaches into an object.
const KEYS: &[(Fits, &str)] = &[
    (Value::is_string, "model autoMemoryDirectory claudeMd"),
    (Value::is_boolean, "autoMemoryEnabled"),
    (Value::is_number, "cleanupPeriodDays"),
    (Value::is_object, "env permissions enabledPlugins pluginConfigs"),
    (is_text_list, "claudeMdExcludes"),
    (is_permission_mode, "permissions.defaultMode"),
];

pub fn wrong_key(json: &Value) -> Option<String> {
    KEYS.iter().find_map(|(fits, keys)| {
        let value = |key: &str| key.split('.').try_fold(json, |value, part| value.get(part));
        keys.split(' ').find(|key| value(key).is_some_and(|value| !fits(value))).map(Into::into)
    })
}

fn is_text_list(value: &Value) -> bool {
    value.as_array().is_some_and(|items| items.iter().all(Value::is_string))
}

fn is_permission_mode(value: &Value) -> bool {
    let modes =
        ["acceptEdits", "auto", "bypassPermissions", "default", "dontAsk", "manual", "plan"];
    value.as_str().is_some_and(|mode| modes.contains(&mode))
}
