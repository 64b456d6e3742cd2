projects-no-manifest = このファイルはありません。`skillmark project init` で作成できます。
projects-foreign-manifest = 別のプログラムのファイルですが、プロジェクトにはこのファイル名が必要です。名前を変更するか、別のフォルダーでセットアップしてください。
projects-manifest-heading = .ai-hub/ 以下のソースを編集してから、`skillmark project sync` を実行してください。
projects-manifest-version = `version` は 2 にしてください。
projects-not-yaml = 有効な YAML ではありません: { $cause }
projects-not-a-map = キーと値のマップにしてください。
projects-damaged-text = この行にはテキストとして無効なバイトがあります。ファイルを UTF-8 で保存してください。
projects-key-missing = `{ $key }` がありません。
projects-key-unknown = `{ $key }` は不明なキーです。使えるキー: { $known }。
projects-repeated = `{ $text }` が 2 回書かれています。
projects-wrong-type = `{ $key }` は、{ $wanted ->
        [map] マップに
        [list] リストに
        [number] 1 以上の整数に
        [flag] true か false に
       *[text] 文字列に
    }してください。
projects-not-one-of = `{ $key }` は次のいずれかにしてください: { $known }。
projects-too-short = `{ $key }` は { $least } 文字以上にしてください。
projects-not-an-id = `{ $text }` は ID として使えません。英字で始まる、英小文字、数字、ハイフンの並びにしてください。
projects-not-a-rule-id = `{ $text }` は、ルールのフォルダー以下にあるルールのパスではありません。
projects-path-leaves = `{ $text }` はプロジェクト内のパスではありません。
projects-link-leaves = フォルダーの外を指すリンクを経由しています。
projects-unknown-target = `{ $text }` は不明なターゲットです。使えるターゲット: { $known }。
projects-no-target = プロジェクトにはターゲットが 1 つ以上必要です。
projects-cannot-edit = `{ $key }` は、エイリアスなど安全に変更できない形で書かれています。手動で変更してください。
projects-record-damaged = 破損しています: { $cause }。バージョン管理から復元するか、削除してやり直してください。
projects-record-version = 形式のバージョン { $version } には、この Skillmark は対応していません。

projects-not-a-catalog = presets/<id>/preset.yaml がないため、カタログではありません。
projects-unknown-preset = カタログにプリセット `{ $id }` はありません。使えるプリセット: { $known }。
projects-preset-id = `id` は、フォルダー名の `{ $folder }` にしてください。
projects-extends-cycle = `extends` が循環しています: { $chain }。
projects-not-in-catalog = カタログに{ kind-of-item } `{ $id }` はありません。
projects-dependency-in = { $file } の { $name }
projects-detected = { $signs } が見つかりました。
projects-detected-nothing = 特定のプリセットを示す手がかりはありません。
projects-detected-tie = 次のプリセットが同程度に当てはまります: { $presets }。
projects-catalog-unknown = プロジェクトの作成元のカタログがここにないため、選択内容とプリセットのバージョンは確認していません。--catalog で指定してください。
projects-catalog-away = カタログ { $catalog } がこのコンピューターにないため、選択内容とプリセットのバージョンは確認していません。--catalog で指定してください。
projects-catalog-changed = カタログが変更されました。現在のバージョンは { $version } です{ $count ->
        [0] {""}
       *[other] （新しい項目 { $count } 件）
    }。`skillmark project upgrade` で取り込めます。
projects-needs-catalog = この操作にはプロジェクトの作成元のカタログが必要ですが、ここにはありません。--catalog で指定してください。
projects-preset-version = プリセット `{ $id }` のバージョンは、プロジェクトが { $stated }、カタログが { $installed } です。`skillmark project upgrade` を実行してください。
projects-selection-missing = `selection: { $selection }` では、{ kind-of-item } `{ $id }` を公開する必要があります。追加するか、`selection: custom` にしてください。
projects-selection-extra = `selection: { $selection }` では、{ kind-of-item } `{ $id }` は公開できません。削除するか、`selection: custom` にしてください。
projects-seal-absent = `selection: full` には `catalog` のシールが必要です。`skillmark project upgrade` で書き込まれます。
projects-seal-broken = `selection: full` のリストが、シールの作成後に編集されています。`selection: custom` にするか、`skillmark project upgrade` を実行してください。

projects-source-missing = { $path } は存在しません。
projects-frontmatter-needs = フロントマターに、文字列の `{ $key }` が必要です。
projects-collision = { $first } と { $second } の両方がここに生成されます。どちらかの名前を変更してください。
projects-link-not-copied = リンクのため、コピーしません。
projects-agent-key-lost = { $agents } の `{ $key }` は、{ $tools } には反映されません。
projects-rule-matches-nothing = フロントマターがないとフォルダー { $id }/ に適用されますが、そのフォルダーはありません。`paths` か `alwaysApply: true` を指定してください。
projects-rule-holds-region = AGENTS.md のブロックのマーカーを含むため、そのブロックには入れられません。
projects-opencode-scoped-rules = OpenCode は、すべてのファイルに適用されるルールだけを読み込みます。
projects-pi-rules = Pi にはルールがプロンプトとして渡され、名前で呼び出したときだけ適用されます。
projects-codex-limit = ルールの合計が、Codex が既定で読み込む { $limit } KiB を超えています。
projects-server-needs = サーバーの `client` には `url` か `command` が必要です。
projects-no-mcp = { $tool } には MCP の設定がないため、これらのサーバーは設定されません。

