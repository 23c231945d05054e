//! `rulescope check`: findings as `path:line` lines or JSON, and the fixes that are certain.

use anstyle::Style;
use rulescope_core::change::{self, Approval, Preview, Proposal};
use rulescope_core::checks::{self, Checked, ChecksIntent, Counts, Finding, Severity, Spot};
use rulescope_core::{Message, Result, Workspace, message, release};
use serde::Serialize;

use crate::output::{self, BOLD, CYAN, DIM, RED, YELLOW};
use crate::{Context, Exit, confirm};

#[derive(clap::Args)]
pub struct Args {
    /// Check every project, and what only shows across them
    #[arg(long, conflicts_with = "repo_only")]
    all: bool,
    /// Check only what a fresh clone holds, with the same result on every machine
    #[arg(long)]
    repo_only: bool,
    /// Exit with 1 on findings of this severity or worse
    #[arg(long, value_name = "LEVEL", default_value = "error")]
    fail_on: FailOn,
    /// Apply the fixes that are certain
    #[arg(long)]
    fix: bool,
    /// With --all --fix, also change files that git tracks
    #[arg(long, requires = "fix")]
    tracked: bool,
    /// Never show this hint again; --json gives its id
    #[arg(long, value_name = "ID", conflicts_with = "repo_only")]
    dismiss: Vec<String>,
    #[command(flatten)]
    confirm: confirm::Args,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FailOn {
    Error,
    Warning,
    Hint,
    Never,
}

#[derive(Serialize)]
struct Json<'a> {
    findings: Vec<Worded<'a, Finding>>,
    counts: Counts,
    ignored: usize,
    dismissed: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    fix: Option<Fixed>,
}

/// The data, with its message in words.
#[derive(Serialize)]
struct Worded<'a, T> {
    #[serde(flatten)]
    data: &'a T,
    text: String,
}

#[derive(Serialize)]
struct Fixed {
    applied: bool,
    #[serde(flatten)]
    preview: Preview,
}

pub fn run(context: &Context, args: Args) -> Result<Exit> {
    let mut checked = look(context, &context.workspace, &args);
    if !args.dismiss.is_empty() {
        dismiss(&context.workspace, &checked, &args.dismiss)?;
        checked = look(context, &context.workspace, &args);
    }
    let (mut fixed, mut is_pending) = (None, false);
    if args.fix {
        let (intent, left) =
            checked.certain_fixes(&context.workspace.files, args.tracked || !args.all);
        match intent {
            Some(intent) if context.json => {
                is_pending = !fixed
                    .insert(fix_quietly(&context.workspace, intent, args.confirm.yes)?)
                    .applied;
            }
            Some(intent) => {
                is_pending = confirm::run(context, intent, args.confirm)? == Exit::NotApplied
            }
            None if left == 0 => output::notice(context.say(&message!("checks-nothing-certain"))),
            None => {}
        }
        if left > 0 {
            output::notice(context.say(&message!("checks-left-tracked", count = left)));
        }
        checked = look(context, &context.workspace.refreshed(), &args);
    }
    if context.json {
        print_json(context, &checked, fixed)?;
    } else if !is_pending {
        print(context, &checked, &args);
    }
    let least = match args.fail_on {
        FailOn::Error => Some(Severity::Error),
        FailOn::Warning => Some(Severity::Warning),
        FailOn::Hint => Some(Severity::Hint),
        FailOn::Never => None,
    };
    let fails =
        least.is_some_and(|least| checked.findings.iter().any(|finding| finding.severity >= least));
    Ok(match (is_pending, fails) {
        (true, _) => Exit::NotApplied,
        (_, true) => Exit::Findings,
        _ => Exit::Done,
    })
}

fn look(context: &Context, workspace: &Workspace, args: &Args) -> Checked {
    if args.all {
        checks::all_projects(workspace, workspace.projects())
    } else if args.repo_only {
        let release = context.options.claude_version.clone().unwrap_or(release::NEWEST_MEASURED);
        checks::repository(workspace, release)
    } else {
        checks::project(workspace)
    }
}

