context = コンテキスト
context-agent = エージェント
context-project = プロジェクト
context-no-project = プロジェクト外
context-views = 表示
context-search = 名前で絞り込み
view-listing = 一覧
view-unused = 未使用
view-off = オフ
view-clashes = 名前の衝突
view-overlaps = 重なり
count-or-more = { $count }+

over-budget-headline = { $text }。
over-budget = 一覧が予算を超えています。{ $count ->
        [0] {""}
       *[other] 未使用のスキルが { $count } 個あります。
    }
budget = 予算
estimate = 推定
characters = 文字
chart-in-full = 全文
chart-sent = 送信分
chart-built-in = エージェント内蔵
chart-budget = 予算: { $limit } 文字（{ $source }）
chart-slice =
    { $count ->
        [1] { $name }
       *[other] 小さなスキル { $count } 個
    }: { $amount } 文字
fate =
    { $fate ->
       *[described] 説明あり
        [named] 名前のみ
        [cut] 短縮
        [undescribed] 説明なし
        [dropped] 除外
        [hidden] 非掲載
    } { $count }

trim-review = 削減案を確認
trim-size = 全文の文字数（予算 { $limit }）
trim-squeezed = 予算のために削られるスキル

column-listed = 掲載形式
column-cost = 送信文字数
column-why = 理由
column-switch = 切り替え
cost-of = { $cost } / { $wanted }
listed-described = 説明あり
listed-cut = 短縮
listed-name_only = 名前のみ
listed-dropped = 除外
listed-hidden = 非掲載

select-all = すべて選択
select-named = { $name } を選択
selection = 選択項目
selection-count = { $count } 個を選択中
selection-clear = 選択解除

off-none = { $agent } でオフのスキルはありません
unused-none = 一覧のスキルはすべて使われています
unused-unknown-title = 使用状況は不明です
unused-unknown-text = { $agent } の会話ログが見つからないか、設定で集計がオフになっています。
unloadable-none = 読み込めないスキルはありません
clashes-none = 同じ名前のスキルはありません
clash-wins = 優先
clash-loses = 非優先
clash-tied = 同順位

overlaps-none = 説明が重なるスキルはありません
overlaps-text = これらのインストール済みスキルは、同じリクエストを取り合います。ニアミスはトリガー評価の一種で、一方のスキル向けの、もう一方は発動すべきでないリクエストです。
overlaps-omitted = ほかに { $count } 組以上ありますが、表示していません。
overlap-alike = 類似度
near-miss = 発動すべきでない例:「{ $query }」
near-miss-add = ニアミスを追加
near-miss-add-named = { $name } に { $other } 向けのニアミスを追加
near-miss-added = トリガーに追加済み

switch-named = { $label }: { $position }
switch-at-on = オン
switch-at-off = オフ
switch-at-name_only = 名前のみ
switch-at-manual_only = 手動のみ
switch-to-on = オンにする
switch-to-off = オフにする
switch-to-name_only = 名前のみにする
switch-to-manual_only = 手動のみにする
switch-title =
    { $count ->
        [1] このスキル
       *[other] { $count } 個のスキル
    }を{ $position ->
       *[on] オンに
        [off] オフに
        [name_only] 名前のみの掲載に
        [manual_only] 手動のみの起動に
    }しますか？
switch-switched = { $agent } での変更
switch-siblings = プラグインまたは名前が同じため、ほかに { $count } 個のスキルも切り替わります
switch-blocked = 切り替え不可
switch-unchanged = すでに指定どおり
switch-keeps-rest = 設定のほかの部分は、コメントも含めてそのまま残ります。この操作は元に戻せます。
switch-nothing = 変更は不要でした
done = 完了
undo = 元に戻す
undone = 元に戻しました
