## The preview dialog

preview-planning = 正在计算更改…
preview-to = 到
preview-apply = 应用
preview-can-undo = 之后可以在“历史”中撤销。
preview-can-redo = 之后可以在“历史”中重做。
preview-nothing = 没有需要更改的文件。
preview-replanned = { PATH($path) } 刚刚被改动过，因此没有写入任何内容。下面是按现状重新计算的更改。
preview-expired = 此预览已过期，因此没有写入任何内容。
preview-approve = 仅此一次，允许写入
preview-side-effects = 这会改变另外 { $count } 个文件的加载情况
preview-patch-copy = 复制补丁
preview-patch-copied = 补丁已复制到剪贴板。
preview-done-do = 已完成：{ $title }
preview-done-undo = 已撤销：{ $title }
preview-done-redo = 已重做：{ $title }
diff-reached-by = 经由 { PATH($path) } 到达
diff-show-rest = 显示其余 { $count } 行
diff-more-files = 显示更多文件（还有 { $count } 个）

## Forms

form-preview = 预览…
form-leave = 放弃已输入的内容？
form-stay = 继续编辑
form-discard = 放弃

## The History screen

history-about = 每次移动、编辑和修复都会连同差异列在这里，并且可以撤销。
history-empty-here = 此项目还没有任何更改
history-show-all = 显示所有项目
history-filter = 显示哪些更改
history-this-project = 此项目
history-all-projects = 所有项目
history-diff = 差异
history-undo-this = 撤销…
history-redo-this = 重做…
history-undo-latest = 撤销最近的更改…
history-redo-latest = 重做最近撤销的更改…
history-interrupted-about = 此更改被中断，这些差异可能只写入了一部分。
history-damaged = 有 { $count } 条更改无法读取

## The editor

editor-label = 编辑器
editor-create = 创建
editor-new = 新文件
editor-unsaved = 未保存
editor-unsaved-files = { $count } 个文件有未保存的编辑
editor-go-back = 回到 { $name }
editor-go-back-to = 回到文件
editor-read-only = 只读
editor-cannot-open = { $cause } 你输入的内容在下方，可以复制。
editor-real-path = 这是链接，保存时会写入 { $real }。
editor-open-outside = 在我的编辑器中打开
editor-show-in-folder = 在文件夹中显示
editor-discard = 放弃未保存的编辑
editor-placeholder = 为 Claude 写一条规则，例如“- 使用 pnpm，不要用 npm。”
editor-counts = { $lines } 行 · 约 { $tokens } 个 token
editor-hint = 输入 @ 可导入文件；按住 { $key } 点击可打开
editor-changed-outside = 此文件已在 Rulescope 之外被改动
editor-deleted-outside = 此文件已在 Rulescope 之外被删除
editor-choose = 下方 − 表示磁盘上的版本，+ 表示你的版本。保存之前不会写入任何内容。
editor-keep-both = 两边的编辑都保留
editor-keep-mine = 保留我的版本
editor-take-outside = 采用磁盘上的版本
editor-paths = 路径
editor-paths-always = 此规则总是加载。添加模式后只对部分文件加载。
editor-paths-limited = 当 Claude 读取匹配以下模式的文件时加载此规则：
editor-paths-new = 新模式
editor-paths-example = 添加模式，例如 src/**/*.ts
editor-paths-add = 添加模式
editor-paths-remove = 移除 { $pattern }
editor-paths-broken = frontmatter 的其余部分不是有效的 YAML，Claude Code 会忽略这些路径：{ $cause }
editor-find = 查找
editor-replace-with = 替换为
editor-next = 下一个
editor-previous = 上一个
editor-match-case = 区分大小写
editor-regexp = 正则
editor-by-word = 全字匹配
editor-replace = 替换
editor-replace-all = 全部替换
editor-go-to-line = 跳转到行
editor-go = 跳转
editor-completions = 可导入的文件
editor-findings = 检查结果
editor-no-findings = 没有发现问题
editor-control-character = 控制字符
editor-not-kept = 无法保留未保存的编辑：{ $cause } 请先保存或复制；再次关闭窗口会丢弃它们。
editor-open-scope = 编辑“{ $scope }”文件
