## Both the window and the command line

memory-count = { $count ->
        [one] 1 memory
       *[other] { $count } memories
    }
memory-fill-lines = { $count } of { $limit } lines
memory-fill-units = { $count } of { $limit } characters
memory-via = through { $name }
memory-group-past-cut = Past the cut: Claude no longer gets these ({ $count })
memory-group-unlisted = Not in the index: Claude is not told of these ({ $count })
memory-group-dead = Index links that lead to no file ({ $count })
memory-shared-by-name = This memory is shared with { $projects }: Claude Code gives these paths the same folder name.
memory-shared-by-setting = This memory is shared with { $projects }: a setting sends them to the same folder.
memory-index-not-utf8 = MEMORY.md is not UTF-8, so Claude reads parts of it as garbage. Save it as UTF-8 before you change its lines.
memory-stranded-gone = its project folder is gone or renamed
memory-stranded-moved = left behind by autoMemoryDirectory
memory-stranded-joined = its folder is now part of another repository

## The command line

memory-age-days = { $count }d
memory-cli-repair = `rulescope memory repair` mends these, and loses no fact.
memory-cli-agents = Subagents with memory (use --agent): { $names }
memory-cli-stranded = Stranded memory (`rulescope memory reattach FROM` brings it here)
memory-error-no-agent = No subagent named “{ $name }” has memory here.
memory-error-which-agent = Several subagents are named “{ $name }”. Use one of: { $names }.
memory-error-not-for-agents = This command is for auto memory, and does not take --agent.
memory-error-not-stranded = No stranded memory belongs to “{ $name }”. `rulescope memory list` shows what is stranded.
memory-error-none-stranded = There is no stranded memory for this project.
memory-error-which-stranded = More than one memory folder is stranded. Name one: rulescope memory reattach FROM

## Types

memory-type-user = User
memory-type-feedback = Feedback
memory-type-project = Project
memory-type-reference = Reference
memory-untyped = no type
memory-sub-index = sub-index
memory-purpose-user = Who you are: your role, your goals and what you know.
memory-purpose-feedback = How to work: a correction, or an approach that you confirmed.
memory-purpose-project = Decisions and deadlines that neither the code nor git tells.
memory-purpose-reference = Where to find things outside the repository.

## Above the list

memory-auto = Auto memory
memory-agents = Subagents
memory-meter-lines = Index lines
memory-meter-units = Index size
memory-meter-first = { $label } · fills first
memory-meter-cuts = { $label } · cuts first
memory-add = Add memory…
memory-add-short = Add…
memory-review = Review
memory-review-command = Review memories
memory-more = More about this memory folder
memory-open-index = Edit MEMORY.md
memory-on-project = Turn on for this project
memory-off-project = Turn off for this project
memory-on-user = Turn on for all projects
memory-off-user = Turn off for all projects
memory-turn-on = Turn on…
memory-filter = Filter memories
memory-show = Show
memory-show-all = All memories
memory-show-unseen = Hidden from Claude
memory-sort = Sort by
memory-sort-index = Index order
memory-sort-newest = Newest first
memory-sort-oldest = Oldest first
memory-sort-name = Name
memory-sort-type = Type
memory-sort-opened = Least opened

## What needs mending

memory-fault-cut = { $count ->
        [one] The index is over its limit: Claude no longer gets its last entry.
       *[other] The index is over its limit: Claude no longer gets its last { $count } entries.
    }
memory-fault-dead = { $count ->
        [one] 1 index link leads to no file.
       *[other] { $count } index links lead to no file.
    }
memory-fault-unlisted = { $count ->
        [one] 1 memory has no index line.
       *[other] { $count } memories have no index line.
    }
memory-fault-show = Show
memory-repair = Repair…
memory-repair-command = Repair the memory index…
memory-stranded-title = Stranded memory
memory-stranded-count = { $count ->
        [one] 1 memory folder is no longer read by any project.
       *[other] { $count } memory folders are no longer read by any project.
    }
memory-stranded-here = No project reads this memory: { $cause }.
memory-stranded-intro = Claude Code files memory under a project’s path, so it stays behind when that path changes. Reattaching merges it with what the project has.
memory-stranded-read = Read
memory-stranded-open = Reattach…
memory-reattach = Reattach to
memory-reattach-likely = likely

