sync-title = プロジェクト同期
sync-idea = 編集するスキル、エージェント、ルールをリポジトリの 1 か所にまとめ、各ツールにはそれぞれのコピーを配ります。
sync-none-title = プロジェクトはまだありません
sync-add-project = プロジェクトを追加
sync-set-up = セットアップ
sync-set-up-named = { $name } をセットアップ
sync-in-sync = 同期済み
sync-out-of-sync = 未同期

sync-start-from = 作成元
sync-catalog = カタログ
sync-catalog-text = 内蔵カタログか、「カタログ」で追加した、プリセットを持つソースです。
sync-use-built-in = 内蔵カタログを使う
sync-preset = プリセット
sync-detected = おすすめ: { $preset }。{ $reason }
sync-tools = ツール
sync-kind-skill = スキル
sync-kind-agent = エージェント
sync-kind-rule = ルール
sync-kind-other = その他のファイル
sync-selection-preset = プリセット
sync-selection-full = すべて
sync-selection-custom = カスタム
sync-no-offers = このカタログにはありません。
sync-preview = プレビュー

sync-fact-preset = プリセット { $preset }
sync-fact-catalog = カタログ { $catalog } { $version }
sync-add = 追加
sync-add-title = プロジェクトに追加
sync-add-text = プロジェクトのカタログと、未公開の独自のソースから選べます。
sync-now = 同期
sync-remove = { $name } を削除
sync-errors = 先に修正が必要な点
sync-notes = 補足
sync-no-sources = まだ何も公開していません。スキル、エージェント、ルールのいずれかを追加してください。
sync-edited = 生成ファイルが { $count } 個、手動で編集されています。ソースに書き戻すまで、他のツールには反映されません。
sync-carry-all =
    { $count ->
        [1] 書き戻す
       *[other] すべて書き戻す
    }
sync-carry = ソースに書き戻す
sync-discard = 自分の版を破棄
sync-upgrade = アップグレードを確認
sync-upgrade-text = このプロジェクトが前回取り込んだ後に、カタログが変更されました。
sync-records-behind = 各ツールのファイルは最新ですが、ロックファイルまたはインベントリが最新ではありません。同期すると書き込まれます。
sync-grid = ソースとツールの対応
sync-source = ソース
sync-cell = { $tool } の { $name }
sync-not-rendered = —
sync-state-current = 最新
sync-state-foreign = 対象外
sync-state-outdated = 要同期
sync-state-missing = 未生成
sync-state-obsolete = 不要
sync-state-hand-edited = 手動編集
sync-state-symlink = リンク
sync-state-unreadable = 読み取り不可

sync-apply = 適用
sync-nothing = 変更はありません。
sync-left = 変更しないもの
sync-files = ファイル { $count } 個
sync-folder = { $name }/（{ $count }）
sync-diffs = すべての変更（行単位）
sync-kept = ソースファイル { $count } 個はすでにあるため、そのまま残します。
sync-note-count = 補足 { $count } 件
sync-discards = { $paths } の手動編集を破棄します。「元に戻す」で復元できます。
sync-collisions = 独自のファイルはそのまま残します: { $paths }。
sync-without-base = カタログにあった { $paths } の元ファイルが見つからないため、すべての差分について判断が必要です。

sync-edit-source = ソースを編集
sync-generated-from = 生成元
sync-generated-copies = 生成されたコピー
sync-mark-generated = 生成コピー { $count } 個
