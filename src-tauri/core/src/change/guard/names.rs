//! What kind of file a path names.

use std::path::Path;

use crate::paths;

const MARKDOWN: [&str; 4] = ["md", "markdown", "mdx", "mdc"];
const INSTRUCTION_NAMES: [&str; 3] = ["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md"];
const SETTINGS_NAMES: [&str; 3] = ["settings.json", "settings.local.json", "managed-settings.json"];
const STATE_NAMES: [&str; 3] = [".claude.json", ".credentials.json", "remote-settings.json"];

pub fn is_markdown(path: &Path) -> bool {
    path.extension()
        .is_some_and(|found| MARKDOWN.iter().any(|known| found.eq_ignore_ascii_case(known)))
}

pub fn is_settings(path: &Path) -> bool {
    SETTINGS_NAMES.contains(&paths::name(path))
}

/// Files that only Claude Code or an administrator writes, transcripts among them.
pub fn is_state(path: &Path) -> bool {
    let name = paths::name(path);
    STATE_NAMES.contains(&name)
        || name.ends_with(".jsonl")
        || paths::parent(path).ends_with("managed-settings.d")
}

/// Whether it may hold credentials or conversations.
pub fn is_private(path: &Path) -> bool {
    is_settings(path) || is_state(path)
}

/// The folder whose instructions Claude Code looks for at `path`, if it looks there at all.
pub fn folder_spoken_for(path: &Path) -> Option<&Path> {
    let in_dot_claude = path.ancestors().find(|above| {
        paths::name(paths::parent(above)) == ".claude"
            && (INSTRUCTION_NAMES.contains(&paths::name(above))
                || ["rules", "agent-memory", "agent-memory-local"].contains(&paths::name(above)))
    });
    match in_dot_claude {
        Some(above) => above.parent()?.parent(),
        None => path.parent().filter(|_| INSTRUCTION_NAMES.contains(&paths::name(path))),
    }
}
