contribute-no-source = { $name } の入手元の記録がありません。
contribute-no-source-hint = `skillmark contribute NAME --to owner/repo` のように、リポジトリを指定してください。
contribute-gone = { $source } には、もうスキル { $name } がありません。
contribute-gone-hint = 新しいスキルとして提案するには、「--to { $source }」を指定してください。
contribute-no-base = インストールしたバージョンが不明なため、ソースとの差分をすべて表示します。ソース側のその後の変更を打ち消すものがあるかもしれないので、先に確認してください。
contribute-new-skill = ソースにこのスキルはありません。{ $path } として追加されます。

contribute-conflict = ソースでも同じ箇所が変更されています。先にスキルを更新してください。
contribute-in-the-way = ソースでは、この場所にリンクかフォルダーがあります。
contribute-twice = { $path } と、ソース上の元ファイルが同じです。
contribute-doubt-removal = スキルのインストール後に、ソースで追加された可能性があります。
contribute-doubt-secret = 名前から見て、機密情報を含む可能性があります。
contribute-doubt-result = このコンピューターでの結果です。
contribute-doubt-hidden = ソースにはない隠しファイルです。
contribute-drifted = ソースでも変更されています。その変更は保持されます。
contribute-executable = 実行可能になります。
contribute-not-executable = 実行可能ではなくなります。
contribute-not-changed = 「{ $path }」は、変更されたファイルに含まれていません。
contribute-none-ticked = ファイルが選択されていないため、送るものがありません。
contribute-changed = 確認中にスキルまたはソースが変更されました。何も送っていません。

contribute-route-pull-request = { $source } の新しいブランチに 1 つのコミットをプッシュし、プルリクエストを作成します。プッシュ権限がなければ自分のフォークを使います（必要なら作成します）。この操作は元に戻せません。
contribute-route-branch = { $source } の新しいブランチに 1 つのコミットをプッシュします。この操作は元に戻せません。プッシュ権限がなければ、パッチファイルを作成します。
contribute-route-patch = { $source } はプッシュできるリポジトリではないため、変更をパッチファイルに書き出します。
contribute-no-identity = git にユーザー情報が設定されていません: { $cause }
contribute-no-identity-hint = 「git config --global」で user.name と user.email を設定してください。
contribute-not-pushed = { $url } にブランチをプッシュできませんでした。git の出力: { $cause }
contribute-no-fork = フォークを作成できませんでした。gh の出力: { $cause }
contribute-no-pull-request = プルリクエストを作成できませんでした。gh の出力: { $cause }
contribute-gh-answer = 応答は「{ $answer }」でした。
contribute-patch-title = { $name } のパッチを作成

contribute-usual-description =
    { $others ->
        [0] { $file } を更新
       *[other] { $file } とほか { $others } 個のファイルを更新
    }
contribute-body =
    ## 概要

    { $description }

    { $files }

    ## テスト計画

    - [ ] `skillmark doctor { $folder }`
    - [ ] この変更が対象とするタスクでスキルを試す
contribute-body-added = - `{ $path }` を追加
contribute-body-removed = - `{ $path }` を削除
contribute-body-edited = - `{ $path }` を編集

cli-contribute-nothing = { $name } には、{ $source } に未反映の編集はありません。
cli-contribute-heading = { $source } に送る { $name } の編集
cli-contribute-kept-back = 送信対象外: { $files }
cli-contribute-toggle = 選択を切り替える番号（Enter で続行）:
cli-contribute-commit = コミット: { $title }
cli-contribute-branch = ブランチ: { $branch }
cli-contribute-ask = 送信しますか？ [y/N]
cli-contribute-pushed = { $branch } を { $url } にプッシュしました。
cli-contribute-pull-request = { $url } を作成しました
cli-contribute-compare = { $url } でプルリクエストを作成してください
cli-contribute-patch = { $path } に書き出しました。ソースのルートで「git am」または「git apply」を使って適用できます。
cli-contribute-after = マージされたら `skillmark update` を実行してください。
cli-contribute-include-hint = 選択されていないファイルは --include PATH で追加できます。
