language-unknown = Skillmark は言語「{ $text }」に対応していません。{ $known } から選んでください。

between-items = { "、" }
between-clauses = { "／" }
between-sentences = { "" }

desktop-needs-language = --lang には言語（en、zh、ja）を指定してください。

stored-audit-unknown = スコアカードではないか、バージョンが不明です。
stored-audit-hint = `skillmark audit --json` のレポートか、<name>.scorecard.json を指定してください。
stored-audit-format = 保存済みの監査結果は、テキストか JSON でのみ表示できます。
stored-audit-note = 保存済みのスコアカード { $count } 件です。ファイルはその後変更されている可能性があります。

kind-of-run = { $kind ->
    [tasks] タスク評価
    [triggers] トリガー評価
    [gain] ゲイン評価
    [probe] プローブ
    [behaviour] 振る舞い評価
    [suite] 評価スイート
   *[other] { $kind }
  }
kind-of-item = { $kind ->
    [skill] スキル
    [agent] エージェント
    [rule] ルール
   *[other] { $kind }
  }
