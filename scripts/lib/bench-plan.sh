# shellcheck shell=bash
# bench_plan: times an agent's status line against the least that the program can do.
# Sourced by scripts/bench, whose variables and functions it uses.

calls=200

# One call is over too soon to time, and `isolated` costs as much as the call.
repeatedly() {
  # shellcheck disable=SC2016
  isolated bash -c 'cd "$1"; for ((n = $2; n > 0; n--)); do "${@:3}" || exit; done' _ "$scratch/project" "$calls" "$binary" "$@"
}
plan_line() { repeatedly plan line --full; }
version() { repeatedly --version; }

require_every_line() {
  (($(grep -c 'done' "$output") == calls)) || fail "plan line did not show the run."
}

bench_plan() {
  step "Starting a run in a repository"
  isolated git init --quiet "$scratch/project"
  isolated "$binary" plan init --topic "tide tables" --channel deep --dir "$scratch/project"
  isolated "$binary" plan import fixtures/plans/clean.md --dir "$scratch/project"
  compare "plan line --full, $calls times" plan_line require_every_line "--version" version
}
