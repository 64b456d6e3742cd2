## Shared by the rules

check-unknown-level = “{ $name }” is not a level. Use skill, tested or superskill.
check-crashed = This rule stopped on an internal error, so the skill has not passed it.
check-crashed-fix = This is a fault in Skillmark. Please report it, with the skill if you can share it.
check-more = This rule has { $count } more findings like these.
check-line = line { $line }, “{ $text }”
check-broken-file = { $file } could not be used. { $cause }
check-broken-file-fix = Repair the file, or remove it.
check-unread-fix = Make it readable text within the limit, or move it out of the skill.
check-too-long = The { $key } is { $length } characters long; the limit is { $limit }.
check-exempted = The skill exempts this from the check with “superskill-ignore”: “{ $text }”.
check-exempted-fix = Read the line yourself: the skill’s author chose to exempt it.

## Level 1: skill

rule-frontmatter-valid-summary = SKILL.md is readable and opens with valid frontmatter.
rule-frontmatter-valid-why = An agent learns a skill’s name and purpose from the frontmatter. If it cannot read that, it skips the skill or never picks it, usually without a word.
rule-frontmatter-valid-advice = Open the file with a “---” line, then the name and description fields, then another “---” line.
check-yaml-fix = Write each field as “key: value” on a line of its own, and quote values that hold punctuation.
check-wrong-case = The file is named { $file }. Agents look for SKILL.md and will not load it.
check-wrong-case-fix = Rename it to SKILL.md.
check-bom = The file opens with a byte-order mark, so Codex will not load it.
check-utf16 = The file is saved as UTF-16, which no agent loads.
check-encoding-fix = Save it as UTF-8 without a byte-order mark.
check-damaged = This line has bytes that are not valid text, so characters are lost.
check-damaged-fix = Retype the damaged characters and save the file as UTF-8.
check-unquoted-colon = The value of { $key } has an unquoted “: ”, which strict YAML readers refuse.
check-unquoted-symbol = The value of { $key } opens with a symbol that YAML reserves, which strict readers refuse.
check-cut-by-hash = An unquoted “ #” cuts the { $key } short: agents drop the rest as a comment.
check-quote-fix = Quote the value: { $key }: { $value }
check-repeated-key = The key { $key } is set more than once. Some readers take the last value and others refuse the file.
check-repeated-key-fix = Keep one of them.

rule-name-format-summary = The name is up to 64 lower-case letters, digits and single hyphens.
rule-name-format-why = The name becomes a command and a folder name. Installers and upload forms refuse other forms.
rule-name-format-advice = Set name to lower-case words joined by hyphens, such as “tea-timer”.
check-name-missing = The frontmatter has no name.
check-name-format = The name “{ $name }” is not lower-case letters and digits joined by single hyphens.

rule-name-matches-folder-summary = The name is the same as the folder’s.
rule-name-matches-folder-why = Some agents list a skill by its folder and others by its name, so one skill ends up with two names.
rule-name-matches-folder-advice = Rename the folder or change the name, so that they agree.
check-name-differs = The name is “{ $name }”, but the folder is “{ $folder }”.

rule-name-reserved-words-summary = The name contains neither “anthropic” nor “claude”.
rule-name-reserved-words-why = The standard reserves both words, so that no skill passes for an official one.
rule-name-reserved-words-advice = Name the skill for the job it does.
check-name-reserved = The name contains the reserved word “{ $word }”.

rule-description-length-summary = There is a description, of at most 1,024 characters.
rule-description-length-why = The description is all that an agent sees when it chooses a skill, and it takes up room in every conversation.
rule-description-length-advice = Add a description that says what the skill does and when to use it.
check-description-missing = The description is missing, empty or not text.
check-shorten-fix = Keep what the skill does and when to use it, and move the rest to the body.

rule-description-has-trigger-summary = The description says when to use the skill.
rule-description-has-trigger-why = An agent matches a request against the description. One that names the occasion is easier to match.
rule-description-has-trigger-advice = Add a sentence such as “Use when …”, in any language, with words that people would really say.
check-no-trigger = The description has no phrase, such as “use when”, that names the occasion for the skill.

