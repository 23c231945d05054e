## Refusals

changes-conflict = { PATH($path) } 在预览之后已被改动，因此没有写入任何内容。
changes-not-utf8 = { PATH($path) } 不是有效的 UTF-8，保存会损坏它。请先转换为 UTF-8。
changes-name-taken = { PATH($path) } 已存在。
changes-link-loop = { PATH($path) } 是一个循环链接。
changes-read-only = { PATH($path) } 是只读的，或者你无权写入它所在的文件夹。
guard-not-markdown = { PATH($path) } 不是 Markdown 文件，Rulescope 不会写入它。
guard-link-not-markdown = { PATH($path) } 指向 { PATH($real) }，它不是 Markdown 文件，Rulescope 不会写入它。
guard-leads-elsewhere = { PATH($path) } 指向 { PATH($real) }，它不是本仓库中的同类文件，Rulescope 不会写入它。
guard-not-shown = { PATH($path) } 不是任何已知项目的指令文件或记忆文件。
guard-unapproved = { PATH($path) } 位于指向它的仓库之外。请在终端或窗口中批准此次写入；--yes 无法批准。
guard-managed = 你无权写入 { PATH($path) }，因此没有做任何更改。请把补丁发给管理员。

## Interrupted changes

journal-unfinished = 对 { journal-files } 的更改被中断，尚未完成。没有丢失任何规则。打开窗口或进行下一次更改时会将其完成或回滚。
journal-finished = 对 { journal-files } 的更改虽被中断，但已全部写入，现已记入历史。
journal-rolled-back = 对 { journal-files } 的更改被中断，现已回滚。
journal-left-alone = 一次更改被中断，之后 { PATH($path) } 又被编辑过，因此保持原样。某条规则可能同时存在于两处；可在历史中查看差异。
journal-damaged = 未完成更改的日志 { PATH($path) } 已损坏。打开窗口或进行下一次更改时会将其移到一旁。
journal-set-aside = 未完成更改的日志已损坏，现保存为 { PATH($path) }。某条规则可能同时存在于两处。
journal-files =
    { $others ->
        [0] { PATH($path) }
       *[other] { PATH($path) } 及另外 { $others } 个文件
    }

## The preview

preview-labelled = { $label }：{ $text }
preview-shift-launch = { PATH($path) } 将在启动时加载
preview-shift-on-demand = { PATH($path) } 将按需加载
preview-shift-not-loaded = { PATH($path) } 将不再加载
preview-shift-unreached = 不再有任何文件指向它
preview-does-not-load = Claude 不会加载 { PATH($path) }
preview-past-cut = { PATH($path) } 将超出上限，Claude 读不到它末尾的几行。
preview-outside = { PATH($path) } 位于指向它的仓库之外。
preview-patch = 你无权写入托管文件。请把这个补丁发给管理员，用 patch -d / -p1 即可应用。
preview-tokens = Token 数
preview-tokens-same = 启动时约 { $total } 个，与之前相同
preview-tokens-more = 启动时约 { $total } 个，增加 { $count } 个
preview-tokens-fewer = 启动时约 { $total } 个，减少 { $count } 个
preview-other-files = 其他文件
preview-no-side-effects = 加载情况都不变
preview-tracked = 由 git 跟踪，位于分支 { $branch }。此更改尚未提交。
preview-tracked-detached = 由 git 跟踪，当前处于分离头指针状态。此更改尚未提交。
diff-status-created = 新文件
diff-status-changed = 已编辑
diff-status-removed = 已删除
diff-not-text = { $bytes } 字节，不是 UTF-8 文本
diff-link = 只改动链接本身，它指向的 { PATH($target) } 保持不变。
diff-line-ends-only = 只改动了换行符或字节顺序标记。
diff-more-lines = 差异过长，还有 { $count } 行未显示。

## The command line

confirm-question = 应用此更改？
confirm-outside =
    { $others ->
        [0] 仅此一次，写入仓库之外的 { PATH($path) }？
       *[other] 仅此一次，写入仓库之外的 { PATH($path) } 及另外 { $others } 个文件？
    }
confirm-done-do = 已完成。如需撤销：rulescope undo
confirm-done-undo = 已撤销。如需重做：rulescope redo
confirm-done-redo = 已重做。如需撤销：rulescope undo
confirm-nothing = 没有做任何更改。
confirm-needs-yes = 没有做任何更改。加上 --yes 即可应用。

## History

history-title-do = { $title }
history-title-undo = 撤销：{ $title }
history-title-redo = 重做：{ $title }
history-undo = 撤销
history-redo = 重做
history-undone = 已撤销
history-interrupted = 被中断
history-empty = 还没有任何更改
history-more-files = 及另外 { $count } 个
history-unknown = 历史中没有编号为 { $id } 的更改。
history-nothing-to-undo = 没有可撤销的更改。
history-nothing-to-redo = 没有可重做的更改。
history-already-undone = 更改 { $id } 已经撤销。
history-not-undone = 更改 { $id } 未被撤销，无需重做。
history-overlap = { PATH($path) } 第 { $line } 行后来的编辑与此更改重叠，因此没有写入任何内容。
history-file-gone = { PATH($path) } 在此更改之后已被删除，因此没有写入任何内容。
history-file-replaced = { PATH($path) } 现在的内容与此更改重叠，因此没有写入任何内容。
history-keeps-later-edits = { PATH($path) } 后来的编辑会保留。
editor-save-title = 编辑 { PATH($path) }
editor-save = 保存
history-unreadable = 无法读取最近一次更改。请从历史中另选一条。
