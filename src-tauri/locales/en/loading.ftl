## Errors

error-io = { PATH($path) }: { $cause }
error-missing = { PATH($path) } does not exist.
error-not-a-file = { PATH($path) } is not a regular file.
error-not-a-folder = { PATH($path) } is not a folder.
error-too-large = { PATH($path) } has { $bytes } bytes; the limit is { $limit }.
error-name-not-utf8 = The name of { PATH($path) } is not UTF-8, so Claude Code cannot work in it.
error-newer-data = { PATH($path) } was written by a later Rulescope (format { $format }). Upgrade to use it.
error-no-home = No home folder was found. Set HOME.
error-no-window = The window is not installed: { PATH($path) } is missing. `rulescope --help` lists the commands.
error-setting-source = --setting-sources takes user, project and local, not “{ $name }”.

## Settings that could not be used

problem-state = { PATH($path) } cannot be read ({ $cause }), so import approvals and feature flags count as unset.
problem-settings-effect =
    { $layer ->
        [managed] Claude Code does not start with managed settings like these.
       *[other] Claude Code ignores the whole file.
    }
problem-settings-unreadable = { PATH($path) } cannot be read: { $cause }.
problem-settings-not-json = { PATH($path) } is not plain JSON: { $cause }. Comments and trailing commas are not allowed. { problem-settings-effect }
problem-settings-not-an-object = { PATH($path) } does not hold a JSON object. { problem-settings-effect }
problem-settings-wrong-type = “{ $key }” in { PATH($path) } has a value of the wrong kind. { problem-settings-effect }

## Where a value was set

origin =
    { $layer ->
        [assumed] the what-if set-up
        [flag] --settings
        [shell] the environment
        [default] the defaults
       *[file] { PATH($file) }
    }

## Why a file loads

reason-managed = Set by your organisation for everyone on this machine
reason-managed-setting = The claudeMd setting in { PATH($file) }
reason-user = Yours, in every project
reason-start-folder = In the start folder
reason-parent-folder = In the parent folder { PATH($folder) }
reason-added-folder = In { PATH($folder) }, added with --add-dir
reason-agents-instead = Used because no project or local CLAUDE.md loads
reason-agents-beside = Loads beside CLAUDE.md: the mode is claude-md-and-agents-md in { origin }
reason-memory-index = The index of what Claude remembers about this project
reason-imported = Imported by { PATH($by) }:{ $line }
reason-imported-by-scoped-rule = Imported by { PATH($by) }:{ $line }; an import does not wait for that rule's paths
reason-nested = When Claude reads a file in { PATH($folder) }
reason-paths = When Claude reads a file that matches { $patterns }
reason-memory-topic = A memory: Claude opens it when its index line seems relevant

## Why a file does not load

reason-missing = The file does not exist
reason-empty = Empty once frontmatter and comments are removed
reason-too-large = Over the 4 MiB limit, at { $bytes } bytes
reason-not-a-file = A folder, pipe or device, not a file
reason-unreadable = Cannot be read: { $cause }
reason-broken-link = A link to { PATH($target) }, which does not exist
reason-same-file = The same file as { PATH($other) }, which loads once
reason-same-text = Has the same text as { PATH($other) }, which loads in its place
reason-excluded = Excluded by the claudeMdExcludes pattern { $pattern } in { origin }
reason-disabled = Switched off by { $variable } in { origin }
reason-memory-off = Auto memory is off: autoMemoryEnabled is false in { origin }
reason-memory-moved = Left behind: autoMemoryDirectory in { origin } moves memory to { PATH($folder) }
reason-source-omitted = --setting-sources leaves out { $scope }
reason-managed-only = The Project instructions mode is managed-only in { origin }
reason-added-folder-off = An --add-dir folder's files load only with CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD=1
reason-added-folder-launch-only = An --add-dir folder loads nothing on demand, so its rules with paths never load
reason-shadowed = Shadowed by { PATH($by) }: AGENTS.md loads only where no CLAUDE.md does
reason-needs-release = AGENTS.md needs Claude Code { $version } or later
reason-flag-not-cached = Before { $version }, AGENTS.md waits for a feature flag that { PATH($file) } does not hold yet, as on the first run after an upgrade
reason-flag-off = The feature flag tengu_agents_md_mod is cached as false in { PATH($file) }
reason-flags-unused = With { $variable } set in { origin }, AGENTS.md needs Claude Code { $version } or later
reason-plugin-off = The plugin { $plugin } is off in { origin }
reason-claude-md-mode = The Project instructions mode is claude-md in { origin }
reason-added-folder-agents = An --add-dir folder gives no AGENTS.md
reason-import-missing = Imported by { PATH($by) }:{ $line }, but there is no such file
reason-import-too-deep = The import at { PATH($by) }:{ $line } is the fifth in a row; Claude Code follows four
reason-import-unapproved = The import at { PATH($by) }:{ $line } leads outside the start folder, and external imports are not approved for { PATH($project) }
reason-import-outside-on-demand = { PATH($by) }:{ $line } loads on demand, and such a file cannot import from outside the start folder
reason-import-extension = The import at { PATH($by) }:{ $line } names an extension that Claude Code does not take as text
reason-import-punctuation = The “{ $mark }” after the import at { PATH($by) }:{ $line } is taken as part of the path; put a space before it
reason-import-needs-release = Before { $version }, the “{ $mark }” after the import at { PATH($by) }:{ $line } is taken as part of the path
reason-import-bad-start = The import at { PATH($by) }:{ $line } starts with a character that Claude Code does not accept; write @./ before the name
reason-import-glued = The @ at { PATH($by) }:{ $line } needs a space before it to be an import
reason-import-in-index = Named at { PATH($by) }:{ $line }, but the memory index has no imports
reason-importer-not-loaded = Imported by { PATH($by) }:{ $line }, which does not load
reason-link-unapproved = A rule linked from outside the start folder, and external imports are not approved for { PATH($project) }
reason-linked-with-paths = A rule linked from outside the start folder never loads on demand, even with approval
reason-patterns-never-match = No file can match { $patterns }
reason-rule-extension = Only names that end in .md, in lower case, load from a rules folder
reason-wrong-name = Claude Code looks for the exact name { PATH($expected) }
reason-wrong-place = Claude Code looks for it at { PATH($expected) }
reason-never-read = Other tools read this; Claude Code never does
reason-main-checkout = The worktree { PATH($worktree) } skips its main checkout's project files
reason-root-folder = Claude Code reads every parent folder but the file system's root
reason-old-user-folder = CLAUDE_CONFIG_DIR makes { PATH($folder) } the user folder
reason-outside-start = Neither above nor below the start folder, { PATH($start) }
reason-not-instructions = Not an instruction file, and no file that loads imports it

