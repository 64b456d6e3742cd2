updates-title = 更新
updates-never-checked = インストール済みのスキル { $count } 個が未確認です。ソースには、操作したときだけ接続します。
updates-summary = 更新あり { $available } 個、最新 { $current } 個。最終確認: { $time }。
updates-some-unchecked = { $count } 個は未確認です。
update-check = 更新を確認
update-checking =
    { $total ->
        [1] 確認中…
       *[other] ソースを確認中（{ $next } / { $total }）…
    }
update-stop = 停止
update-state-label =
    { $state ->
        [available] 更新あり
        [failed] 確認に失敗
        [drifted] 手元で変更
        [pinned] 固定中
        [unchecked] 未確認
       *[current] 最新
    }
update-edited =
    { $others ->
        [0] { $file } が
       *[other] { $file } とほか { $others } 個のファイルが
    }、インストール時と異なります。
update-missing = 削除または置換済み: { $paths }
update-review = 確認
update-review-named = { $name } の更新内容を確認

update-source-title = 更新
update-from = 入手元
update-installed = インストール
update-checked = 最終確認
update-review-it = 更新内容を確認
update-pin = このバージョンに固定
update-pin-text = 確認と更新の対象から外します。
update-restore-open = 自分の編集を破棄…
update-restore-title = 自分の編集を破棄
update-restore-text = これらのファイルをインストール時の内容に戻します。自分で追加したファイル、ゴールデン、ミス、結果は残ります。編集は履歴から復元できます。
update-restore-nothing = ファイルはインストール時のままです。
update-restore = 編集を破棄

update-tab = 更新
update-tab-new = 新着
update-none-title = 更新は見つかっていません
update-none-text = 「概要」タブで更新を確認できます。
update-from-source = { $source } の新しいバージョン
update-readiness =
    { $open ->
        [0] 準備ができました。更新は履歴から元に戻せます。
       *[other] 先に { $open } 個のファイルの競合を解決してください。それまでは何も変更しません。
    }
update-needs-yes = 新しいバージョンは監査で不合格のため、下での同意が必要です。
update-compare = 先に振る舞いを比較
update-apply = 今すぐ更新
update-failing = 新しいバージョンには、監査の不合格が新たに { $count } 件あります
update-failure = { $label }（{ $file } の { $line } 行目）
update-conflicts = 自分の編集との競合
update-conflicts-in = { $folders } での自分の編集との競合
update-effects = 更新の影響
update-your-work = 残る自分の編集
update-outcome =
    { $outcome ->
        [merged] 新しい版とマージ
       *[kept] 手元のまま
    }
update-incoming = ソース側の変更

adopt-open = 引き継ぐ…
adopt-offer = このスキルは別のインストーラーが配置したものです。引き継ぐと、自分の編集を保ったまま更新できます。
adopt-listed-in = 他のツールでインストールされ、{ $lock } に記載されています
adopt-title = { $name } を引き継ぐ
adopt-text = 自分の編集とソース側の変更を区別できるように、インストールされたバージョンをソースから探します。元のインストーラーのロックファイルは引き続き使えます。
adopt-source = ソース
adopt-source-known = ロックファイルに記載のソースです。
adopt-source-unknown = ロックファイルに、Skillmark が取得できるソースがありません。owner/repo か git の URL を指定してください。
adopt-look = ソースから探す
adopt-looking = インストールされたバージョンを検索中…
adopt-confirm = 引き継ぐ
adopt-places = 引き継ぐもの
adopt-your-edits = 自分の編集
adopt-added = ソースから追加
adopt-update = 更新
adopt-update-waits = 更新があります。引き継いだだけでは適用されません。
adopt-notes = 補足
