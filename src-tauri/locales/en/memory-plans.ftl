## What a change to memory is called

memory-plan-add = Add a memory
memory-plan-edit = Edit the memory “{ $name }”
memory-plan-rename = Rename the memory “{ $name }” to “{ $to }”
memory-plan-retype = { $count ->
        [one] Change the type of “{ $name }” to { $type }
       *[other] Change the type of { $count } memories to { $type }
    }
memory-plan-merge = Merge memories into “{ $name }”
memory-plan-reorder = { $count ->
        [one] Move “{ $name }” in the index
       *[other] Move { $count } memories in the index
    }
memory-plan-delete = { $count ->
        [one] Delete the memory “{ $name }”
       *[other] Delete { $count } memories
    }
memory-plan-promote = { $count ->
        [one] Promote “{ $name }” to a rule
       *[other] Promote { $count } memories to rules
    }
memory-plan-transfer = { $count ->
        [one] Move the memory “{ $name }” to { $project }
       *[other] Move { $count } memories to { $project }
    }
memory-plan-copy = { $count ->
        [one] Copy the memory “{ $name }” to { $project }
       *[other] Copy { $count } memories to { $project }
    }
memory-plan-remove-dead = Remove index links that lead to no file
memory-plan-list = { $count ->
        [one] Add “{ $name }” to the index
       *[other] Add { $count } memories to the index
    }
memory-plan-shrink = Bring the index under its limits
memory-plan-repair = Repair the index
memory-plan-reattach = Reattach stranded memory
memory-verb-add = Add
memory-verb-save = Save
memory-verb-rename = Rename
memory-verb-merge = Merge
memory-verb-move = Move
memory-verb-delete = Delete
memory-verb-promote = Promote
memory-verb-repair = Repair
memory-verb-reattach = Reattach

## What its preview says

memory-offer-keep = { $count ->
        [one] Keep the memory here too
       *[other] Keep the memories here too
    }
memory-offer-wording = Wording of the rule
memory-fact-from = Comes from
memory-fact-folder = { PATH($folder) }
memory-fact-goes-to = Goes to
memory-fact-project = The auto memory of { $project }
memory-note-past-cut = { $count ->
        [one] The index is full: Claude will not get the line for “{ $name }”.
       *[other] The index is full: Claude will not get the lines for { $count } memories, among them “{ $name }”.
    } Repair the index to make room.
memory-note-regained = { $count ->
        [one] Claude can find 1 memory again that was past the cut.
       *[other] Claude can find { $count } memories again that were past the cut.
    }
memory-note-kept-listed = { $count ->
        [one] 1 memory gets an index line, because nothing else would lead to it.
       *[other] { $count } memories get an index line, because nothing else would lead to them.
    }
memory-note-known = { $count ->
        [one] “{ $name }” is there already, so it is not written twice.
       *[other] { $count } memories are there already, so they are not written twice.
    }
memory-note-renamed = { $count ->
        [one] “{ $name }” is taken there, so this memory becomes “{ $to }”.
       *[other] { $count } names are taken there and get a number, as in “{ $to }”.
    }
memory-note-merged = That project has memory already. Both sets are kept, and the indexes are joined.
memory-note-left-behind = { $count ->
        [one] { PATH($path) } cannot be moved along and stays where it is.
       *[other] { $count } files cannot be moved along and stay where they are, among them { PATH($path) }.
    }
memory-note-outside = { PATH($path) } is a link to a file outside the memory folder, so its links stay as they are.
memory-note-not-utf8 = { PATH($path) } is not UTF-8, so its links stay as they are.
memory-note-key-differs = The memories disagree on `{ $key }`. The one that stays keeps its value.
memory-note-detail = { $count ->
        [one] 1 line of detail moves
       *[other] { $count } lines of detail move
    } from the index to the new memory “{ $name }”.
memory-note-hooks = { $count ->
        [one] 1 hook is shortened. Its full text is in its memory.
       *[other] { $count } hooks are shortened. The full text of each is in its memory.
    }
memory-note-grouped = { $count ->
        [one] 1 line moves
       *[other] { $count } lines move
    } to the sub-index { $name }.md, which Claude opens when it needs to.

## Why it is refused

memory-error-unknown = There is no memory named “{ $name }” in { PATH($folder) }.
memory-error-ambiguous = “{ $name }” could mean any of these memories: { $names }.
memory-error-not-memory = { PATH($path) } is not in a memory folder.
memory-error-is-index = { PATH($path) } is the index, not a memory.
memory-error-one-folder = Choose memories from one folder.
memory-error-changed = { PATH($path) } has changed since it was read. Nothing was written.
memory-error-name = “{ $name }” cannot name a memory. Use a short file name without / \ : * ? " < > | [ ] # or `.
memory-error-taken = The name “{ $name }” is taken in this memory folder.
memory-error-empty = A memory needs some text.
memory-error-empty-rule = The rule needs some text.
memory-error-too-long = A memory can hold at most { $limit } MiB.
memory-error-merge-one = Merging needs at least two different memories.
memory-error-no-line = “{ $name }” has no line of its own in MEMORY.md to move beside.
memory-error-no-hook = “{ $name }” has no index line of its own, so it cannot have a hook. Edit the index instead.
memory-error-into-table = Only a table’s own rows can move into that table.
memory-error-promote-to-memory = A memory can be promoted to the user, project or local scope, not to memory.
memory-error-promote-index = “{ $name }” is a sub-index. Promote the memories that it lists.
memory-error-nothing-there = There is no memory in { PATH($folder) }.
memory-error-same-folder = { PATH($project) } already uses this memory folder, { PATH($folder) }.
memory-error-only-line = { PATH($path) } does not exist, though the index links to it. `rulescope memory repair` removes that link.
