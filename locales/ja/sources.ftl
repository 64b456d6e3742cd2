source-unknown-form = 「{ $text }」はソースではありません。
source-forms-hint = ソースには、owner/repo[/path][#ref]、git の URL、GitHub のフォルダーの URL、フォルダー、.zip または .skill ファイルを指定できます。
source-not-archive = { $path } はフォルダーでも、.zip や .skill ファイルでもありません。
source-archive-url = 「{ $text }」は Web 上のアーカイブです。取得できるのは git リポジトリだけです。
source-archive-url-hint = ダウンロードしてから、そのファイルを指定してください。
source-has-secret = このアドレスにはパスワードかトークンが含まれており、ロックファイルに残ってしまいます。
source-has-secret-hint = アドレスから取り除いてください。認証には git の認証情報ヘルパーと SSH 鍵が使われます。
source-bad-ref = 「{ $name }」はブランチ、タグ、コミットの名前として使えません。
source-bad-commit = 「{ $commit }」はコミットの ID ではありません。
source-path-outside = パス「{ $path }」はソースの外を指しています。

source-unreachable = { $source } に接続できませんでした。git の出力: { $cause }
source-unreachable-hint = アドレスと接続を確認してください。
source-access-hint = アドレスを確認してください。非公開のリポジトリの場合は、パスワードの入力なしで「git clone」できるようにしてください。
source-no-ref = { $source } に「{ $name }」というブランチ、タグ、コミットはありません。
source-no-head = { $source } は空か、既定のブランチがありません。# の後にブランチを指定してください。
source-no-commit = { $source } にバージョン { $commit } はありません。
source-not-git = { $source } は git リポジトリではありません。
source-cache-damaged = キャッシュされたクローンのファイルが欠けています。{ $path } を削除して、取得し直してください。
source-too-large = ソースを展開すると、上限の { $limit } MiB を超えます。
source-too-many-files = ソースのファイルが上限の { $limit } 個を超えています。
source-cannot-unpack = 「{ $path }」を展開できませんでした: { $cause }
source-bad-archive = { $path } は、読み取れる zip アーカイブではありません: { $cause }
source-archive-escapes = エントリー「{ $entry }」がアーカイブのフォルダーの外を指しているため、{ $path } は展開していません。

source-link-outside = { $path } は、ソースの外の { $target } へのリンクです。
source-no-prompt = { $name } に { $file } がありません。
source-no-skills = { $source } にスキルがありません。
source-no-skills-hint = スキルとは、SKILL.md のあるフォルダーです。
source-no-such-skill = { $source } に「{ $name }」というスキルはありません。
source-has-hint =
    { $more ->
        [0] このソースのスキル: { $names }。
       *[other] このソースのスキル: { $names }（ほか { $more } 個）。
    }
source-index-entry = skills/index.json の { $position } 番目の項目に、フォルダー名に使える名前がありません。
source-index-missing = skills/index.json に記載された { $path } に、スキルがありません。
source-manifest-broken = { $file } を使用できません: { $cause }
source-manifest-empty = 「{ $key }」が空です。
source-manifest-type = 「type」が「{ $kind }」です。prompt、code、hybrid のいずれかにしてください。
source-manifest-activation = activation の既定値が、modes に含まれていません。
source-lists-nothing = { $path } には何も記載されていないため、スキップしました。
source-plugin-skipped = プラグイン「{ $plugin }」はスキップしました。{ $cause }
source-plugin-missing = マーケットプレイスにフォルダー「{ $path }」がありません。
source-plugin-kind = ソースの種類が「{ $kind }」です。取得できるのは git リポジトリだけです。
source-plugin-local = ソースの { $location } は、このマーケットプレイスから指定できるリポジトリではありません。

source-suggested-anthropic = 文書、デザイン、開発向けの Anthropic のスキル。
source-suggested-openai = Codex 向けの OpenAI のスキルカタログ。
source-suggested-superpowers = 計画、テスト、デバッグなど、開発の進め方のスキル。
source-suggested-vercel = React と Web 向けの Vercel のスキル。
source-built-in-stays = 内蔵カタログは Skillmark の一部のため、削除できません。
source-ambiguous = 「{ $name }」に該当するソースが複数あります: { $sources }
source-not-added = 「{ $name }」は追加済みのソースではありません。
source-list-hint = `skillmark source list` で一覧できます。
source-not-fetched = { $source } はキャッシュにありません。再取得してください。
source-offline = { $cause } 以前に取得したコピー（{ $commit }）を使います。
source-typed-path = これは、このコンピューター上のパスです。
source-typed-path-hint = 「フォルダー…」または「アーカイブ…」から選んでください。

source-name-unknown =
    { $added ->
        [0] 「{ $name }」はソースではなく名前です。内蔵カタログにそのスキルはなく、ほかのソースも追加されていません。
       *[other] 「{ $name }」はソースではなく名前です。追加済みのどのソースにも、そのスキルはありません。
    }
source-name-unknown-hint = Skillmark は、それ以外の場所では名前を検索しません。owner/repo のようにスキルのソースを指定するか、`skillmark source add` で追加してください。
source-name-similar = { $names } のことですか？
source-name-in-several = 「{ $name }」は複数のソースにあります: { $sources }
source-name-in-several-hint = 「{ $source } --skill { $name }」のように、1 つ指定してください。
source-name-with-skills = 「{ $name }」は名前です。--skill は、ソースの中からスキルを選ぶときに使います。
source-skill-ambiguous = ソースに「{ $name }」という別々のスキルが複数あります: { $paths }
source-skill-ambiguous-hint = 「--skill { $path }」のように、パスで指定してください。
source-unlisted =
    { $count ->
        [1] スキル「{ $name }」
       *[other] 「{ $name }」など { $count } 個のスキル
    }はマーケットプレイスのどのプラグインにも含まれないため、名前を指定したときだけ取り込みます。
source-plugins-unfetched =
    { $count ->
        [1] プラグイン「{ $name }」
       *[other] 「{ $name }」など { $count } 個のプラグイン
    }は別のリポジトリにあるため、名前を指定したときだけ取得します。

source-offer-gone = ソースは、もうこのバージョンを提供していません。カタログをもう一度確認してください。
source-no-risk = リスクの検出なし
source-extra-server = エージェントの設定に MCP サーバー「{ $name }」を追加します。
source-extra-script = スクリプト { $script } があります。同意した場合にだけ実行します。
source-extra-hook = Claude Code のセッションごとにこのスキルを知らせるフックを追加できます。
source-extra-block = AGENTS.md にマーカー付きのブロックを追加します。
source-judging = { $source }（{ $commit }）を、インストールされる状態で判定します。
source-fetch-hint = リポジトリ { $url } のことであれば、--fetch を指定してください。

source-export-title = { $name } をエクスポート
source-export-exists = { $path } はすでに存在します。
source-export-exists-hint = 別の名前にするか、--force で置き換えてください。

cli-source-added = { $source } を追加しました: { $holds }。
cli-source-removed = { $source } を削除しました。そこからインストールしたスキルは残ります。
cli-source-would-remove = ドライラン: { $source } を削除します。そこからインストールしたスキルは残ります。
cli-source-suggested = 定番のソース（`skillmark source add` で追加した場合にだけ取得します）
cli-source-none = 追加したソースはありません。
cli-source-as-before = 再取得なし
cli-source-moved = 以前は { $commit }
cli-source-same = 変更なし
cli-source-skills = スキル { $count } 個
cli-source-plugins = 未取得のプラグイン { $count } 個
cli-source-at = コミット { $commit }
cli-source-ask-fetch = そのフォルダーはありません。{ $url } を取得しますか？ [y/N]
cli-source-read-only = { $source } はフォルダーではありません。--fix、--run、--changed、--base は手元のフォルダーにだけ使えます。
cli-search-hint = 検索の対象は、追加済みのソースだけです。`skillmark source list` で、その一覧と追加の候補を確認できます。
cli-search-plugin = { $address } のプラグイン（インストール時に取得）
cli-search-total =
    { $total ->
        [0] 一致するスキルはありません。
       *[other] スキル { $total } 個。
    }{ $more ->
        [0] {""}
       *[other] { $more } 個は表示していません。
    }
cli-search-installed = インストール済み
cli-search-risk =
    { $more ->
        [0] { $label }
       *[other] { $label }（ほか { $more } 件）
    }
cli-search-cost = 常時 約 { $always } トークン、使用時 { $used }
cli-search-overlap = 手元の { $name } と重なりあり（語の { $percent }%）
cli-search-namesake = 同名の別のスキルが手元にあります
cli-exported = { $path } に { $count } 個のファイルを書き出しました。
cli-export-left-out = { $path } は非公開か、スキルの外を指すリンクのため、除外しました。

picker-source-folder = スキルのフォルダーを選択
picker-source-archive = .zip または .skill ファイルを選択
picker-export = スキルをエクスポート
picker-patch = パッチを保存
