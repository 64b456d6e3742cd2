in-file = { $path }: { $cause }
path-missing = { $path } は存在しません。
path-unreadable = { $path } を読み取れません: { $cause }
path-unwritable = { $path } に書き込めません: { $cause }
not-a-folder = { $path } はフォルダーではありません。
not-a-folder-hint = SKILL.md のあるフォルダーか、その上位のフォルダーを指定してください。
not-a-skill = { $path } に SKILL.md がありません。
no-skills =
    { $count ->
        [0] インストール済みのスキルが見つかりません。
       *[other] { $paths } にスキルが見つかりません。
    }
no-skills-hint = スキルとは、SKILL.md のあるフォルダーです。
skill-unknown = { $name } というスキルはインストールされていません。
skill-ambiguous = { $name } というスキルが複数あります: { $paths }。
skill-by-path-hint = スキルのフォルダーのパスを指定してください。
skill-gone = このスキルはもうライブラリにありません。
rule-unknown = { $rule } というルールはありません。
rule-unknown-hint = `skillmark explain` でルールを一覧できます。
bad-now = 時刻を「{ $text }」に固定できません。2027-02-03 や 2027-02-03T09:15:00Z の形式で指定してください。
folder-missing = 追加したフォルダーが見つかりません。
folder-not-added = { $path } は追加済みのフォルダーではありません。
folder-not-unicode = パスが有効な Unicode ではないため、{ $path } を追加できません。

no-home = Skillmark のデータを保存するホームフォルダーがありません。
no-home-hint = HOME または SKILLMARK_HOME を設定してください。
data-broken = { $path } を解釈できません: { $cause }。
data-broken-hint = ファイルはそのまま残し、修復するか移動するまで使用しません。
data-newer = { $path } は新しいバージョンの Skillmark で書き込まれています。
data-newer-hint = ファイルはそのまま残しています。使用するには Skillmark を更新してください。
data-unwritable = データフォルダー { $path } に書き込めません: { $cause }。スキルの閲覧はできますが、設定、編集、インストール、承認、実行、新しい使用回数は保存できません。
log-empty = ログはまだありません。
log-folder = ログの場所: { $path }
index-rebuilt = インデックスが破損していたため再構築しました。失われたデータはありません。
index-failed = インデックスを使用できません: { $cause }
watch-limit = フォルダーの数がシステムの監視上限を超えたため、一定間隔で変更を確認します。Linux では fs.inotify.max_user_watches を増やして Skillmark を再起動してください。

card-suite = 評価スイート
card-suite-description = { $subject } を測定します。
status-wont-load =
    { $count ->
        [0] 読み込み不可
        [1] { $agent } で読み込み不可
       *[other] { $count } エージェントで読み込み不可
    }
status-changed = 変更あり
status-broken = 読み取り不可
status-no-result = 結果なし

step-broken = { $file }: { $cause }
step-in-agents = { $agents }: { $reason }
step-review = ゴールデン { $count } 件がレビュー待ち{ $void ->
        [0] {""}
       *[other] 、承認 { $void } 件が失効
    }
step-risk = { $label }: { $file } の { $line } 行目{ $others ->
        [0] {""}
       *[other] 、ほか { $others } 件
    }
step-next-level = 次のレベルへ: { $rule ->
        [evals-present] タスク評価 3 件
        [evals-verifiable] 検証できる評価
        [triggers-present] トリガークエリ 10 件
        [golden-approved] 承認済みのゴールデン
        [misses-log-present] ミスのログ
        [no-stale-open-miss] 古い未解決ミスの解消
        [fixed-miss-has-eval] ミスごとの評価
        [run-evidence] 効果を示す実行結果
       *[run-fresh] 新しい実行結果
    }
step-miss = 未解決のミス: { $what }
step-from = 入手元: { $source }
step-never-run = まだ実行されていません
step-nothing = 対応は不要です
step-passes = 合格率 { $with }%
step-passes-against = 合格率: スキルあり { $with }%、なし { $without }%

action-inspect = 確認
action-details = 詳細
action-review = レビュー
action-results = 結果
action-to-do = やること
action-open = 開く

cause-risk = リスク
cause-changed = 他のツールによる変更
cause-caution = 要確認
cause-stale = 要再測定の結果
cause-incomplete = 新しいケースを含まない結果
cause-wont-load = 読み込み不可
cause-ageing = まもなくレベルが低下
cause-review = レビュー待ちのゴールデン
cause-broken = 読み取れない結果と承認
cause-shadowed = 同名の別スキルが優先
cause-open-miss = 未解決のミス
cause-unreadable = 読み取り不可

alert-stale =
    { $kind ->
        [incomplete] { $name }: 結果が不完全になりました
       *[stale] { $name }: 再測定が必要になりました
    }
alert-several-stale = { $count } 個のスキルの結果が最新ではなくなりました
alert-risk = { $name } が変更され、新しいリスクが見つかりました
alert-several-risks = インストール済みのスキル { $count } 個に新しいリスクがあります

gate-all-failed = 結果は最新ですが、合格したケースがありません。
gate-below = 結果は最新ですが、合格率は { $rate }% で、必要な { $least }% に届きません。
gate-no-rate = 結果は最新ですが、合格率が記録されていません。

changes-adds = 追加: { $others ->
        [0] { $last }
       *[other] { $first }、{ $last }
    }
changes-new-risk = リスク（{ $label }）
changes-text-only = ファイルが変更されました。監査で新しい点は見つかっていません
changes-none = 前回の確認から変更はありません。追跡するのはインストール済みのスキルだけです。
changes-file-added = 追加: { $path }
changes-file-edited = 編集: { $path }
changes-file-removed = 削除: { $path }
changes-at-line = { $line } 行目
changes-not-installed = 変更を追跡するのはインストール済みのスキルだけです。
changes-moved-on = 確認中にスキルが再び変更されたため、確認済みにしていません。

agent-started = この操作は人だけが行えますが、このプロセスはエージェントから起動されています（{ $variable } が設定されています）。
agent-started-hint = Skillmark を終了し、デスクトップのメニューか自分のターミナルから開き直してください。そのターミナルで `skillmark approve` を実行することもできます。
read-only = このスキルはエージェントや管理者が書き換えるフォルダーにあるため、Skillmark は変更しません。
golden-unknown = { $skill } に { $golden } というゴールデンはありません。
golden-unknown-hint =
    { $count ->
        [0] ゴールデンとは、goldens/ 内にある、入力ファイルと出力ファイルを持つフォルダーです。
       *[other] このスキルのゴールデン: { $ids }。
    }
approve-changed = 確認中にファイルが変更されたため、承認していません。
approve-changed-hint = ゴールデンをもう一度確認してください。
approve-needs-name = 名前が入力されていないため、承認していません。
revoke-nothing = { $golden } には取り消す承認がありません。
revoke-is-final = 「元に戻す」で承認は復元されません。ゴールデンをもう一度承認してください。
history-approve = { $skill } のゴールデン { $golden } を承認
history-revoke = { $skill } のゴールデン { $golden } の承認を取り消し
signers-none = ゴールデンの署名に使える Ed25519 鍵がありません。
signer-unknown = 信頼する署名者に、フィンガープリント { $fingerprint } の鍵はありません。
context-window-zero = コンテキストウィンドウは 1 トークン以上にしてください。各エージェントの標準値を使うには null を設定します。
