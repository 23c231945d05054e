## Dragging

drag-cancel = Esc to cancel
drag-copy-key = Hold { $key } to copy
drag-move-to = Move to { $place }
drag-copy-to = Copy to { $place }
board-drop-reorder = Move here

## Columns

board-for-managed = Everyone here
board-for-user =
    { $count ->
        [0] You, in every project
        [one] You, in every project
       *[other] You, in all { $count } projects
    }
board-for-project = Your team, in this repo
board-for-local = You, in this checkout
board-for-auto = Claude’s own notes
board-belongs-managed = Company policy for this machine, set by an administrator.
board-belongs-user = Your habits, whatever the project: tone, commit style, favourite tools.
board-belongs-project = What anyone who works here needs: commands, conventions, architecture.
board-belongs-local = What holds only for you here: sandbox addresses, test data, experiments.
board-belongs-auto = What Claude has learned here and could not tell from the code.
board-no-match = Nothing here matches the filter.

## Files and cards

board-not-loaded = not loaded
board-on-demand = on demand
board-imported = imported
board-index-fill = { $lines } of { $limit } lines
board-index-findings =
    { $count ->
        [one] 1 finding in the index
       *[other] { $count } findings in the index
    }
board-rules =
    { $count ->
        [one] { $count } rule
       *[other] { $count } rules
    }
board-fold = Fold or unfold { $name }
board-cut = Too many rules to show. Those from line { $line } on are in the editor.
board-locked-setting = This text is part of the managed settings and cannot be changed here.
board-locked-not-markdown = It is not Markdown, so it has no cards.
board-locked-encoding = It is not saved as UTF-8, so its rules cannot be changed here.
board-generated = written by { $tool }
board-opened =
    { $count ->
        [one] opened once
       *[other] opened { $count } times
    }
board-also-in =
    { $count ->
        [one] also in { $count } other project
       *[other] also in { $count } other projects
    }
board-reach-past-cut = past the index’s limit
board-reach-unlisted = not in the index

## Toolbar and menus

board-filter = Filter rules
board-hint = Drag a rule, a heading or a file to where it belongs. Double-click to edit.
board-matches =
    { $count ->
        [one] { $count } rule matches
       *[other] { $count } rules match
    }
board-selected =
    { $count ->
        [one] { $count } rule selected
       *[other] { $count } rules selected
    }
board-move-to = Move to…
board-copy-to = Copy to…
board-move-up = Move up
board-move-down = Move down
board-to-heading = Under the same heading
board-to-memory = As a new memory
board-to-paths = Only for some files…
board-to-folder = A subfolder…
board-to-file = Another file…
board-to-project = Another project…
board-open-editor = Open in the editor
board-show-memory = Show in Memory
board-show-why = Show why it does not load
board-fixes = Fix
board-pick-folder = Which subfolder? Its rules load when Claude works there
board-pick-file = Which file?
board-pick-project = Which project?
board-pick-nothing = Nothing matches.
board-pick-no-project = There is no other project yet. Open its folder first.

## Adding and editing

board-add-rule = Rule
board-add-memory = Memory
board-add-file = Rules file
board-add-below = Add a rule below
board-add-in-file = Add a rule to this file
board-command-add = Add a rule to { $scope }
board-add-label = New rule
board-edit-label = Text of the rule
board-add-hint = What should Claude do?
board-add-memory-hint = What should Claude remember?
board-new-line = Shift+Enter: new line
board-origin-gone = The rule that you started from has changed. Your text would be added as a new rule.
board-draft-unsaved = The rule that you are typing is not saved. Closing again drops it.

## A rules file with `paths`

board-paths-title = Only for these files
board-paths-new = New rules file
board-paths-label = Load when Claude reads a file that matches
board-paths-hint = Patterns as in .gitignore, with commas between them.
board-paths-hint-new = Patterns as in .gitignore, with commas between them. With none, the file always loads.
board-paths-impossible = { $patterns } can never match: a pattern may not start with ./ or ../
board-paths-always = This limits nothing, so the rules would always load.
board-paths-waiting = Matching files show here.
board-paths-count =
    { $count ->
        [one] { $count } file matches
       *[other] { $count } files match
    }
board-paths-list = Matching files
board-paths-rule = First rule
board-paths-name = File name
board-paths-name-hint = From the first pattern
board-paths-scope = Scope

## Keys

board-keys = Keyboard shortcuts
board-key-go = Go from card to card
board-key-extend = Select a run of cards
board-key-toggle = Select cards one by one
board-key-all = Select the whole column
board-key-menu = Move to…, copy to…
board-key-across = Move to the next column
board-key-reorder = Move up or down
board-key-edit = Edit in place
board-key-add = Add a rule below
board-key-open = Open in the editor
board-key-fold = Fold or unfold the file
board-key-delete = Delete
board-key-filter = Filter
