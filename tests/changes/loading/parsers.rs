//! Properties of the parsers behind the resolver, on seeded random text.

use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rulescope_core::Files;
use rulescope_core::release::{NEWEST_MEASURED, OLDEST_MEASURED};
use rulescope_core::sandbox::Sandbox;
use rulescope_core::settings::{Exclude, LayerKind, Values};
use rulescope_core::text::index::{LINE_LIMIT, UNIT_LIMIT};
use rulescope_core::text::patterns::Matcher;
use rulescope_core::text::{BOM, IndexFill, Source};

const MARKDOWN: &[&str] = &[
    "\n",
    "\n",
    "\n\n",
    " ",
    "  ",
    "\t",
    "---\n",
    "paths: ",
    "- ",
    "1. ",
    "> ",
    "# ",
    "`",
    "```\n",
    "*",
    "_",
    "\\",
    "[",
    "]",
    "(",
    ")",
    "![",
    "]: ",
    "<!--",
    "-->",
    "<div>",
    "&amp;",
    "@",
    "@a.md",
    "@./文档.md",
    "#",
    ".",
    "。",
    "word",
    "规则",
    "😀",
];
const GLOB: &[&str] = &[
    "*", "**", "/", "?", "[", "]", "{", "}", ",", "(", ")", "|", "!", "@", "\\", "..", "-", "^",
    "a", "src", "文", " ", "#",
];

fn text(pieces: &'static [&'static str], most: usize) -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(pieces), 0..most).prop_map(|pieces| pieces.concat())
}

/// `PROPTEST_CASES=100000` turns these into a fuzzing run.
fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_range_points_at_what_it_claims(written in text(MARKDOWN, 40)) {
        for release in [OLDEST_MEASURED, NEWEST_MEASURED] {
            let source = std::sync::Arc::new(Source::parse(written.as_bytes())).on(&release);
            for mention in &source.mentions {
                prop_assert_eq!(written[mention.range.clone()].replace("\\ ", " "), format!("@{}", mention.path));
            }
            prop_assert!(source.removed.is_sorted_by(|a, b| a.end <= b.start));
            prop_assert!(source.text().len() <= written.len());
        }
    }

    #[test]
    fn crlf_and_a_bom_change_nothing(written in text(MARKDOWN, 40)) {
        let saved = format!("{BOM}{}", written.replace('\n', "\r\n"));
        let [clean, saved] = [&written, &saved].map(|text| Source::parse(text.as_bytes()));
        let imports = |source: &Source| Vec::from_iter(source.mentions.iter().map(|found| (found.path.clone(), found.line, found.form)));
        prop_assert_eq!(saved.text().replace("\r\n", "\n"), clean.text());
        prop_assert_eq!(imports(&saved), imports(&clean));
        prop_assert_eq!((saved.patterns, saved.tokens), (clean.patterns, clean.tokens));
    }

    #[test]
    fn the_index_is_cut_within_both_limits(line in text(&["a", "记", "😀"], 400), count in 0..300usize) {
        let source = Source::parse(format!("- {line}\n").repeat(count).as_bytes());
        let fill = IndexFill::of(&source);
        let kept = &source.text()[..fill.kept_bytes];
        prop_assert!(kept.lines().count() <= LINE_LIMIT && kept.encode_utf16().count() <= UNIT_LIMIT);
        prop_assert_eq!(fill.cut.map(|cut| cut.line), (kept.len() < source.text().len()).then(|| kept.lines().count() + 1));
    }

    #[test]
    fn a_pattern_and_its_negation_never_both_match(glob in text(GLOB, 10), name in text(&["a", "src", "/", "文"], 5)) {
        let path = Path::new("/w").join(&name);
        let excludes = |pattern: &str| Exclude::new(&Files::disk(), pattern, LayerKind::User.into()).matches(&path);
        let negated = format!("!{glob}");
        prop_assert!(!(excludes(&glob) && excludes(&negated)));
        let matcher = Matcher::new(&[format!("a{glob}"), format!("!a{glob}")], &NEWEST_MEASURED);
        prop_assert!(!matcher.matches(Path::new(name.trim_start_matches('/'))));
    }

    #[test]
    fn any_bytes_give_one_verdict(bytes in prop::collection::vec(any::<u8>(), 0..60), written in text(MARKDOWN, 30)) {
        let sandbox = Sandbox::default();
        sandbox.write(".claude/rules/r.md", [written.as_bytes(), &bytes].concat());
        let workspace = sandbox.workspace();
        let rule = sandbox.path(".claude/rules/r.md");
        prop_assert_eq!(workspace.report().entries().filter(|(_, entry)| entry.path == rule).count(), 1);
        prop_assert!(Values::parse(&String::from_utf8_lossy(&bytes)).excludes.is_empty());
    }
}
