# shellcheck shell=bash
# What the scripts share: checks for the toolchains, installs and builds. Sourced, not run.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cd "$root"

# What a program's name ends in. On Windows the scripts run in Git Bash.
exe=
[[ ${OS-} != Windows_NT ]] || exe=.exe

step() { printf '\n== %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 2
}

has() { command -v "$1" >/dev/null; }

sha256() { if has sha256sum; then sha256sum "$@"; else shasum -a 256 "$@"; fi; }

# Unlike Git Bash's, it knows zip.
windows_tar() { "$SYSTEMROOT/System32/tar.exe" "$@"; }

as_root() {
  local command=(env DEBIAN_FRONTEND=noninteractive "$@")
  if ((EUID == 0)); then "${command[@]}"; else sudo "${command[@]}"; fi
}

# require_version NAME FOUND WANTED ADVICE
require_version() {
  printf '%s\n' "$3" "$2" | sort -C -V || fail "$1 $3 or newer is needed; found ${2:-none}. $4"
}

# Also sets $target, the folder that cargo builds into.
require_rust() {
  has cargo || PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
  require_version Rust "$(rustc --version 2>/dev/null | cut -d' ' -f2)" \
    "$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)" "See https://rustup.rs."
  target=$(cargo metadata --no-deps --format-version 1 |
    sed 's/.*"target_directory":"\([^"]*\)".*/\1/; s|\\\\|/|g')
}

require_node() {
  require_version Node.js "$(node --version 2>/dev/null | tr -d v)" \
    "$(sed -n 's/.*"node": ">=\([0-9.]*\)".*/\1/p' ui/package.json)" "See https://nodejs.org."
  has npm || fail "npm is needed. It comes with Node.js: https://nodejs.org."
}

is_installed() {
  local name=${1#*:}
  case $1 in
    program:*) has "$name" ;;
    module:*) pkg-config --exists "$name" 2>/dev/null ;;
    font:*) fc-list -q ":lang=$name" 2>/dev/null ;;
    library:*) [[ $(PATH=$PATH:/sbin:/usr/sbin ldconfig -p) == *"$name"* ]] ;;
  esac
}

# require_packages GROUP…: the groups of packages.txt.
require_packages() {
  [[ $(uname) == Linux ]] || return 0
  local group probe debian fedora arch missing=() on_fedora=() on_arch=()
  while read -r group probe debian fedora arch; do
    if [[ " $* " == *" $group "* ]] && ! is_installed "$probe"; then
      missing+=("$debian") on_fedora+=("${fedora:-${probe#*:}}") on_arch+=("${arch:-${probe#*:}}")
    fi
  done <scripts/lib/packages.txt
  ((${#missing[@]})) || return 0

  has apt-get || fail "Some system packages are missing. Install them and run this again.
  Debian, Ubuntu: ${missing[*]}
  Fedora:         ${on_fedora[*]}
  Arch:           ${on_arch[*]}"

  step "Installing ${missing[*]}"
  local answer=
  if ((EUID != 0)) && [[ -z ${CI-} ]]; then
    if [[ -t 0 ]]; then read -r -p "Install these with sudo apt-get? [y/N] " answer; fi
    [[ $answer == [yY]* ]] || fail "Run this first: sudo apt-get install ${missing[*]}"
  fi
  # One unreachable third-party source fails the update, and need not stop the install.
  as_root apt-get update -qq || true
  as_root apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# is_outdated OUTPUT INPUT…
is_outdated() {
  [[ ! -e $1 || -n $(find "${@:2}" \( -name node_modules -o -name dist \) -prune -o -newer "$1" -print) ]]
}

build_ui() {
  if is_outdated ui/node_modules/.package-lock.json ui/package-lock.json; then
    step "Installing the window's packages"
    npm ci --prefix ui --no-audit --no-fund
  fi
  # The app embeds the result, so a needless build would have it linked again.
  if is_outdated ui/dist/index.html ui locales; then
    step "Building the window"
    npm run --prefix ui build
  fi
}

# Both programs at once, so that they share their dependencies' builds.
build_release() {
  require_node
  require_packages cli app
  build_ui
  step "Building Skillmark (the first build takes several minutes)"
  cargo build --locked --release -p skillmark-desktop -p skillmark
}

# Sets $scratch, a folder that is removed on exit.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  mkdir "$scratch/home"
}

# isolated [NAME=VALUE…] COMMAND…: with a scratch home, and only the variables that builds need.
isolated() {
  local name kept=(LANG=C.UTF-8)
  for name in CI TERM NO_COLOR TMPDIR SKILLMARK_CORPUS CC CFLAGS PKG_CONFIG_PATH RUSTFLAGS \
    RUSTC_WRAPPER RUSTUP_TOOLCHAIN CARGO_INCREMENTAL; do
    if [[ -n ${!name+set} ]]; then kept+=("$name=${!name}"); fi
  done
  env -i "${kept[@]}" HOME="$scratch/home" SKILLMARK_SYSTEM_DIR="$scratch/etc" \
    PATH="$PATH" CARGO_TARGET_DIR="$target" \
    CARGO_HOME="${CARGO_HOME:-$HOME/.cargo}" RUSTUP_HOME="${RUSTUP_HOME:-$HOME/.rustup}" "$@"
}

# Sets SKILLMARK_CORPUS, if it is not set and a corpus lies beside the checkout.
find_corpus() {
  if [[ -z ${SKILLMARK_CORPUS+set} && -d ../shared/corpus ]]; then SKILLMARK_CORPUS=../shared/corpus; fi
  if [[ -n ${SKILLMARK_CORPUS-} ]]; then
    SKILLMARK_CORPUS=$(cd "$SKILLMARK_CORPUS" && pwd) || fail "SKILLMARK_CORPUS is not a folder."
  else
    unset SKILLMARK_CORPUS
  fi
}

# One build for every test, with the features that `cargo test --workspace` uses.
build_for_tests() {
  step "Building"
  cargo build --locked --workspace --all-targets
}
