skill-tabs = このスキルの項目
overview = 概要
files = ファイル
goldens = ゴールデン
reveal = フォルダーを表示
problems = 読み取れなかったもの

level-reached = 到達済み
level-meaning-none = 標準の最初のレベルをまだ満たしていません。読み込めるかどうかや、役に立つかどうかとは関係ありません。
level-meaning-skill = 形式が正しく、どの環境でも使え、仕込まれた指示がありません。
level-meaning-tested = タスク評価と、発動すべきリクエスト、発動すべきでないリクエストがあります。
level-meaning-superskill = 人が出力を承認しており、最近の実行で効果が示されています。

to-do = 「{ $level }」に到達するには
warnings = 警告
notes = 補足
explain = { $rule } について
explain-bad = 指摘される例
explain-good = 改善例

results = 結果
results-never-run = 未測定です。評価はありますが、実行の記録がありません。
results-no-evals = 未測定です。評価がまだありません。
result-kind =
    { $kind ->
        [tasks] タスク評価
        [triggers] トリガー
        [gain] ゲイン
        [probe] プローブ
        [behaviour] 振る舞い
        [harden] 強化
        [suite] 評価スイート
        [compare] 比較
       *[other] { $kind }
    }
result-no-host = エージェントの記録なし
result-no-model = モデルの記録なし
result-runs = { $runs } 回実行
rate-with =
    { $kind ->
        [tasks] スキルありの合格率
       *[other] 合格率
    }
rate-without =
    { $kind ->
        [tasks] スキルなしの合格率
       *[other] ベースライン
    }
not-measured = 未測定
sample-data-text = これらはサンプル用の架空の数値です。何も実行していません。

locations = 読み込まれる場所
locations-none = このスキルを読み込むエージェントは、このコンピューターにありません。
locations-elsewhere = このコンピューターにないエージェント（{ $count }）
location-no-agent = 読み込むエージェントなし
scope-user = 全プロジェクト
scope-project = 特定のプロジェクト
scope-plugin = プラグイン
scope-managed = 管理者設定
scope-bundled = 同梱
scope-folder = フォルダー

folder = フォルダー
tokens-estimate = 約 { $tokens }
cases-tasks = タスク評価
cases-triggers = トリガー
cases-trigger-counts = 正例 { $should } 件、負例 { $shouldNot } 件
cases-misses = 未解決のミス
origin-source = ソース
origin-updated = 更新日
origin-recorded = 記載先

ownership = このスキルの区分
ownership-reset = 自動で判定
ownership-text-mine = カードと受信箱に、次に改善する点を表示します。
ownership-text-installed = カードと受信箱には、実害のある問題だけを表示します。やることリストはこのページで確認できます。

relatives-parent = 親スキル
relatives-nested = 内部のスキル
relatives-drifted = 差異のあるコピー
relatives-identical = 同一のコピー

files-none = 表示するファイルはありません
files-filter = ファイルを絞り込み
files-no-match = 一致するファイルはありません。
files-capped = { $total } 個のうち最初の { $shown } 個です。残りは絞り込んで探してください。
file-absent-title = { $path } はまだありません
file-absent-text = 追加すると、ここに表示されます。
file-cut = 最初の { $limit } 行だけを表示しています。
file-not-rendered = { $characters } 文字を超えるか、行と書式記号の合計が { $marks } を超えるため、原文で表示しています。
file-empty = このファイルは空です。
binary-title = バイナリファイル（{ $size }）
binary-hash = SHA-256 { $sha256 }
unreadable-title = このファイルは表示できません
image-withheld = 読み込んでいない画像: { $name }
invisible-count = 不可視文字 { $count } 個
mode = 表示
mode-rendered = プレビュー
mode-source = 原文
mode-changes = 前回の承認からの変更
