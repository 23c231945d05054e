use rulescope_core::checks::Severity::{Hint, Warning};

use super::*;

const HANDLER: (&str, &str) = ("src/security/handler.ts", "export function checkToken() {}\n");
const PACKAGE: (&str, &str) = (
    "package.json",
    r#"{"scripts": {"test": "vitest", "db:seed": "x"}, "dependencies": {"react": "^19.0.0", "zod": "4.1.0"}, "engines": {"node": ">=20"}}"#,
);

#[test]
fn a_path_that_moved() {
    for (text, mended) in [
        ("It lives in `src/auth/handler.ts:12`.\n", "It lives in `src/security/handler.ts:12`.\n"),
        ("It lives in src/auth/handler.ts.\n", "It lives in src/security/handler.ts.\n"),
        (
            "See [the handler](src/handler.ts#L3).\n",
            "See [the handler](src/security/handler.ts#L3).\n",
        ),
        ("入口在src/auth/handler.ts里。\n", "入口在src/security/handler.ts里。\n"),
    ] {
        assert_eq!(fixed("stale-path", &[("CLAUDE.md", text), HANDLER], "CLAUDE.md"), mended);
    }
    assert_eq!(
        fires("stale-path", &[("CLAUDE.md", "Routes are in `lib/routes.ts`.\n")]).severity,
        Hint
    );
    let memory = topic("project", "Rewritten for compliance. It lives in `src/auth/handler.ts`.");
    let finding = fires("stale-path", &[("memory/auth.md", &memory), HANDLER]);
    assert!(finding.severity == Warning && finding.certain_fix().is_none());
    assert_eq!(
        fires("stale-path", &[("CLAUDE.md", "Routes are in `src/routes.ts`.\n"), HANDLER]).severity,
        Warning
    );
}

#[test]
fn paths_that_claim_nothing() {
    for text in [
        "See `security/handler.ts`.",
        "Create `src/routes.ts` first.",
        "One file each, e.g. `src/orders.ts`.",
        "Name it `src/<name>.ts` or `src/my-feature.ts`.",
        "Output goes to `dist/app.js`; keys are in `src/keys.json`.",
        "It uses `next/server.js`, `application/json` and https://example.com/src/a.ts.",
        "```\nsrc/routes.ts\n```",
        "<!-- `src/routes.ts` -->",
        "## Never\n\n- Edit `src/routes.ts`.",
    ] {
        silent("stale-path", &[("CLAUDE.md", text), HANDLER, (".gitignore", "keys.json\n")]);
    }
    silent("stale-path", &[("~/.claude/CLAUDE.md", "Routes are in `src/routes.ts`."), HANDLER]);
}

#[test]
fn a_function_that_is_gone() {
    for text in [
        "Call `verify()` in `src/security/handler.ts`.\n",
        "`src/security/handler.ts` exports `verify()`.\n",
        "Tokens go through `verify()` (`src/security/handler.ts`).\n",
        "`handler.ts` 中的 `verify()` 负责校验。\n",
    ] {
        assert_eq!(
            fires("stale-symbol", &[("CLAUDE.md", text), HANDLER]).spot.excerpt.unwrap(),
            "verify"
        );
    }
    assert_eq!(
        fires(
            "stale-symbol",
            &[("CLAUDE.md", "See `src/security/handler.ts:verifyToken`.\n"), HANDLER]
        )
        .severity,
        Hint
    );
    for text in [
        "Call `checkToken()` in `src/security/handler.ts`.",
        "Never call `eval()` in `src/security/handler.ts`.",
        "Run `verify()`, then open `src/security/handler.ts`.",
    ] {
        silent("stale-symbol", &[("CLAUDE.md", text), HANDLER]);
    }
}

