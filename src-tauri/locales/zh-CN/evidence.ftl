## A conversation against now

evidence-latest-line = 最近的对话（{ $ago }）。{ $finding }
evidence-heading = 对话 { $id }，{ $time }
evidence-set-up = Claude Code { $release }，启动于 { PATH($folder) }
evidence-unknown-release = （版本未知）
evidence-none = 磁盘上没有本项目的对话。
evidence-unknown-conversation =
    { $count ->
        [0] 本项目中没有 ID 为 { $id } 的对话。`rulescope last --list` 可列出全部对话。
       *[other] 有 { $count } 个对话的 ID 以 { $id } 开头。请输入更长的部分。
    }
evidence-recorded = 它获得的内容与现在新建对话相同。
evidence-no-record = 它的对话记录中没有加载内容的记录。
evidence-folder-gone = 它的启动文件夹已不存在，因此无法比较。
evidence-passed-over = 有 { $count } 个更晚的对话无法比较：没有留下记录，或文件夹已不存在。
evidence-changed = 此后有 { $count } 个文件发生了变化
evidence-changed-latest = 最近一次对话之后有 { $count } 个文件发生了变化
evidence-advice = 进行中的对话会沿用启动时的文本。请新建对话，让 Claude 获得当前的文本。
evidence-advice-short = 请新建对话，让 Claude 获得当前的文本。
evidence-launch = 启动时加载
evidence-on-demand = 按需加载
evidence-nothing = 无
evidence-show-changes = 查看变化…
evidence-details = 详情…
evidence-dialog = Claude 实际获得的内容
evidence-pick = 对话
evidence-pick-no-record = 无记录
evidence-pick-more = 显示全部 { $count } 个对话
evidence-reading = 正在读取对话…
evidence-progress = 正在读取对话：{ $percent }%
evidence-command = 与较早的对话比较
drift-added = 新增
drift-gone = 已消失
drift-edited = 已编辑
drift-row-added = Claude 上次启动后新增
drift-row-gone = Claude 上次启动时曾加载
drift-row-edited = Claude 上次启动后已编辑

## A conversation against the prediction

surprise-title = 此对话加载的内容与 Rulescope 的预测不同
surprise-title-latest = 最近的对话加载的内容与 Rulescope 的预测不同
surprise-list = 差异之处
surprise-unexpected = { PATH($path) } 被加载了，但预测是不加载
surprise-missing = { PATH($path) } 没有加载，但预测是会加载
surprise-other-text = { PATH($path) } 加载时带有预测会被去掉的部分
surprise-expected = 预测：{ $reason }
surprise-advice = 预测使用的是相同的文件、启动文件夹和版本。可能是你的 shell 设置了 Rulescope 看不到的变量或参数，也可能是这个版本改变了规则。
surprise-profile = 添加到配置方案…
surprise-settings-changed = { PATH($path) } 此后被保存过，这也许能解释差异。
surprise-causes =
    { $count ->
        [1] 以下情况会得到完全相同的结果：
       *[other] 以下任一情况都会得到完全相同的结果：
    }
surprise-cause-variable = shell 中设置了 { $name }={ $value }
surprise-cause-variable-unset = shell 中没有设置 { $name }
surprise-cause-first-run = 升级后的首次运行
surprise-cause-flag-cached = AGENTS.md 功能开关已缓存为开启
surprise-cause-imports-approved = 外部导入已获批准
surprise-cause-imports-unapproved = 外部导入尚未批准
surprise-cause-mode = 项目指令设为 { $mode }

## How often a file came up

usage-conversations = { $total } 个对话
usage-heading = 按需文件和记忆（基于磁盘上的 { usage-conversations }）
usage-loaded = { usage-conversations }中有 { $count } 个加载过，最近一次：{ $last }
usage-opened = { usage-conversations }中有 { $count } 个打开过，最近一次：{ $last }
usage-detail = Claude Code 加载 { $loaded } 次，Claude 打开 { $opened } 次。最近一次：{ $last }。
usage-no-record = { usage-conversations }中没有记录
usage-brief = { $count }/{ usage-conversations } · { $last }
usage-brief-no-record = 无记录
usage-caveat = Claude Code 会删除旧的对话记录，所以没有记录的文件也可能被使用过。

## What if

what-if-title = 假设
what-if-text = 试试另一种配置。不会保存，只影响“加载”页。
what-if-reset = 重置
what-if-release = 版本
what-if-release-other = 其他版本…
what-if-release-typed = 版本号
what-if-provider = 服务商
what-if-telemetry = 遥测
what-if-first-run = 升级后的首次运行
what-if-mode = 项目指令
what-if-imports = 外部导入
what-if-start = 启动文件夹
what-if-real = { $value } (实际)
what-if-no-mode = 无模式
what-if-yes = 是
what-if-no = 否
what-if-approved = 已批准
what-if-unapproved = 未批准
what-if-outside = { PATH($path) } 不在本项目内。
provider-anthropic = Anthropic
provider-bedrock = Amazon Bedrock
provider-vertex = Google Vertex AI
provider-foundry = Microsoft Foundry
what-if-difference = 会有哪些不同
what-if-untouched = 更改一个选项，看看加载内容会有什么不同。
what-if-same = 加载的文件相同。
what-if-tokens = 启动时约 { $after } 个 token，实际为 { $before } 个。
what-if-mode-dormant = 该模式不会起作用：{ $reason }
what-if-hypothetical = 假设情形：这不是你的实际配置。
what-if-would-launch = 将在启动时加载
what-if-would-on-demand = 将按需加载
what-if-would-not-loaded = 将不会加载
what-if-really-launch = 实际在启动时加载
what-if-really-on-demand = 实际按需加载
what-if-really-not-loaded = 实际不加载

## For your team

team-title = 对团队而言
team-teaser = 哪些版本和配置会获得本仓库的哪些文件。
team-open = 查看表格…
team-text = 队友全新克隆本仓库后会获得的内容，不含任何个人、托管或被 git 忽略的文件。
team-empty = 本仓库没有共享的指令文件。
team-same = 所有版本和配置获得的文件都相同。
team-differs = 有 { $count } 个文件只有部分队友能获得。
team-file = 文件
team-tokens = 启动时的 token 数
team-untracked = 未提交
team-try = 在“加载”页显示此配置
team-releases-up-to = { $to } 及更早
team-releases-between = { $from } 至 { $to }
team-releases-from = { $from } 及更新
team-cell-launch = 启动时
team-cell-on-demand = 按需
team-cell-not-loaded = 不加载
team-unreached = 没有已加载的文件导入它
teammate-before-agents = 任意配置
teammate-flagged = 标准配置
teammate-first-run = 首次运行
teammate-bedrock = Bedrock
teammate-no-telemetry = 关闭遥测
teammate-current = 任意配置
team-first-run = { $version } 之前，升级后的首次运行不会加载 AGENTS.md
team-variable = 设置了 { $variable } 时，AGENTS.md 需要 Claude Code { $version } 或更新版本
