## Behaviour results

behaviour-passes = Passes the gate.
behaviour-passes-text = The work is good with the skill, and better than without it.
behaviour-fails = Does not pass the gate.
behaviour-absolute = Score with the skill
behaviour-absolute-bar = of 10; needs 8.5
behaviour-lift = Lift over no skill
behaviour-lift-bar = needs +1.0
behaviour-scenarios = Scenarios scored
behaviour-dropped-count =
    { $dropped ->
        [0] none dropped
       *[other] { $dropped } dropped
    }
behaviour-by-scenario = By scenario
behaviour-scores = { $with } with the skill, { $without } without ({ $lift })
behaviour-range = graded from { $low } to { $high }
behaviour-lost =
    { $count ->
        [one] 1 run gave no result
       *[other] { $count } runs gave no result
    }
behaviour-was-dropped = Dropped
behaviour-clears = Clears both bars
behaviour-short = Falls short
behaviour-open =
    { $runs ->
        [one] Outputs and marks
       *[other] Outputs and marks of run { $run }
    }
behaviour-axes = Complete { $completeness } · Actionable { $actionability } · Correct { $correctness } · Grounded { $grounding }
behaviour-empty = (empty)
behaviour-item-met = Met
behaviour-item-unmet = Not met
behaviour-item-invented = The grader quoted “{ $quote }”, which is not in the output.
behaviour-trial = Score { $score }
behaviour-majority = Three graders
behaviour-majority-text = The majority decides each item, and you see how far they differ.

## Harden

harden-tab = Harden
harden-open = Harden…
harden-title = Harden this skill
harden-text = An agent finds out why the skill fails its scenarios and edits a copy, in two rounds at most. Each edit must get past a judge and a scenario it has never seen. You then accept or discard what survived.
harden-never-run = Never hardened
harden-history = All hardenings
harden-see = See the outcome
harden-state =
    { $state ->
        [running] Running
        [waiting] Waiting for you
        [accepted] Accepted
        [discarded] Discarded
       *[unchanged] Nothing to accept
    }
harden-capability = It needs something that runs: { $capability } (in: { $surface }). Specify that as new work.
harden-edit = The edit that survived
harden-edit-waiting = Your files are unchanged until you accept. You can undo that.
harden-edit-partial = It got past its guards, but the skill was not shown to pass with it. Your files are unchanged until you accept.
harden-edit-accepted = It is written into the skill. History can undo it.
harden-edit-committed = It is written into the skill, and committed as { $commit }.
harden-edit-discarded = It was discarded, and is not in the skill.
harden-moved-on-text = The evidence is about the earlier files. Put them back, or harden the skill again.
harden-accept = Accept
harden-discard = Discard
harden-commit-open = Commit…
harden-commit-title = Commit { $name }?
harden-commit-text = This commits everything in the skill’s folder as it is now, and nothing else. What you have staged elsewhere stays staged. A commit cannot be undone here.
harden-commit = Commit
harden-round-title =
    { $round ->
        [3] Last check
       *[other] Round { $round }
    }
harden-step-gate = Gate
harden-step-diagnosis = Diagnosis
harden-step-cases = Scenario edit
harden-step-skill = Skill edit
harden-step-holdout = Hold-out
harden-scores = Score { $score }, lift { $lift }
harden-fault =
    { $fault ->
        [eval] A scenario is biased.
        [capability] No wording can close the gap.
       *[skill] The skill’s guidance falls short.
    }
harden-genuine = Genuine
harden-refused = Refused
harden-judge-said = The judge: { $why }
harden-show-diff = The edit
harden-show-scenario = The new scenario
harden-kept = Edit kept
harden-dropped = Edit dropped
harden-earlier = { $now } with the edit, { $before } before it ({ $difference })
