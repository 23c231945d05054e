## Words that every screen uses

app-add = 添加
app-cancel = 取消
app-close = 关闭
app-delete = 删除
app-dismiss = 关闭提示
app-edit = 编辑
app-failed = 无法显示此内容
app-filter = 筛选
app-loading = 正在读取…
app-more = 更多
app-resize = 调整窗格宽度
app-retry = 重试
app-save = 保存
app-undo = 撤销
app-unexpected = 出错了：{ $cause }

## Screens and commands

app-screens = 此项目的页面
app-screen-loads = 加载
app-screen-rules = 规则
app-screen-memory = 记忆
app-screen-checks = 检查
app-screen-history = 历史
app-screen-overview = 所有项目
app-screen-repeats = 重复的规则
app-screen-settings = 设置
app-go-to = 转到“{ $screen }”
app-search = 搜索全部内容
app-search-short = 搜索
app-open-folder = 打开文件夹…
app-drop-folder = 松开即可打开文件夹
app-refresh = 刷新
app-what-if = 假设…

## Appearance

app-appearance = 主题和语言
app-theme = 主题
app-theme-system = 跟随系统
app-theme-light = 浅色
app-theme-dark = 深色
app-use-theme = 主题：{ $theme }
app-language = 语言
app-language-system = 跟随系统
app-language-english = English
app-language-chinese = 简体中文
app-use-language = 语言：{ $language }

## The sidebar

app-sidebar = 项目和工具
app-filter-projects = 筛选项目
app-no-projects = 还没有项目。
app-no-matching-projects = 没有匹配的项目。
app-group-pinned = 已置顶
app-group-recent = 项目
app-group-gone = 文件夹已不存在
app-group-hidden = 已隐藏（{ $count }）
app-project-actions = { $name } 的操作
app-pin = 置顶
app-unpin = 取消置顶
app-hide = 隐藏
app-unhide = 在列表中显示
app-worktrees = { $count } 个工作树
app-gone = { PATH($path) } 已不存在。它留下的记忆可以重新关联到其他项目。
app-gone-action = 打开“记忆”

## The project's header

app-worktree = 选择工作树
app-detached = 无分支
app-start-in = 启动于
app-start-hint = 启动 Claude Code 时所在的文件夹
app-start-root = 项目根目录
app-start-other = 其他文件夹…
app-start-title = 选择启动文件夹
app-start-text = 加载哪些文件，取决于你在哪个文件夹里运行 Claude Code。
app-start-folder = 此项目中的文件夹
app-start-here = 从这里启动
app-mode = 项目指令：{ $mode }
app-mode-claude-md-or-agents-md = CLAUDE.md，否则 AGENTS.md
app-mode-claude-md-and-agents-md = CLAUDE.md 和 AGENTS.md
app-mode-claude-md = 仅 CLAUDE.md
app-mode-managed-only = 仅托管文件

## The release of Claude Code

app-release = Claude Code { $version }
app-release-from-flag = 此版本由 --claude-version 指定。
app-release-from-profile = 此版本由当前配置方案指定。
app-release-from-chosen = 此版本是你选择的。
app-release-from-installed = 这是已安装的版本，来自 claude --version。
app-release-from-transcript = 未能从已安装的 Claude Code 得到版本，因此采用最近一次对话的版本。
app-release-from-newest-known = 没有找到 Claude Code 或对话记录，因此采用 Rulescope 所知的最新版本。
app-release-older = Claude Code { $version } 比 Rulescope 实测过的版本（{ $oldest } 至 { $newest }）都旧，加载方式可能不同。
app-release-newer = Claude Code { $version } 比 Rulescope 实测过的版本（{ $oldest } 至 { $newest }）都新，加载方式可能不同。
app-release-choose = 改用其他版本
app-release-choose-hint = 实测范围为 { $oldest } 至 { $newest }。留空则自动检测。
app-release-detect = 恢复自动检测
app-release-invalid = “{ $text }”不是 2.1.281 这样的版本号。

## The first screen

app-welcome = 看清 Claude Code 加载了什么
app-welcome-text = 没有找到用过 Claude Code 的项目。打开任意文件夹，即可查看 Claude 在那里会得到哪些指令，并写下第一条。
app-welcome-none-open = 已知的项目都已隐藏，或其文件夹已不存在。打开任意文件夹，即可查看 Claude 在那里会得到哪些指令。
app-welcome-user-rules = 为所有项目编写规则
app-welcome-scope-user = 你的个人习惯，在每个项目中生效。
app-welcome-scope-project = 团队的约定，随代码一起提交。
app-welcome-scope-local = 你对某个检出目录的私人备注，不进入 git。
app-welcome-scope-auto = Claude 自己记下的关于某个仓库的内容。
app-welcome-hint = 也可以把文件夹拖到此窗口。任何改动都会先给你预览。

## Native menus

app-menu-file = 文件
app-menu-edit = 编辑
app-menu-view = 视图
app-menu-window = 窗口
app-menu-help = 帮助
app-menu-about = 关于 Rulescope
app-menu-hide = 隐藏 Rulescope
app-menu-quit = 退出
app-menu-close = 关闭窗口
app-menu-minimize = 最小化
app-menu-fullscreen = 全屏
app-menu-redo = 重做
app-menu-cut = 剪切
app-menu-copy = 复制
app-menu-paste = 粘贴
app-menu-select-all = 全选
app-menu-undo-change = 撤销上一次文件改动
app-menu-redo-change = 重做已撤销的改动
