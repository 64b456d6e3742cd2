## Evals

cases-progress = For “Tested”
cases-progress-met = All there
cases-quota = { $count } of { $needed }
cases-quota-tasks = Tasks and goldens
cases-quota-triggers = Trigger queries
cases-unread = { $file } cannot be read, so its cases are not shown.
case-edit-named = Edit { $name }
case-save = Save
case-add = Add
case-id = Id
case-id-chosen = Chosen for you
case-placeholder = Placeholder: not counted
case-duplicate = Duplicate: not counted
case-read-only = Read-only
tasks = Tasks
tasks-none = A task is a request, with what a good answer to it must do.
task-named = task { $id }
task-add = Add a task
task-edit = Edit task { $id }
task-from-miss = Add a task that closes { $miss }
task-miss-text = What happened: { $what }
task-prompt = Request
task-prompt-example = As a user would type it
task-prompt-of-miss = The request that it got wrong
task-more = Id, good answer and files
task-expected-output = A good answer, in prose
task-files = Files of the skill to give the agent
task-files-hint = One path to a line, such as evals/files/label.txt.
task-guards = Guards { $misses }
task-unguard-title = Remove task { $id }?
task-unguard-text = It is the eval of { $misses }. A fixed miss with no eval keeps the skill from “Superskill”.
expectations = Expectations of the answer
expectation-add = Add an expectation
expectation-named = Expectation { $number }
expectation-kind-named = Kind of expectation { $number }
expectation-kind-judged = Judged
expectation-kind-contains = Contains
expectation-kind-regex = Matches
expectation-kind-file_exists = Makes the file
expectation-kind-other = Another tool’s check
expectation-example-judged = A statement for a model to judge, such as: Warns of the tide
expectation-example-contains = Exact text, in this case and spacing
expectation-example-regex = A JavaScript pattern, such as (?i)2 ?min
expectation-example-file_exists = notes/summary.md
expectation-example-other = Kept as it is
triggers-yes = Should fire it
triggers-no = Should not fire it
triggers-yes-none = Requests for which an agent should pick this skill. Vary the wording.
triggers-no-none = Requests that sound alike, but are for something else.
triggers-add = Add queries
triggers-add-yes = Add queries that should fire it
triggers-add-no = Add queries that should not fire it
triggers-text = Queries
triggers-text-hint = One to a line. You can paste a list.
triggers-skipped = Will be skipped: “{ $query }”. { $problem }
trigger-edit = Edit the query
trigger-query = Query
trigger-verdict = Whether it should fire the skill
golden-named = golden { $id }
golden-add = Add a golden
golden-edit = Edit golden { $id }
golden-input = Input
golden-output = Output
golden-form-text = It counts as approved only once you have reviewed it.

## Drafting

draft-open = Draft with a model…
draft-title =
    { $count ->
        [one] Draft cases
       *[other] Draft cases for { $count } skills
    }
draft-what = What to draft
draft-both = Both
draft-text = A model reads the skill and proposes cases. Nothing is added until you accept it.
draft-only-missing = Only what is missing
draft-only-missing-text = Leaves out a kind of which a skill has enough for “Tested”.
draft-cost =
    { $calls ->
        [0] Nothing to draft
        [one] 1 model call, about a minute
       *[other] { $calls } model calls, about { $minutes } min
    }
draft-cost-text = A draft that cannot be used is asked for once more.
draft-start = Draft
draft-job = Drafting
draft-to-review = { $count } to review
proposals = Proposed
proposals-text = Drafted by { $models }. Untick any that do not fit.
proposals-outdated = SKILL.md has changed since.
proposals-accept = Accept { $count }
proposals-discard = Discard { $count }
proposal-task = Task
proposal-weak = Too easy
