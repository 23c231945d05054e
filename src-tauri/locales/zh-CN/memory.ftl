## 窗口和命令行共用

memory-count = { $count } 条记忆
memory-fill-lines = { $count } / { $limit } 行
memory-fill-units = { $count } / { $limit } 个字符
memory-via = 经由 { $name }
memory-group-past-cut = 截断线之后：Claude 不再收到这些内容（{ $count }）
memory-group-unlisted = 不在索引中：Claude 不知道这些记忆（{ $count }）
memory-group-dead = 指向不存在文件的索引链接（{ $count }）
memory-shared-by-name = 这份记忆与 { $projects } 共用：Claude Code 为这些路径生成了相同的文件夹名。
memory-shared-by-setting = 这份记忆与 { $projects } 共用：某项设置让它们使用同一个文件夹。
memory-index-not-utf8 = MEMORY.md 不是 UTF-8 编码，Claude 读到的部分内容是乱码。请先将它另存为 UTF-8，再修改其中的行。
memory-stranded-gone = 项目文件夹已删除或改名
memory-stranded-moved = 因 autoMemoryDirectory 而被留下
memory-stranded-joined = 其文件夹现已属于另一个仓库

## 命令行

memory-age-days = { $count }天
memory-cli-repair = `rulescope memory repair` 可以修复这些问题，且不丢失任何事实。
memory-cli-agents = 拥有记忆的子代理（使用 --agent）：{ $names }
memory-cli-stranded = 遗留的记忆（用 `rulescope memory reattach FROM` 关联到这里）
memory-error-no-agent = 这里没有名为“{ $name }”的子代理记忆。
memory-error-which-agent = 有多个子代理名为“{ $name }”。请使用其中之一：{ $names }。
memory-error-not-for-agents = 这个命令用于自动记忆，不接受 --agent。
memory-error-not-stranded = 没有属于“{ $name }”的遗留记忆。`rulescope memory list` 会列出遗留的记忆。
memory-error-none-stranded = 没有可关联到这个项目的遗留记忆。
memory-error-which-stranded = 遗留的记忆文件夹不止一个。请指定其中之一：rulescope memory reattach FROM

## 类型

memory-type-user = 用户
memory-type-feedback = 反馈
memory-type-project = 项目
memory-type-reference = 参考
memory-untyped = 无类型
memory-sub-index = 子索引
memory-purpose-user = 你是谁：你的角色、目标和已有的知识。
memory-purpose-feedback = 如何工作：一次纠正，或你认可的做法。
memory-purpose-project = 代码和 git 里看不出来的决定与期限。
memory-purpose-reference = 仓库之外的资料在哪里。

## 列表上方

memory-auto = 自动记忆
memory-agents = 子代理
memory-meter-lines = 索引行数
memory-meter-units = 索引大小
memory-meter-first = { $label } · 先达上限
memory-meter-cuts = { $label } · 已截断
memory-add = 添加记忆…
memory-add-short = 添加…
memory-review = 回顾
memory-review-command = 回顾记忆
memory-more = 这个记忆文件夹的更多操作
memory-open-index = 编辑 MEMORY.md
memory-on-project = 为此项目开启
memory-off-project = 为此项目关闭
memory-on-user = 为所有项目开启
memory-off-user = 为所有项目关闭
memory-turn-on = 开启…
memory-filter = 筛选记忆
memory-show = 显示
memory-show-all = 全部记忆
memory-show-unseen = Claude 看不到的
memory-sort = 排序方式
memory-sort-index = 索引顺序
memory-sort-newest = 最新在前
memory-sort-oldest = 最旧在前
memory-sort-name = 名称
memory-sort-type = 类型
memory-sort-opened = 最少被打开

## 需要修复的问题

memory-fault-cut = 索引超出上限：Claude 不再收到最后 { $count } 项。
memory-fault-dead = { $count } 个索引链接指向不存在的文件。
memory-fault-unlisted = { $count } 条记忆没有索引行。
memory-fault-show = 查看
memory-repair = 修复…
memory-repair-command = 修复记忆索引…
memory-stranded-title = 遗留的记忆
memory-stranded-count = 有 { $count } 个记忆文件夹不再被任何项目读取。
memory-stranded-here = 没有项目读取这份记忆：{ $cause }。
memory-stranded-intro = Claude Code 按项目路径存放记忆，路径一变，记忆就留在了原处。重新关联时会与项目已有的记忆合并。
memory-stranded-read = 查看内容
memory-stranded-open = 重新关联…
memory-reattach = 重新关联到
memory-reattach-likely = 可能是它

