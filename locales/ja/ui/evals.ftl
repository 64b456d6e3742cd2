cases-progress = 「テスト済み」の条件
cases-progress-met = すべて達成
cases-quota = { $count } / { $needed }
cases-quota-tasks = タスクとゴールデン
cases-quota-triggers = トリガークエリ
cases-unread = { $file } を読み取れないため、そのケースは表示していません。
case-edit-named = 編集: { $name }
case-save = 保存
case-add = 追加
case-id = ID
case-id-chosen = 自動で設定
case-placeholder = プレースホルダー: 集計外
case-duplicate = 重複: 集計外
case-read-only = 読み取り専用
tasks = タスク
tasks-none = タスクとは、リクエストと、良い回答が満たすべき条件の組です。
task-named = タスク { $id }
task-add = タスクを追加
task-edit = タスク { $id } を編集
task-from-miss = { $miss } をクローズするタスクを追加
task-miss-text = 起きたこと: { $what }
task-prompt = リクエスト
task-prompt-example = ユーザーが実際に入力する言葉で
task-prompt-of-miss = スキルが間違えたリクエスト
task-more = ID、良い回答、ファイル
task-expected-output = 良い回答（文章で記述）
task-files = エージェントに渡すスキル内のファイル
task-files-hint = 1 行に 1 つずつパスを書きます（例: evals/files/label.txt）。
task-guards = { $misses } の再発を防止
task-unguard-title = タスク { $id } を削除しますか？
task-unguard-text = これは { $misses } の評価です。修正済みのミスに評価がないと、「スーパースキル」になれません。
expectations = 回答の期待条件
expectation-add = 期待条件を追加
expectation-named = 期待条件 { $number }
expectation-kind-named = 期待条件 { $number } の種類
expectation-kind-judged = モデルが判定
expectation-kind-contains = 文字列を含む
expectation-kind-regex = 正規表現
expectation-kind-file_exists = ファイル作成
expectation-kind-other = 他ツールのチェック
expectation-example-judged = モデルが判定する文（例: 潮の満ち引きに注意を促す）
expectation-example-contains = 大文字小文字や空白まで一致する文字列
expectation-example-regex = JavaScript のパターン（例: (?i)2 ?min）
expectation-example-file_exists = notes/summary.md
expectation-example-other = そのまま保持します
triggers-yes = 発動すべき
triggers-no = 発動すべきでない
triggers-yes-none = エージェントがこのスキルを選ぶべきリクエストです。言い回しに変化をつけてください。
triggers-no-none = 似ているものの、目的が異なるリクエストです。
triggers-add = クエリを追加
triggers-add-yes = 発動すべきクエリを追加
triggers-add-no = 発動すべきでないクエリを追加
triggers-text = クエリ
triggers-text-hint = 1 行に 1 つずつ書きます。リストの貼り付けもできます。
triggers-skipped = 「{ $query }」はスキップされます。{ $problem }
trigger-edit = クエリを編集
trigger-query = クエリ
trigger-verdict = スキルが発動すべきかどうか
golden-named = ゴールデン { $id }
golden-add = ゴールデンを追加
golden-edit = ゴールデン { $id } を編集
golden-input = 入力
golden-output = 出力
golden-form-text = レビューするまでは承認済みになりません。

draft-open = モデルで下書き…
draft-title =
    { $count ->
        [1] ケースを下書き
       *[other] { $count } 個のスキルのケースを下書き
    }
draft-what = 下書きの対象
draft-both = 両方
draft-text = モデルがスキルを読んでケースを提案します。採用するまで何も追加されません。
draft-only-missing = 不足分のみ
draft-only-missing-text = 「テスト済み」に必要な数がそろっている種類は省きます。
draft-cost =
    { $calls ->
        [0] 下書きするものはありません
        [1] モデル呼び出し 1 回、約 1 分
       *[other] モデル呼び出し { $calls } 回、約 { $minutes } 分
    }
draft-cost-text = 使えない下書きは、1 回だけ作り直します。
draft-start = 下書きを作成
draft-job = 下書き
draft-to-review = レビュー待ち { $count } 件
proposals = 提案
proposals-text = { $models } による下書きです。合わないものはチェックを外してください。
proposals-outdated = その後 SKILL.md が変更されています。
proposals-accept = { $count } 件を採用
proposals-discard = { $count } 件を破棄
proposal-task = タスク
proposal-weak = 簡単すぎる
