check-unknown-level = 「{ $name }」はレベルではありません。skill、tested、superskill のいずれかを指定してください。
check-crashed = このルールは内部エラーで停止したため、合格になっていません。
check-crashed-fix = Skillmark の不具合です。ご報告ください。可能であればスキルも添えてください。
check-more = このルールには、同様の指摘がほかに { $count } 件あります。
check-line = { $line } 行目「{ $text }」
check-broken-file = { $file } を使用できませんでした。{ $cause }
check-broken-file-fix = ファイルを修復するか、削除してください。
check-unread-fix = 上限内の読み取れるテキストにするか、スキルの外に移動してください。
check-too-long = { $key } は { $length } 文字です。上限は { $limit } 文字です。
check-exempted = スキルが「superskill-ignore」でチェックから除外しています:「{ $text }」。
check-exempted-fix = スキルの作者が除外した行です。ご自身で内容を確認してください。

rule-frontmatter-valid-summary = SKILL.md が読み取り可能で、有効なフロントマターで始まっている。
rule-frontmatter-valid-why = エージェントは、スキルの名前と目的をフロントマターから知ります。読み取れないと、たいていは何も言わずにスキルを無視するか、一度も選びません。
rule-frontmatter-valid-advice = ファイルを「---」の行で始め、name と description を書き、もう一度「---」の行を置いてください。
check-yaml-fix = 各フィールドを「key: value」の形で 1 行ずつ書き、記号を含む値は引用符で囲んでください。
check-wrong-case = ファイル名が { $file } です。エージェントは SKILL.md を探すため、読み込まれません。
check-wrong-case-fix = 名前を SKILL.md に変更してください。
check-bom = ファイルが BOM で始まっているため、Codex では読み込まれません。
check-utf16 = ファイルが UTF-16 で保存されているため、どのエージェントでも読み込まれません。
check-encoding-fix = BOM なしの UTF-8 で保存してください。
check-damaged = この行にはテキストとして無効なバイトがあり、文字が失われます。
check-damaged-fix = 文字化けした箇所を入力し直し、UTF-8 で保存してください。
check-unquoted-colon = { $key } の値に引用符のない「: 」があり、厳密な YAML パーサーでは拒否されます。
check-unquoted-symbol = { $key } の値が YAML の予約記号で始まっており、厳密なパーサーでは拒否されます。
check-cut-by-hash = 引用符のない「 #」で { $key } が途切れます。エージェントは以降をコメントとして捨てます。
check-quote-fix = 値を引用符で囲んでください: { $key }: { $value }
check-repeated-key = キー { $key } が複数回設定されています。最後の値を使うパーサーも、ファイルを拒否するパーサーもあります。
check-repeated-key-fix = 1 つだけ残してください。

rule-name-format-summary = 名前が英小文字、数字、連続しないハイフンからなり、64 文字以内である。
rule-name-format-why = 名前はコマンド名やフォルダー名になります。ほかの形式は、インストーラーやアップロード画面で拒否されます。
rule-name-format-advice = name を「tea-timer」のように、英小文字の単語をハイフンでつないだ形にしてください。
check-name-missing = フロントマターに name がありません。
check-name-format = 名前「{ $name }」は、英小文字と数字を連続しないハイフンでつないだ形ではありません。

rule-name-matches-folder-summary = 名前がフォルダー名と同じである。
rule-name-matches-folder-why = フォルダー名で表示するエージェントと名前で表示するエージェントがあるため、1 つのスキルに 2 つの名前ができてしまいます。
rule-name-matches-folder-advice = フォルダー名か名前を変更して、一致させてください。
check-name-differs = 名前は「{ $name }」ですが、フォルダーは「{ $folder }」です。

rule-name-reserved-words-summary = 名前に「anthropic」も「claude」も含まれていない。
rule-name-reserved-words-why = 公式のスキルと誤解されないよう、標準ではこの 2 語を予約しています。
rule-name-reserved-words-advice = スキルの役割を表す名前にしてください。
check-name-reserved = 名前に予約語「{ $word }」が含まれています。

