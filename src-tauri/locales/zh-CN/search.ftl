## 搜索

search-title = 搜索所有规则和记忆，或运行命令
search-commands = 命令
search-projects = 项目
search-hits = 规则和记忆
search-reading = 正在读取所有项目…
search-count = 所有项目中共 { $count } 处匹配
search-some = 只显示前 { $count } 处匹配。继续输入可缩小范围。
search-nothing-saved = 没有任何规则或记忆包含“{ $text }”。告诉 Claude 一件事，并不等于它已被保存。
search-add-rule = 添加为{ $scope }规则
search-add-memory = 添加为记忆
search-empty = 没有要搜索的文字。
search-too-long = 要搜索的文字超过了 { $limit } 个字符。

## 重复的规则

repeats-title = 重复的规则
repeats-subtitle = 在多个仓库里反复出现的内容是个人习惯。放在用户作用域，只需写一次。
repeats-none = 没有重复的内容
repeats-none-text = 当两个或更多仓库含有相同或几乎相同的规则或记忆时，会显示在这里。
repeats-spread = 出现在 { $count } 个仓库中
repeats-in-user = { PATH($path) } 中已有
repeats-hoist =
    { $count ->
        [0] 添加到用户…
       *[other] 添加到用户并删除 { $count } 个副本…
    }
repeats-remove = 删除 { $count } 个副本…
repeats-tick = 删除 { $project } { $file } 中的副本
repeats-show = 在 { $project } { $file } 中显示
repeats-team = 与团队共享
repeats-use-wording = 采用这种写法
repeats-prompt = 勾选要删除的副本
repeats-tick-all = 全部勾选
repeats-tick-none = 全部取消
repeats-more = 显示其余 { $count } 个
repeats-title-hoist =
    { $count ->
        [0] 把重复的规则添加到用户
       *[other] 把重复的规则添加到用户并删除 { $count } 个副本
    }
repeats-title-remove = 删除用户规则的 { $count } 个副本
repeats-memories-go = 每条勾选的记忆会连同其索引行一起整条删除。
repeats-team-loses = 使用 { PATH($path) } 的其他人会失去这条规则：你的用户作用域对他们无效。
repeats-changed = 列出重复项之后 { PATH($path) } 已改变。请刷新后重试。

## 所有项目

overview-title = 所有项目
overview-subtitle = 每个项目启动时的开销、记忆索引的占用，以及需要留意的问题。
overview-filter = 筛选项目
overview-none = 还没有项目
overview-none-text = 在项目中使用过 Claude Code，或在这里打开过项目之后，它就会出现。
overview-open = 打开文件夹…
overview-no-match = 没有匹配的项目
overview-column-name = 项目
overview-column-tokens = 启动 token
overview-column-index = 记忆索引
overview-column-findings = 发现的问题
overview-column-used = 最近使用
overview-files = { $count } 个文件
overview-lines = { $count } 行
overview-cut = 从第 { $line } 行起被截断
overview-no-index = 没有索引
overview-no-findings = 无
overview-errors = { $count } 个错误
overview-warnings = { $count } 个警告
overview-hints = { $count } 条提示
