## The summary

loads-tokens = { $tokens } token
loads-from-files =
    { $count ->
        [0] Claude 在这里启动时不加载任何指令
       *[other] 来自 { $count } 个文件，Claude 每次在这里启动都会加载
    }
loads-by-scope = 各作用域的 token 估算
loads-hypothetical = 这是假设情形下的加载结果，没有改动任何内容。
loads-show-real = 回到实际情况
loads-polling = 系统的文件监视数量已用完，改动约一秒后才会显示。在 Linux 上可调高 fs.inotify.max_user_watches。

## The list

loads-heading-launch = 启动时加载
loads-heading-on-demand = 按需加载
loads-heading-not-loaded = 未加载
loads-in-order = 按 Claude 读取的顺序
loads-none-launch = 启动时不加载任何文件。
loads-none-on-demand = 没有会在之后加载的子文件夹指令或限定路径的规则。
loads-none-not-loaded = 没有被遗漏的文件。
loads-create = 编写 CLAUDE.md
loads-nested = 用于其文件夹中的文件
loads-jump = { $count } 个未加载
loads-walking = 正在查找子文件夹…
loads-if-opens = 如果 Claude 打开…
loads-if-opens-hint = 文件路径
loads-opens-nothing = 打开该文件不会加载更多内容。
loads-triggered = 将会加载。{ $reason }
loads-ignored = 被 git 忽略的文件夹中有 { $count } 个文件
loads-managed-setting = claudeMd 设置
loads-index-lines = { $lines } / { $line_limit } 行
loads-index-cut = 从第 { $line } 行起被截断
loads-confirm = 如需在 Claude Code 中确认，请在新对话里运行 /context 或 /memory。按需加载的文件会显示为一行“Loaded”。token 数均为估算值。

## The selected file

loads-selected = 选中的文件
loads-no-files = 还没有指令文件
loads-no-files-text = 每个文件的原文和 Claude 看到的内容都会显示在这里。
loads-no-text = 没有可显示的文本
loads-show-line = 查看导入位置
loads-real-path = 实际文件是 { PATH($path) }。
loads-tracked = 已被 git 跟踪：团队共用此文件。
loads-view = 显示哪种文本
loads-as-written = 原文
loads-as-seen = Claude 看到的
loads-would-see = Claude 不会得到此文件。以下是它加载时会看到的内容。
loads-lines = { $count } 行
loads-text = 文件内容
loads-unseen = Claude 看不到这部分
loads-import-loads = 此导入会加载。查看该文件
loads-import-fails = 此导入不会加载。查看原因
loads-cut-by-lines = 以下内容 Claude 得不到：上限为 { $line_limit } 行
loads-cut-by-units = 以下内容 Claude 得不到：上限为 { $unit_limit } 个字符
