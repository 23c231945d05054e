//! Where a project's auto memory lives, and whether it is on.

use std::path::{Path, PathBuf};

use super::{Layer, Origin, Variables, first};
use crate::host::var;
use crate::{Host, Reason, paths};

const NAME_LIMIT: usize = 200;

#[derive(Clone, Debug)]
pub struct MemoryPlace {
    /// The folder in use, or that would be if auto memory were on.
    pub folder: PathBuf,
    /// Where it is without `autoMemoryDirectory`.
    pub default_folder: PathBuf,
    /// The layer whose `autoMemoryDirectory` moved it.
    pub moved_by: Option<Origin>,
    /// Why auto memory is off.
    pub off: Option<Reason>,
}

impl MemoryPlace {
    pub(super) fn find(
        host: &Host,
        layers: &[Layer],
        vars: &Variables,
        user_dir: &Path,
        project: &Path,
    ) -> Self {
        let is_plain = |name: &&str| {
            name.len() <= 64 && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
        };
        let name =
            vars.text(var::CONFIG_DIR).and(vars.text(var::PROJECT_DIR_NAME)).filter(is_plain);
        let default_folder = user_dir
            .join("projects")
            .join(name.map_or_else(|| folder_name(project), Into::into))
            .join("memory");
        let moved = first(layers, |layer| layer.values.memory_dir.as_deref())
            .and_then(|set| Some((custom_folder(set.value, &host.home)?, set.origin)));
        let (folder, moved_by) = moved.unzip();
        Self {
            folder: folder.unwrap_or(default_folder.clone()),
            default_folder,
            moved_by,
            off: off(layers, vars),
        }
    }
}

fn off(layers: &[Layer], vars: &Variables) -> Option<Reason> {
    let by_variable = |name: &str| {
        Some(Reason::Disabled {
            variable: name.to_owned(),
            origin: vars.switched_on(name)?.clone(),
        })
    };
    let disabled =
        [var::SAFE_MODE, var::SIMPLE, var::DISABLE_MEMORY].into_iter().find_map(by_variable);
    disabled.or_else(|| {
        let set = first(layers, |layer| layer.values.memory_enabled)?;
        let overruled = vars.switched_off(var::DISABLE_MEMORY).is_some();
        (!set.value && !overruled).then_some(Reason::MemoryOff { origin: set.origin })
    })
}

/// The folder that an `autoMemoryDirectory` names, if Claude Code accepts it.
pub fn custom_folder(setting: &str, home: &Path) -> Option<PathBuf> {
    let folder = paths::expand(setting, Path::new(""), home);
    let accepted = match setting.starts_with("~/") {
        true => folder.starts_with(home) && folder != home,
        false => folder.has_root() && folder.as_os_str().len() >= 3,
    };
    accepted.then_some(folder)
}

/// The name of a folder's place under `projects`. Different folders can share one.
pub fn folder_name(folder: &Path) -> String {
    let units: Vec<u16> = folder.to_string_lossy().encode_utf16().collect();
    let plain = |&unit: &u16| {
        u8::try_from(unit).ok().filter(u8::is_ascii_alphanumeric).map_or('-', char::from)
    };
    let name: String = units.iter().take(NAME_LIMIT).map(plain).collect();
    if units.len() <= NAME_LIMIT {
        return name;
    }
    let hash =
        units.iter().fold(0i32, |hash, &unit| hash.wrapping_mul(31).wrapping_add(unit.into()));
    let digits =
        std::iter::successors(Some(hash.unsigned_abs()), |rest| (*rest >= 36).then_some(rest / 36));
    let digits: Vec<char> = digits.filter_map(|rest| char::from_digit(rest % 36, 36)).collect();
    format!("{name}-{}", String::from_iter(digits.iter().rev()))
}
