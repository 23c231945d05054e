## The preview dialog

preview-planning = Working out the change…
preview-to = to
preview-apply = Apply
preview-can-undo = You can undo this from History.
preview-can-redo = You can redo this from History.
preview-nothing = No file needs to change.
preview-replanned = { PATH($path) } changed in the meantime, so nothing was written. This is the change as it would be now.
preview-expired = This preview is out of date, so nothing was written.
preview-approve = Write there, this once
preview-side-effects =
    { $count ->
        [one] This changes whether another file loads
       *[other] This changes whether { $count } other files load
    }
preview-patch-copy = Copy patch
preview-patch-copied = The patch is on the clipboard.
preview-done-do = Done: { $title }
preview-done-undo = Undone: { $title }
preview-done-redo = Redone: { $title }
diff-reached-by = Reached through { PATH($path) }
diff-show-rest = Show the remaining lines ({ $count })
diff-more-files = Show more files ({ $count } left)

## Forms

form-preview = Preview…
form-leave = Discard what you typed?
form-stay = Keep editing
form-discard = Discard

## The History screen

history-about = Each move, edit and fix is listed here with its diff, and can be undone.
history-empty-here = No changes in this project yet
history-show-all = Show all projects
history-filter = Changes to show
history-this-project = This project
history-all-projects = All projects
history-diff = Diff
history-undo-this = Undo…
history-redo-this = Redo…
history-undo-latest = Undo the latest change…
history-redo-latest = Redo the change undone last…
history-interrupted-about = This change was cut short, and only part of this diff may have been written.
history-damaged =
    { $count ->
        [one] One change cannot be read
       *[other] { $count } changes cannot be read
    }

## The editor

editor-label = Editor
editor-create = Create
editor-new = New file
editor-unsaved = Not saved
editor-unsaved-files =
    { $count ->
        [one] Unsaved edits in one file
       *[other] Unsaved edits in { $count } files
    }
editor-go-back = Go back to { $name }
editor-go-back-to = Go back to
editor-read-only = Read-only
editor-cannot-open = { $cause } What you typed is below, to copy.
editor-real-path = A link. Saving writes { $real }.
editor-open-outside = Open in my editor
editor-show-in-folder = Show in folder
editor-discard = Discard unsaved edits
editor-placeholder = Write a rule for Claude, such as “- Use pnpm, not npm.”
editor-counts =
    { $lines ->
        [one] 1 line
       *[other] { $lines } lines
    } · ~{ $tokens } tokens
editor-hint = Type @ to import a file; { $key }-click opens it
editor-changed-outside = This file has changed outside Rulescope
editor-deleted-outside = This file has been deleted outside Rulescope
editor-choose = Below, − is the version on the disk and + is yours. Nothing is written until you save.
editor-keep-both = Keep both edits
editor-keep-mine = Keep mine
editor-take-outside = Take the disk’s
editor-paths = Paths
editor-paths-always = This rule always loads. Add a pattern to load it only for some files.
editor-paths-limited = This rule loads when Claude reads a file that matches:
editor-paths-new = New pattern
editor-paths-example = Add a pattern, such as src/**/*.ts
editor-paths-add = Add the pattern
editor-paths-remove = Remove { $pattern }
editor-paths-broken = The rest of the frontmatter is not valid YAML, so Claude Code would ignore the paths: { $cause }
editor-find = Find
editor-replace-with = Replace with
editor-next = Next
editor-previous = Previous
editor-match-case = Match case
editor-regexp = Regex
editor-by-word = Whole words
editor-replace = Replace
editor-replace-all = Replace all
editor-go-to-line = Go to line
editor-go = Go
editor-completions = Files to import
editor-findings = Findings
editor-no-findings = No findings
editor-control-character = Control character
editor-not-kept = Your unsaved edits could not be kept: { $cause } Save or copy them. Closing again drops them.
editor-open-scope = Edit the { $scope } file
