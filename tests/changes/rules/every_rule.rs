//! For each rule of real, generated and arbitrary files: a move loses nothing and changes no other
//! rule, and an undo restores both files byte for byte.

use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rulescope_core::change::ChangesIntent;
use rulescope_core::document::{Card, Document, wording};
use rulescope_core::rules::{Position, Side};

use super::*;

/// In the same folder as the source, so that no import or link has to change.
const OTHER: &str = "CLAUDE.local.md";

/// Everything that a rule's meaning depends on.
#[derive(Clone, Debug, PartialEq)]
struct Rule {
    headings: Vec<String>,
    lead_in: Option<String>,
    header: Option<String>,
    words: String,
}

fn rule(document: &Document, card: &Card) -> Rule {
    Rule {
        headings: document.headings(card).into_iter().map(wording::label_key).collect(),
        lead_in: document.lead_in(card).map(wording::label_key),
        header: document
            .header(card)
            .and_then(|header| header.lines().next())
            .map(|names| names.replace([' ', '|'], "").to_lowercase()),
        words: wording::one_line(document.body_of(card)),
    }
}

fn rules(text: &str) -> Vec<Rule> {
    let document = Document::parse(text);
    document.cards.iter().map(|card| rule(&document, card)).collect()
}

fn negations(rule: &Rule) -> Vec<&String> {
    rule.headings.iter().filter(|title| wording::qualifies(title)).collect()
}

/// Moves the card or section on `line`, checks the outcome, and undoes it.
fn check_move(
    sandbox: &Sandbox,
    source: &str,
    line: usize,
    other: &str,
    position: Option<Position>,
) {
    sandbox.write(PROJECT, source).write(OTHER, other);
    let document = Document::parse(source);
    let section = document
        .heading_at(line)
        .map(|index| document.cards_in(document.sections[index].span.bytes()));
    let chosen = section.or(document.card_at(line).map(|index| index..index + 1)).unwrap();
    let to = Destination::File { path: sandbox.path(OTHER), position: position.clone() };
    let context = format!("line {line} of {source:?} to {position:?} of {other:?}");
    let outcome =
        change::perform(&sandbox.workspace(), moving(sandbox, &format!("{PROJECT}:{line}"), to));
    outcome.unwrap_or_else(|error| panic!("{error}: {context}"));

    let mut staying = rules(source);
    let moved: Vec<Rule> = staying.drain(chosen).collect();
    assert_eq!(rules(&sandbox.read(PROJECT)), staying, "{context}");
    let result = sandbox.read(OTHER);
    let now = rules(&result);
    let mut in_order = now.iter();
    assert!(
        rules(other).iter().all(|old| in_order.any(|new| new == old)),
        "{context} gave {result:?}"
    );
    for rule in moved.iter().filter(|rule| !rule.words.contains("](#")) {
        let words = rule.words.trim_end_matches(['.', '。']);
        let arrived = |new: &Rule| match position {
            None => {
                new.words.contains(words)
                    && (&new.lead_in, &new.header, negations(new))
                        == (&rule.lead_in, &rule.header, negations(rule))
            }
            Some(_) => {
                let all = wording::label_key(&format!(
                    "{} {} {}",
                    new.headings.join(" "),
                    new.lead_in.as_deref().unwrap_or_default(),
                    new.words
                ));
                new.words.contains(words)
                    && negations(rule)
                        .into_iter()
                        .chain(&rule.lead_in)
                        .all(|label| all.contains(label))
            }
        };
        assert!(now.iter().any(arrived), "{rule:?}: {context} gave {result:?}");
    }
    let comments = |texts: [&str; 2]| texts.concat().matches("<!-- why -->").count();
    assert_eq!(comments([&sandbox.read(PROJECT), &result]), comments([source, other]), "{context}");
    if other.contains("\r\n") {
        assert_eq!(result.matches('\n').count(), result.matches("\r\n").count(), "{context}");
    }

    change::perform(&sandbox.workspace(), ChangesIntent::Undo { id: None }).unwrap();
    assert_eq!([sandbox.read(PROJECT), sandbox.read(OTHER)], [source, other], "{context}");
}

/// The first line of each card and heading.
fn lines(text: &str) -> Vec<usize> {
    let document = Document::parse(text);
    document
        .cards
        .iter()
        .map(|card| card.span.line)
        .chain(document.sections.iter().map(|section| section.heading.line))
        .collect()
}

/// Moves every `stride`th rule of each file into the next file.
fn check_folder(folder: &Path, stride: usize) -> usize {
    let found = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let markdown =
        found.filter(|entry| entry.path().extension().is_some_and(|extension| extension == "md"));
    let texts: Vec<String> =
        markdown.filter_map(|entry| std::fs::read_to_string(entry.path()).ok()).collect();
    let pairs = texts.iter().zip(texts.iter().cycle().skip(1));
    let moves = pairs.flat_map(|(source, other)| {
        lines(source).into_iter().map(move |line| (source, line, other))
    });
    moves
        .step_by(stride)
        .map(|(source, line, other)| check_move(&Sandbox::default(), source, line, other, None))
        .count()
}

#[test]
fn the_fixtures() {
    assert!(
        check_folder(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/changes/rules/fixtures"),
            1
        ) > 40
    );
}

/// Real files in `shared/corpus`, in any folder above the project.
fn corpus() -> Option<std::path::PathBuf> {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .map(|folder| folder.join("shared/corpus"))
        .find(|folder| folder.is_dir())
}

#[test]
fn a_sample_of_the_corpus_if_there_is_one() {
    assert!(corpus().is_none_or(|folder| check_folder(&folder, 41) > 0));
}

