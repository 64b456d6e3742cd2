language-unknown = Skillmark 不支持语言“{ $text }”。可选：{ $known }。

between-items = { "、" }
between-clauses = { "；" }
between-sentences = { "" }

desktop-needs-language = --lang 需要指定语言：en、zh 或 ja。

stored-audit-unknown = 这不是评分卡，或它的版本未知。
stored-audit-hint = 请提供 `skillmark audit --json` 的报告，或 <name>.scorecard.json 文件。
stored-audit-format = 已保存的审计只能以文本或 JSON 显示。
stored-audit-note = { $count } 份已保存的评分卡。此后文件可能有变更。

kind-of-run = { $kind ->
    [tasks] 任务评测
    [triggers] 触发评测
    [gain] 增益评测
    [probe] 探测
    [behaviour] 行为评测
    [suite] 评测套件
   *[other] { $kind }
  }
kind-of-item = { $kind ->
    [skill] 技能
    [agent] 智能体
    [rule] 规则
   *[other] { $kind }
  }
