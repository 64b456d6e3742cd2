suite-list = Eval suites
suite-about =
    { $cases ->
        [one] 1 case
       *[other] { $cases } cases
    } on { $subject }
suite-run = Run…
suite-run-named = Run the suite { $name }
suite-which = Suite
suite-judge-declared = As eval.md says
suite-health =
    { $health ->
        [healthy] Healthy
        [degraded] Degraded
        [trending-down] Trending down
        [critical] Critical
       *[no-data] No data
    }
suite-health-label = Health
suite-before = The run before passed { $rate }
suite-passes = Passes
suite-counts =
    { $passing } of { $scored } cases{ $unmeasured ->
        [0] {""}
       *[other] , and { $unmeasured } not measured
    }
suite-share = Rubric points
suite-share-text = Mean share of the maximum
suite-judge = Judge
suite-cases = Cases
suite-layer =
    { $layer ->
        [trigger] Trigger
        [quality] Quality
       *[behavior] Behaviour
    }
suite-total = { $total }/{ $max }, needs { $threshold }
suite-dimension = { $name } { $score }/{ $max }
suite-guard = Did something that the scenario rules out
suite-invoked =
    { $invoke ->
        [true] Would invoke it
       *[false] Would not invoke it
    }; { $expected ->
        [true] it should
       *[false] it should not
    }
suite-outlines = Trigger outlines
suite-outline = { $correct } of { $decisions } decisions right, needs { $needed }
