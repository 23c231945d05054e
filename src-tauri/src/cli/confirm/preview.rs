//! A plan's preview as text.

use rulescope_core::change::{Action, FileDiff, Level, LineKind, Note, Preview, Shift};
use rulescope_core::{Message, message};
use unicode_width::UnicodeWidthStr;

use crate::Context;
use crate::output::{self, BOLD, DIM, GREEN, RED, YELLOW};

pub fn print(context: &Context, preview: &Preview) {
    let route = preview.offers.route.as_ref().map_or(String::new(), |(from, to)| {
        let name = |scope| context.say(&Message::of("scope", scope));
        format!("  {} → {}", Vec::from_iter(from.iter().map(name)).join(", "), name(to))
    });
    output::line(format_args!(
        "{BOLD}{}{BOLD:#}{route}",
        title(context, &preview.title, preview.action)
    ));

    let (facts, remarks): (Vec<_>, Vec<_>) =
        preview.notes.iter().partition(|note| note.level == Level::Info && note.label.is_some());
    let outside = preview
        .needs_approval
        .iter()
        .map(|path| context.say(&message!("preview-outside", path = path)));
    let warnings =
        remarks.iter().filter(|note| note.level != Level::Info).map(|note| remark(context, note));
    for warning in preview
        .side_effects
        .iter()
        .map(|shift| side_effect(context, shift))
        .chain(outside)
        .chain(warnings)
    {
        output::line(format_args!("{YELLOW}! {warning}{YELLOW:#}"));
    }
    print_facts(context, &facts);
    for note in remarks.iter().filter(|note| note.level == Level::Info) {
        output::line(format_args!("  {}", remark(context, note)));
    }
    for diff in &preview.files {
        print_diff(context, diff);
    }
    if let Some(patch) = &preview.patch {
        output::line(format_args!(
            "\n{}\n\n{}",
            context.say(&message!("preview-patch")),
            output::clean(patch)
        ));
    }
}

pub fn title(context: &Context, title: &Message, action: Action) -> String {
    context.say(&Message::of("history-title", &action).with("title", &context.catalogue.say(title)))
}

pub fn print_diff(context: &Context, diff: &FileDiff) {
    let real = output::clean(&diff.real_path.to_string_lossy());
    let name = if diff.path == diff.real_path {
        real
    } else {
        format!("{} → {real}", context.path(&diff.path))
    };
    output::line(format_args!(
        "\n{BOLD}{name}{BOLD:#}  {DIM}{}{DIM:#}",
        context.say(&Message::of("diff-status", &diff.status))
    ));
    print_hunks(context, diff);
}

/// A diff without its heading.
pub fn print_hunks(context: &Context, diff: &FileDiff) {
    for remark in &diff.remarks {
        output::line(format_args!("{DIM}{}{DIM:#}", context.say(remark)));
    }
    for (index, hunk) in diff.hunks.iter().enumerate() {
        if index > 0 {
            output::line(format_args!("{DIM}    ⋮{DIM:#}"));
        }
        for line in hunk {
            let (sign, style) = match line.kind {
                LineKind::Kept => (' ', anstyle::Style::new()),
                LineKind::Added => ('+', GREEN),
                LineKind::Removed => ('-', RED),
            };
            output::line(format_args!(
                "{DIM}{:>5}{DIM:#} {style}{sign} {}{style:#}",
                line.line,
                output::clean(&line.text)
            ));
        }
    }
}

fn print_facts(context: &Context, facts: &[&Note]) {
    let rows = Vec::from_iter(
        facts.iter().filter_map(|note| Some((context.say(note.label.as_ref()?), &note.message))),
    );
    let width = rows.iter().map(|(label, _)| label.width()).max().unwrap_or_default();
    for (index, (label, message)) in rows.iter().enumerate() {
        let label = if index > 0 && rows[index - 1].0 == *label { "" } else { label };
        output::line(format_args!(
            "  {DIM}{}{DIM:#}  {}",
            output::pad(label, width),
            context.say(message)
        ));
    }
}

fn remark(context: &Context, note: &Note) -> String {
    match &note.label {
        Some(label) => labelled(context, label, &note.message),
        None => context.say(&note.message),
    }
}

fn side_effect(context: &Context, shift: &Shift) -> String {
    let what = Message::of("preview-shift", &shift.after).with("path", &shift.path);
    labelled(
        context,
        &what,
        &shift
            .reason
            .as_ref()
            .map_or(message!("preview-shift-unreached"), |reason| reason.message()),
    )
}

fn labelled(context: &Context, label: &Message, text: &Message) -> String {
    context.say(&message!(
        "preview-labelled",
        label = context.catalogue.say(label),
        text = context.catalogue.say(text)
    ))
}
