//! `rulescope search`: one `path:line:` for each line that holds the text.

use rulescope_core::search::{Hit, Library, Query};
use rulescope_core::{Result, message};

use crate::output::{self, BOLD, CYAN, DIM};
use crate::{Context, Exit};

#[derive(clap::Args)]
pub struct Args {
    /// The text to find: literal, ignoring case. Put `--` before text that starts with a dash
    #[arg(required = true)]
    text: Vec<String>,
}

pub fn run(context: &Context, args: Args) -> Result<Exit> {
    let text = args.text.join(" ");
    let query = Query::new(&text)?;
    // Freeing thousands of texts one by one would only delay the exit.
    let library = Box::leak(Box::new(Library::discover(&context.workspace)));
    let results = library.find(&query);
    if context.json {
        output::json(&results)?;
    } else if results.matches.is_empty() {
        output::notice(context.say(&message!("search-nothing-saved", text = text)));
    } else {
        print(context, &results.matches);
    }
    Ok(if results.total == 0 { Exit::Findings } else { Exit::Done })
}

fn print(context: &Context, hits: &[Hit]) {
    let not_loaded = format!("  {DIM}({}){DIM:#}", context.say(&message!("board-not-loaded")));
    for file in hits.chunk_by(|one, other| std::ptr::eq(one.path, other.path)) {
        let path = context.path(file[0].path);
        for hit in file {
            let [before, found, after] = hit.parts().map(output::clean);
            let note = if hit.loads { "" } else { &not_loaded };
            output::line(format_args!(
                "{CYAN}{path}{CYAN:#}:{}: {before}{BOLD}{found}{BOLD:#}{after}{note}",
                hit.line
            ));
        }
    }
}
