//! Path arithmetic that never touches the disk.

use std::path::{Component, Path, PathBuf};

use path_clean::PathClean;

/// In bytes. Claude Code can open no longer path.
pub const LONGEST: usize = 4096;

/// `path` made absolute against `base`, with `.` and `..` folded away.
pub fn absolute(base: &Path, path: impl AsRef<Path>) -> PathBuf {
    base.join(path).clean()
}

/// Like [`absolute`], for text in which `~/` means the home folder.
pub fn expand(text: &str, base: &Path, home: &Path) -> PathBuf {
    match text.strip_prefix("~/") {
        Some(rest) => absolute(home, rest.trim_start_matches('/')),
        None => absolute(base, text),
    }
}

/// With `/` between folders on every platform, as patterns and Markdown need.
pub fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// The way from the folder `from` to `to`, with `/` between folders.
pub fn relative(from: &Path, to: &Path) -> String {
    slashed(&pathdiff::diff_paths(to, from).unwrap_or_else(|| to.to_owned()))
}

/// The last component, or nothing for a root.
pub fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

/// The folder that holds `path`; a root holds itself.
pub fn parent(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

pub(crate) fn without_root(path: &Path) -> PathBuf {
    path.components()
        .filter(|part| !matches!(part, Component::Prefix(_) | Component::RootDir))
        .collect()
}
