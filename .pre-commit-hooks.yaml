# These run the skillmark on the PATH. It asks git what changed, as a list of files would lack the
# deleted ones.
- id: skillmark-doctor
  name: Skill levels
  description: Fails when a commit lowers a skill's level or adds a failure.
  entry: skillmark doctor --changed --base HEAD
  language: system
  pass_filenames: false
  always_run: true
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0

- id: skillmark-audit
  name: Skill audit
  description: Fails when a commit adds a risk that nobody has accepted.
  entry: skillmark audit --changed --base HEAD
  language: system
  pass_filenames: false
  always_run: true
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0