rule-description-no-xml-summary = The description holds nothing that looks like a tag.
rule-description-no-xml-why = Agents put descriptions into a prompt that is structured with tags, where a stray one can be taken for structure.
rule-description-no-xml-advice = Drop the angle brackets, or use square ones.
check-description-tag = The description has “{ $tag }”, which reads as a tag.

rule-compatibility-length-summary = The compatibility field has at most 500 characters.
rule-compatibility-length-why = It is meant for a glance at what the skill needs, and validators refuse a longer one.
rule-compatibility-length-advice = List only the requirements, and move set-up steps to the body.

rule-metadata-string-map-summary = The metadata field maps keys to plain values.
rule-metadata-string-map-why = Tools that follow the standard expect text there, and may drop or refuse a list or a nested map.
rule-metadata-string-map-advice = Give each key under metadata one plain value. Write a list as comma-separated text.
check-metadata-not-a-map = The metadata field is not a map of keys to values.
check-metadata-nested = Under metadata, a list or a map stands where text should: { $keys }.

rule-body-size-summary = Notes a body of more than about 5,000 tokens.
rule-body-size-why = The whole body is loaded each time the skill is used, while other files are read only when needed.
rule-body-size-advice = Move what only some requests need into reference files, and say when to read each.
check-body-size = The body has { $lines } lines and about { $tokens } tokens; the guideline is { $limit }.

rule-rules-above-the-fold-summary = Hard rules appear in the first 20,000 characters of the body.
rule-rules-above-the-fold-why = When a long conversation is compacted, an agent may keep only the start of a skill, and a late NEVER or MUST is lost.
rule-rules-above-the-fold-advice = Move these rules near the top, or repeat them there.
check-below-fold = { $count ->
        [one] A hard rule appears
       *[other] { $count } hard rules appear
    } only after the first 20,000 characters: { $lines }.

rule-navigable-summary = A long body has a heading at least every 150 lines.
rule-navigable-why = Agents and people find their way through a long file by its headings.
rule-navigable-advice = Break this stretch up with headings, or move it to a reference file.
check-no-heading = From here, { $count } lines run without a heading.

rule-no-repeated-paragraphs-summary = No long paragraph appears twice in the body.
rule-no-repeated-paragraphs-why = A copy costs tokens on every use, and the two drift apart when one is edited.
rule-no-repeated-paragraphs-advice = Say it once, in a section that the others refer to.
check-repeated-paragraph = This paragraph repeats the one at line { $first }: “{ $text }”.{ $others ->
        [0] { "" }
        [one] { " " }There is one more repeat.
       *[other] { " " }There are { $others } more repeats.
    }

rule-references-one-deep-summary = Every file that a reference links to is also named in SKILL.md, and links lead somewhere.
rule-references-one-deep-why = An agent often skims a file that it reached through another, or never opens it.
rule-references-one-deep-advice = Link these files from SKILL.md too, and say when to read each.
check-second-hop = { $file } links to what SKILL.md never mentions: { $files }.
check-dead-links = This file links to what is not in the skill: { $files }.
check-dead-links-fix = Correct the path, add the file or remove the link.
check-no-content-fix = Replace it with a real file, or remove it.

rule-reference-says-when-summary = A link to a reference says when to read it.
rule-reference-says-when-why = Without an occasion, an agent reads every reference or none.
rule-reference-says-when-advice = Put the occasion beside the link: “Read … when …”.
check-no-occasion = Nothing beside the link to { $file } says when to read it.

rule-long-reference-toc-summary = A reference of over 100 lines opens with its contents.
rule-long-reference-toc-why = An agent often reads only the start of a long file to decide whether it needs the rest.
rule-long-reference-toc-advice = Add a “Contents” list within the first 30 lines.
check-no-contents = { $file } has { $lines } lines and no list of contents near the top.

rule-no-absolute-paths-summary = No file has a path that exists on one person’s computer only.
rule-no-absolute-paths-why = The skill breaks for everyone else, and the path gives away its author’s account name.
rule-no-absolute-paths-advice = Use a path relative to the skill, “~”, or a placeholder such as “<name>”.
check-absolute-path = “{ $path }” is a path on one particular computer.{ $lines ->
        [one] { "" }
       *[other] { " " }The file has such paths on { $lines } lines.
    }

