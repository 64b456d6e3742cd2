installing-title =
    { $count ->
        [1] スキルをインストール
       *[other] { $count } 個のスキルをインストール
    }
installing-install = インストール
installing-agents = エージェント
installing-choose-agent = エージェントを 1 つ以上選んでください。
installing-where = インストール先
installing-for-user = 自分用（全プロジェクト）
installing-how = 複数のフォルダーに必要な場合
installing-by-link = 1 つのコピーにリンク
installing-by-copy = それぞれにコピー
installing-with-extras = カタログが求める、スキルのフォルダー外の設定も行う
installing-every-session = Claude Code のセッション開始時に毎回このスキルを知らせる
installing-files = ファイル { $count } 個
installing-adds = 追加されるもの
installing-has-it = 選択したエージェントにはインストール済みです。
installing-no-risks = 警告や不合格はありません。
installing-kind-folder = フォルダー
installing-kind-link = リンク
installing-kind-extra =
    { $kind ->
        [mcp_server] MCP サーバー
        [hook] フック
        [block] テキストブロック
       *[file] ファイル
    }
installing-block-text = 内容
installing-clash = { $name } という名前は { $path } で使われています。別の名前でインストールしてください。
installing-other-name = 別の名前
installing-name-rule = 英小文字、数字、連続しないハイフンで、64 文字以内にしてください。
installing-use-name = この名前を使う
installing-fails = { $names } は監査で不合格です。
installing-despite-audit = 指摘を読んだうえで、このスキルを信頼する
installing-script = スクリプト
installing-run-scripts = スクリプトを実行する（実行結果は元に戻せません）
installing-script-failed = スクリプト { $path } が失敗しました
installing-edits = Skillmark 以外による変更があります:
installing-discard = 変更を破棄する（「元に戻す」で復元できます）

sharing-open = 他でも使う…
sharing-title = { $name } を他のエージェントでも使う
sharing-apply = 追加
removing-open = 削除…
removing-shared-open = 共有を解除…
removing-title = { $name } を削除
removing-remove = 削除
removing-goes = 削除されるもの
removing-made = 他のエージェントで使い続けるために作成されるもの
removing-left = Skillmark が置いたものではないため残るもの
removing-folder-open = フォルダーを削除…
removing-folder-title = { $path } を削除
removing-delete = 削除
removing-not-ours = このスキルは Skillmark でインストールしたものではなく、ほかにコピーがない可能性があります。ファイルはバックアップされ、「元に戻す」で復元できます。
reconciling-open = 統一…
reconciling-title = { $name } のコピーを統一
reconciling-keep = 残すバージョン
reconciling-text = 各コピーの評価、ゴールデン、ミス、SKILL.local.md はそのまま残ります。
reconciling-change = { $path } を変更
reconciling-blocked = { $path } は変更しません。{ $reason }
reconciling-none = 差異のあるコピーはありません。
reconciling-apply = 統一
