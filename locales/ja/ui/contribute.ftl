share = 共有
share-export = .zip でエクスポート…
share-contribute = 編集をソースに送る…
share-saved = { $path } を保存しました
share-left-out = 非公開またはスキルの外にあるため除外: { $files }

sending-title = { $name } の編集をソースに送る
sending-comparing = ソースと比較中…
sending-nothing = { $source } に未反映の編集はありません。
sending-to = リポジトリ
sending-to-hint = 送り先のリポジトリを指定します。そこにこのスキルがなければ、新しいスキルとして提案します。
sending-look = 比較
sending-description = 変更の内容
sending-description-example = コミットのタイトルになる短い説明
sending-kept-back = 送信対象外: { $files }
sending-action =
    { $route ->
        [pull_request] プッシュしてプルリクエストを作成
        [branch] ブランチをプッシュ
       *[patch] パッチとして保存…
    }
sending-pushed = { $branch } を { $url } にプッシュしました。マージされたらスキルを更新してください。
sending-see-request = プルリクエストを見る
sending-open-request = ブラウザーでプルリクエストを作成
sending-patch = { $path } に書き出しました。ソースのルートで「git am」または「git apply」を使って適用できます。
