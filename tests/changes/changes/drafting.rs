//! What a draft reads, and what its plan does to the disk.

use std::fs;

use super::*;

#[test]
fn a_draft_reads_its_own_edits_and_writes_nothing() {
    let sandbox = Sandbox::with(&[(PROJECT, "- a\n")]);
    let (mut draft, project, user) = (draft(&sandbox), sandbox.path(PROJECT), sandbox.path(USER));
    draft.write(&user, "- b\n").unwrap();
    draft.remove(&project).unwrap();

    assert_eq!(draft.read(&user).unwrap(), "- b\n");
    assert!(!draft.exists(&project));
    assert_eq!(
        Vec::from_iter(draft.workspace().report().launch.iter().map(|entry| &entry.path)),
        [&user]
    );
    assert!(sandbox.exists(PROJECT) && !sandbox.exists(USER) && !sandbox.exists("/data"));
}

#[test]
fn text_that_is_not_utf8_can_move_but_not_be_edited() {
    let (sandbox, gbk) = (Sandbox::default(), b"- \xbd\xfb\xd6\xb9\r\n");
    sandbox.write(PROJECT, gbk);
    let (mut draft, project) = (draft(&sandbox), sandbox.path(PROJECT));
    assert_eq!(refusal(draft.read(&project)), "changes-not-utf8");
    assert_eq!(refusal(draft.write(&project, "x")), "changes-not-utf8");

    draft.move_file(&project, &sandbox.path(USER)).unwrap();
    apply(&sandbox, draft.finish()).unwrap();
    assert_eq!(fs::read(sandbox.on_disk(USER)).unwrap(), gbk);
    undo(&sandbox, None).unwrap();
    assert_eq!(fs::read(sandbox.on_disk(PROJECT)).unwrap(), gbk);
}

#[test]
fn a_file_past_16_mib_is_refused() {
    let sandbox = Sandbox::default();
    fs::File::create(sandbox.on_disk(PROJECT)).unwrap().set_len((16 << 20) + 1).unwrap();
    assert_eq!(refusal(draft(&sandbox).read(&sandbox.path(PROJECT))), "error-too-large");
}

#[test]
fn a_file_is_not_moved_over_another() {
    let sandbox = Sandbox::with(&[(PROJECT, "- a\n"), (USER, "- b\n")]);
    assert_eq!(
        refusal(draft(&sandbox).move_file(&sandbox.path(PROJECT), &sandbox.path(USER))),
        "changes-name-taken"
    );
}

#[test]
fn an_ignore_line_is_added_once_in_the_files_own_style() {
    let sandbox = Sandbox::with(&[(".git/info/exclude", "a\r\nb")]);
    let mut draft = draft(&sandbox);
    for _ in 0..2 {
        draft.add_ignore_line(&sandbox.path(".git/info/exclude"), "/c").unwrap();
    }
    apply(&sandbox, draft.finish()).unwrap();
    assert_eq!(sandbox.read(".git/info/exclude"), "a\r\nb\r\n/c\r\n");
}

#[test]
fn a_file_that_changed_since_the_preview_is_left_alone() {
    for changed in [PROJECT, USER] {
        let sandbox = Sandbox::with(&[(PROJECT, "- a\n")]);
        let proposal =
            propose(&sandbox, plan(&sandbox, &[(USER, "- a\n"), (PROJECT, "")])).unwrap();
        sandbox.write(changed, "- outside\n");

        assert_eq!(refusal(proposal.apply(Approval::Withheld)), "changes-conflict");
        assert_eq!(sandbox.read(changed), "- outside\n");
        assert!(!sandbox.read(PROJECT).is_empty() && records(&sandbox).is_empty());
    }
}

