## A run's results

evals-view = Show
evals-cases = Cases
runs-none = No run on this computer yet
runs-none-text = “Run evals” tries the skill on a real agent. You see an estimate before anything is spent.
run-state-running = Running
run-state-finished = Finished
run-state-incomplete = Incomplete
run-state-stopped = Stopped early
run-state-interrupted = Stopped
run-imported = From SkillGauntlet
run-counts =
    { $valid } of { $planned } trials measured{ $reused ->
        [0] {""}
       *[other] , { $reused } in earlier runs
    }
run-unfinished = This run lacks trials. Those that finished are kept.
run-history = History
run-history-text = Each agent and model has its own list.
report-save = Save report
report-as-html = As a web page…
report-as-markdown = As Markdown…
report-saved = Report saved
cost-under = under { $cent }
rate-interval = { $low }–{ $high }%
rate-not-run = –
rate-lost = { $count } not measured
of-runs = { $passes } of { $runs }
side-with = With the skill
side-without = Without it
margin = Margin
margin-points = { $points } points
margin-interval = 95% interval: { $low } to { $high }
skill-loaded = Loaded the skill
skill-effect-not_measured = Not measured
skill-effect-never_fired = Never fired
skill-effect-helped = Helped
skill-effect-may_have_helped = May have helped
skill-effect-fired_without_helping = Fired, no gain
skill-effect-no_difference = No difference
skill-effect-behind = Behind
by-case = By case
by-contract = By contract
case = Case
case-and-checks = Case and its checks
case-not-run = Case { $id } was not run: { $reason }
case-score = Case { $id } scores { $with } by weight with the skill, and { $without } without.
contract = Contract
grade =
    { $grade ->
        [triggers-well] It triggers well.
        [triggers-fair] It triggers fairly well.
        [triggers-poorly] It triggers poorly.
        [insufficient-data] Too few trials for a grade.
        [sets-disagree] No grade: the sets disagree.
       *[not-graded] Not graded.
    }
recall =
    { $bound ->
        [lower] Recall, lower bound
       *[exact] Recall, first move
    }
fpr =
    { $bound ->
        [lower] False positives, lower bound
       *[exact] False positives
    }
over-queries =
    { $count ->
        [one] Over 1 query
       *[other] Over { $count } queries
    }
any-use-text = Recall, counting later use
no-tool-text = Of those that should fire
among-neighbours = Among your other skills
by-clause = By clause, set and language
by-query = By query
query-group = Queries
query-should = Should fire
query-should-not = Should not fire
query-hits =
    Fired { $hits } of { $runs }{ $later ->
        [0] {""}
       *[other] , { $later } later
    }
stolen-by = Picked in its place
stolen-trials =
    { $trials ->
        [one] in 1 trial
       *[other] in { $trials } trials
    }
imported = From other tools
imported-text = These count towards no level.
imported-partial = Stopped early
imported-old = With its old version

## Trials

trials = Trials
trial-place =
    { $case }, { $side ->
        [without-skill] without the skill
       *[with-skill] with the skill
    }, run { $run }
trial-passed = Passed
trial-failed = Failed
trial-not-judged = Not judged
trial-fired = Fired
trial-not-fired = Did not fire
trial-used-later = Used later
trial-stolen = Picked { $skill }
trial-seconds = { NUMBER($seconds, maximumFractionDigits: 1) } s
trial-reused = from an earlier run
trial-checks = Checks
trial-unscored = (not scored)
trial-prompt = Request
trial-steps = What the agent did
trial-answer = Answer
trial-decided = Skillmark ended the trial here, as its outcome was known.
trial-turn-limit = The agent ran out of turns.
trial-call-failed = Failed
trial-call-output = Output
trial-files = Files
trial-file =
    { $path } · { $size } · { $isNew ->
        [yes] new
       *[no] changed
    }
trial-not-text = It is not text.
trial-propose = Propose as a golden
text-show-all = Show all of it
