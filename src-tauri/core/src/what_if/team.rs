//! Which of a repository's files teammates get, by release and set-up.

use std::collections::BTreeMap;
use std::path::PathBuf;

use semver::Version;
use serde::Serialize;
use ts_rs::TS;

use super::{Provider, WhatIf, top};
use crate::checks::fresh_clone;
use crate::release::{Gate, NEWEST_MEASURED};
use crate::{FileKind, Message, Reason, Report, Scope, Verdict, Workspace, message};

/// After [`Gate::AgentsByDefault`], these can change which of a repository's files load.
const LATER_GATES: [Gate; 4] = [
    Gate::LinkedFolderNeedsApproval,
    Gate::UnindentedListEnd,
    Gate::CrlfYamlRepair,
    Gate::PunctuationAfterImport,
];

/// Worded by `teammate-<kind>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum Teammate {
    BeforeAgents,
    /// AGENTS.md is behind a feature flag, and the flag has arrived.
    Flagged,
    FirstRun,
    Bedrock,
    NoTelemetry,
    Current,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct TeamTable {
    pub columns: Vec<TeamColumn>,
    /// Every AGENTS.md, and the other files that some column gets. Those that differ come first.
    pub rows: Vec<TeamRow>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct TeamColumn {
    pub teammate: Teammate,
    /// `None` for an open end.
    pub from: Option<Version>,
    pub to: Option<Version>,
    /// The switches that show this set-up.
    pub switches: WhatIf,
    pub launch_tokens: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct TeamRow {
    pub path: PathBuf,
    /// One for each column.
    pub cells: Vec<TeamCell>,
    pub differs: bool,
    /// Teammates get it only once it is committed.
    pub untracked: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct TeamCell {
    pub verdict: Verdict,
    /// `None` if nothing leads to the file.
    pub reason: Option<Reason>,
    /// The reason, as it concerns a teammate.
    pub why: Message,
}

impl TeamCell {
    fn new(verdict: Verdict, reason: Option<Reason>) -> Self {
        let why = match &reason {
            None => message!("team-unreached"),
            Some(Reason::FlagNotCached { version, .. }) => {
                message!("team-first-run", version = version)
            }
            Some(Reason::FlagsUnused { variable, version, origin }) if origin.file.is_none() => {
                message!("team-variable", variable = variable, version = version)
            }
            Some(reason) => reason.message(),
        };
        Self { verdict, reason, why }
    }
}

impl Teammate {
    fn switches(self) -> WhatIf {
        let release = match self {
            Self::BeforeAgents => before(Gate::AgentsBehindFlag),
            Self::Current => NEWEST_MEASURED,
            _ => before(Gate::AgentsByDefault),
        };
        WhatIf {
            release: Some(release),
            provider: Some(if self == Self::Bedrock {
                Provider::Bedrock
            } else {
                Provider::Anthropic
            }),
            telemetry: Some(self != Self::NoTelemetry),
            first_run: Some(self == Self::FirstRun),
            ..WhatIf::default()
        }
    }
}

/// Each column is a fresh clone: no personal, managed or git-ignored files, and no approvals.
pub fn team(workspace: &Workspace) -> TeamTable {
    let clone = fresh_clone(workspace, NEWEST_MEASURED);
    let mut columns: Vec<(TeamColumn, Workspace)> = Vec::new();
    let mut add = |teammate: Teammate, from: Option<Version>, to: Option<Version>| {
        let switches =
            WhatIf { release: to.clone().or(Some(NEWEST_MEASURED)), ..teammate.switches() };
        let seen = on_set_up(&clone, teammate, switches.clone());
        match columns.last_mut() {
            Some((last, earlier))
                if last.teammate == teammate
                    && loaded(earlier.report()) == loaded(seen.report()) =>
            {
                (last.to, last.switches) = (to, switches);
            }
            _ => columns.push((
                TeamColumn {
                    teammate,
                    from,
                    to,
                    switches,
                    launch_tokens: seen.report().launch_tokens(),
                },
                seen,
            )),
        }
    };
    add(Teammate::BeforeAgents, None, Some(before(Gate::AgentsBehindFlag)));
    for teammate in
        [Teammate::Flagged, Teammate::FirstRun, Teammate::Bedrock, Teammate::NoTelemetry]
    {
        add(teammate, Some(Gate::AgentsBehindFlag.since()), Some(before(Gate::AgentsByDefault)));
    }
    let ends = LATER_GATES.map(|gate| Some(before(gate))).into_iter().chain([None]);
    for (gate, to) in [Gate::AgentsByDefault].into_iter().chain(LATER_GATES).zip(ends) {
        add(Teammate::Current, Some(gate.since()), to);
    }
    let rows = rows(workspace, &Vec::from_iter(columns.iter().map(|(_, seen)| seen.report())));
    TeamTable { columns: columns.into_iter().map(|(column, _)| column).collect(), rows }
}

fn rows(workspace: &Workspace, reports: &[&Report]) -> Vec<TeamRow> {
    let unreached = vec![TeamCell::new(Verdict::NotLoaded, None); reports.len()];
    let listed = reports.iter().flat_map(|report| report.entries()).filter(|(verdict, entry)| {
        let is_shared = entry.scope == Scope::Project
            && entry.path.starts_with(top(workspace))
            && !entry.git_ignored;
        is_shared
            && (*verdict != Verdict::NotLoaded
                || (entry.kind == FileKind::Agents && workspace.files.is_file(&entry.path)))
    });
    let mut by_path =
        BTreeMap::from_iter(listed.map(|(_, entry)| (&entry.path, unreached.clone())));
    for (column, report) in reports.iter().enumerate() {
        for (verdict, entry) in report.entries() {
            if let Some(cell) = by_path
                .get_mut(&entry.path)
                .map(|cells| &mut cells[column])
                .filter(|cell| cell.reason.is_none())
            {
                *cell = TeamCell::new(verdict, Some(entry.reason.clone()));
            }
        }
    }
    let tracked =
        workspace.setup().checkout.as_ref().map(|checkout| checkout.tracked(&workspace.files));
    let mut rows = Vec::from_iter(by_path.into_iter().map(|(path, cells)| TeamRow {
        differs: cells.iter().any(|cell| cell.verdict != cells[0].verdict),
        untracked: tracked.as_ref().is_some_and(|tracked| {
            !tracked.contains(path) && !tracked.contains(&workspace.files.real_path(path))
        }),
        path: path.clone(),
        cells,
    }));
    rows.sort_by_key(|row| (!row.differs, row.cells.iter().map(|cell| cell.verdict).min()));
    rows
}

/// The repository's own `env` block still counts, unless the set-up is about that variable.
fn on_set_up(clone: &Workspace, teammate: Teammate, switches: WhatIf) -> Workspace {
    let provider = switches.provider.filter(|_| teammate == Teammate::Bedrock);
    let telemetry = switches.telemetry.filter(|_| teammate == Teammate::NoTelemetry);
    clone.with_host(WhatIf { provider, telemetry, ..switches }.host(&clone.host))
}

fn loaded(report: &Report) -> Vec<(Verdict, &PathBuf)> {
    report
        .entries()
        .filter(|(verdict, _)| *verdict != Verdict::NotLoaded)
        .map(|(verdict, entry)| (verdict, &entry.path))
        .collect()
}

pub(super) fn turning_points() -> Vec<Version> {
    let agents =
        [Gate::AgentsBehindFlag, Gate::AgentsByDefault].map(|gate| [before(gate), gate.since()]);
    agents
        .into_iter()
        .flatten()
        .chain(LATER_GATES.map(Gate::since))
        .chain([NEWEST_MEASURED])
        .collect()
}

/// The last release without the gate's change.
fn before(gate: Gate) -> Version {
    let since = gate.since();
    Version { patch: since.patch - 1, ..since }
}