#[test]
fn a_script_that_is_gone() {
    let table =
        "| Task | Command |\n| --- | --- |\n| Test | `npm test` |\n| Seed | `npm run seed` |\n";
    assert!(
        fixed("stale-script", &[("CLAUDE.md", table), PACKAGE], "CLAUDE.md")
            .contains("`npm run db:seed`")
    );
    fires("stale-script", &[("CLAUDE.md", "```sh\npnpm db:reset\n```\n"), PACKAGE]);
    let makefile = ("Makefile", "CC := cc\nall test: deps\n\tcc a.c\n");
    assert_eq!(
        fires("stale-script", &[("CLAUDE.md", "- Run `make deploy`.\n- Be brief.\n"), makefile])
            .severity,
        Warning
    );

    for text in [
        "Run `npm run test` and `make test`; make sure it passes.",
        "`pnpm install`, `npm run <script>`, `npm run test:*`",
        "```\n# make sure\n```",
        "`npm run e2e`",
        "`pnpm lint-staged`, `yarn build_all`",
    ] {
        silent(
            "stale-script",
            &[
                ("CLAUDE.md", text),
                PACKAGE,
                makefile,
                ("web/package.json", r#"{"scripts": {"e2e": "x"}}"#),
            ],
        );
    }
    silent(
        "stale-script",
        &[("CLAUDE.md", "`make deploy`, `npm run seed`"), ("Makefile", "include more.mk\n")],
    );
}

#[test]
fn a_version_that_the_manifest_contradicts() {
    let memory =
        "---\ndescription: The front end uses React 18\n---\n\nThe project uses React 18.\n";
    let files = [
        ("memory/stack.md", memory),
        ("memory/MEMORY.md", "- [Stack](stack.md) — React 18\n"),
        PACKAGE,
    ];
    assert_eq!(fixed("stale-version", &files, "memory/stack.md"), memory.replace("18", "19"));
    assert_eq!(
        fixed("stale-version", &files, "memory/MEMORY.md"),
        "- [Stack](stack.md) — React 19\n"
    );
    fires("stale-version", &[("CLAUDE.md", "- Zod v3 schemas\n"), PACKAGE]);
    fires("stale-version", &[("CLAUDE.md", "Go 1.21\n"), ("go.mod", "module a\n\ngo 1.24.1\n")]);
    fires(
        "stale-version",
        &[
            ("CLAUDE.md", "Python 3.9\n"),
            ("pyproject.toml", "[project]\nrequires-python = \">=3.12\"\n"),
        ],
    );
    fires(
        "stale-version",
        &[
            ("CLAUDE.md", "axum 0.7\n"),
            ("Cargo.toml", "[dependencies]\naxum = { version = \"0.8\" }\n"),
        ],
    );

    for text in [
        "React 19.2 on Node 22",
        "React 18+",
        "We migrated from React 18.",
        "React 18 or later",
        "Step 2, Vue 3",
    ] {
        silent("stale-version", &[("CLAUDE.md", text), PACKAGE]);
    }
    silent(
        "stale-version",
        &[
            ("CLAUDE.md", "React 18"),
            PACKAGE,
            ("admin/package.json", r#"{"dependencies": {"react": "18.3.1"}}"#),
        ],
    );
}

#[test]
fn a_relative_date() {
    for (body, dated) in [
        ("The freeze starts next Tuesday.", "next Tuesday (as of 20"),
        ("It ships in two weeks.", "in two weeks (as of 20"),
        ("下周二开始封版。", "下周二（写于 20"),
    ] {
        assert!(
            fixed(
                "relative-date",
                &[("memory/freeze.md", &topic("project", body))],
                "memory/freeze.md"
            )
            .contains(dated)
        );
    }
    for body in [
        "It starts next Tuesday, 2027-01-12.",
        "Turn \"next Tuesday\" into a date.",
        "The job sums yesterday's orders.",
        "Ship the next week.",
        "以上周期不变，版本周报照发。",
    ] {
        silent("relative-date", &[("memory/freeze.md", &topic("project", body))]);
    }
    silent("relative-date", &[("CLAUDE.md", "Do not put off until tomorrow.")]);
}
