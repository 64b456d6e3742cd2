level-none = 基準未満
level-skill = スキル
level-tested = テスト済み
level-superskill = スーパースキル
level-tested-never-run = テスト済み · 未実行

verdict-current = 最新
verdict-incomplete = 不完全
verdict-stale = 要再測定
verdict-absent = ファイルと紐付けなし

load-state-active = 有効
load-state-disabled = 無効
load-state-shadowed = 同名が優先
load-state-unloadable = 読み込み不可

approval-state-unapproved = 未承認
approval-state-sealed = 署名済み
approval-state-unverified = 未検証
approval-state-void = 失効
approval-state-broken = 承認の読み取り不可
