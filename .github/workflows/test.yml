name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    env:
      CARGO_INCREMENTAL: "0"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: ./.github/actions/toolchains

      - uses: actions/cache@v4
        with:
          path: |
            ~/.cargo/registry
            target
          key: test-${{ matrix.os }}-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}

      - name: Every check and test
        if: runner.os == 'Linux'
        run: scripts/test

      # The tests of the real window and the real agents need Linux.
      - name: The window's tests and the Rust tests
        if: runner.os != 'Linux'
        run: |
          npm ci --prefix ui --no-audit --no-fund
          npm test --prefix ui
          cargo test --locked --workspace --no-fail-fast

      - if: failure() && runner.os == 'Linux'
        uses: actions/upload-artifact@v4
        with:
          name: window-test-failures
          path: target/window-test-failures
          if-no-files-found: ignore