## The list

memory-list = Memories
memory-cut-at = The cut, at line { $line }: Claude gets nothing below
memory-past-cut = Past the cut
memory-unlisted = Not in the index
memory-links-in = { $count ->
        [one] 1 memory links here
       *[other] { $count } memories link here
    }
memory-links-out = { $count ->
        [one] Links to 1 memory
       *[other] Links to { $count } memories
    }
memory-select = Select { $name }
memory-actions = Actions for { $name }
memory-line = Index line { $line }
memory-dead = { $address } is missing
memory-dead-remove = Remove link…
memory-line-edit = Edit this line
memory-empty-title = No memories yet
memory-empty-text = Claude saves what it learns here as you work together. You can also add a memory yourself.
memory-none-match = No memory matches
memory-clear-filter = Clear the filter

## One memory, or several

memory-detail = The selected memory
memory-pick-title = Select a memory to read it
memory-pick-text = Drag a memory to promote it to a rule, to reorder it, or onto another project.
memory-selected = { $count } selected
memory-clear-selection = Clear the selection
memory-in-index = In the index
memory-reach-listed = Line { $line }, which Claude gets at launch
memory-reach-line = Line { $line }
memory-reach-via = Line { $line }, through { $name }
memory-reach-past-cut = Line { $line } is past the cut, so Claude is not told of this memory.
memory-reach-unlisted = No index line leads here, so Claude is not told of this memory.
memory-changed = Changed
memory-use = Use
memory-links-to = Links to
memory-linked-from = Linked from
memory-not-utf8 = This file is not UTF-8, so Claude reads parts of it as garbage, and Rulescope will not rewrite it.
memory-suggest-user = This describes you, but Claude knows it only in this repository.
memory-promote = Promote
memory-promote-heading = Promote to a rule
memory-promote-user = Promote to User…
memory-promote-project = Promote to Project…
memory-promote-local = Promote to Local…
memory-audience-user = You, in all projects
memory-audience-project = Your team, in this repository
memory-audience-local = You, in this checkout
memory-edit = Edit…
memory-open-file = Open the file
memory-rename = Rename…
memory-retype = Type
memory-merge = Merge…
memory-to-top = Move to the top of the index…
memory-to-top-short = Move to the top…
memory-to-bottom = Move to the bottom of the index…
memory-to-project = Move to another project…
memory-add-line = Add to the index…
memory-delete = Delete…
memory-drop-promote = Promote to { $scope }
memory-drop-before = Move above { $name }
memory-drop-after = Move below { $name }

## Forms

memory-form-fact = What to remember
memory-form-fact-hint = One fact. Write dates in full, and leave out what the code already tells.
memory-form-why = Why
memory-form-why-hint = The reason lets Claude judge the cases that you did not foresee.
memory-form-how = How to apply
memory-form-name = File name
memory-form-name-auto = Made from the first words
memory-form-name-hint = The index line and every link to this memory follow.
memory-form-description = Description
memory-form-hook = Index hook
memory-form-hook-hint = All that Claude sees of this memory until it opens the file.
memory-form-body = Text
memory-form-stale = Something else has changed this memory since you began. It now reads:
memory-form-overwrite = Keep my text
memory-form-rename = Rename a memory
memory-form-merge = Merge { $count } memories
memory-form-merge-into = The memory that stays
memory-form-merge-hint = It gets the text of the others, and their links lead to it.

## Review

memory-review-question = Would Claude act differently without this?
memory-review-progress = { $at } of { $count }
memory-review-why-new = New since your last look
memory-review-why-changed = Changed since your last look
memory-review-why-old = Among the oldest
memory-review-keep = Keep
memory-review-keep-all = Keep the rest
memory-review-skip = Skip
memory-review-done = Nothing left to review
memory-review-done-text = A memory comes back here when it changes, or after 30 days.
memory-review-skipped = { $count ->
        [one] The memory that you skipped will be here next time.
       *[other] The { $count } memories that you skipped will be here next time.
    }

## Rendered Markdown

memory-markdown-image = Image not loaded: { $address }
