## Changing a setting

configure-title-mode = 将项目指令设为 { $mode }
configure-title-enable-agents = 启用 AGENTS.md 插件
configure-title-exclude = 排除 { $pattern }
configure-title-exclude-file = 排除 { PATH($path) }
configure-title-remove-exclude = 不再排除 { $pattern }
configure-title-replace-exclude = 将排除模式 { $pattern } 改为 { $with }
configure-title-memory-enabled =
    { $enabled ->
        [false] 关闭自动记忆
       *[true] 开启自动记忆
    }
configure-title-memory-directory = 将自动记忆存放在 { $folder }
configure-title-variable = 将 { $name } 设为“{ $value }”
configure-default-mode = 恢复默认的项目指令模式
configure-unset = 移除 { $key }
configure-bad-scope = 只能更改用户、项目或本地设置。
configure-not-set = 你能更改的设置文件中没有设置 { $key }。
configure-managed = 你的组织在 { PATH($path) } 中设置了 { $key }，你的任何文件都无法覆盖它。
configure-omitted = --setting-sources 排除了 { PATH($path) }，在那里更改不会生效。
configure-broken-advice = Claude Code 会忽略整个文件，在那里更改不会生效。请先修复它。
configure-broken-unreadable = 无法读取 { PATH($path) }：{ $cause }。
configure-broken-not-json = { PATH($path) } 不是标准 JSON：{ $cause }。{ configure-broken-advice }
configure-broken-not-an-object = { PATH($path) } 的内容不是 JSON 对象。{ configure-broken-advice }
configure-broken-wrong-type = { PATH($path) } 中“{ $key }”的值类型不对。请先修复它。
configure-overridden = { PATH($path) } 也设置了 { $key } 且优先级更高，因此这里不会有变化。
configure-variable-wins = 只要设置了变量 { $variable }，它就会覆盖此设置。
configure-folder-refused = Claude Code 会忽略文件夹“{ $folder }”。请使用绝对路径或 ~/ 之下的路径。
configure-variable-user-only = Claude Code 会忽略项目和本地设置中的 { $name }。请在用户设置、shell 或配置方案中设置。
configure-variable-shell-only = Claude Code 会忽略所有设置文件中的 { $name }。请在 shell 中设置，并在这里的配置方案中添加。
configure-folder-shared = 写在用户设置中，会让你的所有项目共用一个记忆文件夹。
configure-memories-stay = { PATH($path) } 中的记忆会留在原处，Claude 将不再获得它们。
configure-unknown-variable = { $name } 不影响加载。有影响的是：{ $known }。
configure-shell-remains = 你的环境变量仍将 { $name } 设为“{ $value }”。
configure-mode-everywhere = 项目指令是用户设置，对你的所有项目生效。
configure-mode-dormant = 模式会被保存，但目前在这里不起作用。
configure-plugin-not-off = 没有设置文件关闭 AGENTS.md 插件。
configure-pattern-empty = 模式为空。
configure-pattern-unused = 此模式不匹配本项目的任何指令文件。
configure-pattern-this-machine = 此模式写的是本机的文件夹，在队友的克隆中不会匹配。请改用 **/ 开头。
configure-pattern-negated = 以 ! 开头的模式会排除其余部分不匹配的所有文件。
configure-pattern-tilde = Claude Code 在这里不会展开 ~，此模式永远不会匹配。
configure-pattern-relative = 模式按绝对路径匹配，相对模式永远不会匹配。请以 **/ 开头。
configure-pattern-folder = 文件夹名不会匹配其中的文件。请以 /** 结尾。

## Where a value stands

layer-assumed = 假设
layer-managed = 托管
layer-flag = --settings
layer-local = 本地
layer-project = 项目
layer-user = 用户
layer-shell = 环境
layer-default = 默认
layer-state-in-force = 已读取
layer-state-missing = 文件不存在
layer-state-broken = 已忽略
layer-state-omitted = 被 --setting-sources 排除
layer-state-outranked = 已忽略：更靠前的托管来源已有设置
standing-in-force = 生效中
standing-overridden = 被覆盖
standing-dormant = AGENTS.md 支持关闭期间不起作用
standing-broken-file = 已忽略：Claude Code 无法使用此文件
standing-omitted = 已忽略：被 --setting-sources 排除
standing-outranked = 已忽略：更靠前的托管来源已有设置
standing-in-repository = 已忽略：项目和本地设置不能选择模式
standing-needs-release = 已忽略：此 ID 从 { $version } 起才会读取
standing-wrong-layer = 已忽略：此变量不能在这里设置
standing-invalid = Claude Code 不接受此值，因此使用默认值

## The Settings screen and command

settings-title = 设置
settings-subtitle = 在 Claude Code { $release } 上决定 { $folder } 加载内容的设置
settings-subtitle-no-project = 在 Claude Code { $release } 上决定加载内容的设置
settings-mode = 项目指令
settings-mode-text = Claude 读取 CLAUDE.md、AGENTS.md 还是两者。此版本从用户或托管设置的 { $id } 下读取。
settings-mode-claude-md-or-agents-md = 默认。仅在没有项目或本地 CLAUDE.md 时加载 AGENTS.md。
settings-mode-claude-md-and-agents-md = 两者都加载。与已加载文件内容相同的 AGENTS.md 会被跳过。
settings-mode-claude-md = 仅当 CLAUDE.md 导入 AGENTS.md 时才加载它。
settings-mode-managed-only = 启动时只加载组织的文件和自动记忆。
settings-mode-off = 当前没有生效的模式：Claude 只读取 CLAUDE.md 文件
settings-mode-locked = 模式由你的组织指定。
settings-plugin = AGENTS.md 插件
settings-plugin-enable = 启用…
settings-managed-only =
    { $layer ->
        [managed] 你的组织在 { origin } 中设置了 managed-only
       *[other] 你在 { origin } 中设置了 managed-only
    }
settings-blocked = 被阻止
settings-still-launch = 启动时仍会加载
settings-still-on-demand = 仍会按需加载
settings-none = 无
settings-more-files = 另有 { $count } 个
settings-excludes = 排除的文件
settings-excludes-text = 各层的 claudeMdExcludes 列表会合并。它们匹配绝对路径，且不作用于托管文件和记忆索引。
settings-no-excludes = 没有排除任何文件。
settings-matches =
    { $count ->
        [0] 在这里不匹配任何文件
       *[other] 匹配 { $count } 个文件
    }
settings-pattern = 模式
settings-pattern-hint = 文件、文件夹或通配模式，例如 **/legacy/CLAUDE.md。相对路径从启动文件夹算起。
settings-exclude-title = 排除文件
settings-folder = 文件夹
settings-exclude = 排除…
settings-remove = 从 { PATH($path) } 中移除…
settings-save-in = 保存到
settings-scope-local = 本地设置：仅你，仅本项目
settings-scope-project = 项目设置：整个团队
settings-scope-user = 用户设置：你的所有项目
settings-memory = 自动记忆
settings-memory-text = Claude 是否自己记笔记，以及存放在哪里。
settings-on = 开
settings-off = 关
settings-unset = 未设置
settings-change = 更改…
settings-change-key = 更改 { $key }
settings-value = 值
settings-folder-hint = 绝对路径，或以 ~/ 开头的路径
settings-variables = 变量
settings-variables-text = 设置文件中的 env 块优先于环境变量。如果你的 shell 设置了这里没有的变量，请把它加入配置方案。
settings-no-variables = 没有设置任何影响加载的变量。
settings-show-unset = 显示未设置的 { $count } 个
settings-hide-unset = 隐藏未设置的变量
settings-layers = 设置的来源
settings-layers-text = 按优先级从高到低排列。
settings-from = 来自 { origin }
settings-bad-value = { $key } 只接受 { $expected }，不接受“{ $value }”。
settings-unknown-key = “{ $key }”不是影响加载的设置。请使用 mode、memory、memory-dir 或以下变量之一：{ $variables }。
settings-mode-scope = Claude Code 只从用户设置读取模式，不读取项目或本地设置。

