## Does not load as meant

check-import-missing = { $import } imports nothing: there is no such file
check-import-not-relative = { $import } imports nothing: the path counts from this file’s folder, not from the project’s
check-import-bad-start = { $import } is not imported: a path that starts with this character needs ./ before it
check-import-glued = { $import } is not imported: there is no space before the @
check-import-punctuation = { $import } is not imported: “{ $mark }” is taken as part of the path
check-import-punctuation-old = Releases before { $version } do not import { $import }: they take “{ $mark }” as part of the path
check-import-in-index = { $import } is not imported: a memory index has no imports
check-import-extension = { $import } is not imported: Claude Code does not import .{ $extension } files
check-import-too-deep = { $import } is not imported: imports stop after four hops
check-import-unapproved = { $import } lies outside the start folder, and loads only after you approve external imports in Claude Code
check-import-outside-on-demand = { $import } is not imported: a file that loads on demand cannot import from outside the start folder
check-import-in-code = { $import } is imported although it is in code: backticks do not protect it in a list item
check-import-escapes-paths = { $import } loads without waiting for this rule’s paths
check-import-secret = { $import } puts a file of secrets into the conversation
check-import-secret-inside = { $import } puts what looks like a key or a password into the conversation
check-wrong-key = “{ $key }” is not “paths”, so this rule always loads
check-frontmatter-not-first = The frontmatter is not on line 1, so this rule always loads
check-broken-yaml = The frontmatter is not valid YAML, so this rule always loads
check-crlf-breaks-yaml = With CRLF line ends Claude Code cannot read this unquoted pattern, so this rule always loads
check-paths-limit-nothing = These paths limit nothing, so this rule always loads
check-link-unapproved = This rule links to { PATH($target) }, outside the start folder, and loads only after you approve external imports in Claude Code
check-link-with-paths = This rule never loads: it has paths and links to { PATH($target) }, outside the start folder
check-paths-ignored = “paths” does nothing here: only files in a rules folder obey it
check-pattern-dot-slash = { $pattern } never matches, because it starts with ./
check-pattern-parent = { $pattern } never matches: a pattern cannot reach above its folder
check-pattern-bracketed = { $pattern } never matches: without quotes, the list is read as one character class
check-pattern-absolute = { $pattern } never matches: patterns are relative to the project
check-pattern-negation = { $pattern } has no effect: { $other } already takes the whole folder above it
check-pattern-class = { $pattern } misses its folder: square brackets are a character class
check-pattern-unmatched = { $pattern } matches no file
check-pattern-unmatched-all =
    { $count ->
        [one] { $pattern } matches no file, so this rule does not load
       *[other] None of its { $count } patterns matches a file, so this rule does not load
    }
check-pattern-too-wide = { $pattern } works as in .gitignore, so it also matches { PATH($file) }
check-agents-shadowed = Claude does not get this file: it reads { PATH($by) } instead
check-agents-only-mentioned = Naming AGENTS.md does not load it: Claude has it only if it chooses to open it
check-agents-not-read =
    { $count ->
        [one] Claude Code does not read AGENTS.md on this set-up
       *[other] Claude Code reads none of the { $count } AGENTS.md files on this set-up
    }
check-agents-old-release = Teammates on a release before { $version } may not get this file
check-symlink-flattened = This was a link to { PATH($target) }. It is now a plain file, so Claude gets only that name
check-file-misnamed = Claude Code never reads this file: it looks for { PATH($expected) }
check-file-not-memory = This file does not load: auto memory is kept in the user folder, not in the project
check-file-in-root = Claude Code never reads a file at the very top of the disk
check-file-never-read = Claude Code never reads a file of this name
check-file-too-large = Claude Code skips this file: it is over 4 MiB
check-file-unreadable = Claude Code cannot read this file
check-not-utf8 = This file is not UTF-8 (it may be GBK or Latin-1), so parts of it reach Claude as garbage. Save it as UTF-8
check-utf16 = This file is UTF-16 or binary, so it reaches Claude as garbage. Save it as UTF-8
check-text-dropped = Claude never sees the text from here to line { $line }: between two --- it counts as frontmatter
check-frontmatter-ends-early = The --- in this line ends the frontmatter, and Claude gets the rest of it as text
check-local-file-tracked = Git tracks this personal file, so the whole team gets it
check-settings-above = Claude Code ignores this file here: it reads project settings from the start folder only
check-settings-outranked = Claude Code ignores this file: another source of managed settings comes first
check-setting-mode-in-project = “instructionFiles” is ignored here: only user and managed settings can choose Project instructions
check-setting-mode-unknown = “{ $mode }” is no Project instructions mode, so the default applies
check-setting-plugin-id = Claude Code { $release } does not read settings under { $id }
check-setting-claude-md = “claudeMd” is ignored here: it works only in managed settings
check-setting-variable = { $name } is ignored in this file’s “env” block
check-setting-memory-relative = “autoMemoryDirectory” is ignored: it must be an absolute path or a folder below ~/
check-setting-cancels-policy = Turning this plugin off also cancels your organisation’s managed-only mode
check-exclude-negated = { $pattern } excludes every other instruction file
check-exclude-relative = { $pattern } excludes nothing: patterns are matched against absolute paths
check-exclude-folder = { $pattern } excludes nothing: it names a folder, not the files in it
check-ignore-unknown = There is no check named { $name }
check-ignore-pattern = This line is no pattern: { $cause }

