## 记忆更改的名称

memory-plan-add = 添加记忆
memory-plan-edit = 编辑记忆“{ $name }”
memory-plan-rename = 将记忆“{ $name }”重命名为“{ $to }”
memory-plan-retype = { $count ->
        [1] 将“{ $name }”的类型改为 { $type }
       *[other] 将 { $count } 条记忆的类型改为 { $type }
    }
memory-plan-merge = 将记忆合并到“{ $name }”
memory-plan-reorder = { $count ->
        [1] 在索引中移动“{ $name }”
       *[other] 在索引中移动 { $count } 条记忆
    }
memory-plan-delete = { $count ->
        [1] 删除记忆“{ $name }”
       *[other] 删除 { $count } 条记忆
    }
memory-plan-promote = { $count ->
        [1] 将“{ $name }”提升为规则
       *[other] 将 { $count } 条记忆提升为规则
    }
memory-plan-transfer = { $count ->
        [1] 将记忆“{ $name }”移到 { $project }
       *[other] 将 { $count } 条记忆移到 { $project }
    }
memory-plan-copy = { $count ->
        [1] 将记忆“{ $name }”复制到 { $project }
       *[other] 将 { $count } 条记忆复制到 { $project }
    }
memory-plan-remove-dead = 移除索引中指向不存在文件的链接
memory-plan-list = { $count ->
        [1] 将“{ $name }”加入索引
       *[other] 将 { $count } 条记忆加入索引
    }
memory-plan-shrink = 让索引回到上限以内
memory-plan-repair = 修复索引
memory-plan-reattach = 重新关联遗留的记忆
memory-verb-add = 添加
memory-verb-save = 保存
memory-verb-rename = 重命名
memory-verb-merge = 合并
memory-verb-move = 移动
memory-verb-delete = 删除
memory-verb-promote = 提升
memory-verb-repair = 修复
memory-verb-reattach = 重新关联

## 预览中的说明

memory-offer-keep = 同时保留这里的记忆
memory-offer-wording = 规则的措辞
memory-fact-from = 来自
memory-fact-folder = { PATH($folder) }
memory-fact-goes-to = 移到
memory-fact-project = { $project } 的自动记忆
memory-note-past-cut = { $count ->
        [1] 索引已满：Claude 不会收到“{ $name }”这一行。
       *[other] 索引已满：Claude 不会收到 { $count } 条记忆的索引行，其中包括“{ $name }”。
    }修复索引即可腾出空间。
memory-note-regained = Claude 又能找到 { $count } 条原本被截断的记忆。
memory-note-kept-listed = { $count } 条记忆将获得索引行，否则就没有任何链接指向它们。
memory-note-known = { $count ->
        [1] “{ $name }”已经存在，不会重复写入。
       *[other] { $count } 条记忆已经存在，不会重复写入。
    }
memory-note-renamed = { $count ->
        [1] 那里已有“{ $name }”，因此这条记忆改名为“{ $to }”。
       *[other] 有 { $count } 个名称在那里已被占用，将加上编号，例如“{ $to }”。
    }
memory-note-merged = 该项目已有记忆。两边的记忆都会保留，索引合并为一份。
memory-note-left-behind = { $count ->
        [1] { PATH($path) } 无法一并移动，将留在原处。
       *[other] { $count } 个文件无法一并移动，将留在原处，其中包括 { PATH($path) }。
    }
memory-note-outside = { PATH($path) } 链接到记忆文件夹之外的文件，因此其中的链接保持不变。
memory-note-not-utf8 = { PATH($path) } 不是 UTF-8 编码，因此其中的链接保持不变。
memory-note-key-differs = 这些记忆的 `{ $key }` 不一致，以保留下来的那条为准。
memory-note-detail = { $count } 行细节从索引移到新记忆“{ $name }”。
memory-note-hooks = { $count } 条提示语被缩短，完整文字保存在各自的记忆中。
memory-note-grouped = { $count } 行移到子索引 { $name }.md，Claude 需要时会打开它。

## 被拒绝的原因

memory-error-unknown = { PATH($folder) } 中没有名为“{ $name }”的记忆。
memory-error-ambiguous = “{ $name }”可能指以下任一记忆：{ $names }。
memory-error-not-memory = { PATH($path) } 不在记忆文件夹中。
memory-error-is-index = { PATH($path) } 是索引，不是记忆。
memory-error-one-folder = 请选择同一个文件夹中的记忆。
memory-error-changed = { PATH($path) } 在读取之后被修改过，未写入任何内容。
memory-error-name = “{ $name }”不能用作记忆的名称。请使用简短的文件名，且不含 / \ : * ? " < > | [ ] # 或 `。
memory-error-taken = 这个记忆文件夹中已有名称“{ $name }”。
memory-error-empty = 记忆不能为空。
memory-error-empty-rule = 规则不能为空。
memory-error-too-long = 一条记忆最多 { $limit } MiB。
memory-error-merge-one = 合并至少需要两条不同的记忆。
memory-error-no-line = “{ $name }”在 MEMORY.md 中没有自己的行，无法移到它旁边。
memory-error-no-hook = “{ $name }”没有自己的索引行，因此无法设置提示语。请直接编辑索引。
memory-error-into-table = 只有表格行才能移入该表格。
memory-error-promote-to-memory = 记忆可以提升到用户、项目或本地范围，不能提升到记忆。
memory-error-promote-index = “{ $name }”是子索引。请提升其中列出的记忆。
memory-error-nothing-there = { PATH($folder) } 中没有记忆。
memory-error-same-folder = { PATH($project) } 已经在使用这个记忆文件夹：{ PATH($folder) }。
memory-error-only-line = { PATH($path) } 不存在，但索引中仍有指向它的链接。`rulescope memory repair` 可以移除该链接。