## What each variable does

variable-CLAUDE_CONFIG_DIR = 用户文件夹，代替 ~/.claude
variable-CLAUDE_CODE_PROJECT_DIR_NAME = 与 CLAUDE_CONFIG_DIR 一起使用时，指定存放记忆的文件夹名
variable-CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD = 加载 --add-dir 文件夹中的文件
variable-CLAUDE_CODE_DISABLE_CLAUDE_MDS = 不加载任何文件
variable-CLAUDE_CODE_DISABLE_AUTO_MEMORY = 1 关闭自动记忆，0 开启，优先于设置
variable-CLAUDE_CODE_SAFE_MODE = 不加载任何文件，并关闭自动记忆
variable-CLAUDE_CODE_SIMPLE = 不加载任何文件，并关闭自动记忆
variable-holds-agents-back = 不使用功能开关，因此 2.1.281 之前不加载 AGENTS.md
variable-CLAUDE_CODE_USE_BEDROCK = { variable-holds-agents-back }
variable-CLAUDE_CODE_USE_VERTEX = { variable-holds-agents-back }
variable-CLAUDE_CODE_USE_FOUNDRY = { variable-holds-agents-back }
variable-DISABLE_TELEMETRY = { variable-holds-agents-back }，即使值为 0
variable-DO_NOT_TRACK = { variable-holds-agents-back }
variable-CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC = { variable-holds-agents-back }

## Profiles

profile-title = 配置方案
profile-text = 从启动器打开的应用没有你的 shell 变量。配置方案可以代替它们，并带有自己的用户文件夹和版本。
profile-from-shell = 要原样保存 shell 的配置，请在其中运行：
profile-none = 不使用配置方案
profile-none-text = 启动 Rulescope 时的环境
profile-current = 配置方案：{ $name }
profile-active = 使用中
profile-use = 使用
profile-new = 新建配置方案…
profile-new-title = 新建配置方案
profile-edit-title = 编辑配置方案
profile-actions = { $name } 的操作
profile-manage = 管理配置方案
profile-switch = 切换到配置方案 { $name }
profile-name = 名称
profile-user-dir = 用户文件夹
profile-user-dir-hint = CLAUDE_CONFIG_DIR 的值。留空则使用 ~/.claude。
profile-release = 版本
profile-release-hint = 留空则使用已安装的版本。
profile-add-variable = 添加变量
profile-choose-variable = 请选择…
profile-remove-variable = 移除 { $name }
profile-save-and-use = 保存并使用
profile-saved = 已保存配置方案“{ $name }”。
profile-removed = 已删除配置方案“{ $name }”。
profile-chosen = 窗口现在会以配置方案“{ $name }”打开。
profile-cleared = 窗口现在打开时不使用配置方案。
profile-empty = 没有已保存的配置方案。`rulescope settings profile save NAME` 可保存当前 shell 的配置。
profile-unknown = 没有名为“{ $name }”的配置方案。`rulescope settings profile` 可列出全部方案。
profile-name-empty = 配置方案需要一个名称。
profile-name-taken = 已有名为“{ $name }”的配置方案。
profile-folder-relative = 用户文件夹必须是绝对路径或以 ~/ 开头，而不是“{ $folder }”。
