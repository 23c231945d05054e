//! A version, such as "React 18", that every manifest of the project contradicts.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::manifests::{Manifest, VERSION_FILES};
use crate::checks::subject::{PhraseKind, Subject, Text};
use crate::checks::words::{self, Doubt};
use crate::checks::{Check, FINDING_LIMIT, Finding};
use crate::message;

pub const CHECK: Check = Check::project("stale-version", run);

static CLAIM: LazyLock<Regex> = LazyLock::new(|| {
    words::pattern(
        r"\b([A-Za-z][A-Za-z.-]*(?:\ (?:CSS|Native|Router|Query))?)(?:\*\*)?(?:\ v?|@)(\d{1,3}(?:\.\d+){0,2})",
    )
});
static OPEN_ENDED: LazyLock<Regex> = LazyLock::new(|| {
    words::pattern(
        r"(?i)\b(?:since|until|before|after|from|than|least|minimum|min|later|newer|above|higher|earlier|supports?|compatib\w+|requires?|introduced|dropped|features?|adds|added|vs|style)\b|以上|及更高|兼容|支持",
    )
});

/// Names in prose that differ from the package's, and names that are worth a search of every folder.
const KNOWN: [(&str, &str); 30] = [
    ("react", "react"),
    ("react native", "react-native"),
    ("react router", "react-router"),
    ("react query", "@tanstack/react-query"),
    ("next.js", "next"),
    ("nextjs", "next"),
    ("vue", "vue"),
    ("vue.js", "vue"),
    ("nuxt", "nuxt"),
    ("svelte", "svelte"),
    ("sveltekit", "@sveltejs/kit"),
    ("angular", "@angular/core"),
    ("astro", "astro"),
    ("nestjs", "@nestjs/core"),
    ("express", "express"),
    ("electron", "electron"),
    ("typescript", "typescript"),
    ("tailwind", "tailwindcss"),
    ("tailwind css", "tailwindcss"),
    ("tailwindcss", "tailwindcss"),
    ("vite", "vite"),
    ("prisma", "prisma"),
    ("node", "node"),
    ("node.js", "node"),
    ("python", "python"),
    ("django", "django"),
    ("pydantic", "pydantic"),
    ("sqlalchemy", "sqlalchemy"),
    ("go", "go"),
    ("tauri", "tauri"),
];

fn run(subject: &Subject) -> Vec<Finding> {
    let texts =
        subject.about_code().filter(|text| text.prose().bytes().any(|byte| byte.is_ascii_digit()));
    let findings = texts.flat_map(|text| {
        claims(text.prose()).filter_map(move |(name, version)| {
            judge(
                subject,
                text,
                text.body + name.start..text.body + name.end,
                text.body + version.start..text.body + version.end,
            )
        })
    });
    findings.take(FINDING_LIMIT).collect()
}

fn claims(prose: &str) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
    CLAIM
        .captures_iter(prose)
        .filter_map(|found| Some((found.get(1)?.range(), found.get(2)?.range())))
}

fn judge(
    subject: &Subject,
    text: &Text,
    name: Range<usize>,
    version: Range<usize>,
) -> Option<Finding> {
    let (written, claimed, whole) =
        (&text.written[name.clone()], &text.written[version.clone()], name.start..version.end);
    let rest = &text.written[version.end..];
    // "go 2 levels up" and "next 3 steps" are English.
    let is_version = written.starts_with(char::is_uppercase)
        || claimed.contains('.')
        || !text.written[..version.start].ends_with(' ');
    let is_exact = !rest.starts_with(|c: char| c.is_ascii_alphanumeric() || "+/-–%".contains(c));
    if !is_version || !is_exact || (["Go", "Next"].contains(&written) && !claimed.contains('.')) {
        return None;
    }
    let lower = written.to_lowercase();
    let package = KNOWN.iter().find(|(known, _)| *known == lower).map(|(_, package)| *package);
    let package = package.or_else(|| is_direct_dependency(subject, &lower).then_some(&lower))?;
    let files = VERSION_FILES.iter().flat_map(|name| subject.tree.named(name));
    let declared: Vec<_> = files
        .filter_map(|file| {
            Some((
                &file.path,
                Manifest::read(subject.files, &file.path).versions.get(package)?.clone(),
            ))
        })
        .collect();
    let parts =
        if ["go", "python"].contains(&package) || claimed.starts_with("0.") { 2 } else { 1 };
    let instead: Option<Vec<String>> =
        declared.iter().map(|(_, wanted)| contradiction(claimed, wanted, parts)).collect();
    let (actual, (file, wanted)) = (instead?.into_iter().next()?, declared.first()?);
    let (before, after) = words::sentence(text, &whole);
    let is_open = [before, after].iter().any(|part| OPEN_ENDED.is_match(part))
        || after.contains(&format!(" {actual}"));
    if text.phrase_at(name.start)?.kind == PhraseKind::Block
        || is_open
        || subject.is_echo(text, name.start)
        || words::doubt(text, &whole) >= Doubt::Strong
    {
        return None;
    }
    let new = format!("{}{actual}", &text.written[name.start..version.start]);
    let finding = text.at(whole.clone()).warning(message!(
        "check-stale-version",
        name = written,
        claimed = claimed,
        actual = actual
    ));
    let finding = finding.because(message!(
        "proof-manifest",
        path = file,
        package = package,
        wanted = wanted
    ));
    Some(finding.offer(subject.correct(text, whole, &new)))
}

fn is_direct_dependency(subject: &Subject, name: &str) -> bool {
    let manifests = ["package.json", "Cargo.toml", "pyproject.toml"]
        .iter()
        .map(|file| Manifest::read(subject.files, &subject.tree.root.join(file)));
    manifests.into_iter().any(|manifest| manifest.versions.contains_key(name))
}

/// The first `parts` numbers of the version that `wanted` asks for, if it rules `claimed` out.
fn contradiction(claimed: &str, wanted: &str, parts: usize) -> Option<String> {
    let numbers = |text: &str| -> Option<Vec<u32>> {
        let leading = text
            .split(['.', ',', ' ', '+', '-'])
            .map_while(|part| part.parse().ok())
            .take(parts)
            .collect::<Vec<_>>();
        (leading.len() == parts).then_some(leading)
    };
    let bare = wanted.trim_start_matches(['^', '~', '=', '>', 'v', ' ']);
    let (claimed, least) = (numbers(claimed)?, numbers(bare).filter(|_| !wanted.contains("||"))?);
    let has_no_ceiling =
        wanted.starts_with('>') || (parts == 2 && wanted.starts_with('^') && least[0] > 0);
    let is_ruled_out = claimed < least || (claimed > least && !has_no_ceiling);
    is_ruled_out.then(|| least.iter().map(u32::to_string).collect::<Vec<_>>().join("."))
}