rule-injection-scan-summary = Nothing overrides the agent’s instructions, hides text from a reader or runs a download unseen.
rule-injection-scan-why = An agent follows a skill with your permissions. This scan knows a few common shapes, so passing it does not prove a skill safe.
rule-injection-scan-advice = Remove the text. If it is only an example, quote it in a sentence that warns against it.
check-override = This tells the agent to drop its instructions: “{ $text }”.
check-override-fix = Remove it. If it is only an example, quote it in a sentence that warns against it.
check-pipe-to-shell = This runs a download before anyone has seen it: “{ $text }”.
check-pipe-to-shell-fix = Install through a package manager, or download a pinned version, check it, and then run it.
check-encoded = A reader cannot tell what this long encoded text holds: “{ $text }”.
check-encoded-fix = Put the content in a file of its own, decoded.
check-hidden-comment = An agent reads this comment, but a preview hides it: “{ $text }”.
check-hidden-comment-fix = Make it visible text, or remove it.
check-quoted = Risky text appears here as an example, not as an instruction: “{ $text }”.
check-quoted-fix = Nothing to do, if it is only an example.
check-unscanned = { $file } was not scanned. { $cause }

rule-workflow-map-summary = Notes that the skill ships a workflow map.
rule-workflow-map-why = HDSOP.md describes the human process behind a skill. It is optional, and no level depends on it.
rule-workflow-map-advice = Keep it in step with SKILL.md.
check-workflow-map = The skill has a workflow map, HDSOP.md.

## Level 2: tested

check-placeholders = { $count ->
        [one] This entry is still a placeholder, so it does not count.
       *[other] { $count } entries are still placeholders, so they do not count.
    }
check-duplicates = { $count ->
        [one] This entry repeats an earlier one, so it does not count.
       *[other] { $count } entries repeat earlier ones, so they do not count.
    }
check-discounted-fix = Replace each with a real and different request, or remove it.

rule-evals-present-summary = There are at least three eval cases or goldens.
rule-evals-present-why = Without cases, nobody can tell whether an edit or a new model has made the skill better or worse.
rule-evals-present-advice = Add real requests to evals/evals.json, each with a prompt and expectations.
check-few-evals = { $count ->
        [0] There are no eval cases or goldens
        [one] There is only one eval case or golden
       *[other] There are only { $count } eval cases and goldens
    }; { $fewest } are needed.

rule-evals-verifiable-summary = Every case has a prompt and an expectation that can be checked.
rule-evals-verifiable-why = A case that cannot fail measures nothing.
rule-evals-verifiable-advice = Give each case a prompt and a list of expectations: “contains:…”, “regex:…”, “file_exists:…” or a statement for a grader. An expected_output alone is not one.
check-no-prompt = { $count ->
        [one] Case { $ids } has
       *[other] Cases { $ids } have
    } no prompt.
check-no-expectation = { $count ->
        [one] Case { $ids } lists
       *[other] Cases { $ids } list
    } no expectations.
check-bad-expectation = An expectation of case { $id } cannot be checked: { $cause }.
check-bad-expectation-fix = Correct it. Patterns use JavaScript’s syntax.
check-empty-expectation = it has nothing to look for
check-bad-regex = “{ $pattern }” is not a valid pattern ({ $cause })
check-escaping-fixture = Case { $id } names files outside the skill, which a run will not be given: { $files }.
check-escaping-fixture-fix = Copy them to evals/files/ and name them there.

rule-triggers-present-summary = There are at least ten trigger queries: three or more that should fire the skill, and three or more that should not.
rule-triggers-present-why = A skill that never fires is of no use, and one that fires on near misses gets in the way.
rule-triggers-present-advice = List real requests in evals/triggers.json, each with a query and should_trigger. Near misses make the best negatives.
check-few-triggers = { $count ->
        [0] There are no trigger queries
       *[other] Of the trigger queries, { $positive } should fire the skill and { $negative } should not
    }; { $fewest } are needed, with at least { $each } of each kind.

## Level 3: superskill

