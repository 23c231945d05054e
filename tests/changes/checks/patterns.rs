use rulescope_core::checks::Severity::{Error, Hint, Warning};

use super::*;

const RULE: &str = ".claude/rules/rule.md";

fn rule(frontmatter: &str) -> String {
    format!("---\n{frontmatter}\n---\n\n- Validate every body.\n")
}

#[test]
fn a_rule_that_always_loads() {
    for (written, mended) in [
        (rule("globs: \"**/*.tsx\""), rule("paths: \"**/*.tsx\"")),
        (rule("paths:\n  - **/*.ts\n  - src/**"), rule("paths:\n  - \"**/*.ts\"\n  - \"src/**\"")),
        (format!("\n{}", rule("paths: src/**")), rule("paths: src/**")),
    ] {
        let finding = fires("rule-always-loads", &[(RULE, &written)]);
        assert!(finding.severity == Error && finding.certain_fix().is_some(), "{written}");
        assert_eq!(fixed("rule-always-loads", &[(RULE, &written)], RULE), mended);
    }
    assert_eq!(fires("rule-always-loads", &[(RULE, &rule("paths: []"))]).severity, Hint);
    for meant in
        ["description: Style", "globs: \"*.ts\"\nalwaysApply: true", "paths: src/**\nglobs: src/**"]
    {
        silent("rule-always-loads", &[(RULE, &rule(meant))]);
    }
}

#[test]
fn crlf_alone_can_break_a_pattern() {
    let mut sandbox = repository(&[(RULE, &rule("paths: **/*.ts").replace('\n', "\r\n"))]);
    assert!(found(&sandbox, "rule-always-loads").is_empty());
    sandbox.host.release = rulescope_core::release::OLDEST_MEASURED;
    assert_eq!(only(&sandbox, "rule-always-loads").message.id, "check-crlf-breaks-yaml");
    clear(&sandbox, "rule-always-loads", 0);
}

#[test]
fn paths_outside_a_rule() {
    fires("paths-ignored", &[("CLAUDE.md", &rule("paths: src/**"))]);
    silent("paths-ignored", &[(RULE, &rule("paths: src/**"))]);
}

#[test]
fn a_pattern_that_cannot_match() {
    for (written, mended) in [
        ("paths:\n  - \"./lib/**/*.rb\"", "paths:\n  - \"lib/**/*.rb\""),
        ("paths:\n  - ./**/*.rb", "paths:\n  - '**/*.rb'"),
        ("paths: ./*.rb", "paths: /*.rb"),
        ("paths: /w/repo/lib/**", "paths: lib/**"),
    ] {
        assert_eq!(fixed("pattern-never-matches", &[(RULE, &rule(written))], RULE), rule(mended));
    }
    let bracketed = repository(&[(RULE, &rule("paths: [**/*.ts]"))]);
    clear(&bracketed, "pattern-never-matches", 0);
    assert_eq!(bracketed.read(RULE), rule("paths: [\"**/*.ts\"]"));
    assert_eq!(
        fires("pattern-never-matches", &[(RULE, &rule("paths: [\"src/**\", \"!src/gen/**\"]"))])
            .severity,
        Warning
    );
    silent(
        "pattern-never-matches",
        &[(RULE, &rule("paths: [\"src/**/*.ts\", \"!**/*.test.ts\", \"/lib/**\"]"))],
    );
}

#[test]
fn a_pattern_that_matches_no_file() {
    let source = ("app/[id]/page.ts", "");
    assert_eq!(
        fires("pattern-unmatched", &[(RULE, &rule("paths: lib/**, bin/**")), source]).severity,
        Warning
    );
    assert_eq!(
        fires("pattern-unmatched", &[(RULE, &rule("paths: lib/**, app/**")), source]).severity,
        Hint
    );
    let class = [(RULE, &*rule("paths:\n  - \"app/[id]/*.ts\"")), source];
    assert_eq!(
        fixed("pattern-unmatched", &class, RULE),
        rule("paths:\n  - \"app/\\\\[id\\\\]/*.ts\"")
    );

    silent("pattern-unmatched", &[(RULE, &rule("paths: app/**/*.{ts,tsx}")), source]);
    silent("pattern-unmatched", &[(RULE, &rule("paths: gen/**")), (".gitignore", "gen/\n")]);
    silent("pattern-unmatched", &[("~/.claude/rules/go.md", &rule("paths: cmd/**")), source]);
}

#[test]
fn a_pattern_that_takes_more_than_it_seems_to() {
    let files = [(RULE, &*rule("paths: lib/**")), ("lib/a.ts", ""), ("svc/lib/b.ts", "")];
    assert_eq!(fixed("pattern-too-wide", &files, RULE), rule("paths: /lib/**"));
    silent("pattern-too-wide", &files[..2]);
}

#[cfg(unix)]
#[test]
fn a_rule_linked_from_outside() {
    let sandbox = repository(&[("/w/shared.md", "- Be brief.\n"), ("docs/own.md", "- Be kind.\n")]);
    sandbox.link(".claude/rules/own.md", "../../docs/own.md");
    assert!(found(&sandbox, "rule-link").is_empty());
    sandbox.link(RULE, "/w/shared.md");
    assert_eq!(only(&sandbox, "rule-link").severity, Warning);
}
