## 拖动

drag-cancel = 按 Esc 取消
drag-copy-key = 按住 { $key } 复制
drag-move-to = 移动到“{ $place }”
drag-copy-to = 复制到“{ $place }”
board-drop-reorder = 移动到此处

## 列

board-for-managed = 本机所有人
board-for-user = 你，在所有项目中
board-for-project = 团队，在这个仓库中
board-for-local = 你，在这个检出中
board-for-auto = Claude 自己的笔记
board-belongs-managed = 由管理员为这台机器设定的公司规定。
board-belongs-user = 与项目无关的个人习惯：语气、提交风格、常用工具。
board-belongs-project = 在这里工作的人都需要的内容：命令、约定、架构。
board-belongs-local = 只对你在这里成立的内容：沙箱地址、测试数据、试验。
board-belongs-auto = Claude 在这里学到、且无法从代码得知的内容。
board-no-match = 这里没有符合筛选条件的内容。

## 文件和卡片

board-not-loaded = 未加载
board-on-demand = 按需加载
board-imported = 被导入
board-index-fill = { $lines } / { $limit } 行
board-index-findings = 索引中有 { $count } 个问题
board-rules = { $count } 条规则
board-fold = 折叠或展开 { $name }
board-cut = 规则太多，无法全部显示。第 { $line } 行起的内容请在编辑器中查看。
board-locked-setting = 这段文字属于托管设置，无法在这里修改。
board-locked-not-markdown = 它不是 Markdown，因此没有卡片。
board-locked-encoding = 它不是以 UTF-8 保存的，因此无法在这里修改其中的规则。
board-generated = 由 { $tool } 生成
board-opened = 打开过 { $count } 次
board-also-in = 另有 { $count } 个项目也有
board-reach-past-cut = 超出索引上限
board-reach-unlisted = 不在索引中

## 工具栏和菜单

board-filter = 筛选规则
board-hint = 把规则、标题或文件拖到它该在的位置。双击即可编辑。
board-matches = { $count } 条规则匹配
board-selected = 已选择 { $count } 条规则
board-move-to = 移动到…
board-copy-to = 复制到…
board-move-up = 上移
board-move-down = 下移
board-to-heading = 放到相同的标题下
board-to-memory = 作为新的记忆
board-to-paths = 只用于某些文件…
board-to-folder = 子文件夹…
board-to-file = 其他文件…
board-to-project = 其他项目…
board-open-editor = 在编辑器中打开
board-show-memory = 在“记忆”中显示
board-show-why = 查看未加载的原因
board-fixes = 修复
board-pick-folder = 哪个子文件夹？Claude 在其中工作时才加载这些规则
board-pick-file = 哪个文件？
board-pick-project = 哪个项目？
board-pick-nothing = 没有匹配项。
board-pick-no-project = 还没有其他项目。请先打开它的文件夹。

## 添加和编辑

board-add-rule = 规则
board-add-memory = 记忆
board-add-file = 规则文件
board-add-below = 在下方添加规则
board-add-in-file = 在此文件中添加规则
board-command-add = 添加规则到{ $scope }
board-add-label = 新规则
board-edit-label = 规则内容
board-add-hint = 希望 Claude 怎么做？
board-add-memory-hint = 希望 Claude 记住什么？
board-new-line = Shift+Enter 换行
board-origin-gone = 原来的规则已改变。你输入的内容将作为新规则添加。
board-draft-unsaved = 正在输入的规则尚未保存。再次关闭窗口会丢弃它。

## 带 `paths` 的规则文件

board-paths-title = 只用于这些文件
board-paths-new = 新建规则文件
board-paths-label = 当 Claude 读取匹配的文件时加载
board-paths-hint = 模式写法与 .gitignore 相同，多个模式用逗号分隔。
board-paths-hint-new = 模式写法与 .gitignore 相同，多个模式用逗号分隔。不填则始终加载。
board-paths-impossible = { $patterns } 永远不会匹配：模式不能以 ./ 或 ../ 开头
board-paths-always = 这不构成任何限制，规则会始终加载。
board-paths-waiting = 匹配的文件会显示在这里。
board-paths-count = { $count } 个文件匹配
board-paths-list = 匹配的文件
board-paths-rule = 第一条规则
board-paths-name = 文件名
board-paths-name-hint = 根据第一个模式生成
board-paths-scope = 作用域

## 按键

board-keys = 键盘快捷键
board-key-go = 在卡片之间移动
board-key-extend = 连续选择卡片
board-key-toggle = 逐张选择卡片
board-key-all = 选择整列
board-key-menu = 移动到…、复制到…
board-key-across = 移动到相邻的列
board-key-reorder = 上移或下移
board-key-edit = 就地编辑
board-key-add = 在下方添加规则
board-key-open = 在编辑器中打开
board-key-fold = 折叠或展开文件
board-key-delete = 删除
board-key-filter = 筛选
