//! `rulescope search`: one `path:line:` for each line that holds the text.

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use rayon::prelude::*;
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

#[derive(serde::Serialize)]
struct Found<'a> {
    total: usize,
    matches: &'a [Hit<'a>],
}

pub fn run(context: &Context, args: Args) -> Result<Exit> {
    let text = args.text.join(" ");
    let query = Query::new(&text)?;
    // Freeing thousands of texts one by one would only delay the exit.
    let library = Box::leak(Box::new(Library::discover(&context.workspace)));
    let matches = library.find(&query);
    if context.json {
        output::json(&Found { total: matches.len(), matches: &matches })?;
    } else if matches.is_empty() {
        output::notice(context.say(&message!("search-nothing-saved", text = text)));
    } else {
        print(context, &matches);
    }
    Ok(if matches.is_empty() { Exit::Findings } else { Exit::Done })
}

fn print(context: &Context, hits: &[Hit]) {
    // Styles that a pipe would only have to lose again are not written at all.
    let is_plain = AutoStream::choice(&std::io::stdout()) == ColorChoice::Never;
    let [cyan, bold, dim] = if is_plain { [Style::new(); 3] } else { [CYAN, BOLD, DIM] };
    let not_loaded = format!("  {dim}({}){dim:#}", context.say(&message!("board-not-loaded")));
    let (open, close) = (format!("{bold}"), format!("{bold:#}"));
    let files = hits.par_chunk_by(|one, next| std::ptr::eq(one.path, next.path)).map(|file| {
        let path = format!("{cyan}{}{cyan:#}", context.path(file[0].path));
        let lines = file.iter().map(|hit| {
            let [before, found, after] = hit.parts().map(output::clean);
            let note = if hit.loads { "" } else { &not_loaded };
            format!("{path}:{}: {before}{open}{found}{close}{after}{note}", hit.line)
        });
        Vec::from_iter(lines).join("\n")
    });
    Vec::from_par_iter(files).into_iter().for_each(output::line);
}