## Where Claude Code reads a file differently from how it looks

quirk-not-utf8 = Not UTF-8 from line { $line } (UTF-16 or GBK, say), so Claude gets garbage. Save it as UTF-8.
quirk-text-taken-as-frontmatter = The file starts with ---, so everything up to line { $line } is dropped as frontmatter.
quirk-frontmatter-ends-mid-line = The --- inside line { $line } ends the frontmatter, and the rest of it reaches Claude as text.
quirk-frontmatter-not-first = The frontmatter starts on line { $line }, not line 1, so its paths are not read and the rule always loads.
quirk-broken-yaml = The frontmatter is not valid YAML ({ $cause }), so the rule always loads. Put the patterns in quotes.
quirk-crlf-breaks-yaml = Claude Code cannot repair the unquoted value on line { $line } because the file has CRLF line ends, so the rule always loads. Put the value in quotes.
quirk-wrong-key = “{ $key }” on line { $line } is not read, so the rule always loads. The key is “paths”.
quirk-paths-limit-nothing = “paths” on line { $line } is empty or matches everything, so the rule always loads.
quirk-paths-ignored = “paths” on line { $line } is ignored: only files in a rules folder obey it.
quirk-pattern-never-matches = The pattern { $pattern } on line { $line } never matches, because it starts with ./ or ../.
quirk-import-in-code = “@{ $path }” on line { $line } is an import, although it is in code: list items are searched whole.

## The loads and why commands

loads-cli-heading = Claude Code { $release } ({ $origin }), started in { PATH($folder) }
loads-cli-release-from-flag = from --claude-version
loads-cli-release-from-profile = from the profile
loads-cli-release-from-chosen = your choice
loads-cli-release-from-installed = installed
loads-cli-release-from-transcript = from the latest conversation
loads-cli-release-from-newest-known = the newest known; none was found
loads-cli-files =
    { $count ->
        [one] 1 file
       *[other] { $count } files
    }
loads-cli-launch = At launch: { loads-cli-files }, about { $tokens } tokens
loads-cli-read = When Claude reads { PATH($file) }: { loads-cli-files }
loads-cli-on-demand = On demand: { loads-cli-files }
loads-cli-not-loaded = Not loaded: { loads-cli-files }
loads-cli-on-demand-ignored = On demand, in git-ignored folders: { loads-cli-files }
loads-cli-not-loaded-ignored = Not loaded, in git-ignored folders: { loads-cli-files }
loads-cli-memory = Auto memory is in { PATH($folder) }
loads-cli-confirm = The numbers are estimated tokens. To confirm in Claude Code, run /context or /memory.
loads-cli-cut-lines = Cut at the limit of 200 lines: Claude does not get lines { $line } to { $lines }.
loads-cli-cut-units = Cut at the limit of 25,000 characters: Claude does not get lines { $line } to { $lines } whole.
scope-managed = Managed
scope-user = User
scope-project = Project
scope-local = Local
scope-auto = Auto memory
why-launch = { PATH($path) } loads at launch ({ $scope }, about { $tokens } tokens).
why-on-demand = { PATH($path) } loads on demand ({ $scope }, about { $tokens } tokens).
why-not-loaded = { PATH($path) } does not load.
why-real-path = Its real path is { PATH($path) }