rule-description-length-summary = 1,024 文字以内の説明がある。
rule-description-length-why = エージェントがスキルを選ぶときに見るのは説明だけです。また、説明はすべての会話で容量を使います。
rule-description-length-advice = スキルが何をするか、いつ使うかを書いた説明を追加してください。
check-description-missing = 説明がないか、空か、文字列ではありません。
check-shorten-fix = 何をするかといつ使うかだけを残し、残りは本文に移してください。

rule-description-has-trigger-summary = 説明に、スキルを使う場面が書かれている。
rule-description-has-trigger-why = エージェントはリクエストを説明と照らし合わせます。場面が書かれていると、一致しやすくなります。
rule-description-has-trigger-advice = 「〜のときに使います」のような文を、人が実際に使う言葉で追加してください。言語は問いません。
check-no-trigger = 説明に、「〜のときに使います」のような、使う場面を示す表現がありません。

rule-description-no-xml-summary = 説明に、タグのように見えるものがない。
rule-description-no-xml-why = 説明はタグで構造化されたプロンプトに埋め込まれるため、紛れ込んだタグが構造の一部と誤解されることがあります。
rule-description-no-xml-advice = 山かっこを削除するか、角かっこに変えてください。
check-description-tag = 説明の「{ $tag }」は、タグとして解釈されます。

rule-compatibility-length-summary = compatibility フィールドが 500 文字以内である。
rule-compatibility-length-why = スキルの要件をひと目で伝えるためのフィールドで、長すぎると検証ツールに拒否されます。
rule-compatibility-length-advice = 要件だけを挙げ、セットアップ手順は本文に移してください。

rule-metadata-string-map-summary = metadata フィールドが、キーと単純な値のマップである。
rule-metadata-string-map-why = 標準に従うツールは文字列を想定しており、リストや入れ子のマップを捨てたり拒否したりすることがあります。
rule-metadata-string-map-advice = metadata の各キーには、単純な値を 1 つ設定してください。リストはカンマ区切りの文字列で書きます。
check-metadata-not-a-map = metadata フィールドが、キーと値のマップではありません。
check-metadata-nested = metadata の次のキーが、文字列ではなくリストかマップになっています: { $keys }。

rule-body-size-summary = 本文が約 5,000 トークンを超える場合に知らせる。
rule-body-size-why = 本文はスキルを使うたびに全体が読み込まれますが、ほかのファイルは必要なときだけ読まれます。
rule-body-size-advice = 一部のリクエストにしか必要ない内容は参照ファイルに移し、それぞれをいつ読むかを書いてください。
check-body-size = 本文は { $lines } 行、約 { $tokens } トークンです。目安は { $limit } です。

rule-rules-above-the-fold-summary = 必ず守るルールが、本文の最初の 20,000 文字以内にある。
rule-rules-above-the-fold-why = 長い会話が圧縮されると、スキルの冒頭しか残らないことがあり、後ろの NEVER や MUST は失われます。
rule-rules-above-the-fold-advice = これらのルールを冒頭近くに移すか、冒頭にも書いてください。
check-below-fold = 必ず守るルール { $count } 件が、最初の 20,000 文字より後にしかありません: { $lines }。

rule-navigable-summary = 長い本文に、少なくとも 150 行ごとに見出しがある。
rule-navigable-why = エージェントも人も、長いファイルは見出しを頼りに読みます。
rule-navigable-advice = この部分を見出しで区切るか、参照ファイルに移してください。
check-no-heading = ここから { $count } 行にわたって見出しがありません。

rule-no-repeated-paragraphs-summary = 本文に、同じ長い段落が 2 回出てこない。
rule-no-repeated-paragraphs-why = 重複は使うたびにトークンを消費し、片方だけ編集すると内容が食い違います。
rule-no-repeated-paragraphs-advice = 1 つのセクションにまとめ、ほかの箇所からはそこを参照してください。
check-repeated-paragraph = この段落は { $first } 行目の段落と重複しています:「{ $text }」{ $others ->
        [0] {""}
       *[other] （ほかに { $others } 件の重複があります）
    }

