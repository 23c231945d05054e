use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

use crate::sandbox::{REPO, Sandbox};
use crate::settings::memory::folder_name;

/// Each line as "number before[match]after".
fn marked(text: &str, query: &str) -> Vec<String> {
    let mark = |Line { number, text, range }| {
        let hit = Hit {
            path: REPO.as_ref(),
            line: number,
            text,
            range,
            scope: Scope::User,
            project: None,
            loads: true,
        };
        let [before, found, after] = hit.parts();
        format!("{number} {before}[{found}]{after}")
    };
    Query::new(query).unwrap().lines_in(text).map(mark).collect()
}

fn files_with(sandbox: &Sandbox, query: &str) -> Vec<String> {
    let library = Library::discover(&sandbox.workspace());
    let describe = |hit: &Hit| {
        let project = hit.project.map_or("-", paths::name);
        format!(
            "{project} {}{}",
            paths::name(hit.path),
            if hit.loads { "" } else { " (not loaded)" }
        )
    };
    library.find(&Query::new(query).unwrap()).iter().map(describe).collect()
}

fn know(sandbox: &Sandbox, projects: &[&str]) {
    let known: serde_json::Map<_, _> = projects
        .iter()
        .map(|path| (paths::slashed(&sandbox.path(path)), serde_json::json!({})))
        .collect();
    sandbox.write("~/.claude.json", serde_json::json!({ "projects": known }).to_string());
}

fn memory(sandbox: &Sandbox, project: &str, name: &str) -> String {
    format!("~/.claude/projects/{}/memory/{name}", folder_name(&sandbox.path(project)))
}

#[test]
fn finds_literal_text_in_any_case() {
    assert_eq!(marked("a.c\nabc\n  A.C and a.c", "a.c"), ["1 [a.c]", "3 [A.C] and a.c"]);
    assert_eq!(marked("Les ÉTÉS (x*)", "étés (x*"), ["1 Les [ÉTÉS (x*])"]);
    assert_eq!(marked("\u{feff}# 规范\r\n\r\n- 先跑测试。\r\n", "测试"), ["3 - 先跑[测试]。"]);
}

#[test]
fn finds_a_sentence_that_is_wrapped() {
    assert_eq!(
        marked("Always run\r\n  the tests.\nrun the", "run the"),
        ["1 Always [run]", "3 [run the]"]
    );
}

#[test]
fn cuts_a_long_line_down_around_the_match() {
    let side = "文".repeat(100_000);
    assert_eq!(
        marked(&format!("{side}needle{side}"), "needle"),
        [format!("1 {0}[needle]{0}", "文".repeat(80))]
    );
}

#[test]
fn refuses_no_text_and_too_much() {
    let refusal = |text: &str| Query::new(text).err().map(|error| error.message.id.clone());
    assert_eq!(refusal(" ").as_deref(), Some("search-empty"));
    assert_eq!(refusal(&"k".repeat(QUERY_LIMIT + 1)).as_deref(), Some("search-too-long"));
    assert_eq!(refusal(&"k".repeat(QUERY_LIMIT)), None);
}

#[test]
fn looks_in_every_rule_and_memory_once_and_nowhere_else() {
    let sandbox = Sandbox::with(&[
        ("~/.claude/CLAUDE.md", "invoice"),
        ("~/shop/CLAUDE.md", "invoice @docs/design.md @./.env"),
        ("~/shop/.env", "invoice"),
        ("~/shop/docs/design.md", "invoice"),
        ("~/shop/README.md", "invoice"),
        ("~/shop/AGENTS.md", "an invoice"),
        ("~/shop/api/CLAUDE.md", "invoice"),
        ("~/shop/.claude/agent-memory/tester/notes.md", "invoice"),
        ("CLAUDE.local.md", "invoice"),
    ]);
    sandbox
        .write(&memory(&sandbox, "~/shop", "topic.md"), "invoice")
        .write(&memory(&sandbox, "~/gone", "stranded.md"), "invoice");
    know(&sandbox, &["~/shop", "~/gone"]);
    let current = format!("{} CLAUDE.local.md", paths::name(REPO.as_ref()));
    let expected = [
        &current,
        "- CLAUDE.md",
        "gone stranded.md (not loaded)",
        "shop CLAUDE.md",
        "shop design.md",
        "shop CLAUDE.md",
        "shop AGENTS.md (not loaded)",
        "shop topic.md",
        "shop notes.md",
    ];
    assert_eq!(files_with(&sandbox, "INVOICE"), expected);
}

#[test]
fn a_digest_has_each_memory_once_and_says_when_there_is_more() {
    let sandbox = Sandbox::default();
    sandbox
        .write(&memory(&sandbox, REPO, "MEMORY.md"), "- [pnpm](pnpm.md)\n- A bare fact on pnpm.\n");
    sandbox
        .write(&memory(&sandbox, REPO, "pnpm.md"), "---\nname: pnpm\n---\nUse pnpm.\nOnly pnpm.\n");
    let library = Library::discover(&sandbox.workspace());
    let digest = |limit| library.digest(&Query::new("pnpm").unwrap(), limit);
    assert_eq!(
        Vec::from_iter(digest(9).matches.iter().map(|hit| hit.text)),
        ["- A bare fact on pnpm.", "Use pnpm."]
    );
    assert_eq!((digest(1).matches.len(), digest(1).has_more, digest(2).has_more), (1, true, false));
}

#[test]
#[cfg_attr(windows, ignore = "needs git, which Wine lacks")]
fn a_worktree_adds_only_what_differs() {
    let sandbox = Sandbox::with(&[("~/shop/CLAUDE.md", "invoice")]);
    sandbox
        .commit_all("~/shop")
        .git("~/shop", &["worktree", "add", "-q", "../fix"])
        .write("~/fix/CLAUDE.local.md", "invoice");
    know(&sandbox, &["~/shop", "~/fix"]);
    assert_eq!(files_with(&sandbox, "invoice"), ["shop CLAUDE.md", "shop CLAUDE.local.md"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn finds_the_lines_that_a_plain_search_does(text in "[aAbé文. \r\n]{0,60}", query in "[aBÉ文.]{1,2}") {
        let holds = |line: &str| line.to_lowercase().contains(&query.to_lowercase());
        let expected: Vec<usize> = text.split('\n').zip(1..).filter(|(line, _)| holds(line)).map(|(_, number)| number).collect();
        let query = Query::new(&query).unwrap();
        prop_assert_eq!(Vec::from_iter(query.lines_in(&text).map(|line| line.number)), expected);
    }
}
