# It has no `detect`: two dependencies do not show that a repository is laid out like this.
id: angular-express
version: 1
description: An Angular front end in frontend/ and an Express API in backend/, as npm workspaces.
extends: generic-ts
stack:
  frontend: angular
  backend: express
commands:
  build: npm run build --workspaces
  test: npm test --workspaces
  typecheck: npm exec --workspaces -- tsc --noEmit
  lint: npm run lint --workspaces --if-present
paths:
  source: [frontend/src, backend/src]
  tests: [backend/tests]
rules:
  - rules/frontend.md
  - rules/backend.md
