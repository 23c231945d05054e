use rulescope_core::checks::Severity::{Error, Hint, Warning};

use super::*;

#[test]
fn a_missing_import() {
    let files = [("CLAUDE.md", "# Shop\n\nRelease steps: @docs/release.md\n\n- Be brief.\n")];
    let finding = fires("import-missing", &files);
    assert_eq!((finding.severity, finding.spot.line), (Error, 3));
    assert!(finding.certain_fix().is_none());
    assert_eq!(fixed("import-missing", &files, "CLAUDE.md"), "# Shop\n\n- Be brief.\n");

    let moved = [("CLAUDE.md", "See @docs/release.md.\n"), ("handbook/release.md", "Tag it.\n")];
    assert_eq!(fixed("import-missing", &moved, "CLAUDE.md"), "See @handbook/release.md.\n");
    let from_root = [(".claude/CLAUDE.md", "@docs/a.md\n"), ("docs/a.md", "Tag it.\n")];
    assert_eq!(fixed("import-missing", &from_root, ".claude/CLAUDE.md"), "@../docs/a.md\n");
    assert_eq!(fires("import-missing", &[("CLAUDE.md", "@~/.claude/mine.md\n")]).severity, Hint);
}

#[test]
fn handles_and_packages_are_no_imports() {
    for text in [
        "Install @types/node and @vue.js",
        "Ask @alice or @bob.smith",
        "Mail a@b.md",
        "Use @/lib/db.ts",
        "Write @path/to/file.md",
        "Run `@gone.md`",
        "Add @scope/kit.js",
    ] {
        silent("import-missing", &[("CLAUDE.md", text)]);
    }
}

#[test]
fn an_import_that_is_written_wrongly() {
    for (text, mended) in [
        ("@规范.md\n", "@./规范.md\n"),
        ("见@g.md\n", "见 @g.md\n"),
        ("See @g.md。\n", "See @g.md 。\n"),
        ("见@规范.md。\n", "见 @./规范.md 。\n"),
    ] {
        let files = [("CLAUDE.md", text), ("规范.md", "表名用复数。\n"), ("g.md", "Be brief.\n")];
        assert!(fires("import-syntax", &files).certain_fix().is_some(), "{text}");
        assert_eq!(fixed("import-syntax", &files, "CLAUDE.md"), mended);
    }
    assert_eq!(
        fires("import-syntax", &[("CLAUDE.md", "See @g.md.\n"), ("g.md", "Be brief.\n")]).severity,
        Hint
    );
    silent(
        "import-syntax",
        &[("CLAUDE.md", "@./规范.md 找@张三\n"), ("规范.md", "表名用复数。\n")],
    );
}

#[test]
fn an_extension_that_is_not_imported() {
    assert_eq!(
        fires("import-extension", &[("CLAUDE.md", "@a.mdx\n"), ("a.mdx", "Text\n")]).severity,
        Warning
    );
    silent("import-extension", &[("CLAUDE.md", "Ask @bob.smith\n")]);
}

#[test]
fn a_fifth_hop() {
    let chain = [
        ("CLAUDE.md", "@1.md"),
        ("1.md", "@2.md"),
        ("2.md", "@3.md"),
        ("3.md", "@4.md"),
        ("4.md", "@5.md"),
        ("5.md", "End"),
    ];
    assert!(fires("import-too-deep", &chain).spot.path.ends_with("4.md"));
    silent("import-too-deep", &[&chain[..4], &[("4.md", "End")]].concat());
}

#[test]
fn an_import_from_outside() {
    let files = [("CLAUDE.md", "@../shared.md\n"), ("/w/shared.md", "Be brief.\n")];
    assert_eq!(fires("import-unapproved", &files).severity, Warning);
    let approval = r#"{"projects": {"/w/repo": {"hasClaudeMdExternalIncludesApproved": true}}}"#;
    silent("import-unapproved", &[&files[..], &[("~/.claude.json", approval)]].concat());
}

#[test]
fn an_import_that_nobody_meant() {
    let target = ("a.md", "Be brief.\n");
    fires("import-unintended", &[("CLAUDE.md", "- Run `cat @a.md now`\n"), target]);
    fires(
        "import-unintended",
        &[(".claude/rules/r.md", "---\npaths: src/**\n---\n@../../a.md\n"), target],
    );
    silent("import-unintended", &[("CLAUDE.md", "- @a.md\n\nRun `cat @a.md now`\n"), target]);
}

#[test]
fn an_import_of_secrets() {
    let finding =
        fires("import-secret", &[("CLAUDE.md", "Keys: @.env\n"), (".env", "KEY=hunter22\n")]);
    assert_eq!(finding.severity, Error);
    assert!(!format!("{finding:?}").contains("hunter22"));
    fires("import-secret", &[("CLAUDE.md", "@db.yaml\n"), ("db.yaml", "password: a8f3k2m9x1\n")]);
    silent(
        "import-secret",
        &[
            ("CLAUDE.md", "@example.env and never read `.env`\n"),
            ("example.env", "KEY=\n"),
            (".env", "KEY=1\n"),
        ],
    );
}
