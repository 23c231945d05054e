## The summary

loads-tokens =
    { $count ->
        [one] { $tokens } token
       *[other] { $tokens } tokens
    }
loads-from-files =
    { $count ->
        [0] No instructions load when Claude starts here
        [one] from 1 file, every time Claude starts here
       *[other] from { $count } files, every time Claude starts here
    }
loads-by-scope = Estimated tokens by scope
loads-hypothetical = Hypothetical: this is what would load. Nothing has been changed.
loads-show-real = Back to real
loads-polling = The system has no file watches left, so changes take a second to show. On Linux, raise fs.inotify.max_user_watches.

## The list

loads-heading-launch = At launch
loads-heading-on-demand = On demand
loads-heading-not-loaded = Not loaded
loads-in-order = in the order Claude reads them
loads-none-launch = Nothing loads at launch.
loads-none-on-demand = No subfolder or path-scoped rule adds anything later.
loads-none-not-loaded = No file is left out.
loads-create = Write a CLAUDE.md
loads-nested = For files in its folder
loads-jump = { $count } not loaded
loads-walking = Searching subfolders…
loads-if-opens = If Claude opens…
loads-if-opens-hint = path/to/file
loads-opens-nothing = Opening that file loads nothing more.
loads-triggered = Would load. { $reason }
loads-ignored =
    { $count ->
        [one] 1 file in folders that git ignores
       *[other] { $count } files in folders that git ignores
    }
loads-managed-setting = The claudeMd setting
loads-index-lines = { $lines } of { $line_limit } lines
loads-index-cut = cut off from line { $line }
loads-confirm = To confirm this in Claude Code, run /context or /memory in a new conversation. A file that loads on demand shows there as a “Loaded” line. Token counts are estimates.

## The selected file

loads-selected = Selected file
loads-no-files = No instruction files yet
loads-no-files-text = Each file will show here, as written and as Claude sees it.
loads-no-text = There is no text to show
loads-show-line = Show the import
loads-real-path = The file itself is { PATH($path) }.
loads-tracked = Tracked by git: your team shares it.
loads-view = Which text to show
loads-as-written = As written
loads-as-seen = As Claude sees it
loads-would-see = Claude does not get this file. This is what it would see.
loads-lines =
    { $count ->
        [one] 1 line
       *[other] { $count } lines
    }
loads-text = The file’s text
loads-unseen = Claude does not see this
loads-import-loads = This import loads. Show the file
loads-import-fails = This import does not load. Show why
loads-cut-by-lines = Claude gets nothing below: the limit is { $line_limit } lines
loads-cut-by-units = Claude gets nothing below: the limit is { $unit_limit } characters
