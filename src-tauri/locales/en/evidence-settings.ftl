## Changing a setting

configure-title-mode = Set Project instructions to { $mode }
configure-title-enable-agents = Switch the AGENTS.md plugin on
configure-title-exclude = Exclude { $pattern }
configure-title-exclude-file = Exclude { PATH($path) }
configure-title-remove-exclude = Stop excluding { $pattern }
configure-title-replace-exclude = Exclude { $with } in place of { $pattern }
configure-title-memory-enabled =
    { $enabled ->
        [false] Switch auto memory off
       *[true] Switch auto memory on
    }
configure-title-memory-directory = Keep auto memory in { $folder }
configure-title-variable = Set { $name } to “{ $value }”
configure-default-mode = Go back to the default Project instructions
configure-unset = Remove { $key }
configure-bad-scope = Settings can be changed for user, project or local only.
configure-not-set = { $key } is not set in a settings file that you can change.
configure-managed = Your organisation sets { $key } in { PATH($path) }, and no file of yours can override it.
configure-omitted = --setting-sources leaves { PATH($path) } out, so a change there would have no effect.
configure-broken-advice = Claude Code ignores the whole file, so a change there would have no effect. Mend it first.
configure-broken-unreadable = { PATH($path) } cannot be read: { $cause }.
configure-broken-not-json = { PATH($path) } is not plain JSON: { $cause }. { configure-broken-advice }
configure-broken-not-an-object = { PATH($path) } does not hold a JSON object. { configure-broken-advice }
configure-broken-wrong-type = “{ $key }” in { PATH($path) } has a value of the wrong kind. Mend it first.
configure-overridden = { PATH($path) } also sets { $key } and has priority, so this changes nothing here.
configure-variable-wins = The variable { $variable } overrides this setting for as long as it is set.
configure-folder-refused = Claude Code would ignore the folder “{ $folder }”. Give an absolute path, or one below ~/.
configure-variable-user-only = Claude Code ignores { $name } in project and local settings. Set it in user settings, your shell or a profile.
configure-variable-shell-only = Claude Code ignores { $name } in every settings file. Set it in your shell, and in a profile here.
configure-folder-shared = In user settings, this makes all of your projects share one memory folder.
configure-memories-stay = The memories in { PATH($path) } stay where they are, and Claude no longer gets them.
configure-unknown-variable = { $name } does not decide what loads. These do: { $known }.
configure-shell-remains = Your environment still sets { $name } to “{ $value }”.
configure-mode-everywhere = Project instructions is a user setting, so it applies to all of your projects.
configure-mode-dormant = The mode is saved, but has no effect here yet.
configure-plugin-not-off = No settings file switches the AGENTS.md plugin off.
configure-pattern-empty = The pattern is empty.
configure-pattern-unused = The pattern matches none of this project’s instruction files.
configure-pattern-this-machine = The pattern names a folder on this machine, so it will not match in a teammate’s clone. Start it with **/ instead.
configure-pattern-negated = A pattern that starts with ! excludes every file that the rest of it does not match.
configure-pattern-tilde = Claude Code does not expand ~ here, so the pattern never matches.
configure-pattern-relative = Patterns are matched against absolute paths, so a relative one never matches. Start it with **/.
configure-pattern-folder = A folder’s name matches no file in it. End the pattern with /**.

## Where a value stands

layer-assumed = What if
layer-managed = Managed
layer-flag = --settings
layer-local = Local
layer-project = Project
layer-user = User
layer-shell = Environment
layer-default = Default
layer-state-in-force = Read
layer-state-missing = No such file
layer-state-broken = Ignored
layer-state-omitted = Left out by --setting-sources
layer-state-outranked = Ignored: an earlier managed source has settings
standing-in-force = In force
standing-overridden = Overridden
standing-dormant = No effect while AGENTS.md support is off
standing-broken-file = Ignored: Claude Code cannot use this file
standing-omitted = Ignored: left out by --setting-sources
standing-outranked = Ignored: an earlier managed source has settings
standing-in-repository = Ignored: project and local settings cannot choose the mode
standing-needs-release = Ignored: this ID is read from { $version }
standing-wrong-layer = Ignored: this variable cannot be set here
standing-invalid = Not a value that Claude Code accepts, so the default applies

## The Settings screen and command

settings-title = Settings
settings-subtitle = What decides loading in { $folder } on Claude Code { $release }
settings-subtitle-no-project = What decides loading on Claude Code { $release }
settings-mode = Project instructions
settings-mode-text = Whether Claude reads CLAUDE.md, AGENTS.md or both. This release reads it from user or managed settings, under { $id }.
settings-mode-claude-md-or-agents-md = The default. AGENTS.md loads only where no project or local CLAUDE.md does.
settings-mode-claude-md-and-agents-md = Both load. An AGENTS.md that repeats a loaded file is skipped.
settings-mode-claude-md = AGENTS.md loads only where a CLAUDE.md imports it.
settings-mode-managed-only = Only your organisation’s files and auto memory load at launch.
settings-mode-off = No mode is in force: Claude reads CLAUDE.md files only
settings-mode-locked = Your organisation has chosen the mode.
settings-plugin = The AGENTS.md plugin
settings-plugin-enable = Switch it on…
settings-managed-only =
    { $layer ->
        [managed] Your organisation set managed-only in { origin }
       *[other] You set managed-only in { origin }
    }
settings-blocked = Blocked
settings-still-launch = Still load at launch
settings-still-on-demand = Still load on demand
settings-none = None
settings-more-files = and { $count } more
settings-excludes = Excluded files
settings-excludes-text = The claudeMdExcludes lists of all layers add up. They match absolute paths, and never managed files or the memory index.
settings-no-excludes = No file is excluded.
settings-matches =
    { $count ->
        [0] Matches no file here
        [one] Matches 1 file
       *[other] Matches { $count } files
    }
settings-pattern = Pattern
settings-pattern-hint = A file, a folder or a glob, such as **/legacy/CLAUDE.md. A relative one starts in the start folder.
settings-exclude-title = Exclude files
settings-folder = Folder
settings-exclude = Exclude…
settings-remove = Remove from { PATH($path) }…
settings-save-in = Save in
settings-scope-local = Local settings: you, this project
settings-scope-project = Project settings: the whole team
settings-scope-user = User settings: all your projects
settings-memory = Auto memory
settings-memory-text = Whether Claude keeps notes of its own, and where.
settings-on = On
settings-off = Off
settings-unset = Not set
settings-change = Change…
settings-change-key = Change { $key }
settings-value = Value
settings-folder-hint = An absolute path, or one that starts with ~/
settings-variables = Variables
settings-variables-text = An env block in a settings file beats the environment. If your shell sets one that is missing here, add it to a profile.
settings-no-variables = None of the variables that decide loading is set.
settings-show-unset = Show the { $count } that are not set
settings-hide-unset = Hide those that are not set
settings-layers = Where settings come from
settings-layers-text = Highest priority first.
settings-from = from { origin }
settings-bad-value = { $key } takes { $expected }, not “{ $value }”.
settings-unknown-key = “{ $key }” is no setting that decides loading. Use mode, memory, memory-dir, or one of { $variables }.
settings-mode-scope = Claude Code reads the mode from user settings only, not from project or local settings.

