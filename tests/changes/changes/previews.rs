//! What a preview says about a plan.

use std::fs;

use rulescope_core::Verdict;
use rulescope_core::change::Preview;

use super::*;

fn preview(sandbox: &Sandbox, writes: &[(&str, &str)]) -> Preview {
    propose(sandbox, plan(sandbox, writes)).unwrap().preview
}

fn make_read_only(sandbox: &Sandbox, path: &str) {
    let mut permissions = fs::metadata(sandbox.on_disk(path)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(sandbox.on_disk(path), permissions).unwrap();
}

#[test]
fn it_names_other_files_that_stop_loading_in_any_project() {
    for folder in ["/w/repo", "/w/other"] {
        let (agents, local) = (format!("{folder}/AGENTS.md"), format!("{folder}/CLAUDE.local.md"));
        let sandbox = Sandbox::with(&[(&agents, "- a\n")]);
        let shifts = preview(&sandbox, &[(&local, "- b\n")]).side_effects;
        let found =
            Vec::from_iter(shifts.iter().map(|shift| (&shift.path, shift.before, shift.after)));
        assert_eq!(found, [(&sandbox.path(&agents), Verdict::Launch, Verdict::NotLoaded)]);
    }
}

#[test]
fn it_counts_tokens_and_sees_a_new_subfolders_file() {
    let sandbox = Sandbox::with(&[(PROJECT, "- Keep this.\n- Move this rule away.\n")]);
    let shown = preview(
        &sandbox,
        &[(PROJECT, "- Keep this.\n"), ("api/CLAUDE.md", "- Move this rule away.\n")],
    );
    assert!(shown.effect.tokens_after < shown.effect.tokens_before);
    assert_eq!(
        Vec::from_iter(shown.effect.shifts.iter().map(|shift| shift.after)),
        [Verdict::OnDemand]
    );
    assert!(shown.side_effects.is_empty());
}

#[test]
fn it_leads_with_a_destination_that_does_not_load() {
    let sandbox = Sandbox::with(&[(
        "~/.claude/settings.json",
        r#"{"claudeMdExcludes": ["**/CLAUDE.local.md"]}"#,
    )]);
    assert_eq!(
        preview(&sandbox, &[("CLAUDE.local.md", "- a\n")]).notes[0].message.id,
        "reason-excluded"
    );
    assert_eq!(
        preview(&sandbox, &[("docs/a.md", "- a\n")]).notes[0].message.id,
        "reason-not-instructions"
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs git, which Wine lacks")]
fn it_names_the_branch_of_a_tracked_file() {
    let sandbox = Sandbox::with(&[(PROJECT, "- a\n")]);
    let shown = preview(sandbox.commit_all("."), &[(PROJECT, ""), (USER, "- a\n")]);
    assert_eq!(shown.files[0].remarks, []);
    assert_eq!(shown.files[1].remarks, [message!("preview-tracked", branch = "main")]);
}

#[test]
fn a_read_only_file_is_refused_and_a_managed_one_gives_a_patch() {
    let managed = "/etc/claude-code/CLAUDE.md";
    let sandbox = Sandbox::with(&[(managed, "- a\n"), (PROJECT, "- b\n"), (USER, "- c\n")]);
    make_read_only(&sandbox, managed);
    make_read_only(&sandbox, USER);
    assert_eq!(refusal(write(&sandbox, &[(USER, "")])), "changes-read-only");

    let proposal =
        propose(&sandbox, plan(&sandbox, &[(managed, "- a\n- b\n"), (PROJECT, "")])).unwrap();
    let patch = format!("--- a{managed}\n+++ b{managed}\n@@ -1 +1,2 @@\n - a\n+- b\n");
    assert_eq!(proposal.preview.patch, Some(patch));
    assert_eq!(refusal(proposal.apply(Approval::Given)), "guard-managed");
    assert_eq!(sandbox.read(PROJECT), "- b\n");
}

#[test]
fn a_long_diff_is_cut_short_but_counted_in_full() {
    let shown = preview(&Sandbox::default(), &[(PROJECT, &"- a\n".repeat(2500))]);
    assert_eq!((shown.files[0].added, shown.files[0].hunks[0].len()), (2500, 2000));
    assert_eq!(shown.files[0].remarks, [message!("diff-more-lines", count = 500)]);
}
