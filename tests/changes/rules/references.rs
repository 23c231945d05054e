//! Imports and links reach the same files after a move.

use super::*;

const SHOP: &str = "~/code/shop";

/// Moves the first rule of `from`, in a project below the home folder, and returns `to`'s text.
#[track_caller]
fn moved(text: &str, from: &str, to: &str, options: MoveOptions) -> Result<String, String> {
    let [from, to] = [from, to]
        .map(|path| if path.starts_with('~') { path.to_owned() } else { format!("{SHOP}/{path}") });
    let sandbox = Sandbox::with(&[(&from, text), ("~/.claude/style.md", "x")]);
    for file in ["docs/a.md", "docs/my notes.md", "docs/文档.md", "README"] {
        sandbox.write(&format!("{SHOP}/{file}"), "x");
    }
    let intent =
        moving_with(&sandbox, &format!("{from}:1"), Destination::file(sandbox.path(&to)), options);
    change::perform(&sandbox.workspace_at(SHOP), intent)
        .map(|_| sandbox.read(&to))
        .map_err(|error| error.id().to_owned())
}

#[track_caller]
fn check(text: &str, from: &str, to: &str, expected: &str) {
    assert_eq!(moved(text, from, to, MoveOptions::default()).unwrap().trim_end(), expected);
}

#[test]
fn imports_are_rebased() {
    check(
        "- See @docs/a.md#part, @README.",
        PROJECT,
        USER,
        "- See @~/code/shop/docs/a.md#part, @~/code/shop/README.",
    );
    check("- @docs/my\\ notes.md", PROJECT, ".claude/CLAUDE.md", "- @../docs/my\\ notes.md");
    check("- @docs/文档.md", PROJECT, "docs/CLAUDE.md", "- @./文档.md");
    check("- @./docs/a.md", PROJECT, "CLAUDE.local.md", "- @./docs/a.md");
}

#[test]
fn words_and_code_that_import_nothing_stay() {
    let text = "Ask @ann about @types/node, a@docs/a.md and `@docs/a.md`.";
    check(text, PROJECT, USER, text);
}

#[test]
fn links_are_rebased() {
    check(
        "- [a](docs/a.md#x \"T\") ![b](<docs/my notes.md>)",
        PROJECT,
        "docs/CLAUDE.md",
        "- [a](a.md#x \"T\") ![b](my%20notes.md)",
    );
    check(
        "- [a](docs/) [w](https://e.com/a) [h](#top)",
        PROJECT,
        "web/CLAUDE.md",
        "- [a](../docs/) [w](https://e.com/a) [h](../CLAUDE.md#top)",
    );
    check("- [a](docs/a.md)", PROJECT, USER, "- [a](/home/u/code/shop/docs/a.md)");
}

#[test]
fn html_that_names_a_file_is_rebased() {
    let to = "docs/CLAUDE.md";
    check("- <a HREF='docs/a.md#x'>a</a>", PROJECT, to, "- <a HREF='a.md#x'>a</a>");
    check(
        "<p>Logo\n<img\nsrc=\"docs/my notes.md\"></p>",
        PROJECT,
        to,
        "<p>Logo\n<img\nsrc=\"my%20notes.md\"></p>",
    );
    let examples = "- Use <Link href=\"about\"> <a href=\"#top\"> `<img src=\"docs/a.md\">`";
    check(examples, PROJECT, to, examples);
}

#[test]
fn a_link_in_an_outer_heading_is_rebased() {
    let sandbox =
        Sandbox::with(&[(PROJECT, "## [A](docs/a.md)\n### B\n- a\n"), ("docs/a.md", "x")]);
    let to = Destination::file(sandbox.path("docs/CLAUDE.md"));
    apply(&sandbox, moving(&sandbox, "CLAUDE.md:3", to));
    assert_eq!(sandbox.read("docs/CLAUDE.md"), "## [A](a.md)\n\n### B\n\n- a\n");
}

#[test]
fn a_reference_link_brings_its_address() {
    check(
        "- [a][r], [r][] and [w]\n\n[r]: docs/a.md\n[w]: https://e.com\n",
        PROJECT,
        "docs/CLAUDE.md",
        "- [a](a.md), [r](a.md) and [w](https://e.com)",
    );
}

#[test]
fn a_shared_file_gets_no_home_path() {
    check(
        "- @~/code/shop/docs/a.md [a](/home/u/code/shop/docs/a.md)",
        USER,
        PROJECT,
        "- @docs/a.md [a](docs/a.md)",
    );
    check("- Run `/home/u/code/shop/x.sh /home/u/data`", USER, PROJECT, "- Run `./x.sh ~/data`");
    assert_eq!(
        moved("- @style.md", USER, PROJECT, MoveOptions::default()),
        Err("rules-error-home-path".into())
    );
    let allowed = MoveOptions { allow_home_paths: true, ..MoveOptions::default() };
    assert_eq!(moved("- @style.md", USER, PROJECT, allowed), Ok("- @~/.claude/style.md\n".into()));
}
