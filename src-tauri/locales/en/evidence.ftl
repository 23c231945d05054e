## A conversation against now

evidence-latest-line = Latest conversation, { $ago }. { $finding }
evidence-heading = Conversation { $id }, { $time }
evidence-set-up = Claude Code { $release }, started in { PATH($folder) }
evidence-unknown-release = of an unknown release
evidence-none = No conversations from this project are on disk.
evidence-unknown-conversation =
    { $count ->
        [0] No conversation in this project has the ID { $id }. `rulescope last --list` shows them.
       *[other] The IDs of { $count } conversations start with { $id }. Give more of it.
    }
evidence-recorded = It got what a new conversation would get now.
evidence-no-record = Its transcript has no record of what loaded.
evidence-folder-gone = The folder that it started in is gone, so there is nothing to compare it with.
evidence-passed-over =
    { $count ->
        [one] 1 later conversation cannot be compared: it left no record, or its folder is gone.
       *[other] { $count } later conversations cannot be compared: they left no record, or their folder is gone.
    }
evidence-changed =
    { $count ->
        [one] 1 file has changed since
       *[other] { $count } files have changed since
    }
evidence-changed-latest =
    { $count ->
        [one] 1 file has changed since the latest conversation
       *[other] { $count } files have changed since the latest conversation
    }
evidence-advice = A running conversation keeps the text that it started with. Start a new conversation to give Claude the current text.
evidence-advice-short = Start a new conversation to give Claude the current text.
evidence-launch = Loaded at launch
evidence-on-demand = Loaded on demand
evidence-nothing = Nothing
evidence-show-changes = Show changes…
evidence-details = Details…
evidence-dialog = What Claude really got
evidence-pick = Conversation
evidence-pick-no-record = no record
evidence-pick-more = Show all { $count } conversations
evidence-reading = Reading conversations…
evidence-progress = Reading conversations: { $percent }%
evidence-command = Compare with an earlier conversation
drift-added = Added
drift-gone = Gone
drift-edited = Edited
drift-row-added = new since Claude last started
drift-row-gone = loaded when Claude last started
drift-row-edited = edited since Claude last started

## A conversation against the prediction

surprise-title = This conversation loaded something other than Rulescope predicts
surprise-title-latest = The latest conversation loaded something other than Rulescope predicts
surprise-list = Where it differs
surprise-unexpected = { PATH($path) } loaded, though it was not expected to
surprise-missing = { PATH($path) } did not load, though it was expected to
surprise-other-text = { PATH($path) } loaded with parts that were expected to be removed
surprise-expected = Expected: { $reason }
surprise-advice = The prediction is for the same files, start folder and release. Your shell may set a variable or pass a flag that Rulescope cannot see, or this release has changed the rules.
surprise-profile = Put it in a profile…
surprise-settings-changed = { PATH($path) } was saved since, which may explain it.
surprise-causes =
    { $count ->
        [one] This would give exactly what it loaded:
       *[other] Each of these would give exactly what it loaded:
    }
surprise-cause-variable = { $name }={ $value } in your shell
surprise-cause-variable-unset = { $name } not set in your shell
surprise-cause-first-run = The first run after an upgrade
surprise-cause-flag-cached = The AGENTS.md feature flag cached as on
surprise-cause-imports-approved = External imports approved
surprise-cause-imports-unapproved = External imports not yet approved
surprise-cause-mode = Project instructions set to { $mode }

## How often a file came up

usage-conversations =
    { $total ->
        [one] 1 conversation
       *[other] { $total } conversations
    }
usage-heading = On-demand files and memories, in { usage-conversations } on disk
usage-loaded = Loaded in { $count } of { usage-conversations }, last { $last }
usage-opened = Opened in { $count } of { usage-conversations }, last { $last }
usage-detail = Times loaded by Claude Code: { $loaded }. Times opened by Claude: { $opened }. Last: { $last }.
usage-no-record = No record in { usage-conversations }
usage-brief = { $count } of { usage-conversations } · { $last }
usage-brief-no-record = no record
usage-caveat = Claude Code deletes old transcripts, so a file with no record may still have been used.

## What if

what-if-title = What if
what-if-text = Try another set-up. Nothing is saved, and only Loads shows it.
what-if-reset = Reset
what-if-release = Release
what-if-release-other = Another release…
what-if-release-typed = Release number
what-if-provider = Provider
what-if-telemetry = Telemetry
what-if-first-run = First run after an upgrade
what-if-mode = Project instructions
what-if-imports = External imports
what-if-start = Start folder
what-if-real = { $value } (real)
what-if-no-mode = No mode
what-if-yes = Yes
what-if-no = No
what-if-approved = Approved
what-if-unapproved = Not approved
what-if-outside = { PATH($path) } is outside this project.
provider-anthropic = Anthropic
provider-bedrock = Amazon Bedrock
provider-vertex = Google Vertex AI
provider-foundry = Microsoft Foundry
what-if-difference = What would differ
what-if-untouched = Change a switch to see what would load differently.
what-if-same = The same files would load.
what-if-tokens = At launch, about { $after } tokens in place of { $before }.
what-if-mode-dormant = The mode would have no effect: { $reason }
what-if-hypothetical = Hypothetical: this is not your real set-up.
what-if-would-launch = Would load at launch
what-if-would-on-demand = Would load on demand
what-if-would-not-loaded = Would not load
what-if-really-launch = In reality: at launch
what-if-really-on-demand = In reality: on demand
what-if-really-not-loaded = In reality: not loaded

## For your team

team-title = For your team
team-teaser = Which releases and set-ups get which of this repository’s files.
team-open = Show the table…
team-text = What a fresh clone of this repository gives a teammate, without anyone’s personal, managed or git-ignored files.
team-empty = This repository shares no instruction files.
team-same = Every release and set-up gets the same files.
team-differs =
    { $count ->
        [one] 1 file reaches only some teammates.
       *[other] { $count } files reach only some teammates.
    }
team-file = File
team-tokens = Tokens at launch
team-untracked = not committed
team-try = Show this set-up in Loads
team-releases-up-to = Up to { $to }
team-releases-between = { $from } to { $to }
team-releases-from = { $from } and later
team-cell-launch = At launch
team-cell-on-demand = On demand
team-cell-not-loaded = No
team-unreached = No file that loads imports it
teammate-before-agents = Any set-up
teammate-flagged = Standard
teammate-first-run = First run
teammate-bedrock = Bedrock
teammate-no-telemetry = No telemetry
teammate-current = Any set-up
team-first-run = Before { $version }, AGENTS.md does not load on the first run after an upgrade
team-variable = With { $variable } set, AGENTS.md needs Claude Code { $version } or later
