## 没有按预期加载

check-import-missing = { $import } 没有导入任何内容：该文件不存在
check-import-not-relative = { $import } 没有导入任何内容：路径是相对于本文件所在文件夹的，而不是项目根目录
check-import-bad-start = { $import } 不会被导入：以这类字符开头的路径需要加上 ./
check-import-glued = { $import } 不会被导入：@ 前面没有空格
check-import-punctuation = { $import } 不会被导入：“{ $mark }”被当成了路径的一部分
check-import-punctuation-old = { $version } 之前的版本不会导入 { $import }：“{ $mark }”会被当成路径的一部分
check-import-in-index = { $import } 不会被导入：记忆索引不支持导入
check-import-extension = { $import } 不会被导入：Claude Code 不导入 .{ $extension } 文件
check-import-too-deep = { $import } 不会被导入：导入最多四层
check-import-unapproved = { $import } 位于启动文件夹之外，需先在 Claude Code 中批准外部导入才会加载
check-import-outside-on-demand = { $import } 不会被导入：按需加载的文件不能导入启动文件夹之外的文件
check-import-in-code = { $import } 虽在代码中，仍会被导入：列表项里的反引号挡不住导入
check-import-escapes-paths = { $import } 不受本规则 paths 的限制，会直接加载
check-import-secret = { $import } 会把存放密钥的文件带入对话
check-import-secret-inside = { $import } 会把疑似密钥或密码的内容带入对话
check-wrong-key = “{ $key }”不是“paths”，因此这条规则总是加载
check-frontmatter-not-first = frontmatter 不在第 1 行，因此这条规则总是加载
check-broken-yaml = frontmatter 不是有效的 YAML，因此这条规则总是加载
check-crlf-breaks-yaml = 行尾为 CRLF 时，Claude Code 读不懂这个未加引号的模式，因此这条规则总是加载
check-paths-limit-nothing = 这里的 paths 没有限制任何文件，因此这条规则总是加载
check-link-unapproved = 这条规则链接到启动文件夹之外的 { PATH($target) }，需先在 Claude Code 中批准外部导入才会加载
check-link-with-paths = 这条规则永远不会加载：它带有 paths，且链接到启动文件夹之外的 { PATH($target) }
check-paths-ignored = “paths”在这里不起作用：只有 rules 文件夹中的文件才遵循它
check-pattern-dot-slash = { $pattern } 以 ./ 开头，永远不会匹配
check-pattern-parent = { $pattern } 永远不会匹配：模式不能指向上级文件夹
check-pattern-bracketed = { $pattern } 永远不会匹配：不加引号时，整个列表被当成一个字符类
check-pattern-absolute = { $pattern } 永远不会匹配：模式是相对于项目的
check-pattern-negation = { $pattern } 不起作用：{ $other } 已包含了它的整个上级文件夹
check-pattern-class = { $pattern } 匹配不到该文件夹：方括号表示字符类
check-pattern-unmatched = { $pattern } 没有匹配任何文件
check-pattern-unmatched-all =
    { $count ->
        [1] { $pattern } 没有匹配任何文件，因此这条规则不会加载
       *[other] { $count } 个模式都没有匹配任何文件，因此这条规则不会加载
    }
check-pattern-too-wide = { $pattern } 按 .gitignore 的规则匹配，因此也会匹配 { PATH($file) }
check-agents-shadowed = Claude 读不到这个文件：它改为读取 { PATH($by) }
check-agents-only-mentioned = 只提到 AGENTS.md 并不会加载它：Claude 主动打开时才能看到
check-agents-not-read = 在当前配置下，Claude Code 不会读取 AGENTS.md（共 { $count } 个）
check-agents-old-release = 使用 { $version } 之前版本的队友可能读不到这个文件
check-symlink-flattened = 这原本是指向 { PATH($target) } 的链接，现在成了普通文件，Claude 只能读到这个文件名
check-file-misnamed = Claude Code 不会读取这个文件：它查找的是 { PATH($expected) }
check-file-not-memory = 这个文件不会加载：自动记忆保存在用户文件夹中，而不在项目里
check-file-in-root = Claude Code 不会读取磁盘根目录下的文件
check-file-never-read = Claude Code 不会读取这个名称的文件
check-file-too-large = 文件超过 4 MiB，Claude Code 会跳过它
check-file-unreadable = Claude Code 无法读取这个文件
check-not-utf8 = 文件不是 UTF-8 编码（可能是 GBK 或 Latin-1），Claude 会读到乱码。请另存为 UTF-8
check-utf16 = 文件是 UTF-16 或二进制，Claude 会读到乱码。请另存为 UTF-8
check-text-dropped = Claude 看不到从这里到第 { $line } 行的内容：两个 --- 之间的文字被当成了 frontmatter
check-frontmatter-ends-early = 这一行中的 --- 提前结束了 frontmatter，其余部分会作为正文交给 Claude
check-local-file-tracked = 这个个人文件已被 git 跟踪，整个团队都会得到它
check-settings-above = 在这里启动时，Claude Code 会忽略这个文件：它只读取启动文件夹中的项目设置
check-settings-outranked = Claude Code 会忽略这个文件：另一个托管设置来源优先
check-setting-mode-in-project = “instructionFiles”在这里会被忽略：只有用户设置和托管设置能选择项目指令模式
check-setting-mode-unknown = “{ $mode }”不是有效的项目指令模式，将使用默认值
check-setting-plugin-id = Claude Code { $release } 不会读取 { $id } 下的设置
check-setting-claude-md = “claudeMd”在这里会被忽略：它只在托管设置中有效
check-setting-variable = 这个文件“env”块中的 { $name } 会被忽略
check-setting-memory-relative = “autoMemoryDirectory”会被忽略：它必须是绝对路径或以 ~/ 开头
check-setting-cancels-policy = 关闭这个插件也会取消组织设定的 managed-only 模式
check-exclude-negated = { $pattern } 会排除其他所有指令文件
check-exclude-relative = { $pattern } 不会排除任何文件：模式是与绝对路径匹配的
check-exclude-folder = { $pattern } 不会排除任何文件：它指的是文件夹，而不是其中的文件
check-ignore-unknown = 没有名为 { $name } 的检查
check-ignore-pattern = 这一行不是有效的模式：{ $cause }