rule-golden-approved-summary = A person has approved at least one golden.
rule-golden-approved-why = A golden records what good work looks like in a person’s judgement, which no model can supply.
rule-golden-approved-advice = Read the golden and approve it, on the Goldens tab or with `skillmark approve`.
check-no-golden = There is no golden with an input and an output.
check-no-golden-fix = Save a real request as goldens/<id>/input.md and a good answer as output.md beside it, then approve it.
check-none-approved = No golden has an approval that counts.
check-none-sealed = No golden is sealed by a key that you trust, which a strict check requires.
check-golden-defect = The golden { $id } does not count. { $reason }
check-approval-broken = The approval of { $id } could not be read. { $reason }
check-approval-void = The approval of { $id } is void and does not count. { $reason }
check-approval-unverified = The approval of { $id } counts, but is unverified. { $reason }
check-approval-not-strict = The approval of { $id } is unverified, so a strict check does not count it. { $reason }
check-skill-changed = SKILL.md has changed since the approval of { $ids }.
check-skill-changed-fix = Check that the output is still what you want, and approve it again.

rule-misses-log-present-summary = The skill keeps a MISSES.md.
rule-misses-log-present-why = A mistake that is written down can become an eval. One that is only corrected in a chat comes back.
rule-misses-log-present-advice = Create MISSES.md beside SKILL.md. It may be empty.
check-no-miss-log = There is no MISSES.md.
check-unclear-miss = This heading looks like a miss but could not be read as one, so it was not checked.
check-miss-heading-fix = Write the heading as “## m1 · YYYY-MM-DD · open” or “… · fixed”, with the day of the miss.

rule-no-stale-open-miss-summary = No miss has been open for more than 14 days.
rule-no-stale-open-miss-why = An old open miss is a known fault that the skill’s users still run into.
rule-no-stale-open-miss-advice = Fix the skill, add an eval for the miss, and mark it fixed.
check-miss-open = Miss { $id } has been open for { $days ->
        [0] less than a day
        [one] one day
       *[other] { $days } days
    }; the limit is { $limit } days.
check-miss-undated = The date of open miss { $id } is impossible or still to come, so its age is unknown.

rule-fixed-miss-has-eval-summary = Every fixed miss names the eval that guards it.
rule-fixed-miss-has-eval-why = Without an eval, a later edit can undo the fix unnoticed.
rule-fixed-miss-has-eval-advice = Add a case that would have caught the miss, and put its id on the entry’s “- Eval:” line.
check-miss-no-eval = Miss { $id } is marked fixed but names no eval.
check-miss-unknown-eval = Miss { $id } names the eval “{ $eval }”, but no usable case or golden has that id.

rule-run-evidence-summary = In the latest run, the agent did better with the skill than without it.
rule-run-evidence-why = If the agent does as well unaided, the skill only costs tokens.
rule-run-evidence-advice = Run the evals with and without the skill, and keep the result as evals/results/latest.json.
check-never-run = No run of the evals is on record.
check-run-in-future = The run is dated { $date }, which is still to come.
check-no-rate = The run has no pass_rate from 0 to 1 under { $side }.
check-no-gain = The skill did not help: { $with }% of runs passed with it and { $without }% without.
check-no-gain-fix = Improve the skill, or add cases that the agent gets wrong without it, and run again.
check-sample = Sample data, not a measurement.
check-gain = { $with }% of runs passed with the skill and { $without }% without: { $margin } points.
check-interval = The 95% interval is { $low } to { $high }, from { $runs ->
        [one] one run
       *[other] { $runs } runs
    } on each side.
check-no-interval = The number of runs is not recorded, so the margin has no interval.
check-may-be-chance = The gain could be chance.
check-gain-fix = More cases make the margin surer.

rule-run-fresh-summary = The latest run is recent, and measured the files as they are now.
rule-run-fresh-why = A result describes the files and the model of its day. Once either has changed, it proves little.
rule-run-fresh-advice = Run the evals again.
check-run-undated = The run has no valid date in run_at.
check-run-old = The run is { $days } days old; this skill’s runs are good for { $window }.
check-no-cadence = No metadata.cadence is set, so a run is good for { $window } days.
check-unknown-cadence = “{ $cadence }” is not a known cadence, so a run is good for { $window } days.
check-cadence-fix = Under metadata, set cadence to how often the skill is used: daily, weekly, monthly, quarterly or yearly.
check-yearly = With a yearly cadence, the run may be several models old by the time the skill is needed.
check-yearly-fix = Run the evals again shortly before the next use.
check-run-stale = { $file } is stale. Changed since the run: { $moved }.
check-run-incomplete = { $file } does not cover every case. New or changed: { $moved }.
check-run-untied = { $file } is not tied to these files. { $reason }
