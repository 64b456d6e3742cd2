versions-tab = Compare
versions-before = Before
versions-after = After
versions-choose = Choose a version
versions-folder = Another folder…
versions-earlier = Earlier comparisons
versions-none = No earlier version yet
versions-none-text = Commit it to git or run its evals once, and that version will be here after your next edit. You can also choose another folder.
versions-changed = What changed
versions-same = Both versions have the same files.
versions-untried =
    { $count ->
        [one] One file differs.
       *[other] { $count } files differ.
    } What that does has not been measured.

effects = What it did
effects-none = Not compared yet
effects-none-text = Today’s cases run on both versions, with the same agent and model.
effects-run = Run comparison…
effects-again = Run again…
effects-export = Export Markdown…
effects-ask = Compare two versions
effects-kinds = Cases
effects-all-kinds = Every kind
effects-record = Keep as results
effects-record-text = What the working copy scores becomes its results. Task evals then run without the skill too.
effects-case = Case
effects-scores = Before → after
effects-where = Where
effects-noise = within noise
effects-unchanged = { $count } unchanged
effects-dimensions = By dimension
effects-dimension = { $name }: { $before } → { $after } of the maximum, over { $cases } cases
effects-repeats =
    { $repeats ->
        [one] one run a side
       *[other] { $repeats } repeats
    }
effects-judge = scoring model: { $model }
effects-which-run = Which run
effects-telling = Clearest pair
effects-run-number = run { $run }

undo-edit-open = Revert edit…
undo-edit-apply = Revert
undo-edit-text = Your evals, goldens, misses and results stay as they are. You can undo this.
undo-edit-nothing = There is nothing to revert: only your evals differ, and they stay.
