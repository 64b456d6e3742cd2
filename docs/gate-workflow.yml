# Copy this to .github/workflows/skills.yml, and fill in <owner> and <commit>.
name: Skills

on:
  pull_request:

permissions:
  contents: read
  security-events: write # Only for the upload below.

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The gate needs the target branch and the merge base.
          persist-credentials: false

      - uses: <owner>/skillmark@<commit>
        with:
          paths: skills
          checks: doctor audit fresh
          sarif: ${{ runner.temp }}/sarif

      # Leave this out where code scanning is off. The annotations do not need it.
      - if: ${{ !cancelled() }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ runner.temp }}/sarif
