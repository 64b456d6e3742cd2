catalog = カタログ
catalog-search = ソース内を検索
catalog-view = 表示
catalog-source = ソース
catalog-all-sources = すべてのソース
catalog-total = スキル { $count } 個
catalog-only-built-in = これらは Skillmark に付属のスキルです。ソースを追加すると、ほかのスキルも探せます。
catalog-see-suggested = 定番のソースを見る
catalog-no-matches = 検索の対象は、追加済みのソースだけです。
catalog-more = さらに表示（残り { $rest } 個）
catalog-install-all = { $count } 個すべてインストール…
catalog-plugins = 他のリポジトリのプラグイン
catalog-plugins-text = 取得するとスキルが表示されます
catalog-fetch = 取得
catalog-fetch-named = { $name } を取得

offer-install = インストール…
offer-add-agents = エージェントを追加…
offer-faulty = インストール不可
offer-risk =
    { $more ->
        [0] { $label }
       *[other] { $label } +{ $more }
    }
offer-cost = 会話ごとに約 { $always }、使用時はさらに { $used }
offer-no-overlap = 手元のスキルとの重なりなし
offer-namesake = 同名のスキルが手元にあります
offer-overlap = 手元の { $name } と重なりあり（{ $share }）
offer-overlaps = 手元のスキルとの関係
offer-see-mine = 手元のスキルを見る
offer-findings = 監査の指摘
offer-to-do = 次のレベルに足りないもの
offer-extras = 付属物
offer-folder = フォルダー
offer-plugin = プラグイン

sources = ソース
sources-yours = 追加済みのソース
sources-suggested = 定番のソース
sources-suggested-text = 追加するまで何も取得しません
sources-kind =
    { $kind ->
        [git] Git リポジトリ
        [folder] フォルダー
        [archive] アーカイブ
       *[built_in] Skillmark に付属
    }
sources-pinned = コミット { $commit }
sources-fetched = 取得: { $time }
sources-problems = 問題 { $count } 件
sources-refresh = 再取得
sources-refresh-named = { $name } を再取得
sources-refresh-all = すべて再取得
sources-remove-title = ソース { $name } を削除しますか？
sources-remove-text = ここからインストールしたスキルは残り、引き続き更新できます。
sources-fetching = { $source } を取得中…
sources-stop = 停止
sources-add-open = ソースを追加
sources-add-title = ソースを追加
sources-add = 追加
sources-add-named = { $name } を追加
sources-address = アドレス
sources-address-example = owner/repo
sources-address-hint = owner/repo、git の URL、または GitHub 上のフォルダーのアドレス。追加しただけでは何もインストールされません。
sources-local = またはこのコンピューターから:
sources-pick-folder = フォルダー…
sources-pick-archive = アーカイブ…