projects-state-current = { $source } と同期済みです。
projects-state-foreign = 他のツールが { $source } から作成しました。Skillmark では生成できないため、変更しません。
projects-state-missing = { $source } からまだ生成されていません。
projects-state-outdated = { $source } より古い内容です。
projects-state-mode = 実行権限が { $source } と異なります。
projects-state-unowned = { $source } と異なり、同期で書き込んだ記録もロックファイルにありません。
projects-state-obsolete = 生成元がなくなりました。
projects-state-obsolete-edited = 生成元がなくなりました。また、手動で編集されています。
projects-state-hand-edited = 手動で編集されています。ソースは { $source } です。
projects-state-symlink = { $link } はリンクです。同期はリンクを置き換えず、リンク先にも書き込みません。リンクを削除してください。
projects-state-of-server = サーバー `{ $id }`: { $message }
projects-inventory-outdated = manifest.yaml と一致しません。
projects-lock-absent = ロックファイルがありません。プロジェクトはまだ同期されていません。
projects-lock-outdated = 次の記録が最新ではありません: { $first }{ $others ->
        [0] {""}
       *[other] （ほか { $others } 件）
    }。

projects-already-set-up = このファイルはすでにあり、内容が異なります。`project add` と `project remove` を使うか、--force で置き換えてください。
projects-is-a-catalog = このフォルダー自体がカタログです。それでも同期するには --force を指定してください。
projects-nowhere = カタログに{ kind-of-item } `{ $id }` はなく、{ $path } も存在しません。
projects-nowhere-no-catalog = { $path } は存在しません。{ kind-of-item } `{ $id }` をカタログからコピーするには、--catalog でカタログを指定してください。
projects-not-listed = { kind-of-item } `{ $id }` は記載されていません。
projects-now-custom = { $key } の selection が custom になったため、アップグレードしても項目は追加されません。
projects-source-kept = 公開を終了しました。カタログのままのコピーではないファイルがあるため、ファイルは残します。
projects-left-catalog = カタログからなくなりました。プロジェクト独自のものとして残します。
projects-not-generated = 同期で書き込むファイルではありません。
projects-carry-no-edit = 手動で編集された生成ファイルではありません。
projects-carry-both-changed = ソースの { $source } も変更されており、マージできません。ソースを直接編集してください。
projects-carry-key = `{ $key }` の変更を書き戻す場所がソースにありません。その変更を戻してから、残りを書き戻してください。
projects-carry-aside = この行は生成されたもので、編集を書き戻す場所がソースにありません: { $line }
projects-carry-sections = 各ルールはそれぞれのマーカー行の下に置き、最初のマーカーより上には何も書かないでください。
projects-carry-server = サーバー `{ $id }` で書き戻せるのは、url、コマンド、その引数だけです。ソースを直接編集してください。
projects-summary =
    { $action ->
        [init] { $project } をセットアップ
        [add] { $project } に { $items } を追加
        [remove] { $project } から { $items } を削除
        [upgrade] { $project } をアップグレード
        [carry] { $project } のソースに編集を書き戻し
       *[sync] { $project } を同期
    }
projects-none-here = { $path } に manifest.yaml がありません。
projects-none-here-hint = そこで `skillmark project init` を実行するか、プロジェクトのフォルダーを指定してください。
projects-catalog-not-added = { $catalog } は、カタログとして使える追加済みのソースにありません。
projects-conflicts-open = { $count } 個のファイルに未解決の競合があるため、何も変更していません。
projects-conflicts-open-hint = --keep-mine、--keep-both、--take-theirs、--resolve PATH=FILE のいずれかで解決してください。
projects-changed-since = このプレビューの後に、プロジェクトが変更されました。

cause-drift = 未同期のプロジェクト
projects-row-settings = MCP と設定
projects-step-edited = { $path } { $others ->
        [0] が
       *[other] とほか { $others } 個が
    }手動で編集されています。
projects-step-behind = 生成ファイル { $count } 個がソースと一致していません。
projects-generated = このコピーは生成されたものです。ソースは { $source } です。
projects-generated-hint = ソースを編集してから、`skillmark project sync` を実行してください。
projects-list-generated = 生成コピー
projects-show-copies = 生成されたコピー

projects-cli-title =
    { $stage ->
        [none] 変更はありません。
        [done] 完了: { $summary }
       *[would] 予定: { $summary }
    }
projects-cli-ask = これらの変更を適用しますか？ [y/N]
projects-cli-preset = プリセット: { $id }。{ $reason }
projects-cli-counts = 書き込み { $written } 件、変更なし { $kept } 件、衝突 { $collisions } 件
projects-cli-yours = 手元のものを残す
projects-cli-refused = 次の点を修正するまで書き込めません
projects-cli-left = 変更しないもの
projects-cli-notices = 補足
projects-cli-not-rendered = ここにないソースから他のツールが作成したため、変更しないもの: { $count } 個
projects-cli-without-base = カタログの元ファイルが見つからず、すべての差分が競合になるもの: { $count } 個
projects-cli-in-sync = 同期済みです（生成ファイル { $count } 個）。
projects-cli-problems = 問題 { $count } 件
projects-cli-invalid = 不正
projects-cli-unreadable = 読み取り不可
projects-cli-missing = 未生成
projects-cli-hand-edited = 手動編集
projects-cli-outdated = 要同期
projects-cli-obsolete = 不要
projects-cli-symlink = リンク
projects-cli-lock = ロック
projects-cli-sync-hint = `skillmark project sync` で、各ツールのファイルを最新にできます。
projects-cli-carry-hint = 手動の編集は、`skillmark project carry` でソースに書き戻すか、`skillmark project sync --force` で破棄できます。
projects-cli-force-hint = --force を指定すると、`skillmark undo` 用のバックアップを残して続行します。
projects-cli-would-discard = { $paths } に手動で書いた行が破棄されてしまいます。
projects-cli-ids-need-custom = --{ $kind } で項目を指定するには、selection を `custom` にする必要があります。