## Costs too much

check-file-too-long = This file has { $lines } lines. Claude follows files of up to { $limit } lines better
check-section-scopable = This section is about { $folder }/, but costs about { $tokens } tokens in every conversation
check-rule-loads-twice = Claude gets this rule twice: it is also in { PATH($other) }
check-rule-nearly-twice = Claude gets nearly the same rule from { PATH($other) }

## Stale

check-stale-path = { $path } does not exist
check-stale-path-moved = { $path } is gone. It may have moved to { $new }
check-stale-symbol = { PATH($file) } has no { $name }
check-stale-script =
    { $count ->
        [one] { PATH($file) } has no script “{ $name }”
       *[other] None of the { $count } package.json files has a script “{ $name }”
    }
check-stale-target =
    { $count ->
        [one] { PATH($file) } has no target “{ $name }”
       *[other] None of the { $count } Makefiles has a target “{ $name }”
    }
check-stale-version = This says { $name } { $claimed }, but the project uses { $actual }
check-relative-date = “{ $text }” will mean another day when Claude reads this

## Wrong place

check-memory-repeats-rule = This memory repeats a rule that Claude already gets from { PATH($other) }
check-memory-from-code = This memory seems to hold only what Claude can read in the code
check-memory-from-history = This memory seems to hold only what git history tells
check-memory-debugging-recipe = This looks like the fix for one bug, which the code and its commit already record
check-memory-task-state = This looks like the state of a task, which will soon be untrue
check-pasted-document = This memory is a whole document. In the project’s docs, the team could read it and keep it true
check-personal-path = { $path } is on one person’s machine, but the whole team gets this file
check-sandbox-address = { $address } looks like one person’s address, but the whole team gets this file
check-secret-in-text = { $start } looks like a key or a password, and the whole team gets this file
check-conflicting-rules = This conflicts with a rule in { PATH($other) }, and Claude may follow either
check-repeated-rule = “{ $text }” is in { $count } repositories. Kept once in User, it would apply everywhere

## Memory

check-index-dead-line = This line leads to { $address }, which does not exist
check-index-full =
    { $count ->
        [one] The index is full: Claude does not get this line
       *[other] The index is full: Claude does not get the { $count } lines from here on
    }
check-index-nearly-full = The index is { $percent }% full. Past its limit, Claude loses the newest lines
check-memory-unindexed = No index line leads to this memory, so Claude does not know of it
check-memory-stranded-gone = This memory is stranded: { PATH($project) } is gone or renamed
check-memory-stranded-unknown = This memory is stranded: its project’s folder is gone or renamed
check-memory-stranded-moved = This memory is stranded: “autoMemoryDirectory” sends { PATH($project) } elsewhere
check-memory-stranded-joined = This memory is stranded: { PATH($project) } now shares its repository’s memory
check-memory-shared = { $count } projects share this memory, because their folders’ names collide

## Evidence

proof-no-file-at = Nothing is at { PATH($path) }
proof-namesake = A file of that name is at { PATH($path) }
proof-imported-here = Reached through this import
proof-start-folder = Claude Code starts in { $path }
proof-tokens = It costs about { $tokens } tokens
proof-parser = The parser says: { $cause }
proof-relative-to = Patterns are relative to { $path }
proof-loads-instead = This loads, and does not import it
proof-not-loaded = { PATH($path) } does not load
proof-agents-gates = Releases before { $first } never read AGENTS.md. Until { $version } they skip it on Bedrock, with telemetry off and on the first run after an upgrade
proof-git-link = Git records a link here. Run “git config core.symlinks true” and check the file out again
proof-bytes = It has { $bytes } bytes
proof-untrack = To keep it to yourself, run “git rm --cached { $path }” and add it to .gitignore
proof-policy-here = The mode is set here
proof-paths-named = Every path that it names lies in { $folder }/
proof-other-copy = Another copy
proof-word-absent = The word “{ $name }” is nowhere in { PATH($path) }
proof-scripts = There are: { $names }
proof-manifest = { PATH($path) } asks for { $package } { $wanted }
proof-last-changed = The file last changed on { $day }
proof-opposite = The opposite rule
proof-rule-here = The rule
proof-no-reason = It gives no reason and no instruction
proof-words = It says: { $words }
proof-size = About { $tokens } tokens, under { $headings } headings
proof-index-fill = { $lines } of { $line_limit } lines, { $units } of { $unit_limit } characters
proof-no-line-here = The index
proof-how-to-reattach = To give it to a project, use that project’s Memory screen or “rulescope memory reattach”
proof-read-by = Read by { PATH($project) }

