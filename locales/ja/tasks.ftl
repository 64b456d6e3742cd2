effect-not-measured = 未測定です。両側に有効な実行があるケースがありません。
effect-never-fired = 発動しませんでした。スキルを読み込んだ実行が確認できないため、指示の良し悪しはわかりません。`skillmark eval triggers` で説明を確認してください。
effect-helped = スキルの効果がありました。
effect-may-have-helped = スキルありが上回っていますが、偶然でも生じる程度の差です。繰り返しを増やすと判別できます。
effect-fired-without-helping = スキルは発動しましたが、効果はありませんでした。指示やこれらのケースが求める内容は、エージェント単体でも満たせます。
effect-no-difference = スキルによる差はありませんでした。
effect-behind = スキルありのほうが悪い成果でした。

fixture-escapes = { $path } はワークスペース内のパスではありません。
fixture-configures-agent = { $path } は、エージェント自身の設定を変えてしまいます。
fixture-links-out = 別の場所のファイルへのリンクです
fixture-unreadable = { $path } を読み取れません: { $cause }
glob-bad = 「{ $glob }」は有効な glob ではありません（{ $cause }）。
glob-not-relative = / で区切った、ファイルへの相対パスにしてください
glob-braces = 波かっこによる選択肢には対応していません
pattern-too-slow = パターン「{ $pattern }」の照合が { $seconds } 秒以内に終わりませんでした。
pattern-too-slow-advice = (a+)+ のような入れ子の繰り返しを取り除いてください。

tasks-none = 実行できるタスク評価も、承認済みのゴールデンもありません。
tasks-not-run = ケース { $id } は実行しません: { $reason }
tasks-nothing-to-check = 両側で共通にチェックできるものがありません。
tasks-unknown-check = Skillmark は、種類が { $kind } のチェックを実行できません。
tasks-needs-files = 「{ $check }」にはファイルかツールが必要ですが、{ $host } にはどちらもありません。
tasks-no-such-tool = { $host } には、{ $tool } に相当するツールがありません。
tasks-grader-lacks = 採点設定に { $key } がありません。
tasks-grader-setting = Skillmark は、{ $key } が { $value } の採点設定を実行できません。
tasks-scaffold = scaffold スクリプトが必要ですが、Skillmark はこれを実行しません。
tasks-unsupported = { $key } が必要ですが、試行では対応していません。
tasks-data-outside = データの { $path } が、ケース内の専用フォルダーにありません。
tasks-golden-not-text = { $path } はテキストではありません。
tasks-like-golden = 承認済みの出力と同じ事実と構成を備えている
tasks-fixture-outside = { $path } はスキルの外にあるため、ケース { $id } はこれなしで実行します。
tasks-fixture-missing = { $path } が見つからないため、ケース { $id } はこれなしで実行します。
tasks-fixture-withheld = { $path } には正解が含まれるため、ケース { $id } はこれなしで実行します。
tasks-unknown-case = この実行にケース { $id } はありません。
tasks-start-again = 新しく実行してください。
tasks-found-too-seldom =
    { $count ->
        [0] 見つかりませんでした。
       *[other] { $count } 回しか見つかりませんでした。
    }
tasks-found-too-often =
    { $most ->
        [0] 見つかりました。
       *[other] { $most } 回より多く見つかりました。
    }
tasks-not-both-called = 2 つのうち一方が呼び出されませんでした。
tasks-wrong-order = 逆の順序で呼び出されました。
tasks-grader-failed = 採点に失敗しました: { $cause }
tasks-grade-unreadable = 採点モデルが、期待条件ごとに 1 つの合否を返しませんでした。
tasks-grade-unreadable-advice = 実行を再開してください。再発する場合は、より高性能なモデルで採点してください。

gain-no-skill = スキルの名前を示す「skill」がありません。
gain-no-tasks = 「tasks」がありません。
gain-in-task = タスク { $id }: { $cause }
gain-same-id = 前のタスクと id が同じです。
gain-no-prompt = 「prompt」がありません。
gain-bad-files = 「files」は、各パスとそのファイルの内容のマップにしてください。
gain-no-contracts = 「contracts」がなく、全タスク共通のものもファイルにありません。
gain-not-a-list = 「contracts」はリストにしてください。
gain-no-desc = { $position } 番目のコントラクトに「desc」がありません。
gain-in-contract = 「{ $desc }」: { $cause }
gain-same-desc = 前のコントラクトと desc が同じです。
gain-no-command = 「cmd」が空です。
gain-already-met = 作業する前から、タスクのファイルがすでに満たしています。
gain-only-guards = ガードしかないため、何もしないエージェントでも合格してしまいます。
gain-no-workspace = チェックするワークスペースを、ホストが残しませんでした。
gain-none-added = { $glob } に一致する新しいファイルがありません。
gain-none-matches = { $glob } に一致するファイルがありません。
gain-file-exists = { $path } が存在します。
gain-not-in-file = { $path } に一致する箇所がありません。
gain-command-slow = コマンドが { $seconds } 秒以内に終了しませんでした。
gain-command-failed = コマンドが失敗しました。{ $output }
gain-none = コントラクトがありません。evals/contracts.json に書いてください。
gain-needs-files = コントラクトの対象はファイルですが、{ $host } はファイルを書き込みません。
gain-other-skill = これらのコントラクトは、スキル { $named } 用です。
gain-invalid = コントラクトを使用できません。

import-no-hashes = { $tool } は、測定したファイルを記録しません。
import-unknown-format = 既知の形式の { $tool } の結果ではありません。

propose-not-a-task = ゴールデンにできるのは、完了したタスクの試行の成果だけです。
propose-no-answer = この試行は回答なしで終了しました。
gain-interrupted = コントラクトを最後までチェックできませんでした。

cli-paired-with = あり
cli-paired-without = なし
cli-paired-with-skill = スキルあり
cli-paired-without-skill = スキルなし
cli-paired-margin = 差
cli-paired-fired = 読み込み
cli-paired-rate = { $rate }（{ $low }–{ $high }%）、{ $runs } 回実行
cli-paired-points = { $margin } ポイント（{ $low }〜{ $high }）
cli-paired-lost = 未測定 { $count } 回
cli-paired-never-fired = { $id }（発動なし）
cli-paired-failed = { $id } はスキルありで不合格:
cli-tasks-score = { $id } の加重スコアは、スキルあり { $with }、なし { $without } です。
cli-gain-valid = タスク { $tasks } 件のコントラクトは有効です。
cli-gain-not-tried = 未実行
cli-gain-trying = 実行中: { $command }
cli-gain-commands-hint = これらのコマンドを信頼する場合は、--allow-commands を指定すると、作業前のファイルで試せます。
cli-import-none = `claude plugin eval` や skill-creator の結果は見つかりませんでした。
cli-import-rates = スキルあり { $with }、なし { $without }
cli-import-old = 旧バージョン { $rate }
cli-import-partial = 途中終了
