name: Skillmark
description: Fails a pull request on what it makes worse in agent skills.

inputs:
  paths:
    description: Skills, or folders to search, one on each line.
    default: .
  base:
    description: >-
      The ref to compare with. In a pull request it is the target branch, unless you name another.
      With none, every skill must pass.
    default: ""
  checks:
    description: Which of doctor, audit and fresh to run, separated by spaces.
    default: doctor audit
  level:
    description: The level that every skill must hold. With none, skillmark.json decides.
    default: ""
  strict:
    description: Set to true to count only sealed goldens and current results.
    default: "false"
  fail-on:
    description: The audit status that fails, warn or fail.
    default: warn
  groups:
    description: The audit groups that can fail.
    default: B,C,D
  sarif:
    description: A folder in which to write doctor.sarif and audit.sarif, for code scanning.
    default: ""

runs:
  using: composite
  steps:
    - name: Build Skillmark
      shell: bash
      # Away from the workspace, whose Cargo settings a pull request could change.
      run: |
        cd "$GITHUB_ACTION_PATH"
        cargo build --release --locked --package skillmark --target-dir "$RUNNER_TEMP/skillmark"

    - name: Check the skills
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        BASE: ${{ inputs.base }}
        CHECKS: ${{ inputs.checks }}
        LEVEL: ${{ inputs.level }}
        STRICT: ${{ inputs.strict }}
        FAIL_ON: ${{ inputs.fail-on }}
        AUDIT_GROUPS: ${{ inputs.groups }}
        SARIF: ${{ inputs.sarif }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action" "$RUNNER_TEMP/skillmark/release/skillmark"
