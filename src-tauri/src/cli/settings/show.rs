//! Prints each effective setting with the layers that have a say in it.

use std::path::PathBuf;

use rulescope_core::configure::{self, ExcludeView, ManagedOnly, Setting, SettingsView, Standing};
use rulescope_core::settings::Origin;
use rulescope_core::{Message, Result, Workspace, message};

use crate::output::{self, BOLD, CYAN, DIM, GREEN, YELLOW};
use crate::{Context, Exit, entries};

const LAYER_COLUMN: usize = 11;

pub fn run(context: &Context, workspace: &Workspace) -> Result<Exit> {
    let view = configure::view(workspace);
    if context.json {
        return output::json(&view);
    }
    entries::heading(context, workspace);
    print_mode(context, &view);

    heading(context, "settings-excludes");
    view.excludes.iter().for_each(|exclude| print_exclude(context, exclude));
    if view.excludes.is_empty() {
        output::line(format_args!("  {}", context.say(&message!("settings-no-excludes"))));
    }

    heading(context, "settings-memory");
    print_setting(context, &view.memory_enabled);
    print_setting(context, &view.memory_directory);

    heading(context, "settings-variables");
    let set = Vec::from_iter(view.variables.iter().filter(|variable| !variable.claims.is_empty()));
    set.iter().for_each(|variable| print_setting(context, variable));
    if set.is_empty() {
        output::line(format_args!("  {}", context.say(&message!("settings-no-variables"))));
    }

    heading(context, "settings-layers");
    for layer in &view.layers {
        let state = context.say(&Message::of("layer-state", &layer.state));
        output::line(format_args!("  {}  {DIM}{state}{DIM:#}", place(context, &layer.origin)));
        layer.problem.iter().for_each(|problem| warn(context, problem));
    }
    Ok(Exit::Done)
}

fn print_mode(context: &Context, view: &SettingsView) {
    heading(context, "settings-mode");
    print_setting(context, &view.mode);
    if let Some(reason) = &view.mode_off {
        warn(context, &message!("settings-mode-off"));
        warn(context, &reason.message());
    }
    if !view.plugin.claims.is_empty() {
        print_setting(context, &view.plugin);
    }
    if let Some(ManagedOnly { origin, blocked, at_launch, on_demand }) = &view.managed_only {
        warn(context, &with_origin("settings-managed-only", origin));
        for (title, files) in [
            ("settings-blocked", blocked),
            ("settings-still-launch", at_launch),
            ("settings-still-on-demand", on_demand),
        ] {
            let none =
                files.is_empty().then(|| format!(" {}", context.say(&message!("settings-none"))));
            output::line(format_args!(
                "    {}:{}",
                context.say(&message!(title)),
                none.unwrap_or_default()
            ));
            print_paths(context, files);
        }
    }
}

fn print_setting(context: &Context, setting: &Setting) {
    match &setting.value {
        Some(value) => {
            let from = context.say(&with_origin("settings-from", &setting.origin));
            output::line(format_args!(
                "  {} = {BOLD}{}{BOLD:#}  {DIM}{from}{DIM:#}",
                setting.key,
                output::clean(value)
            ));
        }
        None if setting.claims.is_empty() => {}
        None => output::line(format_args!("  {}", setting.key)),
    }
    for claim in &setting.claims {
        let under = claim.under.as_ref().map(|under| format!("{under}: ")).unwrap_or_default();
        let (place, standing) = (place(context, &claim.origin), standing(context, &claim.standing));
        output::line(format_args!(
            "    {place}  {under}{}  {standing}",
            output::clean(&claim.value)
        ));
    }
}

fn print_exclude(context: &Context, exclude: &ExcludeView) {
    let matches = context.say(&message!("settings-matches", count = exclude.matches.len()));
    output::line(format_args!("  {BOLD}{}{BOLD:#}", output::clean(&exclude.pattern)));
    output::line(format_args!(
        "    {}  {}",
        place(context, &exclude.origin),
        standing(context, &exclude.standing)
    ));
    exclude.caution.iter().for_each(|caution| warn(context, caution));
    output::line(format_args!("    {matches}"));
    print_paths(context, &exclude.matches);
}

fn print_paths(context: &Context, paths: &[PathBuf]) {
    paths.iter().for_each(|path| output::line(format_args!("      {}", context.path(path))));
}

fn place(context: &Context, origin: &Origin) -> String {
    let layer = output::pad(&context.say(&Message::of("layer", &origin.layer)), LAYER_COLUMN);
    format!(
        "{CYAN}{layer}{CYAN:#} {}",
        origin.file.as_ref().map(|file| context.path(file)).unwrap_or_default()
    )
}

fn standing(context: &Context, standing: &Standing) -> String {
    let style = if *standing == Standing::InForce { GREEN } else { YELLOW };
    format!("{style}{}{style:#}", context.say(&Message::of("standing", standing)))
}

fn with_origin(id: &str, origin: &Origin) -> Message {
    Message { id: id.to_owned(), ..Message::of(id, origin) }
}

fn heading(context: &Context, id: &str) {
    output::line(format_args!("\n{BOLD}{}{BOLD:#}", context.say(&message!(id))));
}

fn warn(context: &Context, words: &Message) {
    output::line(format_args!("    {YELLOW}! {}{YELLOW:#}", context.say(words)));
}