fn dismiss(workspace: &Workspace, checked: &Checked, ids: &[String]) -> Result<()> {
    let hints = || {
        checked
            .findings
            .iter()
            .chain(&checked.dismissed)
            .filter(|finding| finding.severity == Severity::Hint)
    };
    match ids.iter().find(|id| !hints().any(|hint| hint.id == **id)) {
        Some(unknown) => Err(message!("checks-no-such-hint", id = unknown).into()),
        None => checks::dismissed::set(workspace, ids, true),
    }
}

/// With `--json` the preview goes into the one document that also holds the findings.
fn fix_quietly(workspace: &Workspace, intent: ChecksIntent, yes: bool) -> Result<Fixed> {
    if yes {
        change::recover(workspace)?;
    }
    let workspace = workspace.refreshed();
    let proposal = Proposal::new(&workspace, checks::plan(&workspace, &intent)?)?;
    let applied = yes && proposal.apply(Approval::Withheld)?.is_some();
    Ok(Fixed { applied, preview: proposal.preview })
}

fn print_json(context: &Context, checked: &Checked, fix: Option<Fixed>) -> Result<Exit> {
    let worded = checked
        .findings
        .iter()
        .map(|data| Worded { data, text: context.catalogue.say(&data.message) });
    output::json(&Json {
        findings: worded.collect(),
        counts: Counts::of(&checked.findings),
        ignored: checked.ignored,
        dismissed: checked.dismissed.len(),
        fix,
    })
}

fn print(context: &Context, checked: &Checked, args: &Args) {
    let one_line = |message: &Message| context.say(message).replace('\n', " ");
    let place = |spot: &Spot| format!("{}:{}", context.path(&spot.path), spot.line);
    for finding in &checked.findings {
        let (style, severity) =
            (style(finding.severity), context.say(&Message::of("severity", &finding.severity)));
        let (at, text, check) = (place(&finding.spot), one_line(&finding.message), finding.check);
        output::line(format_args!(
            "{BOLD}{at}{BOLD:#}: {style}{severity}{style:#}: {text} {DIM}[{check}]{DIM:#}"
        ));
        for evidence in &finding.evidence {
            let at =
                evidence.spot.as_ref().map(|spot| format!(": {}", place(spot))).unwrap_or_default();
            output::line(format_args!("    {DIM}{}{at}{DIM:#}", one_line(&evidence.message)));
        }
        if let Some(fix) = finding.fixes.first() {
            let id = if fix.certain { "checks-fix-line-certain" } else { "checks-fix-line" };
            output::line(format_args!(
                "    {}",
                one_line(&message!(id, label = one_line(&fix.label)))
            ));
        }
    }
    let Counts { errors, warnings, hints } = Counts::of(&checked.findings);
    let counted = [
        ("checks-none", usize::from(checked.findings.is_empty())),
        ("checks-errors", errors),
        ("checks-warnings", warnings),
        ("checks-hints", hints),
        ("checks-ignored", checked.ignored),
        ("checks-dismissed", checked.dismissed.len()),
    ];
    let parts = counted
        .iter()
        .filter(|(_, count)| *count > 0)
        .map(|(id, count)| context.say(&message!(*id, count = count)));
    let gap = if checked.findings.is_empty() { "" } else { "\n" };
    output::line(format_args!("{gap}{}", parts.collect::<Vec<_>>().join(" · ")));
    let fixable = checked.findings.iter().filter_map(Finding::certain_fix).count();
    if fixable > 0 && !args.fix {
        output::line(context.say(&message!("checks-fixable", count = fixable)));
    }
}

fn style(severity: Severity) -> Style {
    match severity {
        Severity::Error => RED.bold(),
        Severity::Warning => YELLOW.bold(),
        Severity::Hint => CYAN,
    }
}
