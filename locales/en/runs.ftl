## Runs
run-bad-cost = Give an amount above 0, such as 2.50.
