//! A plan that fails, or whose process is killed, after each of its writes.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use rulescope_core::sandbox::REPO;
use rulescope_core::{Files, Workspace};

use super::*;

const NEW_RULE: &str = ".claude/rules/deep/c.md";
const OLD_RULE: &str = "~/.claude/rules/d.md";
const BEFORE: [(&str, &str); 3] =
    [(PROJECT, "- rule a\n- rule c\n"), (USER, "- rule b\n"), (OLD_RULE, "- rule d\n")];
/// Two files swap rules, one is created and one removed. The swap takes three writes.
const WRITES: usize = 5;

fn shuffle(workspace: &Workspace) -> Proposal {
    let path = |name| Sandbox::default().path(name);
    let mut draft = Draft::new(workspace, message!("editor-save"));
    draft.remove(&path(OLD_RULE)).unwrap();
    for (name, text) in
        [(PROJECT, "- rule b\n"), (USER, "- rule a\n- rule d\n"), (NEW_RULE, "- rule c\n")]
    {
        draft.write(&path(name), text).unwrap();
    }
    Proposal::new(workspace, draft.finish()).unwrap()
}

#[track_caller]
fn assert_no_rule_is_lost(sandbox: &Sandbox) {
    let all = [PROJECT, USER, NEW_RULE, OLD_RULE]
        .map(|path| fs::read_to_string(sandbox.on_disk(path)).unwrap_or_default())
        .concat();
    for rule in ["rule a", "rule b", "rule c", "rule d"] {
        assert!(all.contains(rule), "{rule} is not in {all:?}");
    }
}

#[track_caller]
fn assert_as_before(sandbox: &Sandbox) {
    for (path, text) in BEFORE {
        assert_eq!(sandbox.read(path), text);
    }
    assert!(!sandbox.exists(".claude"));
    assert_eq!(change::unfinished(&sandbox.workspace()), None);
}

/// Not a test of its own: [`paused_after`] runs it in another process.
#[test]
#[ignore = "a helper process"]
fn pause_in_a_plan() {
    let (Ok(root), Ok(writes)) = (env::var("SANDBOX_ROOT"), env::var("PAUSE_AFTER")) else {
        return;
    };
    let host = Sandbox::default().host;
    let workspace = Workspace::open(host, Files::below(root.as_ref()), REPO.as_ref()).unwrap();
    let mut pause = |done: usize| {
        if done.to_string() == writes {
            println!("paused");
            std::io::stdin().read_line(&mut String::new()).unwrap();
        }
        Ok(())
    };
    shuffle(&workspace).apply_watched(Approval::Withheld, &mut pause).unwrap();
}

/// A process that is in the middle of the plan, until its input is closed.
fn paused_after(sandbox: &Sandbox, writes: usize) -> Child {
    let mut child = Command::new(env::current_exe().unwrap())
        .args(["pause_in_a_plan", "--ignored", "--nocapture"])
        .env("SANDBOX_ROOT", &sandbox.root)
        .env("PAUSE_AFTER", writes.to_string())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut output = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(output.any(|line| line.unwrap().ends_with("paused")));
    child
}

fn kill_after(sandbox: &Sandbox, writes: usize) {
    let mut child = paused_after(sandbox, writes);
    child.kill().unwrap();
    child.wait().unwrap();
}

fn recover(sandbox: &Sandbox) -> String {
    change::recover(&sandbox.workspace()).unwrap().expect("an unfinished plan").message.id
}

#[test]
fn a_failure_after_any_write_rolls_the_plan_back() {
    for failing in 0..=WRITES {
        let sandbox = Sandbox::with(&BEFORE);
        let failed = shuffle(&sandbox.workspace()).apply_watched(Approval::Withheld, &mut |done| {
            assert_no_rule_is_lost(&sandbox);
            if done == failing { Err(message!("error-io").into()) } else { Ok(()) }
        });
        assert_eq!(refusal(failed), "error-io");
        assert_as_before(&sandbox);
        assert_eq!(records(&sandbox), []);
    }
}

