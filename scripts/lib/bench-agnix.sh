# shellcheck shell=bash
# bench_agnix: times `doctor` against agnix, another checker of skills, from its PyPI package.
# Sourced by scripts/bench, whose variables and functions it uses.

agnix_version=0.59.3
agnix_home=$target/tools/agnix-$agnix_version

agnix() {
  # By default it stops at 10,000 files. Status 1 only says that it found an error.
  isolated "$agnix_home/bin/agnix" --format json --max-files 0 "$library" 2>/dev/null || (($? == 1))
}

# The least that any checker must do, on every core.
read_files() { find "$library" -type f -print0 | xargs -0 -n 500 -P "$(nproc)" cat >/dev/null; }

bench_agnix() {
  if [[ ! -x $agnix_home/bin/agnix ]]; then
    step "Installing agnix $agnix_version"
    python3 -m venv "$agnix_home" || fail "Python's venv module is needed: python3-venv on Debian."
    "$agnix_home/bin/pip" install --quiet --disable-pip-version-check "agnix==$agnix_version"
  fi
  use_library 4100
  describe_library
  agnix | python3 -c 'import json, sys; sys.exit(json.load(sys.stdin)["files_checked"] < int(sys.argv[1]))' "$size" ||
    fail "agnix did not check every skill."
  compare "doctor --json, no index" doctor require_every_skill "agnix $agnix_version" agnix drop_index
  compare "only reading the files" read_files true "agnix $agnix_version" agnix
}
