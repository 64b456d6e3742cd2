id: base
version: 1
description: Working rules, agents and skills that suit a repository in any language.
stack:
  languages: []
paths:
  docs: [docs]
rules:
  - rules/core.md
agents:
  publish: [explorer, reviewer, test-writer]
skills:
  publish:
    - find-root-cause
    - plan-and-dispatch
    - resolve-merge-conflict
    - upgrade-dependency
    - use-skillmark
    - write-commit-message