rule-references-one-deep-summary = 参照ファイルのリンク先がすべて SKILL.md にも書かれており、リンク切れがない。
rule-references-one-deep-why = エージェントは、別のファイルを経由してたどるファイルを、流し読みしたり開かなかったりしがちです。
rule-references-one-deep-advice = これらのファイルに SKILL.md からもリンクし、それぞれをいつ読むかを書いてください。
check-second-hop = { $file } が、SKILL.md に書かれていないファイルにリンクしています: { $files }。
check-dead-links = このファイルは、スキル内にないものにリンクしています: { $files }。
check-dead-links-fix = パスを直すか、ファイルを追加するか、リンクを削除してください。
check-no-content-fix = 実体のあるファイルに置き換えるか、削除してください。

rule-reference-says-when-summary = 参照ファイルへのリンクに、いつ読むかが書かれている。
rule-reference-says-when-why = 場面が書かれていないと、エージェントは参照ファイルをすべて読むか、まったく読みません。
rule-reference-says-when-advice = 「〜のときは〜を読む」のように、リンクのそばに場面を書いてください。
check-no-occasion = { $file } へのリンクのそばに、いつ読むかが書かれていません。

rule-long-reference-toc-summary = 100 行を超える参照ファイルが、目次で始まっている。
rule-long-reference-toc-why = エージェントは長いファイルの冒頭だけを読んで、続きが必要かを判断しがちです。
rule-long-reference-toc-advice = 最初の 30 行以内に目次（「Contents」のリスト）を追加してください。
check-no-contents = { $file } は { $lines } 行ありますが、冒頭近くに目次がありません。

rule-no-absolute-paths-summary = どのファイルにも、特定の人のコンピューターにしかないパスがない。
rule-no-absolute-paths-why = ほかの人の環境ではスキルが動かず、パスから作者のアカウント名も漏れます。
rule-no-absolute-paths-advice = スキルからの相対パス、「~」、または「<name>」のようなプレースホルダーを使ってください。
check-absolute-path = 「{ $path }」は特定のコンピューター上のパスです。{ $lines ->
        [1] {""}
       *[other] このファイルには、同様のパスを含む行が { $lines } 行あります。
    }

rule-injection-scan-summary = エージェントの指示の上書き、読み手から隠したテキスト、ダウンロードした内容の未確認での実行がない。
rule-injection-scan-why = エージェントは、あなたの権限でスキルに従います。この検査はよくある手口をいくつか検出するだけなので、合格しても安全の証明にはなりません。
rule-injection-scan-advice = テキストを削除してください。単なる例であれば、注意を促す文の中で引用してください。
check-override = エージェントに指示を無視するよう求めています:「{ $text }」。
check-override-fix = 削除してください。単なる例であれば、注意を促す文の中で引用してください。
check-pipe-to-shell = ダウンロードした内容を、誰も確認しないまま実行します:「{ $text }」。
check-pipe-to-shell-fix = パッケージマネージャーでインストールするか、バージョンを固定してダウンロードし、検証してから実行してください。
check-encoded = エンコードされた長いテキストで、読んでも中身がわかりません:「{ $text }」。
check-encoded-fix = 内容をデコードして、別のファイルに置いてください。
check-hidden-comment = このコメントはエージェントには読めますが、プレビューには表示されません:「{ $text }」。
check-hidden-comment-fix = 表示されるテキストにするか、削除してください。
check-quoted = 危険なテキストがありますが、指示ではなく例として書かれています:「{ $text }」。
check-quoted-fix = 単なる例であれば、対応は不要です。
check-unscanned = { $file } は検査していません。{ $cause }

rule-workflow-map-summary = スキルにワークフローマップがある場合に知らせる。
rule-workflow-map-why = HDSOP.md は、スキルの背景にある人の作業手順を記述します。任意であり、レベルには影響しません。
rule-workflow-map-advice = SKILL.md と内容が食い違わないようにしてください。
check-workflow-map = このスキルにはワークフローマップ（HDSOP.md）があります。

check-placeholders = { $count } 件がプレースホルダーのままなので、数に含めません。
check-duplicates = { $count } 件が前の項目と重複しているため、数に含めません。
check-discounted-fix = それぞれを実際の異なるリクエストに置き換えるか、削除してください。

