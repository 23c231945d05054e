## Moving, adding, editing and deleting rules

rules-title-move = Move { $count } { $count ->
        [one] rule
       *[other] rules
    }
rules-title-copy = Copy { $count } { $count ->
        [one] rule
       *[other] rules
    }
rules-title-delete = Delete { $count } { $count ->
        [one] rule
       *[other] rules
    }
rules-title-add = Add a rule
rules-title-edit = Edit a rule
rules-verb-move = Move
rules-verb-copy = Copy
rules-verb-add = Add
rules-verb-delete = Delete
rules-copy-instead = Copy instead
rules-move-instead = Move instead
rules-remove-copies = Also remove the copies in { $projects }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }
rules-copy-of-team = Your team in { $project } loses its copy in { PATH($path) }.
rules-keep-limit = Keep it limited to the same files

## Who gains and who loses

rules-label-applies = Now applies to
rules-label-gains = Who gains it
rules-label-loses = Who loses it
rules-applies-managed = everyone on this machine, in every project
rules-applies-user = you, in { $count ->
        [one] every project (1 so far)
       *[other] all { $count } projects
    }
rules-applies-memory = you, in every worktree of { $project }, as one of Claude’s own notes
rules-applies-parent = you, in every project below { PATH($folder) } ({ $count } so far)
rules-applies-team = you and your team, in { $project }
rules-applies-local = only you, in this checkout of { $project }
rules-who-nobody = nobody
rules-who-you = you, in { $project }
rules-who-team = your team in { $project }
rules-who-tools = other coding tools, which read AGENTS.md
rules-who-worktrees = you, in { $count } other { $count ->
        [one] worktree
       *[other] worktrees
    }
rules-who-projects = you, in { $count } other { $count ->
        [one] project
       *[other] projects
    }
rules-who-accounts = everyone else on this machine

## When it loads

rules-label-loads = Loads
rules-loads-launch = at launch
rules-loads-launch-as-before = at launch, as before
rules-loads-memory = its index line at launch, and the rest when Claude opens the memory
rules-loads-in-folder = on demand, when Claude reads a file in { PATH($folder) }
rules-loads-paths = on demand, when Claude reads a file that matches { $patterns }
rules-loads-paths-as-before = on demand, as before, when Claude reads a file that matches { $patterns }
rules-loads-never = never: Claude Code does not load { PATH($path) }

## Notes

rules-limit-in-words = { PATH($path) } cannot be limited to { $patterns }, so the rule will load for every file and name its files in words.
rules-limit-changes = The rule was limited to { $patterns }. It takes on the limit of { PATH($path) } instead.
rules-duplicates = { $count ->
        [one] This rule is already in { PATH($path) }, so it is
       *[other] { $count } of these rules are already in { PATH($path) }, so they are
    } not added twice.
rules-duplicate-elsewhere = In { PATH($path) } the same rule stands under another heading, “{ $heading }”. Check that it covers the same cases.
rules-rewritten = { $old } becomes { $new }, which reaches the same file.
rules-ignored = Git will ignore { PATH($path) }, through { PATH($exclude) }.
rules-fence-closed = A code block at the end of { PATH($path) } was never closed. It gets its closing line.
rules-label-stays = This stood below “{ $label }”, which does not go with it. Check that it still says what you mean.
rules-now-under = At this position the rule stands under “{ $label }”, which may change its meaning.
rules-generated-source = The rule is in a block of { PATH($path) } that another tool generates ({ $tool }). That tool may write it back.
rules-generated-destination = The rule lands in a block of { PATH($path) } that another tool generates ({ $tool }). That tool may overwrite the rule.
rules-secret = This text looks like it holds a secret ({ $start }), and other people get { PATH($path) }.
rules-personal-path = { $text } is in one person’s home folder, and other people get { PATH($path) }.

## Refusals

rules-error-nothing-chosen = No rule is chosen.
rules-error-no-text = There is no text to add.
rules-error-no-rules = { PATH($path) } holds no rules.
rules-error-no-line = Name the line of { PATH($path) } to edit.
rules-error-no-rule = Line { $line } of { PATH($path) } is in no rule or heading. It is blank, frontmatter, a comment or other markup.
rules-error-no-such-line = { PATH($path) } has no line { $line }. Lines count from 1, and it has { $lines }.
rules-error-changed = { PATH($path) } has changed since it was shown. Nothing was written; choose the rule again.
rules-error-already-there = The rule is already in { PATH($path) }: source and destination are the same file.
rules-error-into-itself = A section of { PATH($path) } cannot be moved into itself.
rules-error-disturbs = This would change how other rules in { PATH($path) } read, so nothing was written. Look for a comment, code block or frontmatter that is never closed.
rules-error-home-path = The rule points to { PATH($target) }. The other people who get { PATH($path) } do not have that file, as it lies outside its project. Move the rule to Local, or put the file in that project first. On the command line, --allow-home-paths writes the path with ~ all the same.
rules-error-no-patterns = Give at least one pattern, such as src/**/*.ts.
rules-error-pattern = Claude Code never matches the pattern { $pattern }. Write it from the project’s folder down, such as src/**/*.ts.
rules-error-pattern-limits-nothing = The pattern “{ $pattern }” limits nothing, so the rule would always load.
rules-error-other-paths = { PATH($path) } already holds rules for other paths. Choose another file, or leave the patterns out.
rules-error-paths-ignored = Claude Code obeys paths only in a rules folder, and { PATH($path) } is in none.
rules-error-name = “{ $name }” cannot be the name of a rules file.
rules-error-position = --before and --after need a file after --to.
rules-error-project = --project needs a scope after --to: user, project, local or memory.
rules-error-destination = “{ $text }” is no destination. Give user, project, local, memory, managed, a folder or a Markdown file.
rules-error-line = “{ $text }” names no rule. Write FILE:LINE, with lines counted from 1, or FILE for the whole file.
