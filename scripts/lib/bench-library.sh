# shellcheck shell=bash
# bench_library SIZE: times the commands that read a whole library, against coreutils.
# bench_growth: compares their time and memory at 41,000 skills with those at 4,100.
# Sourced by scripts/bench, whose variables and functions it uses.

# Each library has an index of its own. The last run's peak memory is left in $scratch/peak.
skillmark() {
  # Status 1 only says that some skill is below the standard, or the listing over budget.
  isolated SKILLMARK_HOME="$scratch/data-$size" time --quiet --format %M --output "$scratch/peak" \
    "$binary" "$1" "$library" --json || (($? == 1))
}
doctor() { skillmark doctor; }
audit() { skillmark audit; }
collection() { skillmark collection; }
list() { skillmark list; }
hash_files() { find "$library" -type f -print0 | xargs -0 sha256sum; }
walk_files() { find "$library" -printf '%p %s %T@\n'; }
drop_index() { rm -rf "$scratch/data-$size/cache"; }

require_every_skill() {
  local found
  found=$(python3 -c 'import json, sys; print(len(json.load(sys.stdin)["skills"]))' <"$output")
  ((found == size)) || fail "$1 reported $found skills of $size."
}

bench_library() {
  local hashing=("find | xargs sha256sum" hash_files drop_index)
  use_library "$1"
  describe_library
  compare "doctor --json, no index" doctor require_every_skill "${hashing[@]}"
  compare "audit --json" audit require_every_skill "${hashing[@]}"
  compare "collection --json" collection require_every_skill "${hashing[@]}"
  compare "list --json, repeated" list require_every_skill "find -printf" walk_files
}

# grow LABEL COMMAND
grow() {
  local count round time
  local -A times=() peaks=()
  for ((round = 0; round <= rounds; round++)); do
    for count in 41000 4100; do
      use_library "$count"
      time=$(microseconds "$2")
      if ((round)); then
        times[$count]+=" $time" peaks[$count]+=" $(<"$scratch/peak")"
      else
        require_every_skill "$2"
      fi
    done
  done
  # shellcheck disable=SC2086
  {
    print_ratio "$1" "$(median ${times[41000]})" "at 4,100" "$(median ${times[4100]})" 1000000 s
    print_ratio "  peak memory" "$(median ${peaks[41000]})" "at 4,100" "$(median ${peaks[4100]})" 1024 MiB
  }
}

bench_growth() {
  use_library 41000
  describe_library
  grow "doctor --json" doctor
  grow "audit --json" audit
  grow "list --json, repeated" list
}
