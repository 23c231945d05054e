## Refusals

changes-conflict = { PATH($path) } has changed since the preview, so nothing was written.
changes-not-utf8 = { PATH($path) } is not valid UTF-8, and saving would damage it. Convert it to UTF-8 first.
changes-name-taken = { PATH($path) } already exists.
changes-link-loop = { PATH($path) } is a link that leads back to itself.
changes-read-only = { PATH($path) } is read-only, or you may not write in its folder.
guard-not-markdown = { PATH($path) } is not a Markdown file, so Rulescope does not write it.
guard-link-not-markdown = { PATH($path) } leads to { PATH($real) }, which is not a Markdown file, so Rulescope does not write it.
guard-leads-elsewhere = { PATH($path) } leads to { PATH($real) }, which is not that kind of file in this repository, so Rulescope does not write it.
guard-not-shown = { PATH($path) } is not an instruction or memory file of any known project.
guard-unapproved = { PATH($path) } lies outside the repository that points to it. Approve the write at a terminal or in the window; --yes cannot.
guard-managed = You may not write in { PATH($path) }, so nothing was changed. Send the patch to your administrator.

## Interrupted changes

journal-unfinished = An unfinished change to { journal-files } was interrupted. No rule is lost. The window or the next change will finish it or roll it back.
journal-finished = An interrupted change to { journal-files } had been written in full. It is now in the history.
journal-rolled-back = An interrupted change to { journal-files } was rolled back.
journal-left-alone = A change was interrupted, and { PATH($path) } has been edited since, so it was left as it is. A rule may be in two places; the history has the diff.
journal-damaged = The journal of an unfinished change, { PATH($path) }, is damaged. The window or the next change will set it aside.
journal-set-aside = The journal of an unfinished change was damaged and is kept as { PATH($path) }. A rule may be in two places.
journal-files =
    { $others ->
        [0] { PATH($path) }
        [one] { PATH($path) } and one more file
       *[other] { PATH($path) } and { $others } more files
    }

## The preview

preview-labelled = { $label }: { $text }
preview-shift-launch = { PATH($path) } will load at launch
preview-shift-on-demand = { PATH($path) } will load on demand
preview-shift-not-loaded = { PATH($path) } will stop loading
preview-shift-unreached = nothing leads to it any more
preview-does-not-load = Claude will not load { PATH($path) }
preview-past-cut = { PATH($path) } will be over its limit, and Claude will not get its last lines.
preview-outside = { PATH($path) } lies outside the repository that points to it.
preview-patch = You may not write managed files. Send this patch to your administrator, who can apply it with patch -d / -p1.
preview-tokens = Tokens
preview-tokens-same = about { $total } at launch, as before
preview-tokens-more = about { $total } at launch, { $count } more
preview-tokens-fewer = about { $total } at launch, { $count } fewer
preview-other-files = Other files
preview-no-side-effects = none starts or stops loading
preview-tracked = Tracked by git on { $branch }. This change is not yet committed.
preview-tracked-detached = Tracked by git, on a detached head. This change is not yet committed.
diff-status-created = new file
diff-status-changed = edited
diff-status-removed = deleted
diff-not-text = { $bytes } bytes that are not UTF-8 text
diff-link = Only the link changes. { PATH($target) }, which it points to, stays.
diff-line-ends-only = Only line ends or the byte order mark change.
diff-more-lines = The diff is cut short. Lines not shown: { $count }.

## The command line

confirm-question = Apply this change?
confirm-outside =
    { $others ->
        [0] Write { PATH($path) } outside its repository, this once?
       *[other] Write { PATH($path) } and { $others } more outside their repository, this once?
    }
confirm-done-do = Done. To take it back: rulescope undo
confirm-done-undo = Undone. To make the change again: rulescope redo
confirm-done-redo = Done again. To take it back: rulescope undo
confirm-nothing = Nothing was changed.
confirm-needs-yes = Nothing was changed. Add --yes to apply it.

## History

history-title-do = { $title }
history-title-undo = Undo: { $title }
history-title-redo = Redo: { $title }
history-undo = Undo
history-redo = Redo
history-undone = undone
history-interrupted = interrupted
history-empty = No changes yet
history-more-files = and { $count } more
history-unknown = The history has no change { $id }.
history-nothing-to-undo = There is nothing to undo.
history-nothing-to-redo = There is nothing to redo.
history-already-undone = Change { $id } is already undone.
history-not-undone = Change { $id } is not undone, so there is nothing to redo.
history-overlap = A later edit to { PATH($path) }, at line { $line }, overlaps this change, so nothing was written.
history-file-gone = { PATH($path) } has been deleted since this change, so nothing was written.
history-file-replaced = What is now at { PATH($path) } overlaps this change, so nothing was written.
history-keeps-later-edits = Later edits to { PATH($path) } are kept.
editor-save-title = Edit { PATH($path) }
editor-save = Save
history-unreadable = The latest change cannot be read. Pick another one from the history.
