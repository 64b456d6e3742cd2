# shellcheck shell=bash
# bench_install: times installing the corpus's 410 skills for two agents, against copying them once.
# Sourced by scripts/bench, whose variables and functions it uses.

installed=$scratch/installed

install_all() {
  isolated HOME="$installed" "$binary" install "$library" --agent claude,codex \
    --rename --despite-audit --yes 2>/dev/null
}
copy_all() { cp -r "$library" "$installed/copy" && sync; }
empty_home() { rm -rf "$installed" && mkdir "$installed" && sync; }

require_every_install() {
  local folder found
  for folder in .claude .agents; do
    found=$(find -L "$installed/$folder/skills" -mindepth 2 -maxdepth 2 -name SKILL.md | wc -l)
    ((found == size)) || fail "$folder got $found skills of $size."
  done
}

bench_install() {
  use_library 410
  describe_library
  compare "install, two agents" install_all require_every_install "cp -r, then sync" copy_all empty_home
  rm -rf "$installed"
}
