//! The core's part of the editor.

use rulescope_core::change::editor::{self, Unsaved, UnsavedTexts};

use super::*;

fn save(sandbox: &Sandbox, version: &str, text: &str) -> Result<Option<Record>> {
    let (path, version, text) = (sandbox.path(PROJECT), version.to_owned(), text.to_owned());
    change::perform(&sandbox.workspace(), ChangesIntent::Save { path, version, text })
}

#[test]
fn a_save_goes_only_over_the_version_that_was_opened() {
    let sandbox = Sandbox::with(&[(PROJECT, "\u{feff}- a\r\n")]);
    let opened = editor::open(&sandbox.workspace(), &sandbox.path(PROJECT)).unwrap();
    assert_eq!(opened.text, "- a\n");
    assert_eq!(save(&sandbox, &opened.version, &opened.text), Ok(None));

    save(&sandbox, &opened.version, "- a\n- b\n").unwrap();
    assert_eq!(refusal(save(&sandbox, &opened.version, "- c\n")), "changes-conflict");
    assert_eq!(sandbox.read(PROJECT), "\u{feff}- a\r\n- b\r\n");
}

#[test]
fn what_cannot_be_saved_opens_locked() {
    let sandbox = Sandbox::with(&[(PROJECT, "@package.json\n"), ("package.json", "{}")]);
    sandbox.write(USER, b"\xff\xfe-\0");
    let lock = |path| {
        editor::open(&sandbox.workspace(), &sandbox.path(path)).unwrap().locked.map(|why| why.id)
    };
    assert_eq!(lock("CLAUDE.local.md"), None);
    assert_eq!(lock(USER).unwrap(), "changes-not-utf8");
    assert_eq!(lock("package.json").unwrap(), "guard-not-markdown");
}

#[test]
fn imports_are_marked_in_utf16_units_and_completed_so_that_they_import() {
    let sandbox = Sandbox::with(&[("规范.md", ""), ("docs/my notes.md", ""), ("logo.png", "")]);
    let (workspace, path) = (sandbox.workspace(), sandbox.path(PROJECT));
    let marks = editor::outline(&workspace, &path, "😀 见 @./规范.md @someone").unwrap().imports;
    assert_eq!(Vec::from_iter(marks.iter().map(|mark| (mark.from, mark.to))), [(5, 13)]);

    assert_eq!(editor::complete(&workspace, &path, "").unwrap(), ["./规范.md", "docs/"]);
    assert_eq!(editor::complete(&workspace, &path, "docs/m").unwrap(), ["docs/my\\ notes.md"]);
}

#[test]
fn unsaved_text_is_kept_until_it_is_forgotten() {
    let sandbox = Sandbox::default();
    let (texts, path) = (UnsavedTexts::new(&sandbox.workspace()), sandbox.path(PROJECT));
    let unsaved =
        Unsaved { path: path.clone(), version: "v".into(), base: "a".into(), text: "b".into() };
    texts.keep(&unsaved).unwrap();
    assert_eq!((texts.paths(), texts.get(&path)), (vec![path.clone()], Ok(Some(unsaved))));

    texts.forget(&path).unwrap();
    assert_eq!(texts.get(&path), Ok(None));
}
