# shellcheck shell=bash disable=SC2154
# Checks the workflows. Sourced after setup.sh, once $target and $scratch are set.

# No common system packages it, so it comes from conda-forge or is built from its makers' source.
find_actionlint() {
  local tools=$target/tools/actionlint
  has actionlint && return
  PATH=$PATH:$tools/bin
  has actionlint && return
  if has micromamba; then
    micromamba create --yes --quiet --prefix "$tools" --override-channels -c conda-forge actionlint
  elif has go; then
    GOBIN=$tools/bin go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
  fi
  has actionlint
}

lint_workflows() {
  if ! find_actionlint; then
    [[ -z ${CI-} ]] || fail "actionlint could not be installed. It needs micromamba or Go."
    echo "Skipped: actionlint is not installed, and neither micromamba nor Go could install it."
    return
  fi
  actionlint .github/workflows/*.yml docs/gate-workflow.yml
  # Only for a local action does it also check action.yml, and the inputs that the example gives.
  local copy=$scratch/workflow
  mkdir -p "$copy/.git" "$copy/.github/workflows"
  cp action.yml "$copy"
  sed 's|<owner>/skillmark@<commit>|./|' docs/gate-workflow.yml >"$copy/.github/workflows/skills.yml"
  (cd "$copy" && actionlint)
}
