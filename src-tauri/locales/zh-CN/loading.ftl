## Errors

error-io = { PATH($path) }：{ $cause }
error-missing = { PATH($path) } 不存在。
error-not-a-file = { PATH($path) } 不是普通文件。
error-not-a-folder = { PATH($path) } 不是文件夹。
error-too-large = { PATH($path) } 有 { $bytes } 字节，上限是 { $limit }。
error-name-not-utf8 = { PATH($path) } 的名称不是 UTF-8，Claude Code 无法在其中工作。
error-newer-data = { PATH($path) } 由更新版本的 Rulescope 写入（格式 { $format }），请升级后使用。
error-no-home = 找不到主目录，请设置 HOME。
error-no-window = 未安装窗口程序：缺少 { PATH($path) }。运行 `rulescope --help` 查看命令。
error-setting-source = --setting-sources 只接受 user、project 和 local，不接受“{ $name }”。

## Settings that could not be used

problem-state = 无法读取 { PATH($path) }（{ $cause }），导入许可和功能开关按未设置处理。
problem-settings-effect =
    { $layer ->
        [managed] 托管设置如此时，Claude Code 无法启动。
       *[other] Claude Code 会忽略整个文件。
    }
problem-settings-unreadable = 无法读取 { PATH($path) }：{ $cause }。
problem-settings-not-json = { PATH($path) } 不是标准 JSON：{ $cause }。不允许注释和多余的逗号。{ problem-settings-effect }
problem-settings-not-an-object = { PATH($path) } 的内容不是 JSON 对象。{ problem-settings-effect }
problem-settings-wrong-type = { PATH($path) } 中“{ $key }”的值类型不对。{ problem-settings-effect }

## Where a value was set

origin =
    { $layer ->
        [assumed] 假设条件
        [flag] --settings
        [shell] 环境变量
        [default] 默认设置
       *[file] { PATH($file) }
    }

## Why a file loads

reason-managed = 由组织为本机所有人设置
reason-managed-setting = { PATH($file) } 中的 claudeMd 设置
reason-user = 你的规则，适用于所有项目
reason-start-folder = 位于启动文件夹
reason-parent-folder = 位于上级文件夹 { PATH($folder) }
reason-added-folder = 位于通过 --add-dir 添加的 { PATH($folder) }
reason-agents-instead = 因为没有加载项目或本地的 CLAUDE.md
reason-agents-beside = 与 CLAUDE.md 一同加载：{ origin } 中的模式为 claude-md-and-agents-md
reason-memory-index = Claude 对此项目的记忆索引
reason-imported = 由 { PATH($by) }:{ $line } 导入
reason-imported-by-scoped-rule = 由 { PATH($by) }:{ $line } 导入；导入的文件不受该规则 paths 的限制
reason-nested = 当 Claude 读取 { PATH($folder) } 中的文件时
reason-paths = 当 Claude 读取匹配 { $patterns } 的文件时
reason-memory-topic = 一条记忆：索引行看起来相关时，Claude 才会打开它

## Why a file does not load

reason-missing = 文件不存在
reason-empty = 去掉 frontmatter 和注释后内容为空
reason-too-large = 有 { $bytes } 字节，超过 4 MiB 上限
reason-not-a-file = 这是文件夹、管道或设备，不是文件
reason-unreadable = 无法读取：{ $cause }
reason-broken-link = 链接指向的 { PATH($target) } 不存在
reason-same-file = 与 { PATH($other) } 是同一个文件，只加载一次
reason-same-text = 内容与已加载的 { PATH($other) } 相同
reason-excluded = 被 { origin } 中的 claudeMdExcludes 模式 { $pattern } 排除
reason-disabled = 被 { origin } 中的 { $variable } 关闭
reason-memory-off = 自动记忆已关闭：{ origin } 中 autoMemoryEnabled 为 false
reason-memory-moved = 已被弃用：{ origin } 中的 autoMemoryDirectory 把记忆移到了 { PATH($folder) }
reason-source-omitted = --setting-sources 未包含 { $scope }
reason-managed-only = { origin } 中的项目指令模式为 managed-only
reason-added-folder-off = 只有设置 CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD=1，才会加载 --add-dir 文件夹中的文件
reason-added-folder-launch-only = --add-dir 文件夹不会按需加载，其中带 paths 的规则永远不会加载
reason-shadowed = 被 { PATH($by) } 遮蔽：只有未加载 CLAUDE.md 时才会加载 AGENTS.md
reason-needs-release = AGENTS.md 需要 Claude Code { $version } 或更高版本
reason-flag-not-cached = 在 { $version } 之前，AGENTS.md 依赖一个功能开关，而 { PATH($file) } 中还没有缓存它（例如升级后首次运行）
reason-flag-off = { PATH($file) } 中缓存的功能开关 tengu_agents_md_mod 为 false
reason-flags-unused = { origin } 中设置了 { $variable }，此时 AGENTS.md 需要 Claude Code { $version } 或更高版本
reason-plugin-off = 插件 { $plugin } 已在 { origin } 中关闭
reason-claude-md-mode = { origin } 中的项目指令模式为 claude-md
reason-added-folder-agents = --add-dir 文件夹中的 AGENTS.md 不会加载
reason-import-missing = 由 { PATH($by) }:{ $line } 导入，但文件不存在
reason-import-too-deep = { PATH($by) }:{ $line } 处是第五层导入，Claude Code 只跟随四层
reason-import-unapproved = { PATH($by) }:{ $line } 处的导入指向启动文件夹之外，而 { PATH($project) } 尚未允许外部导入
reason-import-outside-on-demand = { PATH($by) }:{ $line } 是按需加载的，不能从启动文件夹之外导入
reason-import-extension = { PATH($by) }:{ $line } 处导入的扩展名不被 Claude Code 视为文本
reason-import-punctuation = { PATH($by) }:{ $line } 处导入后面的“{ $mark }”被当成了路径的一部分，请在它前面加空格
reason-import-needs-release = 在 { $version } 之前，{ PATH($by) }:{ $line } 处导入后面的“{ $mark }”会被当成路径的一部分
reason-import-bad-start = { PATH($by) }:{ $line } 处的导入以 Claude Code 不接受的字符开头，请在名称前写 @./
reason-import-glued = { PATH($by) }:{ $line } 处的 @ 前面需要空格才算导入
reason-import-in-index = 在 { PATH($by) }:{ $line } 中提到，但记忆索引不支持导入
reason-importer-not-loaded = 由 { PATH($by) }:{ $line } 导入，但该文件未加载
reason-link-unapproved = 规则链接自启动文件夹之外，而 { PATH($project) } 尚未允许外部导入
reason-linked-with-paths = 链接自启动文件夹之外的规则即使获得许可也不会按需加载
reason-patterns-never-match = 没有文件能匹配 { $patterns }
reason-rule-extension = rules 文件夹中只加载以小写 .md 结尾的文件
reason-wrong-name = Claude Code 只查找名为 { PATH($expected) } 的文件
reason-wrong-place = Claude Code 在 { PATH($expected) } 查找它
reason-never-read = 其他工具会读取它，Claude Code 不会
reason-main-checkout = 工作树 { PATH($worktree) } 会跳过主检出的项目文件
reason-root-folder = Claude Code 会读取各级上级文件夹，但不包括文件系统根目录
reason-old-user-folder = CLAUDE_CONFIG_DIR 把用户文件夹设为 { PATH($folder) }
reason-outside-start = 既不在启动文件夹 { PATH($start) } 之上，也不在其下
reason-not-instructions = 不是指令文件，也没有被任何已加载的文件导入

