hosts = 評価を実行するエージェント
hosts-looking = このコンピューターのエージェント
hosts-none = 評価を実行できるエージェントが見つかりません
hosts-none-text = Claude Code、Codex、Gemini CLI、OpenCode のいずれかをインストールして、ログインしてください。すでにある場合や、OpenAI 互換のアドレスで使えるモデルがある場合は、設定で場所を指定してください。
hosts-look-again = 再検索
host-name =
    { $host ->
        [claude-code] Claude Code
        [codex] Codex
        [gemini] Gemini CLI
        [opencode] OpenCode
        [codebuddy] CodeBuddy
        [codewhale] Codewhale
       *[other] { $host }
    }
host-not-found = 見つかりません
host-untested = Skillmark は、このプログラムでの動作を確認していません。
host-untested-tag = 動作未確認
host-pick = プログラムを選択…
host-pick-named = { $label } のプログラムを選択
host-forget = PATH を使用
host-forget-named = { $label } に PATH を使用
api-endpoint = OpenAI 互換エンドポイント
api-endpoint-text = 下書き、採点、テキストのみのタスクに使います。キーは OPENAI_API_KEY から読み取ります。
api-endpoint-example = 例: http://localhost:11434/v1
api-endpoint-save = 保存

run-open = 評価を実行…
rerun = 再実行
rerun-named = { $name } を再実行
rerun-stale = 要再測定をすべて再実行
queue = 評価
queue-run = 表示中のスキルの評価を実行…
queue-draft = 表示中のスキルのケースを下書き…
run-title =
    { $count ->
        [1] 評価を実行
       *[other] { $count } 個のスキルの評価を実行
    }
run-what = 測定する内容
run-kind-text =
    { $kind ->
        [triggers] エージェントが、選ぶべきときにだけスキルを選ぶかを調べます。
        [gain] スキルがあると、evals/contracts.json のコントラクトを満たす頻度が上がるかを調べます。
        [suite] 対象が .feature スイートのシナリオに合格するかを、別の判定モデルが採点します。
        [behaviour] evals/cases.yaml のシナリオで、スキルありの成果が良好で、スキルなしを上回るかを調べます。採点モデルには、どちらの成果かを伏せます。
        [probe] 同じリクエストをスキルありとなしで 1 回ずつ実行し、見比べられるようにします。
       *[tasks] スキルのタスクと承認済みゴールデンで、スキルありの成果がスキルなしを上回るかを調べます。
    }
run-host = エージェント
run-model = モデル
run-backend = バックエンドの URL
run-host-default = エージェントの設定どおり
run-default-model = 既定のモデル
run-selection = 実行する対象
run-selection-all = すべて
run-selection-stale = 要再測定のみ
run-selection-missing = 未実行のみ
run-selection-stale_or_missing = 要再測定と未実行
run-repeat = 繰り返し回数
run-usual = 既定値
run-queries = クエリ
run-queries-auto = 自作（なければ下書き）
run-queries-author = 自作
run-queries-drafted = 下書き
run-queries-redrafted = 新たに下書き
run-depth = 下書きの量
run-depth-quick = 簡易: 1 セット
run-depth-standard = 標準: 2 セット
run-depth-deep = 詳細: 3 セット
run-neighbours = 他のスキルとの併用時も測定
run-neighbours-text = すべてのクエリをもう一度実行し、代わりに選ばれるスキルを調べます。
run-more = 上限と採点
run-workers = 同時試行数
run-max-trials = 試行回数の上限
run-max-cost = 費用の上限（米ドル）
run-no-limit = 上限なし
run-not-a-count = 1 以上の整数を入力してください。
run-not-an-amount = 2.50 のように金額を入力してください。
run-judge = 下書きと採点のモデル
run-judge-same = 同じモデル
run-fresh-baseline = スキルなしも測定し直す
run-fresh-baseline-text = オフの場合、ケースと条件が同じであれば過去の実行を再利用します。
run-commands = { $name } には独自のコマンドがあります
run-allow-commands = これらのコマンドを許可
run-allow-commands-text = このコンピューター上で、あなたの権限で実行されます。
run-start = 開始
resume = 再開…
resume-title = 実行を再開
resume-text = 完了した試行はそのまま使い、残りを同じ条件で実行します。
resume-start = 再開
estimate-waiting = 見積もり中…
estimate-needs-numbers = 数値を修正すると見積もりが表示されます。
estimate-nothing = 測定するものはありません
estimate-total =
    { $isForecast ->
        [yes] 試行 約 { $trials } 回
       *[no] 試行 { $trials } 回
    }、約 { $minutes } 分
estimate-calls = ご自身のアカウントで、モデルを { $calls } 回呼び出します。
estimate-skill = 試行 { $trials } 回{ $reused ->
        [0] {""}
       *[other] 、ほかに過去の実行から { $reused } 回
    }

job-stop = 停止
job-stop-named = 停止: { $title }
job-waiting = 順番待ち
job-drafting = 準備中
job-count = { $done } / { $total }
job-errors = エラー { $errors } 件
job-place = スキル { $place } / { $count }
job-measured = { $planned } 回中 { $valid } 回を測定
job-ended =
    { $kind }: { $ending ->
        [stopped] 途中終了
        [interrupted] 中断
        [failed] 失敗
       *[done] 完了
    }
