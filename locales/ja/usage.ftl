usage-not-stored = { $path } の集計を最新に保てません: { $cause }
usage-newer-format = 新しいバージョンの Skillmark で書き込まれたファイルです。
usage-transcript-unreadable = この会話ログを最後まで読み取れないため、集計から漏れた使用がある可能性があります: { $cause }
usage-uses =
    { $count ->
        [0] 未使用
       *[other] { $count } 回使用
    }
usage-last = 最終 { $date }
usage-unknown = 不明
usage-no-transcripts = Skillmark が読み取れる会話ログがないため、{ $agents } での使用状況は不明です。
usage-off = 使用回数の集計はオフです。会話ログは読み取らず、集計も保存しません。
usage-off-hint = `skillmark settings read-usage true` でオンにできます。

switch-summary-on = { $agents } で { $skills } を有効化
switch-summary-off = { $agents } で { $skills } を無効化
switch-summary-name-only = { $agents } で { $skills } を名前のみに変更
switch-summary-manual-only = { $agents } で { $skills } を手動のみに変更
switch-summary-mixed = { $agents } で { $skills } を切り替え
switch-summary-in = { $summary }（{ $project }）
switch-skill-count = { $count } 個のスキル
switch-more-lines = … ほか { $count } 行
switch-project-overrides = { $file } の設定が優先されるプロジェクトでは、{ $skill } は変わりません。
switch-done = 完了: { $summary }
switch-would = ドライラン: { $summary }
switch-siblings = プラグインまたは名前が同じため、一緒に切り替わるスキル
switch-unchanged = すでに指定どおり
switch-not-switched = 切り替えていないスキル
switch-undo-hint = `skillmark undo { $id }` で元に戻せます。

switch-agent-unknown = { $agent } というエージェントはありません。
switch-agent-unknown-hint = 対応するエージェントの例: { $agents }。
switch-no-agent = このコンピューターに { $skill } を読み込むエージェントがないため、切り替えるものはありません。
switch-blocked = { $skill }: { $reason }
switch-not-loaded = ここでは、{ $agent } はこのスキルを読み込みません。
switch-refused-by-agent = 切り替えにかかわらず、{ $agent } はこのスキルを読み込めません: { $cause }
switch-only-on-off = { $agent } では、スキルのオンとオフしか切り替えられません。
switch-plugin-only-on-off = プラグインのスキルは、プラグイン単位でオンとオフしか切り替えられません。
switch-not-per-project = { $agent } では、このスキルをプロジェクトごとには切り替えられません。全プロジェクトでの切り替えだけが可能です。
switch-overridden = { $file } のルールが、この変更より優先されます。そちらを変更してください。
switch-settings-broken = { $file } は変更していません。{ $cause }
switch-none = { $agent } には、Skillmark から操作できる切り替えがありません。スキルを見えなくするには、{ $path } をそのフォルダーの外に移動してください。{ $count ->
        [0] 他のエージェントには影響しません。
       *[other] その場合、{ $others } でも使えなくなります。
    }
