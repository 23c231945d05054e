//! `rulescope memory list`.

use std::path::Path;
use std::time::SystemTime;

use rulescope_core::memory::listing::{self, Line, Overview, Row};
use rulescope_core::memory::{Folder, MemoryType, Place, Reach, Situation, Stranded};
use rulescope_core::{Message, Result, Scope, message, paths};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::output::{self, BOLD, DIM, RED, YELLOW};
use crate::{Context, Exit};

const DAY: u64 = 24 * 60 * 60 * 1000;
/// A longer name pushes its own row out, not every row.
const NAME_WIDTH: usize = 36;

#[derive(Default, clap::Args)]
#[group(id = "list")]
pub struct Args {
    /// Only memories that hold all of these words
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// Only memories of this type
    #[arg(long = "type", value_name = "TYPE", value_parser = super::types())]
    memory_type: Option<MemoryType>,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    overview: &'a Overview,
    #[serde(flatten)]
    situation: &'a Situation,
}

pub fn run(context: &Context, folder: &Folder, args: Args) -> Result<Exit> {
    let workspace = &context.workspace;
    let situation = Situation::of(workspace, workspace.projects());
    let mut overview = Overview::of(&workspace.files, folder);
    if !args.words.is_empty() || args.memory_type.is_some() {
        let names = listing::matching(folder, &args.words.join(" "));
        overview.memories.retain(|row| {
            names.binary_search(&row.name).is_ok()
                && args.memory_type.is_none_or(|wanted| row.memory_type == Some(wanted))
        });
        overview.lines.clear();
    }
    if context.json {
        return output::json(&Json { overview: &overview, situation: &situation });
    }
    print_summary(context, &overview, &situation);
    print_rows(context, &overview);
    print_elsewhere(context, &overview, &situation);
    Ok(Exit::Done)
}

/// Such as `project:reviewer`.
pub fn agent_label(place: &Place) -> Option<String> {
    let scope = match place.scope {
        Scope::User => "user",
        Scope::Local => "local",
        _ => "project",
    };
    place.agent.as_ref().map(|agent| format!("{scope}:{agent}"))
}

pub fn stranded_line(context: &Context, found: &Stranded) -> String {
    let place = found.project.as_ref().unwrap_or(&found.folder);
    let count = context.say(&message!("memory-count", count = found.count));
    format!(
        "  {}  {DIM}{count} · {}{DIM:#}",
        context.path(place),
        context.say(&Message::of("memory-stranded", &found.cause))
    )
}

fn print_summary(context: &Context, overview: &Overview, situation: &Situation) {
    let count = context.say(&message!("memory-count", count = overview.memories.len()));
    output::line(format_args!("{BOLD}{count}{BOLD:#}  {}", context.path(&overview.folder)));
    if let Some(fill) = &overview.fill {
        let lines = context.say(&message!(
            "memory-fill-lines",
            count = fill.lines,
            limit = fill.line_limit
        ));
        let units = context.say(&message!(
            "memory-fill-units",
            count = fill.units,
            limit = fill.unit_limit
        ));
        output::line(format_args!(
            "{DIM}{}: {lines} · {units}{DIM:#}",
            paths::name(&overview.index)
        ));
    }
    let off = situation.off.iter().map(|reason| Message::of("reason", reason));
    let shared = situation.shared.iter().map(|shared| {
        let others: Vec<String> = shared.projects.iter().map(|root| context.path(root)).collect();
        message!(
            if shared.by_name { "memory-shared-by-name" } else { "memory-shared-by-setting" },
            projects = others.join(", ")
        )
    });
    for warning in
        off.chain(shared).chain(overview.problems.iter().map(|problem| problem.message.clone()))
    {
        output::line(format_args!("{YELLOW}{}{YELLOW:#}", context.say(&warning)));
    }
}

fn print_rows(context: &Context, overview: &Overview) {
    let width =
        overview.memories.iter().map(|row| row.name.width()).max().unwrap_or(0).min(NAME_WIDTH);
    let now = listing::milliseconds(SystemTime::now());
    let row_text = |row: &Row| {
        let age = row.modified.map(|time| {
            context.say(&message!("memory-age-days", count = now.saturating_sub(time) / DAY))
        });
        let memory_type =
            if row.is_sub_index { "index" } else { row.memory_type.map_or("-", MemoryType::name) };
        let via = row
            .via
            .as_ref()
            .map(|via| format!("  ({})", context.say(&message!("memory-via", name = via))));
        let [name, description] =
            [&row.name, &row.description].map(|text| output::clean(text).replace('\n', " "));
        let (name, age) = (output::pad(&name, width), output::pad(&age.unwrap_or_default(), 6));
        format!(
            "  {name}  {DIM}{memory_type:9}  {age}{DIM:#} {description}{DIM}{}{DIM:#}",
            via.unwrap_or_default()
        )
    };
    let line_text = |line: &Line| {
        format!("  {DIM}{}{DIM:#}  {}", place_of(&line.path, line.line), output::clean(&line.text))
    };
    let group = |reach: Reach| {
        let rows = overview
            .memories
            .iter()
            .filter(|row| row.reach == reach)
            .map(|row| (row.index_line, row_text(row)));
        let is_here = |line: &&Line| {
            line.dead.is_none()
                && !line.is_heading
                && reach == if line.past_cut { Reach::PastCut } else { Reach::Listed }
        };
        let mut texts: Vec<_> = rows
            .chain(
                overview
                    .lines
                    .iter()
                    .filter(is_here)
                    .map(|line| (Some(line.line), line_text(line))),
            )
            .collect();
        texts.sort_by_key(|(line, _)| *line);
        Vec::from_iter(texts.into_iter().map(|(_, text)| text))
    };
    let dead = overview.lines.iter().filter_map(|line| {
        Some(format!(
            "  {DIM}{}{DIM:#}  {}",
            place_of(&line.path, line.line),
            output::clean(line.dead.as_ref()?)
        ))
    });
    let faults = [
        (RED, "memory-group-past-cut", group(Reach::PastCut)),
        (YELLOW, "memory-group-unlisted", group(Reach::Unlisted)),
        (YELLOW, "memory-group-dead", dead.collect()),
    ];
    let listed = group(Reach::Listed);
    if !listed.is_empty() {
        output::line(format_args!("\n{}", listed.join("\n")));
    }
    for (style, title, texts) in faults.iter().filter(|(.., texts)| !texts.is_empty()) {
        output::line(format_args!(
            "\n{style}{}{style:#}\n{}",
            context.say(&message!(*title, count = texts.len())),
            texts.join("\n")
        ));
    }
    if faults.iter().any(|(.., texts)| !texts.is_empty()) {
        output::line(format_args!("\n{DIM}{}{DIM:#}", context.say(&message!("memory-cli-repair"))));
    }
}

fn print_elsewhere(context: &Context, overview: &Overview, situation: &Situation) {
    let agents: Vec<String> = situation
        .places
        .iter()
        .filter(|place| place.path != overview.folder)
        .filter_map(agent_label)
        .collect();
    if !agents.is_empty() {
        output::line(format_args!(
            "\n{}",
            context.say(&message!("memory-cli-agents", names = agents.join(", ")))
        ));
    }
    if !situation.stranded.is_empty() {
        output::line(format_args!(
            "\n{BOLD}{}{BOLD:#}",
            context.say(&message!("memory-cli-stranded"))
        ));
        situation.stranded.iter().for_each(|found| output::line(stranded_line(context, found)));
    }
}

fn place_of(page: &Path, line: usize) -> String {
    format!("{}:{line}", output::clean(paths::name(page)))
}
