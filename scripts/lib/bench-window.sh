# shellcheck shell=bash
# bench_window: times the desktop app, in a real window, at 41, 4,100 and 41,000 skills.
# Sourced by scripts/bench, whose variables and functions it uses. Both release binaries are built.

bench_window() {
  local size libraries=()
  require_node
  require_packages tests
  for size in 41 4100 41000; do
    libraries+=("$scratch/library-$size")
    if [[ ! -d ${libraries[-1]} ]]; then
      step "Making a library of $size skills"
      python3 "$library_maker" "${libraries[-1]}" "$size"
    fi
  done
  # Otherwise the libraries' own write-back competes with the first rounds.
  sync
  echo "The window, $(nproc) cores, median of $rounds"
  isolated SKILLMARK_BINARIES=release node tests/window/bench/main.js "$rounds" "${libraries[@]}" ||
    fail "The window's benchmark failed."
}
