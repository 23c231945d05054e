## Search

search-title = Search every rule and memory, or run a command
search-commands = Commands
search-projects = Projects
search-hits = Rules and memories
search-reading = Reading every project…
search-count =
    { $count ->
        [one] { $count } match in all projects
       *[other] { $count } matches in all projects
    }
search-some = The first { $count } matches. Type more to narrow them down.
search-nothing-saved = No rule or memory says “{ $text }”. Telling Claude something does not save it.
search-add-rule = Add it as a { $scope } rule
search-add-memory = Add it as a memory
search-empty = There is no text to search for.
search-too-long = The text to search for is longer than { $limit } characters.

## Repeated rules

repeats-title = Repeated rules
repeats-subtitle = What you say in several repositories is a personal habit. In User, you say it once.
repeats-none = Nothing is repeated
repeats-none-text = A rule or memory shows here when two or more repositories have it, in the same or nearly the same words.
repeats-spread = In { $count } repositories
repeats-in-user = already in { PATH($path) }
repeats-hoist =
    { $count ->
        [0] Add to User…
        [one] Add to User and remove { $count } copy…
       *[other] Add to User and remove { $count } copies…
    }
repeats-remove =
    { $count ->
        [one] Remove { $count } copy…
       *[other] Remove { $count } copies…
    }
repeats-tick = Remove the copy in { $project } { $file }
repeats-show = Show it in { $project } { $file }
repeats-team = Shared with your team
repeats-use-wording = Use this wording
repeats-prompt = Tick the copies to remove
repeats-tick-all = Tick all
repeats-tick-none = Tick none
repeats-more = Show { $count } more
repeats-title-hoist =
    { $count ->
        [0] Add a repeated rule to User
        [one] Add a repeated rule to User and remove { $count } copy
       *[other] Add a repeated rule to User and remove { $count } copies
    }
repeats-title-remove =
    { $count ->
        [one] Remove { $count } copy of a User rule
       *[other] Remove { $count } copies of a User rule
    }
repeats-memories-go = Each ticked memory goes whole, with its index line.
repeats-team-loses = Whoever else works on { PATH($path) } loses the rule: your User scope does not reach them.
repeats-changed = { PATH($path) } has changed since the repeats were listed. Refresh, and try again.

## All projects

overview-title = All projects
overview-subtitle = What each project costs at launch, how full its memory index is, and what needs a look.
overview-filter = Filter projects
overview-none = No projects yet
overview-none-text = Projects show here once Claude Code has been used in them, or once you open one.
overview-open = Open folder…
overview-no-match = No project matches
overview-column-name = Project
overview-column-tokens = Launch tokens
overview-column-index = Memory index
overview-column-findings = Findings
overview-column-used = Last used
overview-files =
    { $count ->
        [one] { $count } file
       *[other] { $count } files
    }
overview-lines =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
overview-cut = cut at line { $line }
overview-no-index = No index
overview-no-findings = None
overview-errors =
    { $count ->
        [one] { $count } error
       *[other] { $count } errors
    }
overview-warnings =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
overview-hints =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }
