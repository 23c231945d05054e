//! "What if" is the same files on another [`Host`].

mod team;

use std::path::{Path, PathBuf};

use semver::Version;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::change::Effect;
use crate::host::{CachedFlag, var};
use crate::settings::Mode;
use crate::settings::state::State;
use crate::{Host, Reason, Result, Workspace, paths};
pub use team::{TeamCell, TeamColumn, TeamRow, TeamTable, Teammate, team};

pub const MODES: [Mode; 4] =
    [Mode::ClaudeMdOrAgentsMd, Mode::ClaudeMdAndAgentsMd, Mode::ClaudeMd, Mode::ManagedOnly];

/// The switches. `None` leaves a thing as it really is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct WhatIf {
    pub release: Option<Version>,
    pub provider: Option<Provider>,
    pub telemetry: Option<bool>,
    /// On the first run after an upgrade, no feature flags are cached yet.
    pub first_run: Option<bool>,
    pub mode: Option<Mode>,
    pub imports_approved: Option<bool>,
    /// Absolute, or relative to the top of the checkout.
    pub start: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum Provider {
    Anthropic,
    Bedrock,
    Vertex,
    Foundry,
}

const PROVIDERS: [(Provider, &str); 3] = [
    (Provider::Bedrock, var::BEDROCK),
    (Provider::Vertex, var::VERTEX),
    (Provider::Foundry, var::FOUNDRY),
];

/// A what-if beside the real thing.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct Supposition {
    pub real: WhatIf,
    pub difference: Effect,
    /// Why a supposed mode would have no effect.
    pub mode_off: Option<Reason>,
    /// The releases on both sides of the AGENTS.md gates, and at the later ones.
    pub releases: Vec<Version>,
}

impl Supposition {
    pub fn between(real: &Workspace, supposed: &Workspace) -> Self {
        let mode_off = supposed.host.assume.mode.and(supposed.setup().mode.as_ref().err());
        Self {
            real: WhatIf::real(real),
            difference: Effect::between(real.report(), supposed.report()),
            mode_off: mode_off.cloned(),
            releases: team::turning_points(),
        }
    }
}

impl WhatIf {
    /// Where each switch really stands. The mode is `None` where none is in force.
    pub fn real(workspace: &Workspace) -> Self {
        let setup = workspace.setup();
        let provider =
            PROVIDERS.into_iter().find(|(_, name)| setup.vars.switched_on(name).is_some());
        let opted_out = [
            setup.vars.set_at_all(var::DISABLE_TELEMETRY),
            setup.vars.set_at_all(var::DISABLE_TRAFFIC),
            setup.vars.switched_on(var::DO_NOT_TRACK),
        ];
        let state = State::read(&workspace.files, &setup.state_file);
        Self {
            release: Some(workspace.host.release.clone()),
            provider: Some(provider.map_or(Provider::Anthropic, |(provider, _)| provider)),
            telemetry: Some(opted_out.iter().all(Option::is_none)),
            first_run: Some(
                state.as_ref().as_ref().map_or(CachedFlag::Absent, State::agents_flag)
                    == CachedFlag::Absent,
            ),
            mode: setup.mode.as_ref().ok().map(|mode| mode.value),
            imports_approved: Some(setup.imports_approved),
            start: Some(workspace.start.clone()),
        }
    }

    pub fn is_real(&self) -> bool {
        *self == Self::default()
    }

    pub fn apply(&self, workspace: &Workspace) -> Result<Workspace> {
        if self.is_real() {
            return Ok(workspace.clone());
        }
        let start = self
            .start
            .as_ref()
            .map_or(workspace.start.clone(), |start| paths::absolute(top(workspace), start));
        Ok(started_in(workspace, &start)?.with_host(self.host(&workspace.host)))
    }

    pub fn host(&self, real: &Host) -> Host {
        let mut host = real.clone();
        host.release = self.release.clone().unwrap_or(host.release);
        let assume = &mut host.assume;
        let mut switch =
            |name: &str, on: bool| assume.vars.insert(name.to_owned(), on.then(|| "1".to_owned()));
        if let Some(chosen) = self.provider {
            for (provider, name) in PROVIDERS {
                switch(name, provider == chosen);
            }
        }
        if let Some(telemetry) = self.telemetry {
            switch(var::DISABLE_TELEMETRY, !telemetry);
            switch(var::DO_NOT_TRACK, false);
            switch(var::DISABLE_TRAFFIC, false);
        }
        let flag =
            self.first_run.map(|first| if first { CachedFlag::Absent } else { CachedFlag::On });
        assume.agents_flag = flag.or(assume.agents_flag);
        assume.mode = self.mode.or(assume.mode);
        assume.imports_approved = self.imports_approved.or(assume.imports_approved);
        host
    }
}

/// Keeps what has been worked out if the folder is the same.
pub(crate) fn started_in(workspace: &Workspace, start: &Path) -> Result<Workspace> {
    if workspace.files.real_path(start) == workspace.start {
        Ok(workspace.clone())
    } else {
        workspace.with_start(start)
    }
}

/// The top of the checkout, or without git the start folder.
pub fn top(workspace: &Workspace) -> &Path {
    workspace.setup().checkout.as_ref().map_or(&workspace.start, |checkout| &checkout.root)
}