## Fixes

fix-change-to = Change to { $text }
fix-delete-line = Delete the line
fix-stop-importing = Remove the @
fix-repair-import = Fix import
fix-frontmatter-to-top = Move to line 1
fix-quote-patterns = Quote the patterns
fix-pattern = Fix pattern
fix-import-it = Import it
fix-import-from-claude-md = Import it from CLAUDE.md
fix-rename = Rename it
fix-keep-text = Keep the text
fix-remove-pattern = Remove the pattern
fix-limit-to = Limit to { $pattern }
fix-delete-copy = Delete this copy
fix-delete-this = Delete this rule
fix-delete-other = Delete the other
fix-delete-memory = Delete the memory
fix-add-date = Add the date
fix-move-to-docs = Move to the docs
fix-move-to-local = Move to Local
fix-move-to-user = Move to User
fix-remove-index-line = Remove the line
fix-add-index-line = Add an index line
fix-shrink-index = Bring it under the limit
fix-reattach = Reattach to { PATH($project) }
fix-import-agents-title = Import AGENTS.md
fix-rename-title = Rename { PATH($from) } to { PATH($to) }
fix-move-to-docs-title = Move a memory’s text to { PATH($path) }
fix-ignore-title = Ignore { $check } in { PATH($path) }
fix-together-title =
    { $count ->
        [one] Apply 1 fix
       *[other] Apply { $count } fixes
    }
fix-out-of-date = { PATH($path) } has changed since it was checked. Check again.
fix-ignore-outside = { PATH($path) } is not in this repository, so the ignore file cannot name it.

## The command line and the window

severity-error = error
severity-warning = warning
severity-hint = hint
checks-errors =
    { $count ->
        [one] 1 error
       *[other] { $count } errors
    }
checks-warnings =
    { $count ->
        [one] 1 warning
       *[other] { $count } warnings
    }
checks-hints =
    { $count ->
        [one] 1 hint
       *[other] { $count } hints
    }
checks-none = Nothing to fix
checks-ignored = { $count } ignored in .rulescopeignore
checks-dismissed = { $count } dismissed
checks-fix-line = fix: { $label }
checks-fix-line-certain = fix: { $label } (--fix applies it)
checks-fixable =
    { $count ->
        [one] 1 can be fixed with --fix.
       *[other] { $count } can be fixed with --fix.
    }
checks-nothing-certain = No fix is certain enough to apply. The window offers the others.
checks-left-tracked =
    { $count ->
        [one] 1 fix was left out because git tracks its file. Add --tracked to apply it.
       *[other] { $count } fixes were left out because git tracks their files. Add --tracked to apply them.
    }
checks-no-such-hint = No hint here has the id { $id }.
checks-group-loading = Does not load as meant
checks-group-cost = Costs too much
checks-group-stale = Stale
checks-group-place = Wrong place
checks-group-memory = Memory that Claude cannot reach
checks-where = Where to look
checks-this-project = This project
checks-all-projects = All projects
checks-severity = Severity
checks-every-severity = All
checks-list = Findings
checks-loading = Checking…
checks-none-text = No check found anything broken, stale or misplaced.
checks-none-match = No finding matches
checks-clear-filter = Clear the filter
checks-fix-certain =
    { $count ->
        [one] Apply 1 certain fix…
       *[other] Apply { $count } certain fixes…
    }
checks-show-line = Show line
checks-open-file = Open file
checks-dismiss = Dismiss
checks-restore = Bring back
checks-dismissed-toast = Hint dismissed
checks-ignore = Ignore in this file, for the team…
checks-dismiss-check = Dismiss every { $check } hint shown
checks-more = and { $count } more
checks-count =
    { $count ->
        [one] 1 finding
       *[other] { $count } findings
    }
checks-command = Show checks
