use super::*;
use crate::sandbox::{REPO, Sandbox};
use crate::settings::memory::folder_name;

/// Each file as "scope name verdict".
fn listed(sandbox: &Sandbox) -> Vec<String> {
    let describe = |scope: Scope, file: &File| {
        format!("{scope:?} {} {:?}", paths::relative(REPO.as_ref(), &file.path), file.verdict)
    };
    let columns = columns(&sandbox.workspace(), &[]);
    columns
        .iter()
        .flat_map(|column| column.files.iter().map(|file| describe(column.scope, file)))
        .collect()
}

fn drawn(text: &str) -> Vec<String> {
    let draw = |row: &Row| format!("{:?} {}-{} {}", row.kind, row.line, row.last, row.text);
    Outline::of(text).rows.iter().map(draw).collect()
}

#[test]
fn a_column_holds_every_file_of_its_scope() {
    let sandbox = Sandbox::with(&[
        ("CLAUDE.md", "@docs/a.md @docs/gone.md\n"),
        ("docs/a.md", "Imported.\n"),
        ("AGENTS.md", "- Shadowed.\n"),
        ("api/CLAUDE.md", "- Nested.\n"),
        (".claude/rules/personal.local.md", "- Mine.\n"),
    ]);
    let expected = [
        "Project CLAUDE.md Launch",
        "Project docs/a.md Launch",
        "Project api/CLAUDE.md OnDemand",
        "Project AGENTS.md NotLoaded",
        "Local .claude/rules/personal.local.md Launch",
    ];
    assert_eq!(listed(&sandbox), expected);
}

#[cfg(unix)]
#[test]
fn two_names_for_one_file_are_one_file() {
    let sandbox = Sandbox::with(&[("AGENTS.md", "- Once.\n")]);
    assert_eq!(listed(sandbox.link("CLAUDE.md", "AGENTS.md")), ["Project CLAUDE.md Launch"]);
}

#[test]
fn rows_say_what_moves_with_them_however_the_file_is_saved() {
    let text = "# 风格\n\nNever:\n- Push.\n  - Ever.\n- Log.\n\n| A | B |\n|---|---|\n| 1 | 2 |";
    let expected = [
        "Heading 1-10 风格",
        "LeadIn 3-6 Never:",
        "Rule 4-5 Push.\n  - Ever.",
        "Rule 6-6 Log.",
        "TableHeader 8-10 | A | B |\n|---|---|",
        "TableRow 10-10 | 1 | 2 |",
    ];
    assert_eq!(drawn(text), expected);
    assert_eq!(drawn(&format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"))), expected);
}

#[test]
fn a_file_past_the_row_limit_says_where_it_is_cut() {
    let outline = Outline::of(&"- a\n".repeat(ROW_LIMIT + 2));
    assert_eq!((outline.rows.len(), outline.cut_at), (ROW_LIMIT, Some(ROW_LIMIT + 1)));
}

#[test]
fn a_known_file_is_not_sent_again() {
    let workspace = &Sandbox::with(&[("CLAUDE.md", "- One.\n")]);
    let outline = |known: &str| {
        columns(&workspace.workspace(), &[rules::file_hash(known)])[2].files[0].outline.clone()
    };
    assert!(outline("- One.\n").is_none());
    assert_eq!(outline("- Older.\n").unwrap().rows[0].text, "One.");
}

#[test]
fn an_import_that_is_not_markdown_shows_none_of_its_text() {
    let sandbox = Sandbox::with(&[("CLAUDE.md", "@./.env\n"), (".env", "TOKEN=secret\n")]);
    let columns = columns(&sandbox.workspace(), &[]);
    assert_eq!(columns[2].files[1].locked, Some(message!("board-locked-not-markdown")));
    assert!(!serde_json::to_string(&columns).unwrap().contains("secret"));
}

#[cfg(unix)]
#[test]
fn a_repository_cannot_show_a_private_file_through_a_link() {
    let sandbox = Sandbox::with(&[("~/.ssh/id_ed25519", "secret\n")]);
    let columns = columns(&sandbox.link("CLAUDE.md", "~/.ssh/id_ed25519").workspace(), &[]);
    assert_eq!(columns[2].files.len(), 1);
    assert!(!serde_json::to_string(&columns).unwrap().contains("secret"));
}

#[test]
fn the_memory_column_has_topics_in_index_order_and_bare_facts() {
    let (sandbox, folder) =
        (Sandbox::default(), format!("~/.claude/projects/{}/memory", folder_name(REPO.as_ref())));
    sandbox.write(&format!("{folder}/MEMORY.md"), "- [Z](z.md) — last by name\n- A bare fact.\n");
    sandbox
        .write(&format!("{folder}/z.md"), "Listed.\n")
        .write(&format!("{folder}/a.md"), "Unlisted.\n");
    let Memories { topics, facts, .. } = memories(&sandbox.workspace());
    assert_eq!(
        Vec::from_iter(topics.iter().map(|topic| &topic.summary)),
        ["last by name", "Unlisted."]
    );
    assert_eq!(
        Vec::from_iter(facts.iter().map(|fact| (fact.line, &*fact.text))),
        [(2, "A bare fact.")]
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs git, which Wine lacks")]
fn typed_patterns_and_folders_find_the_projects_files() {
    let sandbox = Sandbox::with(&[
        ("src/api/a.ts", ""),
        ("src/b.tsx", ""),
        ("out/c.ts", ""),
        (".gitignore", "out\n"),
    ]);
    let workspace = sandbox.commit_all(REPO).workspace();
    let files = project_files(&workspace);
    let found = |typed| matches(&workspace, &files, Scope::Project, typed);
    assert_eq!(found("*.{ts,tsx}").sample, ["src/b.tsx", "src/api/a.ts"]);
    assert_eq!((found("./src/**, api/*").count, found("./src/**").impossible.len()), (0, 1));
    assert!(!found("**").is_limit);
    assert_eq!(folders(&workspace, &files, ""), [sandbox.path("src"), sandbox.path("src/api")]);
    assert_eq!(folders(&workspace, &files, "API/"), [sandbox.path("src/api")]);
}