## What each variable does

variable-CLAUDE_CONFIG_DIR = The user folder, in place of ~/.claude
variable-CLAUDE_CODE_PROJECT_DIR_NAME = With CLAUDE_CONFIG_DIR, names the folder that holds memory
variable-CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD = Loads the files of --add-dir folders
variable-CLAUDE_CODE_DISABLE_CLAUDE_MDS = Stops every file from loading
variable-CLAUDE_CODE_DISABLE_AUTO_MEMORY = 1 switches auto memory off and 0 on, whatever the settings say
variable-CLAUDE_CODE_SAFE_MODE = Stops every file, and auto memory
variable-CLAUDE_CODE_SIMPLE = Stops every file, and auto memory
variable-holds-agents-back = No feature flags, so no AGENTS.md before 2.1.281
variable-CLAUDE_CODE_USE_BEDROCK = { variable-holds-agents-back }
variable-CLAUDE_CODE_USE_VERTEX = { variable-holds-agents-back }
variable-CLAUDE_CODE_USE_FOUNDRY = { variable-holds-agents-back }
variable-DISABLE_TELEMETRY = { variable-holds-agents-back }, even if it is 0
variable-DO_NOT_TRACK = { variable-holds-agents-back }
variable-CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC = { variable-holds-agents-back }

## Profiles

profile-title = Profiles
profile-text = An app started from a launcher lacks your shell’s variables. A profile stands in for them, with its own user folder and release.
profile-from-shell = To save your shell’s set-up as it is, run there:
profile-none = No profile
profile-none-text = The environment that Rulescope was started in
profile-current = Profile: { $name }
profile-active = In use
profile-use = Use
profile-new = New profile…
profile-new-title = New profile
profile-edit-title = Edit profile
profile-actions = Actions for { $name }
profile-manage = Manage profiles
profile-switch = Switch to the profile { $name }
profile-name = Name
profile-user-dir = User folder
profile-user-dir-hint = What CLAUDE_CONFIG_DIR is set to. Leave it empty for ~/.claude.
profile-release = Release
profile-release-hint = Leave it empty to use the installed release.
profile-add-variable = Add a variable
profile-choose-variable = Choose one…
profile-remove-variable = Remove { $name }
profile-save-and-use = Save and use
profile-saved = Saved the profile “{ $name }”.
profile-removed = Removed the profile “{ $name }”.
profile-chosen = The window now opens with the profile “{ $name }”.
profile-cleared = The window now opens with no profile.
profile-empty = No profiles are saved. `rulescope settings profile save NAME` saves this shell’s set-up.
profile-unknown = There is no profile named “{ $name }”. `rulescope settings profile` lists them.
profile-name-empty = A profile needs a name.
profile-name-taken = There is already a profile named “{ $name }”.
profile-folder-relative = The user folder must be an absolute path or start with ~/, unlike “{ $folder }”.
