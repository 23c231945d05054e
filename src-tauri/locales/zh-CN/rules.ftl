## 移动、添加、编辑和删除规则

rules-title-move = 移动 { $count } 条规则
rules-title-copy = 复制 { $count } 条规则
rules-title-delete = 删除 { $count } 条规则
rules-title-add = 添加规则
rules-title-edit = 编辑规则
rules-verb-move = 移动
rules-verb-copy = 复制
rules-verb-add = 添加
rules-verb-delete = 删除
rules-copy-instead = 改为复制
rules-move-instead = 改为移动
rules-remove-copies = 同时删除 { $projects }{ $more ->
        [0] {" "}
       *[other] {" "}及另外 { $more } 个项目
    }中的副本
rules-copy-of-team = { $project } 的团队将失去 { PATH($path) } 中的副本。
rules-keep-limit = 仍然只适用于原来的文件

## 谁得到，谁失去

rules-label-applies = 今后适用于
rules-label-gains = 谁会得到
rules-label-loses = 谁会失去
rules-applies-managed = 这台机器上的所有人，所有项目
rules-applies-user = 你，在全部 { $count } 个项目中
rules-applies-memory = 你，在 { $project } 的所有工作树中，作为 Claude 自己的笔记
rules-applies-parent = 你，在 { PATH($folder) } 下的所有项目中（目前 { $count } 个）
rules-applies-team = 你和你的团队，在 { $project } 中
rules-applies-local = 只有你，在 { $project } 的这个检出中
rules-who-nobody = 没有人
rules-who-you = 你，在 { $project } 中
rules-who-team = { $project } 的团队
rules-who-tools = 读取 AGENTS.md 的其他编程工具
rules-who-worktrees = 你，在另外 { $count } 个工作树中
rules-who-projects = 你，在另外 { $count } 个项目中
rules-who-accounts = 这台机器上的其他所有人

## 何时加载

rules-label-loads = 加载时机
rules-loads-launch = 启动时
rules-loads-launch-as-before = 启动时，与之前相同
rules-loads-memory = 索引行在启动时加载，其余内容在 Claude 打开这条记忆时加载
rules-loads-in-folder = 按需，在 Claude 读取 { PATH($folder) } 中的文件时
rules-loads-paths = 按需，在 Claude 读取匹配 { $patterns } 的文件时
rules-loads-paths-as-before = 按需，与之前相同，在 Claude 读取匹配 { $patterns } 的文件时
rules-loads-never = 不会加载：Claude Code 不加载 { PATH($path) }

## 提示

rules-limit-in-words = { PATH($path) } 无法限定于 { $patterns }，因此这条规则会对所有文件加载，并用文字说明适用的文件。
rules-limit-changes = 这条规则原本限定于 { $patterns }，现在改用 { PATH($path) } 的限定范围。
rules-duplicates = { PATH($path) } 中已有其中 { $count } 条规则，不会重复添加。
rules-duplicate-elsewhere = 在 { PATH($path) } 中，同样的规则位于另一个标题“{ $heading }”之下。请确认适用范围相同。
rules-rewritten = { $old } 改写为 { $new }，仍指向同一个文件。
rules-ignored = Git 将通过 { PATH($exclude) } 忽略 { PATH($path) }。
rules-fence-closed = { PATH($path) } 末尾的代码块没有闭合，将补上结束行。
rules-label-stays = 它原本位于“{ $label }”之下，而这句话不会随它移动。请确认含义没有改变。
rules-now-under = 在这个位置，规则位于“{ $label }”之下，含义可能改变。
rules-generated-source = 这条规则位于 { PATH($path) } 中由其他工具（{ $tool }）生成的区块内，该工具可能把它写回来。
rules-generated-destination = 规则将落在 { PATH($path) } 中由其他工具（{ $tool }）生成的区块内，该工具可能覆盖这条规则。
rules-secret = 这段文字似乎含有密钥（{ $start }），而其他人也会得到 { PATH($path) }。
rules-personal-path = { $text } 位于某个人的主目录中，而其他人也会得到 { PATH($path) }。

## 拒绝的原因

rules-error-nothing-chosen = 没有选择任何规则。
rules-error-no-text = 没有可添加的文字。
rules-error-no-rules = { PATH($path) } 中没有规则。
rules-error-no-line = 请指明要编辑 { PATH($path) } 的哪一行。
rules-error-no-rule = { PATH($path) } 的第 { $line } 行不属于任何规则或标题，而是空行、frontmatter、注释或其他标记。
rules-error-no-such-line = { PATH($path) } 没有第 { $line } 行。行号从 1 开始，该文件共 { $lines } 行。
rules-error-changed = { PATH($path) } 在显示之后已被修改。没有写入任何内容，请重新选择规则。
rules-error-already-there = 规则已经在 { PATH($path) } 中：来源和目标是同一个文件。
rules-error-into-itself = 不能把 { PATH($path) } 的一个章节移到它自己里面。
rules-error-disturbs = 这会改变 { PATH($path) } 中其他规则的读法，因此没有写入任何内容。请检查是否有未闭合的注释、代码块或 frontmatter。
rules-error-home-path = 这条规则指向 { PATH($target) }。该文件不在 { PATH($path) } 所属的项目中，其他人没有它。请把规则移到“本地”，或先把该文件放进项目。在命令行中，--allow-home-paths 仍会以 ~ 写入该路径。
rules-error-no-patterns = 请至少给出一个模式，例如 src/**/*.ts。
rules-error-pattern = Claude Code 永远不会匹配模式 { $pattern }。请从项目文件夹写起，例如 src/**/*.ts。
rules-error-pattern-limits-nothing = 模式“{ $pattern }”不限定任何文件，规则会始终加载。
rules-error-other-paths = { PATH($path) } 中已有适用于其他路径的规则。请另选文件，或不要给出模式。
rules-error-paths-ignored = Claude Code 只在规则文件夹中遵循 paths，而 { PATH($path) } 不在其中。
rules-error-name = “{ $name }”不能用作规则文件的名称。
rules-error-position = --before 和 --after 要求 --to 后面是一个文件。
rules-error-project = --project 要求 --to 后面是一个作用域：user、project、local 或 memory。
rules-error-destination = “{ $text }”不是有效的目标。请给出 user、project、local、memory、managed、一个文件夹或一个 Markdown 文件。
rules-error-line = “{ $text }”没有指明规则。请写成 FILE:LINE（行号从 1 开始），或只写 FILE 表示整个文件。
