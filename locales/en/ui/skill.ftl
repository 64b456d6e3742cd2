## A skill's page

skill-tabs = Parts of this skill
overview = Overview
files = Files
goldens = Goldens
reveal = Show folder
problems = Could not be read

level-reached = Reached
level-meaning-none = It does not meet the standard’s first level yet. That says nothing about whether it loads or helps.
level-meaning-skill = Well formed, portable and free of planted instructions.
level-meaning-tested = Has task evals, and requests that should and should not trigger it.
level-meaning-superskill = A person approved its output, and a recent run shows that it helps.

to-do = To reach { $level }
warnings = Warnings
notes = Notes
explain = About { $rule }
explain-bad = Flagged
explain-good = Better

results = Results
results-never-run = Not measured. It has evals, but no run is recorded.
results-no-evals = Not measured. It has no evals yet.
result-kind =
    { $kind ->
        [tasks] Task evals
        [triggers] Triggers
        [gain] Gain
        [probe] Probe
        [behaviour] Behaviour
        [harden] Hardening
        [suite] Eval suite
        [compare] Comparison
       *[other] { $kind }
    }
result-no-host = agent not recorded
result-no-model = model not recorded
result-runs =
    { $runs ->
        [one] 1 run
       *[other] { $runs } runs
    }
rate-with =
    { $kind ->
        [tasks] Passes with the skill
       *[other] Passes
    }
rate-without =
    { $kind ->
        [tasks] Passes without it
       *[other] Baseline
    }
not-measured = Not measured
sample-data-text = These numbers were made up for the example. Nothing was run.

locations = Where it loads
locations-none = No agent on this computer reads it.
locations-elsewhere = Agents not on this computer ({ $count })
location-no-agent = No agent reads it here
scope-user = all projects
scope-project = one project
scope-plugin = plugin
scope-managed = managed
scope-bundled = bundled
scope-folder = folder

folder = Folder
tokens-estimate = about { $tokens }
cases-tasks = Task evals
cases-triggers = Triggers
cases-trigger-counts = { $should } should, { $shouldNot } should not
cases-misses = Open misses
origin-source = Source
origin-updated = Updated
origin-recorded = Listed in

ownership = Whose skill this is
ownership-reset = Decide for me
ownership-text-mine = Its card and the Inbox tell you what to improve next.
ownership-text-installed = Its card and the Inbox speak only of real trouble. The to-do list stays on this page.

relatives-parent = Inside
relatives-nested = Skills inside it
relatives-drifted = Copies that differ
relatives-identical = Identical copies

## Files

files-none = There are no files to show
files-filter = Filter files
files-no-match = No file matches.
files-capped = The first { $shown } of { $total }. Filter to find the rest.
file-absent-title = { $path } does not exist yet
file-absent-text = Add it, and it shows up here.
file-cut = Only the first { $limit } lines are shown.
file-not-rendered = Shown as source: it has over { $characters } characters, or over { $marks } lines and formatting marks.
file-empty = This file is empty.
binary-title = Binary file, { $size }
binary-hash = SHA-256 { $sha256 }
unreadable-title = This file cannot be shown
image-withheld = Image not loaded: { $name }
invisible-count =
    { $count ->
        [one] 1 invisible character
       *[other] { $count } invisible characters
    }
mode = View
mode-rendered = Rendered
mode-source = Source
mode-changes = Changes since last approval
