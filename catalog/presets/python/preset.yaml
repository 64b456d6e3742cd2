id: python
version: 1
description: A Python package or application, tested with pytest.
extends: base
detect:
  files: [pyproject.toml, requirements.txt, setup.py, Pipfile]
  dependencies: [pytest, django, flask, fastapi]
stack:
  languages: [python]
  packageManager: pip
commands:
  install: python -m pip install -e .
  test: python -m pytest
  lint: python -m ruff check .
paths:
  source: [src]
  tests: [tests]
rules:
  - rules/python.md
