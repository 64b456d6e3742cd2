id: generic-ts
version: 1
description: A TypeScript or JavaScript package or application.
extends: base
detect:
  files: [package.json, tsconfig.json]
  dependencies: [typescript]
stack:
  languages: [typescript]
  packageManager: npm
commands:
  install: npm install
  build: npm run build
  test: npm test
  typecheck: npx tsc --noEmit
  lint: npm run lint
paths:
  source: [src]
  tests: [tests]
rules:
  - rules/typescript.md
