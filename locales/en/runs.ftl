## Runs
