//! Huge and hostile projects, under a cap on processor time and memory that only runaway work meets.

use rulescope_core::sandbox::Sandbox;

use crate::machine::Machine;

/// Five minutes and 1 GiB, for a build without optimisation.
const CAPS: &str = "ulimit -t 300; ulimit -d 1048576";

#[track_caller]
fn is_handled(sandbox: &Sandbox) {
    sandbox.folder(".git").write("src/a.ts", "").write("package.json", r#"{"scripts": {}}"#);
    let commands: [(&[&str], i32); 3] = [
        (&["loads"], 0),
        (&["check", "--fail-on", "never"], 0),
        (&["move", "CLAUDE.md:1", "--to", "user"], 3),
    ];
    for (args, code) in commands {
        assert_eq!(sandbox.code_within(CAPS, args), Some(code), "{args:?}");
    }
}

#[test]
fn four_mebibytes_of_rules_that_are_all_stale() {
    let rule = |n| format!("- Read @a{n:05}.md and `src/a{n:05}.ts`, then `npm run b{n:05}`.\n");
    let rules = String::from_iter((0..(4 << 20) / rule(0).len()).map(rule));
    is_handled(&Sandbox::with(&[("CLAUDE.md", &rules)]));
}

#[test]
fn ten_thousand_rules_that_match_no_file() {
    let sandbox = Sandbox::with(&[("CLAUDE.md", "- Be brief.\n")]);
    for n in 0..10_000 {
        sandbox.write(&format!(".claude/rules/{n}.md"), format!("---\npaths: d{n}/**\n---\nR"));
    }
    is_handled(&sandbox);
}

#[test]
fn bombs_and_deep_nesting() {
    let aliases = (1..40).map(|n| format!("k{n}: &k{n} [*k{0}, *k{0}, *k{0}]\n", n - 1));
    let aliases = format!("---\nk0: &k0 [a]\n{}paths: *k39\n---\nR", String::from_iter(aliases));
    let lists =
        String::from_iter((0..500).map(|depth| format!("{}- A rule.\n", "  ".repeat(depth))));
    is_handled(&Sandbox::with(&[
        ("CLAUDE.md", &format!("{lists}\n{} deep\n\n{}", ">".repeat(100_000), "[".repeat(100_000))),
        (".claude/rules/aliases.md", &aliases),
        (".claude/rules/braces.md", &format!("---\npaths: \"{}\"\n---\nR", "{a,b}".repeat(5000))),
        (&format!("{}CLAUDE.md", "d/".repeat(300)), "Deep"),
    ]));
}