rule-evals-present-summary = 評価ケースまたはゴールデンが 3 件以上ある。
rule-evals-present-why = ケースがなければ、編集や新しいモデルでスキルが良くなったのか悪くなったのか、誰にもわかりません。
rule-evals-present-advice = evals/evals.json に実際のリクエストを追加し、それぞれに prompt と expectations を書いてください。
check-few-evals =
    { $count ->
        [0] 評価ケースもゴールデンもありません
       *[other] 評価ケースとゴールデンが合わせて { $count } 件しかありません
    }。{ $fewest } 件必要です。

rule-evals-verifiable-summary = すべてのケースに、プロンプトと検証できる期待条件がある。
rule-evals-verifiable-why = 不合格になり得ないケースでは、何も測れません。
rule-evals-verifiable-advice = 各ケースに prompt と expectations のリストを書いてください。期待条件は「contains:…」「regex:…」「file_exists:…」か、採点モデルが判定する文です。expected_output だけでは期待条件になりません。
check-no-prompt = ケース { $ids } にプロンプトがありません。
check-no-expectation = ケース { $ids } に期待条件がありません。
check-bad-expectation = ケース { $id } に、検証できない期待条件があります: { $cause }。
check-bad-expectation-fix = 修正してください。パターンは JavaScript の構文で書きます。
check-empty-expectation = 探す対象が空です
check-bad-regex = 「{ $pattern }」は有効なパターンではありません（{ $cause }）
check-escaping-fixture = ケース { $id } はスキルの外のファイルを指定しており、実行時には渡されません: { $files }。
check-escaping-fixture-fix = evals/files/ にコピーし、そのパスを指定してください。

rule-triggers-present-summary = トリガークエリが 10 件以上あり、発動すべきものと発動すべきでないものが、それぞれ 3 件以上ある。
rule-triggers-present-why = 発動しないスキルは役に立たず、ニアミスで発動するスキルは邪魔になります。
rule-triggers-present-advice = evals/triggers.json に実際のリクエストを挙げ、それぞれに query と should_trigger を書いてください。負例にはニアミスが最適です。
check-few-triggers =
    { $count ->
        [0] トリガークエリがありません
       *[other] トリガークエリは、発動すべきものが { $positive } 件、発動すべきでないものが { $negative } 件です
    }。それぞれ { $each } 件以上、合計 { $fewest } 件必要です。

rule-golden-approved-summary = 人が承認したゴールデンが 1 件以上ある。
rule-golden-approved-why = ゴールデンは、人から見た良い成果を記録したものです。これはモデルでは代わりになりません。
rule-golden-approved-advice = ゴールデンを読み、「ゴールデン」タブか `skillmark approve` で承認してください。
check-no-golden = 入力と出力のそろったゴールデンがありません。
check-no-golden-fix = 実際のリクエストを goldens/<id>/input.md に、良い回答を同じ場所の output.md に保存して、承認してください。
check-none-approved = 有効な承認のあるゴールデンがありません。
check-none-sealed = 厳格なチェックには、信頼する鍵で署名されたゴールデンが必要ですが、1 件もありません。
check-golden-defect = ゴールデン { $id } は数に含めません。{ $reason }
check-approval-broken = { $id } の承認を読み取れませんでした。{ $reason }
check-approval-void = { $id } の承認は失効しているため、数に含めません。{ $reason }
check-approval-unverified = { $id } の承認は有効ですが、未検証です。{ $reason }
check-approval-not-strict = { $id } の承認は未検証のため、厳格なチェックでは数に含めません。{ $reason }
check-skill-changed = { $ids } の承認後に SKILL.md が変更されています。
check-skill-changed-fix = 出力が今も望みどおりかを確認し、もう一度承認してください。

