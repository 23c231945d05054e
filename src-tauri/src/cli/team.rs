//! `rulescope team`: which releases and set-ups get which of this repository's files.

use rulescope_core::what_if::{self, TeamColumn, TeamTable};
use rulescope_core::{Message, Result, Verdict, message};
use unicode_width::UnicodeWidthStr;

use crate::output::{self, BOLD, DIM, YELLOW};
use crate::{Context, Exit};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(context: &Context, _: Args) -> Result<Exit> {
    let table = what_if::team(&context.workspace);
    if context.json {
        return output::json(&table);
    }
    if table.rows.is_empty() {
        output::line(context.say(&message!("team-empty")));
        return Ok(Exit::Done);
    }
    output::line(format_args!("{DIM}{}{DIM:#}\n", context.say(&message!("team-text"))));
    print_grid(context, &table);
    let count = table.rows.iter().filter(|row| row.differs).count();
    let verdict =
        if count == 0 { message!("team-same") } else { message!("team-differs", count = count) };
    output::line(format_args!("\n{BOLD}{}{BOLD:#}", context.say(&verdict)));
    for row in table
        .rows
        .iter()
        .filter(|row| row.cells.iter().any(|cell| cell.verdict == Verdict::NotLoaded))
    {
        output::line(format_args!("  {}", context.path(&row.path)));
        // Where nobody gets a file, the reason on the newest release is the one to mend.
        let cells = if row.differs { &row.cells[..] } else { &row.cells[row.cells.len() - 1..] };
        let missed = cells.iter().filter(|cell| cell.verdict == Verdict::NotLoaded);
        let mut reasons = Vec::from_iter(missed.map(|cell| &cell.why));
        reasons.dedup();
        for reason in reasons {
            output::line(format_args!("    {YELLOW}{}{YELLOW:#}", context.say(reason)));
        }
    }
    Ok(Exit::Done)
}

fn print_grid(context: &Context, table: &TeamTable) {
    let across = |first: String, cell: &dyn Fn(&TeamColumn) -> String| {
        Vec::from_iter([first].into_iter().chain(table.columns.iter().map(cell)))
    };
    let mut grid = vec![
        across(String::new(), &releases),
        across(context.say(&message!("team-file")), &|column| {
            context.say(&Message::of("teammate", &column.teammate))
        }),
    ];
    let headings = grid.len();
    grid.extend(table.rows.iter().map(|row| {
        let note =
            row.untracked.then(|| format!(" ({})", context.say(&message!("team-untracked"))));
        let cells =
            row.cells.iter().map(|cell| context.say(&Message::of("team-cell", &cell.verdict)));
        Vec::from_iter(
            [context.path(&row.path) + &note.unwrap_or_default()].into_iter().chain(cells),
        )
    }));
    grid.push(across(context.say(&message!("team-tokens")), &|column| {
        format!("~{}", column.launch_tokens)
    }));

    let widths = Vec::from_iter(
        (0..=table.columns.len())
            .map(|column| grid.iter().map(|row| row[column].width()).max().unwrap_or(0)),
    );
    for (number, row) in grid.iter().enumerate() {
        let text =
            Vec::from_iter(row.iter().zip(&widths).map(|(cell, &width)| output::pad(cell, width)))
                .join("  ");
        let style = if number < headings { BOLD } else { anstyle::Style::new() };
        output::line(format_args!("{style}{}{style:#}", text.trim_end()));
    }
}

fn releases(column: &TeamColumn) -> String {
    match (&column.from, &column.to) {
        (Some(from), Some(to)) => format!("{from}–{}", to.patch),
        (Some(from), None) => format!("≥ {from}"),
        (None, Some(to)) => format!("≤ {to}"),
        (None, None) => String::new(),
    }
}
