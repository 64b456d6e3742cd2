# shellcheck shell=bash
# bench_transcripts BINARY [MEGABYTES]: times `usage` on generated transcripts, 1 GB by default.
# Sourced after setup.sh. It needs $scratch and $target.

bench_transcripts() {
  step "Making ${2:-1024} MB of transcripts"
  isolated python3 "$root/scripts/lib/bench_transcripts.py" "$1" "$scratch/transcripts" "${2:-1024}" "${ROUNDS:-5}" ||
    fail "The transcript benchmark failed."
  rm -rf "$scratch/transcripts"
}