#[test]
fn a_kill_after_any_write_is_reported_and_then_settled() {
    for writes in 0..=WRITES {
        let sandbox = Sandbox::with(&BEFORE);
        kill_after(&sandbox, writes);
        assert_no_rule_is_lost(&sandbox);
        assert_eq!(change::unfinished(&sandbox.workspace()).unwrap().id, "journal-unfinished");

        sandbox.write(".rulescope-abc.tmp", "half a file");
        if writes == WRITES {
            assert_eq!(recover(&sandbox), "journal-finished");
            undo(&sandbox, None).unwrap();
        } else {
            assert_eq!(recover(&sandbox), "journal-rolled-back");
        }
        assert_as_before(&sandbox);
        assert!(!sandbox.exists(".rulescope-abc.tmp"));
    }
}

#[test]
fn recovery_keeps_what_was_edited_after_the_kill() {
    for (writes, edited) in (0..=WRITES).flat_map(|writes| [(writes, PROJECT), (writes, USER)]) {
        let sandbox = Sandbox::with(&BEFORE);
        kill_after(&sandbox, writes);
        let later = sandbox.read(edited) + "- later\n";
        sandbox.write(edited, &later);

        assert_eq!(recover(&sandbox), "journal-left-alone");
        assert_eq!(sandbox.read(edited), later);
        assert_no_rule_is_lost(&sandbox);
        assert!(records(&sandbox)[0].interrupted);
    }
}

#[test]
fn an_outside_edit_between_two_writes_is_kept_and_the_rest_rolled_back() {
    let sandbox = Sandbox::with(&BEFORE);
    let failed = shuffle(&sandbox.workspace()).apply_watched(Approval::Withheld, &mut |done| {
        if done == 2 {
            sandbox.write(USER, "- rule b\n- outside\n");
        }
        Ok(())
    });
    assert_eq!(refusal(failed), "changes-conflict");
    assert_eq!(sandbox.read(USER), "- rule b\n- outside\n");
    assert_as_before(sandbox.write(USER, "- rule b\n"));
}

#[cfg(unix)]
#[test]
fn a_hard_linked_file_that_was_half_written_is_restored() {
    let sandbox = Sandbox::with(&BEFORE);
    fs::hard_link(sandbox.on_disk(USER), sandbox.on_disk("~/twin.md")).unwrap();
    kill_after(&sandbox, 2);
    sandbox.write(USER, "- rule b\n- ru");

    assert_eq!(recover(&sandbox), "journal-rolled-back");
    assert_as_before(&sandbox);
    assert_eq!(sandbox.read("~/twin.md"), "- rule b\n");
}

#[test]
fn a_second_process_waits_for_its_turn() {
    let sandbox = Sandbox::with(&BEFORE);
    let mut first = paused_after(&sandbox, 1);
    assert_eq!(change::unfinished(&sandbox.workspace()), None);

    let second = std::thread::scope(|scope| {
        let second = scope.spawn(|| write(&sandbox, &[("other.md", "x")]));
        assert!(first.wait().unwrap().success());
        second.join().unwrap().unwrap()
    });
    assert_eq!((second.id, records(&sandbox).len()), (2, 2));
    assert_eq!(sandbox.read(NEW_RULE), "- rule c\n");
}

#[test]
fn a_damaged_journal_is_reported_kept_and_blocks_nothing() {
    let sandbox = Sandbox::with(&[("/data/journal.json", "{\"record\": {\"id\"")]);
    assert_eq!(change::unfinished(&sandbox.workspace()).unwrap().id, "journal-damaged");
    write(&sandbox, &[(PROJECT, "- a\n")]).unwrap();

    assert_eq!(change::unfinished(&sandbox.workspace()), None);
    let kept = sandbox.files().list(&sandbox.path("/data"));
    assert!(kept.iter().any(|file| file.path.to_string_lossy().contains("journal-damaged-")));
}

#[test]
fn nothing_is_written_without_a_journal_or_a_history() {
    for blocked in ["/data", "/data/history"] {
        let sandbox = Sandbox::with(&BEFORE);
        sandbox.write(blocked, "a file where a folder should be");
        assert_eq!(refusal(shuffle(&sandbox.workspace()).apply(Approval::Withheld)), "error-io");
        assert_as_before(&sandbox);
    }
}
