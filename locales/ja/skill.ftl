cannot-read = 読み取れません: { $cause }
file-missing = ファイルがありません。
not-a-regular-file = 通常のファイルではないため、開いていません。
not-text = テキストファイルではありません。
link-dangling = リンク先の { $target } が存在しません。
link-unusable = { $target } へのリンクをたどれません: { $cause }
link-loop = リンクが上位のフォルダーに循環しているため、たどっていません。

limit-file-size = 上限の { $limit } MiB を超えているため、読み取っていません。
limit-skill-text = スキルのテキストが上限の { $limit } MiB を超えているため、このファイルは読み取っていません。
limit-files = スキルのファイルが上限の { $limit } 個を超えているため、残りは読み取っていません。
limit-frontmatter = フロントマターが上限の { $limit } KiB を超えているため、読み取っていません。
limit-yaml-depth = 入れ子が上限の { $limit } 階層を超えています
limit-yaml-size = エイリアスを展開すると、上限（値 { $nodes } 個または { $size } MiB）を超えます
yaml-wide-space = コロンの後が、半角スペースではなく全角スペースかノーブレークスペースです
yaml-alias-loop = エイリアスが、自身を含む値を参照しています

frontmatter-unreadable = SKILL.md を読み取れませんでした。{ $cause }
frontmatter-absent = フロントマターがありません。
frontmatter-not-first = フロントマターの前に空行があります。
frontmatter-unclosed = フロントマターを閉じる「---」の行がありません。
frontmatter-not-yaml = フロントマターの { $line } 行目が有効な YAML ではありません: { $cause }。
frontmatter-not-a-map = フロントマターが「key: value」形式のフィールドの並びではありません。

limit-depth = フォルダーの深さが { $limit } 階層を超えているため、検索していません。
config-broken = 解釈できなかったため、設定内容は表示に反映されていません: { $cause }
at-line = { $cause }（{ $line } 行目）
plugin-missing = プラグイン { $plugin } はここにインストール済みと記録されていますが、フォルダーがありません。

defect-wrong-case = ファイル名が { $file } です。エージェントは SKILL.md を探します。
defect-utf16 = SKILL.md が UTF-16 で保存されています。エージェントは UTF-8 で読み込みます。
defect-bom = SKILL.md が BOM で始まっています。
defect-no-name = 名前がありません。
defect-no-description = 説明がありません。
defect-long-name = 名前が 64 文字を超えています。
defect-linked-file = SKILL.md が別のファイルへのリンクです。
unloadable-no-folder = SKILL.md には専用のフォルダーが必要です。
unloadable-too-deep = このエージェントが探す範囲（{ $depth } 階層）より深い場所にあります。
unloadable-dot-folder = このエージェントは、名前がドットで始まるフォルダーを無視します。
off-in-settings = { $file } でオフになっています。
off-plugin = プラグイン { $plugin } が { $file } でオフになっています。
off-plugin-default = プラグイン { $plugin } は、オンにするまで無効です。
shadowed-by = 同名の { $path } が優先されます。

caveat-manual = 名前で呼び出したときだけ動作します。
caveat-name-only = モデルには名前だけが見え、説明は見えません。
caveat-first-line = { $cause }モデルには、説明の代わりに最初の行が見えます。
caveat-untested = { $cause }このエージェントでは使われない可能性があります。
caveat-one-project = プラグインは { $project } にだけインストールされています。
caveat-shadowed-in-project = そのプロジェクトでは、同名の { $path } が優先されます。
caveat-same-name = { $path } と同じ名前です。エージェントはどちらか一方だけを使います。

tree-unreadable = { $path } を取り込めません: { $cause }
tree-link-outside = リンク先の { $target } がソースの外にあります。
tree-too-large = ファイルの合計が上限の { $limit } MiB を超えています。
tree-name-not-unicode = 名前が有効な Unicode ではありません。