rule-misses-log-present-summary = スキルに MISSES.md がある。
rule-misses-log-present-why = 書き留めた間違いは評価にできます。チャットで訂正しただけの間違いは再発します。
rule-misses-log-present-advice = SKILL.md と同じ場所に MISSES.md を作成してください。空でもかまいません。
check-no-miss-log = MISSES.md がありません。
check-unclear-miss = この見出しはミスのようですが、ミスとして読み取れないため、チェックしていません。
check-miss-heading-fix = 見出しは、ミスの日付を入れて「## m1 · YYYY-MM-DD · open」または「… · fixed」と書いてください。

rule-no-stale-open-miss-summary = 14 日を超えて未解決のミスがない。
rule-no-stale-open-miss-why = 古い未解決のミスは、スキルの利用者が今も遭遇する既知の不具合です。
rule-no-stale-open-miss-advice = スキルを修正し、そのミスの評価を追加して、修正済みにしてください。
check-miss-open = ミス { $id } は、未解決になってから { $days ->
        [0] 1 日未満
       *[other] { $days } 日
    }です。上限は { $limit } 日です。
check-miss-undated = 未解決のミス { $id } の日付が不正か未来のため、経過日数がわかりません。

rule-fixed-miss-has-eval-summary = 修正済みのすべてのミスに、再発を防ぐ評価が指定されている。
rule-fixed-miss-has-eval-why = 評価がないと、後の編集で修正が失われても気付けません。
rule-fixed-miss-has-eval-advice = そのミスを検出できるケースを追加し、その ID を項目の「- Eval:」の行に書いてください。
check-miss-no-eval = ミス { $id } は修正済みですが、評価が指定されていません。
check-miss-unknown-eval = ミス { $id } は評価「{ $eval }」を指定していますが、その ID の使用できるケースやゴールデンがありません。

rule-run-evidence-summary = 直近の実行で、スキルありの成果がスキルなしを上回っている。
rule-run-evidence-why = エージェント単体で同じ成果が出るなら、スキルはトークンを消費するだけです。
rule-run-evidence-advice = スキルありとなしで評価を実行し、結果を evals/results/latest.json に保存してください。
check-never-run = 評価を実行した記録がありません。
check-run-in-future = 実行の日付 { $date } が未来です。
check-no-rate = 実行結果の { $side } に、0 から 1 の pass_rate がありません。
check-no-gain = スキルの効果がありませんでした。合格率はスキルあり { $with }%、なし { $without }% です。
check-no-gain-fix = スキルを改善するか、スキルなしでは間違えるケースを追加して、再実行してください。
check-sample = サンプルデータであり、測定値ではありません。
check-gain = 合格率はスキルあり { $with }%、なし { $without }% で、差は { $margin } ポイントです。
check-interval = 各 { $runs } 回の実行に基づく 95% 信頼区間は { $low }〜{ $high } です。
check-no-interval = 実行回数が記録されていないため、差の信頼区間はありません。
check-may-be-chance = この差は偶然の可能性があります。
check-gain-fix = ケースを増やすと、差がより確かになります。

rule-run-fresh-summary = 直近の実行が最近のもので、現在のファイルを測定している。
rule-run-fresh-why = 結果が表すのは、その時点のファイルとモデルです。どちらかが変わると、ほとんど根拠になりません。
rule-run-fresh-advice = 評価を再実行してください。
check-run-undated = 実行結果の run_at に有効な日付がありません。
check-run-old = 実行から { $days } 日経っています。このスキルの実行結果の有効期間は { $window } 日です。
check-no-cadence = metadata.cadence が未設定のため、実行結果の有効期間は { $window } 日です。
check-unknown-cadence = 「{ $cadence }」は cadence の値として不明なため、実行結果の有効期間は { $window } 日です。
check-cadence-fix = metadata の cadence に、スキルを使う頻度（daily、weekly、monthly、quarterly、yearly）を設定してください。
check-yearly = cadence が yearly の場合、スキルが必要になる頃には、実行結果が数世代前のモデルのものになっている可能性があります。
check-yearly-fix = 次に使う少し前に、評価を再実行してください。
check-run-stale = { $file } は再測定が必要です。実行後の変更: { $moved }。
check-run-incomplete = { $file } に含まれていないケースがあります。追加または変更: { $moved }。
check-run-untied = { $file } はこれらのファイルと紐付いていません。{ $reason }
