id: rust
version: 1
description: A Rust crate or workspace, built with Cargo.
extends: base
detect:
  files: [Cargo.toml, Cargo.lock, rust-toolchain.toml]
stack:
  languages: [rust]
  packageManager: cargo
commands:
  install: cargo fetch
  build: cargo build --workspace
  test: cargo test --workspace
  typecheck: cargo check --workspace --all-targets
  lint: cargo clippy --workspace --all-targets -- -D warnings
paths:
  source: [src]
  tests: [tests]
rules:
  - rules/rust.md
