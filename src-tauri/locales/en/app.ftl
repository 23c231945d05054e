## Words that every screen uses

app-add = Add
app-cancel = Cancel
app-close = Close
app-delete = Delete
app-dismiss = Dismiss
app-edit = Edit
app-failed = This could not be shown
app-filter = Filter
app-loading = Loading…
app-more = More
app-resize = Resize the pane
app-retry = Try again
app-save = Save
app-undo = Undo
app-unexpected = Something went wrong: { $cause }

## Screens and commands

app-screens = Screens of this project
app-screen-loads = Loads
app-screen-rules = Rules
app-screen-memory = Memory
app-screen-checks = Checks
app-screen-history = History
app-screen-overview = All projects
app-screen-repeats = Repeated rules
app-screen-settings = Settings
app-go-to = Go to { $screen }
app-search = Search everything
app-search-short = Search
app-open-folder = Open folder…
app-drop-folder = Drop a folder to open it
app-refresh = Refresh
app-what-if = What if…

## Appearance

app-appearance = Theme and language
app-theme = Theme
app-theme-system = Follow the system
app-theme-light = Light
app-theme-dark = Dark
app-use-theme = Theme: { $theme }
app-language = Language
app-language-system = Follow the system
app-language-english = English
app-language-chinese = 简体中文
app-use-language = Language: { $language }

## The sidebar

app-sidebar = Projects and tools
app-filter-projects = Filter projects
app-no-projects = No projects yet.
app-no-matching-projects = No project matches.
app-group-pinned = Pinned
app-group-recent = Projects
app-group-gone = Folder is gone
app-group-hidden = Hidden ({ $count })
app-project-actions = Actions for { $name }
app-pin = Pin
app-unpin = Unpin
app-hide = Hide
app-unhide = Show in the list
app-worktrees = { $count } worktrees
app-gone = { PATH($path) } no longer exists. Any memory that it left can be reattached to another project.
app-gone-action = Open Memory

## The project's header

app-worktree = Choose a worktree
app-detached = No branch
app-start-in = Start in
app-start-hint = The folder in which you start Claude Code
app-start-root = project root
app-start-other = Another folder…
app-start-title = Choose the start folder
app-start-text = What loads depends on the folder in which you run Claude Code.
app-start-folder = Folder in this project
app-start-here = Start here
app-mode = Project instructions: { $mode }
app-mode-claude-md-or-agents-md = CLAUDE.md, else AGENTS.md
app-mode-claude-md-and-agents-md = CLAUDE.md and AGENTS.md
app-mode-claude-md = CLAUDE.md only
app-mode-managed-only = managed files only

## The release of Claude Code

app-release = Claude Code { $version }
app-release-from-flag = This release was given with --claude-version.
app-release-from-profile = This release is set by the current profile.
app-release-from-chosen = You chose this release.
app-release-from-installed = This is the installed release, as claude --version reports it.
app-release-from-transcript = No installed Claude Code answered, so this is the release of your latest conversation.
app-release-from-newest-known = Neither Claude Code nor a conversation was found, so this is the newest release that Rulescope knows.
app-release-older = Claude Code { $version } is older than any release that Rulescope was measured on ({ $oldest } to { $newest }), so it may load files differently.
app-release-newer = Claude Code { $version } is newer than any release that Rulescope was measured on ({ $oldest } to { $newest }), so it may load files differently.
app-release-choose = Go by another release
app-release-choose-hint = Measured from { $oldest } to { $newest }. Leave it empty to detect the release.
app-release-detect = Detect it again
app-release-invalid = “{ $text }” is not a release number such as 2.1.281.

## The first screen

app-welcome = See what Claude Code loads
app-welcome-text = Claude Code has not worked in any project here yet. Open any folder to see which instructions Claude would get there, and to write the first ones.
app-welcome-none-open = The known projects are hidden, or their folders are gone. Open any folder to see which instructions Claude would get there.
app-welcome-user-rules = Write rules for all projects
app-welcome-scope-user = Your own habits. They apply in every project.
app-welcome-scope-project = Your team’s conventions, committed with the code.
app-welcome-scope-local = Your private notes on one checkout, kept out of git.
app-welcome-scope-auto = What Claude has noted down about a repository.
app-welcome-hint = You can also drop a folder on this window. Nothing is changed without a preview.

## Native menus

app-menu-file = File
app-menu-edit = Edit
app-menu-view = View
app-menu-window = Window
app-menu-help = Help
app-menu-about = About Rulescope
app-menu-hide = Hide Rulescope
app-menu-quit = Quit
app-menu-close = Close window
app-menu-minimize = Minimize
app-menu-fullscreen = Full screen
app-menu-redo = Redo
app-menu-cut = Cut
app-menu-copy = Copy
app-menu-paste = Paste
app-menu-select-all = Select all
app-menu-undo-change = Undo the last change to files
app-menu-redo-change = Redo the undone change
