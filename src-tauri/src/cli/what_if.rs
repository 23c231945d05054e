//! The what-if switches of `loads` and `why`. `-C` and `--claude-version` are the other two.

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rulescope_core::settings::Mode;
use rulescope_core::what_if::{MODES, Provider, Supposition, WhatIf};
use rulescope_core::{Message, Result, Workspace, message};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Context;
use crate::output::{self, BOLD, DIM, YELLOW};

#[derive(Clone, clap::Args)]
#[group(id = "what-if")]
#[command(next_help_heading = "What if (nothing is saved)")]
pub struct Args {
    /// Suppose that Claude Code uses this provider
    #[arg(long, value_parser = one_of([Provider::Anthropic, Provider::Bedrock, Provider::Vertex, Provider::Foundry]))]
    provider: Option<Provider>,
    /// Suppose that telemetry is on or off
    #[arg(long, value_name = "SWITCH")]
    telemetry: Option<Switch>,
    /// Suppose that it is the first run after an upgrade or, with =false, a later one
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    first_run: Option<bool>,
    /// Suppose this Project instructions mode
    #[arg(long, value_parser = one_of(MODES))]
    mode: Option<Mode>,
    /// Suppose that imports from outside the start folder are approved or not
    #[arg(long, value_name = "ANSWER")]
    imports: Option<Approval>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Switch {
    #[value(alias = "true")]
    On,
    #[value(alias = "false")]
    Off,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Approval {
    Approved,
    Unapproved,
}

/// A workspace under the switches, and how it differs from the real one.
pub struct Supposed {
    pub workspace: Workspace,
    /// `None` if no switch was given.
    pub what_if: Option<Supposition>,
}

impl Args {
    pub fn apply(self, real: &Workspace) -> Result<Supposed> {
        let switches = WhatIf {
            provider: self.provider,
            telemetry: self.telemetry.map(|switch| switch == Switch::On),
            first_run: self.first_run,
            mode: self.mode,
            imports_approved: self.imports.map(|answer| answer == Approval::Approved),
            ..WhatIf::default()
        };
        let workspace = switches.apply(real)?;
        let what_if = (!switches.is_real()).then(|| Supposition::between(real, &workspace));
        Ok(Supposed { workspace, what_if })
    }
}

impl Supposed {
    /// Marks the output as hypothetical and lists the difference. Prints nothing without a switch.
    pub fn print(&self, context: &Context) {
        let Some(Supposition { difference, mode_off, .. }) = &self.what_if else { return };
        output::line(format_args!(
            "{BOLD}{YELLOW}{}{YELLOW:#}",
            context.say(&message!("what-if-hypothetical"))
        ));
        if let Some(reason) = mode_off {
            output::line(format_args!(
                "  {}",
                context.say(&message!(
                    "what-if-mode-dormant",
                    reason = context.say(&reason.message())
                ))
            ));
        }
        if difference.shifts.is_empty() {
            return output::line(format_args!("  {}", context.say(&message!("what-if-same"))));
        }
        for shift in &difference.shifts {
            let [would, really] =
                [("what-if-would", shift.after), ("what-if-really", shift.before)]
                    .map(|(prefix, verdict)| context.say(&Message::of(prefix, &verdict)));
            output::line(format_args!(
                "  {would}: {}  {DIM}{really}{DIM:#}",
                context.path(&shift.path)
            ));
        }
        let tokens = message!(
            "what-if-tokens",
            before = difference.tokens_before,
            after = difference.tokens_after
        );
        output::line(format_args!("  {}", context.say(&tokens)));
    }
}

/// Parses one of the core's plain enums by its name in JSON.
pub fn one_of<T, const N: usize>(values: [T; N]) -> impl TypedValueParser<Value = T>
where
    T: Serialize + DeserializeOwned + Clone + Send + Sync + 'static,
{
    // clap keeps the names for as long as the program runs.
    let names = values
        .map(|value| &*serde_json::json!(value).as_str().unwrap_or_default().to_owned().leak());
    PossibleValuesParser::new(names).try_map(|name| serde_json::from_value(name.into()))
}