## 开销过大

check-file-too-long = 这个文件有 { $lines } 行。不超过 { $limit } 行的文件，Claude 遵循得更好
check-section-scopable = 这一节只涉及 { $folder }/，却在每次对话中占用约 { $tokens } 个 token
check-rule-loads-twice = Claude 会读到这条规则两次：{ PATH($other) } 中也有
check-rule-nearly-twice = { PATH($other) } 中有一条几乎相同的规则

## 已过时

check-stale-path = { $path } 不存在
check-stale-path-moved = { $path } 已不存在，可能移到了 { $new }
check-stale-symbol = { PATH($file) } 中没有 { $name }
check-stale-script =
    { $count ->
        [1] { PATH($file) } 中没有脚本“{ $name }”
       *[other] { $count } 个 package.json 中都没有脚本“{ $name }”
    }
check-stale-target =
    { $count ->
        [1] { PATH($file) } 中没有目标“{ $name }”
       *[other] { $count } 个 Makefile 中都没有目标“{ $name }”
    }
check-stale-version = 这里写的是 { $name } { $claimed }，但项目使用的是 { $actual }
check-relative-date = Claude 日后读到“{ $text }”时，会理解成另一个日期

## 位置不对

check-memory-repeats-rule = 这条记忆重复了 { PATH($other) } 中已有的规则
check-memory-from-code = 这条记忆似乎只记录了从代码中就能看出的内容
check-memory-from-history = 这条记忆似乎只记录了 git 历史中已有的内容
check-memory-debugging-recipe = 这像是某个缺陷的修复过程，代码和提交中已有记录
check-memory-task-state = 这像是某项任务的进度，很快就会过时
check-pasted-document = 这条记忆是一整篇文档。放进项目文档，团队才能查阅和维护
check-personal-path = { $path } 只存在于某个人的电脑上，而这个文件是全团队共用的
check-sandbox-address = { $address } 像是某个人自己的地址，而这个文件是全团队共用的
check-secret-in-text = { $start } 像是密钥或密码，而这个文件是全团队共用的
check-conflicting-rules = 这与 { PATH($other) } 中的一条规则冲突，Claude 可能遵循其中任意一条
check-repeated-rule = “{ $text }”出现在 { $count } 个仓库中。放到用户级，只需一份就能处处生效

## 记忆

check-index-dead-line = 这一行指向的 { $address } 不存在
check-index-full = 索引已满：Claude 读不到从这里开始的 { $count } 行
check-index-nearly-full = 索引已用 { $percent }%。超出上限后，Claude 会丢失最新的行
check-memory-unindexed = 索引中没有指向这条记忆的行，Claude 不知道它的存在
check-memory-stranded-gone = 这份记忆已无人读取：{ PATH($project) } 已被删除或改名
check-memory-stranded-unknown = 这份记忆已无人读取：它所属的项目文件夹已被删除或改名
check-memory-stranded-moved = 这份记忆已无人读取：“autoMemoryDirectory”把 { PATH($project) } 指向了别处
check-memory-stranded-joined = 这份记忆已无人读取：{ PATH($project) } 现在使用所在仓库的记忆
check-memory-shared = { $count } 个项目的文件夹名称发生冲突，因此共用这份记忆

## 依据

