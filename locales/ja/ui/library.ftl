library-search = スキルを検索
library-search-placeholder = 名前、説明、本文を検索
layout = レイアウト
layout-cards = カード
layout-table = 表

attention-wont-load = 読み込めないスキルが { $count } 個あります。
attention-risky = リスクの確認が必要なスキルが { $count } 個あります。
attention-stale = 測定後に変更されたスキルが { $count } 個あります。
attention-action = 理由を見る

library-filter = フィルター
filter-all = すべて
filter-stale = 要再測定
filter-wont_load = 読み込み不可
filter-risky = リスク
filter-never_used = 未使用
filter-to_review = 要レビュー
filter-mine = 自作
filter-installed = 導入済み
any-level = 全レベル

library-sort = 並べ替え
sort-attention = 要対応順
sort-name = 名前順
sort-level = レベルの高い順
sort-tokens = 大きい順
sort-modified = 新しい順

column-name = 名前
column-status = 状態
column-next = 次のステップ

no-description = 説明なし
card-tokens = { $tokens } トークン
usage = 使用状況
usage-unknown = 不明
usage-unknown-text = 不明（会話ログなし）
usage-uses =
    { $count ->
        [0] 未使用
       *[other] { $count } 回使用
    }
usage-last = { $uses }（最終: { $day }）
sample-data = サンプルデータ
mark-agents = { $count } エージェント
mark-copies = コピー { $count } 個
mark-drifted = コピー { $count } 個に差異
mark-installed = 導入済み
mark-nested = 内部に { $count } 個
mark-plugin = プラグイン { $name }
nested-all = { $count } 個すべて表示…

welcome-title = スキルはまだ見つかっていません
welcome-text = エージェントが読み込むフォルダーを探しました。スキルのあるフォルダーを開くかドロップしてください。サンプルで試すこともできます。
open-folder = フォルダーを開く
try-examples = サンプルを試す
no-matches-title = 一致するスキルはありません
no-matches-text = 検索語を減らすか、フィルターを変えてみてください。
clear-filters = フィルターを解除
empty-group-title = ここにスキルはありません
empty-group-text = スキルとは、SKILL.md のあるフォルダーです。ここに追加すると、すぐに表示されます。

inbox-empty-title = 対応が必要な項目はありません
inbox-empty-text = リスク、他のツールによる変更、要再測定の結果、読み込めないスキル、レビュー待ちのゴールデンがここに表示されます。
inbox-snoozed = スヌーズ中（{ $count }）
snooze = { $name } をスヌーズ
snooze-day = 1 日スヌーズ
snooze-week = 1 週間スヌーズ
snooze-month = 1 か月スヌーズ
snoozed-until = { $day } まで
wake = 解除
wake-named = { $name } のスヌーズを解除