## Where Claude Code reads a file differently from how it looks

quirk-not-utf8 = 从第 { $line } 行起不是 UTF-8（可能是 UTF-16 或 GBK），Claude 会得到乱码。请另存为 UTF-8。
quirk-text-taken-as-frontmatter = 文件以 --- 开头，第 { $line } 行之前的内容都会被当作 frontmatter 丢弃。
quirk-frontmatter-ends-mid-line = 第 { $line } 行中间的 --- 结束了 frontmatter，其余部分会作为正文交给 Claude。
quirk-frontmatter-not-first = frontmatter 从第 { $line } 行而不是第 1 行开始，其中的 paths 不会生效，规则总是加载。
quirk-broken-yaml = frontmatter 不是有效的 YAML（{ $cause }），规则总是加载。请给模式加上引号。
quirk-crlf-breaks-yaml = 文件使用 CRLF 换行，Claude Code 无法修复第 { $line } 行未加引号的值，规则总是加载。请给该值加上引号。
quirk-wrong-key = 第 { $line } 行的“{ $key }”不会被读取，规则总是加载。正确的键是“paths”。
quirk-paths-limit-nothing = 第 { $line } 行的“paths”为空或匹配一切，规则总是加载。
quirk-paths-ignored = 第 { $line } 行的“paths”会被忽略：只有 rules 文件夹中的文件遵守它。
quirk-pattern-never-matches = 第 { $line } 行的模式 { $pattern } 以 ./ 或 ../ 开头，永远不会匹配。
quirk-import-in-code = 第 { $line } 行的“@{ $path }”虽在代码中，仍会被导入：列表项会被整体搜索。

## The loads and why commands

loads-cli-heading = Claude Code { $release }（{ $origin }），启动于 { PATH($folder) }
loads-cli-release-from-flag = 来自 --claude-version
loads-cli-release-from-profile = 来自配置方案
loads-cli-release-from-chosen = 你的选择
loads-cli-release-from-installed = 已安装
loads-cli-release-from-transcript = 来自最近的对话
loads-cli-release-from-newest-known = 已知最新版本；未找到已安装的版本
loads-cli-files = { $count } 个文件
loads-cli-launch = 启动时加载：{ loads-cli-files }，约 { $tokens } token
loads-cli-read = 当 Claude 读取 { PATH($file) } 时：{ loads-cli-files }
loads-cli-on-demand = 按需加载：{ loads-cli-files }
loads-cli-not-loaded = 未加载：{ loads-cli-files }
loads-cli-on-demand-ignored = 按需加载（位于 git 忽略的文件夹）：{ loads-cli-files }
loads-cli-not-loaded-ignored = 未加载（位于 git 忽略的文件夹）：{ loads-cli-files }
loads-cli-memory = 自动记忆位于 { PATH($folder) }
loads-cli-confirm = 数字为估算的 token 数。可在 Claude Code 中运行 /context 或 /memory 确认。
loads-cli-cut-lines = 在 200 行上限处截断：Claude 看不到第 { $line } 至 { $lines } 行。
loads-cli-cut-units = 在 25,000 字符上限处截断：Claude 无法完整看到第 { $line } 至 { $lines } 行。
scope-managed = 托管
scope-user = 用户
scope-project = 项目
scope-local = 本地
scope-auto = 自动记忆
why-launch = { PATH($path) } 在启动时加载（{ $scope }，约 { $tokens } token）。
why-on-demand = { PATH($path) } 按需加载（{ $scope }，约 { $tokens } token）。
why-not-loaded = { PATH($path) } 不会加载。
why-real-path = 真实路径是 { PATH($path) }