proof-no-file-at = { PATH($path) } 处没有文件
proof-namesake = { PATH($path) } 处有同名文件
proof-imported-here = 经由这里导入
proof-start-folder = Claude Code 在 { $path } 启动
proof-tokens = 约占 { $tokens } 个 token
proof-parser = 解析器报告：{ $cause }
proof-relative-to = 模式相对于 { $path }
proof-loads-instead = 加载的是这个文件，而它没有导入前者
proof-not-loaded = { PATH($path) } 不会加载
proof-agents-gates = { $first } 之前的版本从不读取 AGENTS.md；在 { $version } 之前，使用 Bedrock、关闭遥测或升级后首次运行时也不会读取
proof-git-link = git 在此处记录的是链接。请运行“git config core.symlinks true”后重新检出该文件
proof-bytes = 共 { $bytes } 字节
proof-untrack = 如需仅供自己使用，请运行“git rm --cached { $path }”并把它加入 .gitignore
proof-policy-here = 该模式在此设定
proof-paths-named = 其中提到的路径都在 { $folder }/ 下
proof-other-copy = 另一份副本
proof-word-absent = { PATH($path) } 中找不到“{ $name }”
proof-scripts = 现有：{ $names }
proof-manifest = { PATH($path) } 要求 { $package } { $wanted }
proof-last-changed = 文件最后修改于 { $day }
proof-opposite = 相反的规则
proof-rule-here = 对应的规则
proof-no-reason = 其中没有原因，也没有指示
proof-words = 其中提到：{ $words }
proof-size = 约 { $tokens } 个 token，{ $headings } 个标题
proof-index-fill = { $lines } / { $line_limit } 行，{ $units } / { $unit_limit } 个字符
proof-no-line-here = 索引
proof-how-to-reattach = 可在目标项目的“记忆”页或用“rulescope memory reattach”重新关联
proof-read-by = { PATH($project) } 会读取它

## 修复

fix-change-to = 改为 { $text }
fix-delete-line = 删除这一行
fix-stop-importing = 去掉 @
fix-repair-import = 修正导入
fix-frontmatter-to-top = 移到第 1 行
fix-quote-patterns = 给模式加引号
fix-pattern = 修正模式
fix-import-it = 导入它
fix-import-from-claude-md = 在 CLAUDE.md 中导入
fix-rename = 重命名
fix-keep-text = 保留这段文字
fix-remove-pattern = 删除该模式
fix-limit-to = 限定到 { $pattern }
fix-delete-copy = 删除这份副本
fix-delete-this = 删除这条规则
fix-delete-other = 删除另一条
fix-delete-memory = 删除这条记忆
fix-add-date = 补上日期
fix-move-to-docs = 移到文档
fix-move-to-local = 移到本地
fix-move-to-user = 移到用户级
fix-remove-index-line = 删除这一行
fix-add-index-line = 添加索引行
fix-shrink-index = 缩减到上限以内
fix-reattach = 关联到 { PATH($project) }
fix-import-agents-title = 导入 AGENTS.md
fix-rename-title = 将 { PATH($from) } 重命名为 { PATH($to) }
fix-move-to-docs-title = 将记忆的正文移到 { PATH($path) }
fix-ignore-title = 在 { PATH($path) } 中忽略 { $check }
fix-together-title = 应用 { $count } 项修复
fix-out-of-date = { PATH($path) } 在检查之后已被修改，请重新检查。
fix-ignore-outside = { PATH($path) } 不在这个仓库中，无法写入忽略文件。

## 命令行与窗口

severity-error = 错误
severity-warning = 警告
severity-hint = 提示
checks-errors = { $count } 个错误
checks-warnings = { $count } 个警告
checks-hints = { $count } 条提示
checks-none = 没有发现问题
checks-ignored = .rulescopeignore 忽略了 { $count } 项
checks-dismissed = 已隐藏 { $count } 项
checks-fix-line = 修复：{ $label }
checks-fix-line-certain = 修复：{ $label }（--fix 会应用）
checks-fixable = 其中 { $count } 项可用 --fix 修复。
checks-nothing-certain = 没有可以确定应用的修复。其余修复可在窗口中选择。
checks-left-tracked = 有 { $count } 项修复因文件被 git 跟踪而未应用。加上 --tracked 即可应用。
checks-no-such-hint = 这里没有 id 为 { $id } 的提示。
checks-group-loading = 没有按预期加载
checks-group-cost = 开销过大
checks-group-stale = 已过时
checks-group-place = 位置不对
checks-group-memory = Claude 读不到的记忆
checks-where = 检查范围
checks-this-project = 当前项目
checks-all-projects = 所有项目
checks-severity = 级别
checks-every-severity = 全部
checks-list = 检查结果
checks-loading = 正在检查…
checks-none-text = 没有发现损坏、过时或放错位置的内容。
checks-none-match = 没有符合条件的结果
checks-clear-filter = 清除筛选
checks-fix-certain = 应用 { $count } 项确定的修复…
checks-show-line = 查看该行
checks-open-file = 打开文件
checks-dismiss = 不再提示
checks-restore = 恢复
checks-dismissed-toast = 已隐藏该提示
checks-ignore = 为团队在此文件中忽略…
checks-dismiss-check = 隐藏当前所有 { $check } 提示
checks-more = 另有 { $count } 项
checks-count = { $count } 项检查结果
checks-command = 显示检查
