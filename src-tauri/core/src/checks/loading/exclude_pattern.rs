//! A `claudeMdExcludes` pattern that can match nothing, or that excludes nearly everything.

use std::path::Path;

use super::setting_ignored::spot_of;
use crate::checks::subject::{Reach, Subject};
use crate::checks::{Check, Finding, Fix};
use crate::configure::ConfigureIntent;
use crate::settings::Exclude;
use crate::{message, paths};

pub const CHECK: Check = Check::project("exclude-pattern", run);

fn run(subject: &Subject) -> Vec<Finding> {
    subject
        .workspace
        .setup()
        .excludes
        .iter()
        .filter_map(|exclude| judge(subject, exclude))
        .collect()
}

fn judge(subject: &Subject, exclude: &Exclude) -> Option<Finding> {
    let pattern = &exclude.pattern;
    let spot = || spot_of(subject, &exclude.origin, pattern);
    if pattern.starts_with('!') {
        let removal = ConfigureIntent::RemoveExclude { pattern: pattern.clone(), scope: None };
        return Some(
            spot()?
                .error(message!("check-exclude-negated", pattern = pattern))
                .offer(Fix::new(message!("fix-remove-pattern"), removal)),
        );
    }
    let is_machines = subject.reach == Reach::Machine;
    let (id, with) = if let Some(rest) = pattern.strip_prefix("~/") {
        (
            "check-exclude-relative",
            is_machines.then(|| format!("{}/{rest}", paths::slashed(&subject.workspace.host.home))),
        )
    } else if !pattern.starts_with(['*', '{']) && !Path::new(pattern).has_root() {
        (
            "check-exclude-relative",
            (!pattern.starts_with("../"))
                .then(|| format!("**/{}", pattern.trim_start_matches("./"))),
        )
    } else if subject.entries().any(|entry| {
        !exclude.matches(&entry.path)
            && entry.path.ancestors().any(|folder| exclude.matches(folder))
    }) && !pattern.ends_with('*')
    {
        ("check-exclude-folder", Some(pattern.clone()))
    } else {
        return None;
    };
    let fix = with.map(|with| {
        let names_files = with.ends_with(".md") || with.ends_with('*');
        let with = if names_files { with } else { format!("{}/**", with.trim_end_matches('/')) };
        Fix::new(
            message!("fix-change-to", text = with),
            ConfigureIntent::ReplaceExclude { pattern: pattern.clone(), with },
        )
    });
    Some(spot()?.warning(message!(id, pattern = pattern)).offer(fix))
}