## 列表

memory-list = 记忆
memory-cut-at = 截断线（第 { $line } 行）：以下内容 Claude 都收不到
memory-past-cut = 截断线之后
memory-unlisted = 不在索引中
memory-links-in = { $count } 条记忆链接到这里
memory-links-out = 链接到 { $count } 条记忆
memory-select = 选择 { $name }
memory-actions = { $name } 的操作
memory-line = 索引第 { $line } 行
memory-dead = { $address } 不存在
memory-dead-remove = 移除链接…
memory-line-edit = 编辑这一行
memory-empty-title = 还没有记忆
memory-empty-text = Claude 会在与你协作时把学到的内容保存在这里。你也可以自己添加。
memory-none-match = 没有匹配的记忆
memory-clear-filter = 清除筛选

## 一条或多条记忆

memory-detail = 所选记忆
memory-pick-title = 选择一条记忆来阅读
memory-pick-text = 拖动记忆可以将其提升为规则、调整顺序，或移到另一个项目。
memory-selected = 已选择 { $count } 条记忆
memory-clear-selection = 取消选择
memory-in-index = 在索引中
memory-reach-listed = 第 { $line } 行，Claude 启动时会收到
memory-reach-line = 第 { $line } 行
memory-reach-via = 第 { $line } 行，经由 { $name }
memory-reach-past-cut = 第 { $line } 行在截断线之后，因此 Claude 不知道这条记忆。
memory-reach-unlisted = 没有索引行指向这里，因此 Claude 不知道这条记忆。
memory-changed = 修改时间
memory-use = 使用情况
memory-links-to = 链接到
memory-linked-from = 被链接自
memory-not-utf8 = 这个文件不是 UTF-8 编码：Claude 读到的部分内容是乱码，Rulescope 也不会改写它。
memory-suggest-user = 这条记忆描述的是你，但 Claude 只在这个仓库里知道它。
memory-promote = 提升
memory-promote-heading = 提升为规则
memory-promote-user = 提升到用户…
memory-promote-project = 提升到项目…
memory-promote-local = 提升到本地…
memory-audience-user = 你，在所有项目中
memory-audience-project = 你的团队，在这个仓库中
memory-audience-local = 你，在这个检出中
memory-edit = 编辑…
memory-open-file = 打开文件
memory-rename = 重命名…
memory-retype = 类型
memory-merge = 合并…
memory-to-top = 移到索引顶部…
memory-to-top-short = 移到顶部…
memory-to-bottom = 移到索引底部…
memory-to-project = 移到另一个项目…
memory-add-line = 加入索引…
memory-delete = 删除…
memory-drop-promote = 提升到{ $scope }
memory-drop-before = 移到 { $name } 之前
memory-drop-after = 移到 { $name } 之后

## 表单

memory-form-fact = 要记住的内容
memory-form-fact-hint = 一条事实。日期请写完整，代码里已有的信息不必写。
memory-form-why = 原因
memory-form-why-hint = 有了原因，Claude 才能判断你没有预料到的情况。
memory-form-how = 如何应用
memory-form-name = 文件名
memory-form-name-auto = 根据开头几个词生成
memory-form-name-hint = 索引行和所有指向这条记忆的链接会随之更新。
memory-form-description = 描述
memory-form-hook = 索引提示语
memory-form-hook-hint = 在打开文件之前，Claude 只能看到这句话。
memory-form-body = 正文
memory-form-stale = 在你编辑期间，这条记忆被其他程序修改了。它现在的内容是：
memory-form-overwrite = 保留我的文字
memory-form-rename = 重命名记忆
memory-form-merge = 合并 { $count } 条记忆
memory-form-merge-into = 保留下来的记忆
memory-form-merge-hint = 其他记忆的正文会并入其中，原有链接也会指向它。

## 回顾

memory-review-question = 没有这条记忆，Claude 的做法会不同吗？
memory-review-progress = 第 { $at } 条，共 { $count } 条
memory-review-why-new = 上次回顾后新增
memory-review-why-changed = 上次回顾后有改动
memory-review-why-old = 最旧的记忆之一
memory-review-keep = 保留
memory-review-keep-all = 保留其余全部
memory-review-skip = 跳过
memory-review-done = 没有需要回顾的记忆了
memory-review-done-text = 记忆有改动或过了 30 天后，会再次出现在这里。
memory-review-skipped = 你跳过的 { $count } 条记忆下次还会出现。

## 渲染的 Markdown

memory-markdown-image = 图片未加载：{ $address }
