//! Transcripts are read once, in pieces, whatever state they are in.

use std::sync::atomic::{AtomicU64, Ordering};

use rulescope_core::sandbox::Sandbox;
use rulescope_core::transcripts::History;

use super::transcripts::{FOLDER, NEW, history};

fn write(sandbox: &Sandbox, bytes: impl AsRef<[u8]>) {
    sandbox.write(&format!("{FOLDER}/one.jsonl"), bytes);
}

/// The bytes that a look reads, and how often it then finds `src/CLAUDE.md` loaded.
fn look(sandbox: &Sandbox) -> (usize, usize) {
    let read = AtomicU64::new(0);
    let history = History::read(&sandbox.workspace(), &|progress| {
        read.store(progress.done, Ordering::Relaxed)
    });
    let loaded =
        history.usage().files.get(&sandbox.path("src/CLAUDE.md")).map_or(0, |used| used.loaded);
    (read.into_inner() as usize, loaded)
}

fn nested_line() -> &'static str {
    NEW.split_inclusive('\n').find(|line| line.contains("nested_memory")).unwrap()
}

#[test]
fn only_what_was_added_is_read_and_a_half_written_line_waits() {
    let (sandbox, line) = (Sandbox::default(), nested_line());
    write(&sandbox, NEW);
    assert_eq!(look(&sandbox), (NEW.len(), 1));
    assert_eq!(look(&sandbox), (0, 1));
    write(&sandbox, format!("{NEW}{}", &line[..line.len() / 2]));
    assert_eq!(look(&sandbox), (0, 1));
    write(&sandbox, format!("{NEW}{line}"));
    assert_eq!(look(&sandbox), (line.len(), 2));
}

#[test]
fn a_rewritten_transcript_is_read_afresh() {
    let sandbox = Sandbox::default();
    write(&sandbox, NEW.repeat(2));
    assert_eq!(look(&sandbox).1, 2);
    write(&sandbox, NEW);
    assert_eq!(look(&sandbox).1, 1);
    write(&sandbox, format!("\n{}", NEW.replace("src/CLAUDE.md", "lib/CLAUDE.md").repeat(3)));
    assert_eq!(look(&sandbox).1, 0);
}

#[test]
fn lines_that_are_not_understood_are_skipped() {
    let sandbox = Sandbox::default();
    let quoted = serde_json::json!({"type": "user", "message": {"content": nested_line()}});
    let odd = [
        r#"{"type":"from-the-future","attachment":{"type":"instructions","files":7}}"#,
        r#"{"attachment":{"type":"nested_memory","path":["/w/repo/src/CLAUDE.md"]}}"#,
        r#"{"attachment":{"type":"nested_memory","path":"/w/repo/src/CLAUDE.md""#,
        &format!(r#"{{"attachment":{}"instructions""#, "[".repeat(100_000)),
        &quoted.to_string(),
        "",
    ];
    let odd = odd.join("\n");
    write(
        &sandbox,
        [
            b"\xff\xfe\0\"instructions\"\n",
            odd.as_bytes(),
            NEW.replace('\n', "\r\n").as_bytes(),
            odd.as_bytes(),
        ]
        .concat(),
    );
    assert_eq!(look(&sandbox).1, 1);
    assert_eq!(history(&sandbox).compare(None).unwrap().unwrap().launch.len(), 6);
}

#[test]
fn a_file_longer_than_the_buffer_is_read_back_whole() {
    let sandbox = Sandbox::default();
    write(&sandbox, format!("\u{feff}{}", NEW.replace("- Two spaces.", &"abcd".repeat(200_000))));
    assert_eq!(history(&sandbox).compare(None).unwrap().unwrap().launch[3].tokens, 200_000);
}

#[test]
fn no_text_is_saved_and_damaged_summaries_do_no_harm() {
    let sandbox = Sandbox::default();
    write(&sandbox, NEW.replace(r#""hi""#, r#""my secret plan""#));
    look(&sandbox);
    let saved = sandbox.files().list(&sandbox.path("/data/transcripts-1")).remove(0).path;
    let text = sandbox.files().text(&saved).unwrap();
    assert!(
        text.contains("src/CLAUDE.md") && !text.contains("secret") && !text.contains("pnpm"),
        "{text}"
    );
    sandbox.write(saved.to_str().unwrap(), "{");
    assert_eq!(look(&sandbox).1, 1);
}
