use super::*;
use crate::projects::discover;
use crate::sandbox::Sandbox;
use crate::settings::memory::folder_name;

fn all(sandbox: &Sandbox, projects: &[&str]) -> Vec<Workspace> {
    let opened: Vec<PathBuf> = projects.iter().map(|path| sandbox.path(path)).collect();
    workspaces(
        &sandbox.host.clone().into(),
        &sandbox.files(),
        &discover(&sandbox.host, &sandbox.files(), &opened),
    )
}

#[test]
fn sums_up_each_project_that_still_exists() {
    let sandbox = Sandbox::with(&[
        ("~/.claude/CLAUDE.md", "- Be brief.\n"),
        ("~/a/CLAUDE.md", "@docs/gone.md\n"),
        ("~/b/README.md", ""),
    ]);
    let index =
        format!("~/.claude/projects/{}/memory/MEMORY.md", folder_name(&sandbox.path("~/b")));
    sandbox.write(&index, "- A fact.\n".repeat(201));
    let [a, b] = &summaries(&all(&sandbox, &["~/a", "~/b", "~/gone"]))[..] else {
        panic!("two projects")
    };
    assert_eq!(
        Vec::from_iter(a.tokens_by_scope.iter().map(|(scope, _)| *scope)),
        [Scope::User, Scope::Project]
    );
    assert_eq!(a.tokens_by_scope.iter().map(|(_, tokens)| tokens).sum::<usize>(), a.launch_tokens);
    assert_eq!((&a.index, a.findings.errors), (&None, 1));
    assert_eq!(b.index.as_ref().and_then(|index| index.cut).map(|cut| cut.line), Some(201));
}

#[test]
fn the_home_folder_is_not_walked() {
    let sandbox = Sandbox::with(&[("~/a/CLAUDE.md", "- Nested.\n")]);
    assert!(all(&sandbox, &["~/"])[0].report().on_demand.is_empty());
}