#[test]
fn a_plan_holds_only_while_what_it_read_does() {
    let sandbox = Sandbox::with(&[(PROJECT, "- a\n"), (USER, "- a\n")]);
    let mut draft = draft(&sandbox);
    draft.read(&sandbox.path(USER)).unwrap();
    draft.write(&sandbox.path(PROJECT), "").unwrap();
    let plan = draft.finish();
    sandbox.write(USER, "");

    assert_eq!(refusal(apply(&sandbox, plan)), "changes-conflict");
    assert_eq!(sandbox.read(PROJECT), "- a\n");
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    use super::*;

    fn mode(sandbox: &Sandbox, path: &str) -> u32 {
        fs::metadata(sandbox.on_disk(path)).unwrap().mode() & 0o777
    }

    #[test]
    fn two_names_for_one_file_are_one_file_and_stay_so() {
        let sandbox = Sandbox::with(&[("AGENTS.md", "- a long rule\n")]);
        sandbox.link(PROJECT, "AGENTS.md");
        fs::hard_link(sandbox.on_disk("AGENTS.md"), sandbox.on_disk("twin.md")).unwrap();
        let mut draft = draft(&sandbox);
        draft.write(&sandbox.path(PROJECT), "- b\n").unwrap();
        assert_eq!(draft.read(&sandbox.path("twin.md")).unwrap(), "- b\n");

        assert_eq!(apply(&sandbox, draft.finish()).unwrap().files, [sandbox.path("AGENTS.md")]);
        assert!(sandbox.on_disk(PROJECT).is_symlink());
        assert_eq!(sandbox.read("twin.md"), "- b\n");
        undo(&sandbox, None).unwrap();
        assert_eq!(sandbox.read("twin.md"), "- a long rule\n");
    }

    #[test]
    fn permissions_survive_an_edit_a_move_and_their_undo() {
        let sandbox = Sandbox::with(&[(PROJECT, "- a\n")]);
        fs::set_permissions(sandbox.on_disk(PROJECT), fs::Permissions::from_mode(0o660)).unwrap();
        write(&sandbox, &[(PROJECT, "- b\n")]).unwrap();
        let mut draft = draft(&sandbox);
        draft.move_file(&sandbox.path(PROJECT), &sandbox.path(USER)).unwrap();
        apply(&sandbox, draft.finish()).unwrap();
        assert_eq!(mode(&sandbox, USER), 0o660);

        undo(&sandbox, None).unwrap();
        assert_eq!(mode(&sandbox, PROJECT), 0o660);
        assert_eq!(mode(&sandbox, "/data"), 0o700);
    }

    #[test]
    fn removing_a_link_leaves_its_target_and_undo_restores_the_link() {
        let sandbox = Sandbox::with(&[("/w/shared.md", "- a\n")]);
        sandbox.link(PROJECT, "../shared.md");
        let mut draft = draft(&sandbox);
        draft.remove(&sandbox.path(PROJECT)).unwrap();
        apply(&sandbox, draft.finish()).unwrap();
        assert!(!sandbox.exists(PROJECT) && sandbox.exists("/w/shared.md"));

        undo(&sandbox, None).unwrap();
        assert_eq!(fs::read_link(sandbox.on_disk(PROJECT)).unwrap().to_str(), Some("../shared.md"));
    }

    #[test]
    fn a_link_loop_is_refused() {
        let sandbox = Sandbox::default();
        sandbox.link(PROJECT, PROJECT);
        assert_eq!(
            refusal(draft(&sandbox).write(&sandbox.path(PROJECT), "x")),
            "changes-link-loop"
        );
    }

    #[test]
    fn a_folder_swapped_for_a_link_after_the_preview_is_a_conflict() {
        let sandbox = Sandbox::default();
        let proposal = propose(&sandbox, plan(&sandbox, &[("docs/a.md", "x")])).unwrap();
        sandbox.folder("/elsewhere").link("docs", "/elsewhere");
        assert_eq!(refusal(proposal.apply(Approval::Withheld)), "changes-conflict");
        assert!(!sandbox.exists("/elsewhere/a.md"));
    }
}
