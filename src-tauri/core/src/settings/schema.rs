//! The settings keys whose wrong type makes Claude Code ignore a whole file.
//! Keys that are not listed, such as `hooks` and `effortLevel`, tolerate any value.

use serde_json::Value;

type Fits = fn(&Value) -> bool;

/// Keys are separated by spaces; a dot reaches into an object.
const KEYS: &[(Fits, &str)] = &[
    (
        Value::is_string,
        "$schema advisorModel agent apiKeyHelper attribution.commit attribution.pr \
         autoMemoryDirectory autoUpdatesChannel awsAuthRefresh awsCredentialExport claudeMd \
         defaultShell gcpAuthRefresh language minimumVersion model otelHeadersHelper outputStyle \
         permissions.disableBypassPermissionsMode plansDirectory tui",
    ),
    (
        Value::is_boolean,
        "alwaysThinkingEnabled autoCompactEnabled autoDreamEnabled autoMemoryEnabled \
         disableAllHooks fastMode includeCoAuthoredBy includeGitInstructions prefersReducedMotion \
         promptSuggestionEnabled respectGitignore sandbox.enabled showClearContextOnPlanAccept \
         showThinkingSummaries showTurnDuration spinnerTipsEnabled syntaxHighlightingDisabled \
         terminalTitleFromRename verbose voiceEnabled",
    ),
    (
        |value| value.is_boolean() || value.is_null(),
        "allowManagedHooksOnly allowManagedMcpServersOnly allowManagedPermissionRulesOnly \
         enableAllProjectMcpServers fastModePerSessionOptIn skipDangerousModePermissionPrompt \
         skipWebFetchPreflight",
    ),
    (Value::is_number, "cleanupPeriodDays feedbackSurveyRate"),
    (
        Value::is_object,
        "autoMode env modelOverrides permissions sandbox skillOverrides spinnerVerbs worktree",
    ),
    (|value| value.is_object() || value.is_boolean(), "attribution"),
    (Value::is_array, "permissions.allow permissions.ask permissions.deny"),
    (
        is_text_list,
        "allowedHttpHookUrls availableModels claudeMdExcludes companyAnnouncements fallbackModel \
         httpHookAllowedEnvVars permissions.additionalDirectories sandbox.excludedCommands",
    ),
    (
        |value| value.is_string() || value.is_array(),
        "disabledMcpjsonServers enabledMcpjsonServers forceLoginOrgUUID",
    ),
    (
        |value| value["type"] == "command" && value["command"].is_string(),
        "fileSuggestion statusLine",
    ),
    (
        |value| all_values(value, |plugin| plugin.is_boolean() || plugin.is_array()),
        "enabledPlugins",
    ),
    (|value| all_values(value, Value::is_object), "pluginConfigs"),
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

fn all_values(value: &Value, fits: Fits) -> bool {
    value.as_object().is_some_and(|keys| keys.values().all(fits))
}

fn is_permission_mode(value: &Value) -> bool {
    let modes =
        ["acceptEdits", "auto", "bypassPermissions", "default", "dontAsk", "manual", "plan"];
    value.as_str().is_some_and(|mode| modes.contains(&mode))
}
