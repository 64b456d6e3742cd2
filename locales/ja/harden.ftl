harden-unreadable = モデルの応答を読み取れませんでした: { $cause }
harden-unmeasured = 測定できた内容が少なすぎて続行できません。{ $cause }
harden-unmeasured-advice = 原因を取り除いて、やり直してください。
harden-unnamed = { $rationale }（必要な機能とその置き場所が示されなかったため、スキルの問題として扱います。）
harden-judge-refused = 判定モデルが却下しました: { $why }
harden-edit-empty = この編集では何も変わりません。
harden-edit-long = 編集が { $most } バイトを超えており、判定モデルに渡せません。
harden-edit-path = { $path } は編集できません。編集できるのは、スキル内の SKILL.md と references/ 以下の文書だけです。
harden-edit-no-match = 置換するテキストが { $path } に 1 か所ではなく { $count } か所あります。
harden-edit-frontmatter = この編集はフロントマターを変更しますが、その影響はゲートでは測定できません。
harden-edit-damaged = { $path } の { $line } 行目に、編集すると失われるバイトがあります。
harden-edit-no-scenario = シナリオ { $id } はありません。
harden-holdout-unusable = 使えるホールドアウトを作成できなかったため、編集を試せませんでした。{ $cause }
harden-holdout-not-new = シナリオが新しいものではありません。
harden-holdout-checks = チェックが { $count } 個あります。3〜6 個にする必要があります。
harden-holdout-tells = シナリオに、チェックの内容がそのまま書かれています。
harden-advice-passed = 成果は良好で、スキルなしを上回っています。
harden-advice-deprecate = エージェント単体でも同等の成果です。スキルの廃止や、別のスキルへの統合を検討してください。
harden-advice-substance = スキルの効果はありますが、成果が基準に届きません。本文と参照ファイルを充実させてください。
harden-advice-mixed = 成果が基準に届かず、スキルの効果もわずかです。対象範囲とシナリオを見直してください。

harden-estimate = これは { $rounds } ラウンド修正した場合の最大値です。すぐに合格すれば、呼び出しは { $least } 回です。作業はコピーに対して行います。
harden-may-be-cut = 指定した上限 { $most } で停止する可能性があります。強化は再開できません。
harden-step = { $round }: { $step ->
       *[evaluating] シナリオを実行中
        [diagnosing] 原因を調査中
        [fixing-cases] シナリオを書き直し中
        [judging-cases] 書き直した内容を判定中
        [fixing-skill] スキルを編集中
        [judging-diff] 編集を判定中
        [inventing-holdout] 新しいシナリオを作成中
        [running-holdout] 新しいシナリオで編集後の版を試行中
        [running-earlier] 新しいシナリオで編集前の版を試行中
    }
harden-outcome =
    { $outcome ->
        [passed] 編集により合格しました: スコア { $score }、リフト { $lift }。
        [gave-up] 不合格のまま打ち切りました: スコア { $score }、リフト { $lift }。
        [capability-out-of-reach] 文章の修正では直せません: スコア { $score }、リフト { $lift }。
        [stopped] 判定が出る前に停止しました。
       *[interrupted] 判定が出る前に中断されました。
    }
harden-passed-as-it-is = このままで合格です: スコア { $score }、リフト { $lift }。
harden-passed-by-chance = 不合格の後、編集なしで合格しました: スコア { $score }、リフト { $lift }。誤差によるものなので、繰り返して測定してください。
harden-reworded = { $scores } シナリオを書き直したため、最初と最後のスコアは別のテストのものです。
harden-round = ラウンド { $round }
harden-last-check = 最終チェック
harden-diagnosis =
    { $fault ->
       *[skill] 原因はスキルにあります。
        [eval] 原因はシナリオにあります。
        [capability] 必要な機能がありません。
    }{ $why }
harden-eval-fix = シナリオの編集: { $why }
harden-skill-fix = スキルの編集: { $why }
harden-judge-agreed = 判定モデルは妥当と判断しました: { $why }
harden-holdout = ホールドアウト（{ $verdict ->
        [pass] 編集を保持
       *[block] 編集を除外
    }）: { $reason }
harden-against-earlier = 編集後 { $now }、編集前 { $then }（{ $difference }）。

harden-state-running = 実行中
harden-state-unchanged = 採用する編集なし
harden-state-waiting = 判断待ち
harden-state-accepted = 採用済み
harden-state-discarded = 破棄済み
harden-none = 強化したスキルはまだありません。
harden-never = { $skill } はまだ強化していません。
harden-unknown = 強化 { $id } はありません。
harden-list-hint = `skillmark harden list` で強化を一覧できます。
harden-decide-hint = スキルは変更していません。`skillmark harden accept { $id }` で採用するか、`skillmark harden discard { $id }` で破棄してください。
harden-ask-accept = この編集をスキルに書き込みますか？ [y/N]
harden-ask-commit = この編集を書き込み、スキルのフォルダーをコミットしますか？コミットは元に戻せません。 [y/N]
harden-ask-discard = この編集を破棄しますか？ [y/N]
harden-accepted = { $skill } を強化
harden-run-note = これは強化の最後の評価です。編集は、これらのシナリオに合わせて書かれています。
harden-undo = `skillmark undo { $id }` でファイルを元に戻せます。
harden-is-running = この強化はまだ実行中です。
harden-is-unchanged = この強化で残った編集はありません。
harden-is-waiting = この編集はまだ採用されていません。
harden-is-accepted = この編集は採用済みです。
harden-is-discarded = この編集は破棄済みです。
harden-moved-on = 測定後にスキルが変更されています: { $files }。
harden-moved-on-hint = 何も書き込んでいません。ファイルを戻すか、もう一度強化してください。

harden-not-committed = コミットしていません。{ $why }
harden-needs-capability = 次の機能が必要です。新しい作業として仕様を決めてください: { $capability }（対象: { $surface }）。
harden-still-fails = ゲートは不合格のままです。
harden-unfinished = ループが完了しませんでした。
harden-nothing-changed = 変更はありません。
harden-commit-not-asked = コミットは指定されていません。
harden-is-committed = この編集は、すでにコミット { $commit } に含まれています。
harden-committed = { $commit } としてコミットしました。コミットは元に戻せません。
harden-commit-needs-pass-hint = コミットできるのは合格した場合だけです。--commit なしであれば、編集を採用できます。
harden-commit-failed-hint = 編集は書き込み済みで、何もステージしていません。`skillmark harden accept { $id } --commit` でもう一度試してください。
harden-no-repository = { $path } は git リポジトリの中にないため、コミットできません。
harden-ignored = { $path } は git で無視されているため、コミットできません。
harden-commit-message =
    { $skill } を強化

    { $host } での振る舞いのスコアが { $was } から { $score } になりました。リフトは { $lift } です。