#[test]
#[ignore = "takes minutes in a debug build"]
fn the_whole_corpus() {
    println!("{} moves", check_folder(&corpus().expect("a corpus"), 1));
}

const BLOCKS: [&str; 30] = [
    "# Title",
    "## Style",
    "## Never",
    "### Git",
    "## 禁止",
    "Setext\n------",
    "- rule§",
    "* rule§\n  more",
    "- rule§\n\t- child",
    "- 规则§。",
    "1. step§\n2. step§b",
    "9. step§\n   - child\n10. last§",
    "Never:\n- push§\n- force§",
    "**要求：**\n\n- 简短§",
    "Before you commit:\n1. test§",
    "Paragraph§.",
    "**Setup§:**",
    "**Do not**\n- guess§",
    "Run§:\n\n```sh\n# no heading\n- no item\n```",
    "```\ncode§\n```",
    "> Quote§",
    "| a | b |\n|---|---|\n| row§ | x |\n| row§b | y |",
    "Use:\n\n| k |\n|---|\n| cell§ |",
    "<!-- comment -->",
    "<!-- why -->\n- noted§",
    "<never>\n\n- wrapped§\n\n</never>",
    "***",
    "- [ ] task§",
    "<!-- kit start -->\n- generated§\n<!-- kit end -->",
    "1. Run§:\n```\nx\n```\n2. Then§",
];

/// A file as people save it. `name` keeps its rules apart from the other file's.
fn document(name: &'static str) -> impl Strategy<Value = String> {
    let blocks = prop::collection::vec(
        (
            prop::sample::select(&BLOCKS[..]),
            prop::sample::select(&["\n\n", "\n\n", "\n", "\n\n\n"][..]),
        ),
        1..9,
    );
    (blocks, any::<[bool; 4]>()).prop_map(
        move |(blocks, [frontmatter, crlf, bom, final_newline])| {
            let body: String = blocks
                .iter()
                .enumerate()
                .map(|(index, (block, gap))| block.replace('§', &format!("{name}{index}")) + gap)
                .collect();
            let text = format!(
                "{}{}{}",
                if frontmatter { "---\nname: x\n---\n" } else { "" },
                body.trim_end(),
                if final_newline { "\n" } else { "" }
            );
            format!(
                "{}{}",
                if bom { "\u{feff}" } else { "" },
                text.replace('\n', if crlf { "\r\n" } else { "\n" })
            )
        },
    )
}

fn arbitrary_text() -> impl Strategy<Value = String> {
    let signs = [
        "\n", "\n", "\n\n", "\r", "\r\n", "- ", "1. ", "#", "# ", " ", "    ", "\t", "|", "|-|",
        "---", "```", ">", "<!--", "-->", "<a>", ":", "@a.md", "[a]", "(b)", "中", "\u{feff}",
        "\u{a0}", "*", "=", "x",
    ];
    prop::collection::vec(prop::sample::select(signs.to_vec()), 0..30)
        .prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn generated_documents(source in document("s"), other in document("d"), picks: [prop::sample::Index; 2], side: Option<bool>) {
        let (rules, anchors) = (lines(&source), lines(&other));
        prop_assume!(!rules.is_empty() && !anchors.is_empty());
        let side = side.map(|after| if after { Side::After } else { Side::Before });
        let position = side.map(|side| Position { line: *picks[1].get(&anchors), side, hash: None });
        check_move(&Sandbox::default(), &source, *picks[0].get(&rules), &other, position);
    }

    #[test]
    fn arbitrary_text_is_moved_whole_or_refused(source in arbitrary_text(), other in arbitrary_text()) {
        let sandbox = Sandbox::with(&[(PROJECT, &source), (OTHER, &other)]);
        let count = |text: &str| text.matches(['x', '中']).count();
        // An emptied title is removed, and need not go along.
        let title = Document::parse(&source).title().map_or(0, |title| count(&title.title));
        for line in lines(&source) {
            let intent = moving(&sandbox, &format!("{PROJECT}:{line}"), Destination::file(sandbox.path(OTHER)));
            let Ok(plan) = rulescope_core::rules::plan(&sandbox.workspace(), &intent) else { continue };
            let files = plan.laid_over(&sandbox.workspace()).files;
            let [left, arrived] = [PROJECT, OTHER].map(|file| files.text(&sandbox.path(file)).unwrap());
            let is_duplicate = plan.notes.iter().any(|note| note.message.id == "rules-duplicates");
            prop_assert!(is_duplicate || count(&left) + count(&arrived) + title >= count(&source) + count(&other), "line {line}: {left:?} {arrived:?}");
        }
    }
}

#[test]
fn a_file_of_four_mebibytes() {
    let filler = "word ".repeat(60);
    let text: String = (0..6500)
        .map(|index| format!("## S{index}\n\nDo:\n1. {filler}{index}\n2. {filler}\n\n"))
        .collect();
    let sandbox = Sandbox::with(&[(PROJECT, &text), (USER, "## S7\nDo:\n1. mine\n")]);
    move_to(&sandbox, PROJECT, Scope::User);
    assert!(text.len() > 4_000_000 && !sandbox.exists(PROJECT));
    assert_eq!(Document::parse(&sandbox.read(USER)).cards.len(), 13_001);
}

#[test]
fn deep_nesting() {
    let stairs: String =
        (0..300).map(|depth| format!("{}- {depth}\n", "  ".repeat(depth))).collect();
    for text in
        [stairs, format!("{}x\n", "> ".repeat(20_000)), format!("{}x\n", "- ".repeat(5_000))]
    {
        check_move(&Sandbox::default(), &text, 1, "1. a\n", None);
    }
}
