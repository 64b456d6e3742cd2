## The questions of `skillmark` with no command

guided-intro =
    Skillmark audits the skills you choose, and can measure them with an agent.
    Nothing is spent before you agree to an estimate.
guided-keys-one = ↑↓ move, Enter chooses, Esc leaves
guided-keys-many = type to filter, Space ticks, → all, ← none, Enter goes on
guided-left = left
guided-interrupted = Left before any model was called.
guided-yes = yes
guided-no = no
guided-ask-language = Language
guided-ask-from = Where are the skills?
guided-from-installed = Installed on this computer
guided-from-folder = In a folder
guided-from-source = On GitHub, or in another source
guided-ask-folder = Folder:
guided-folder-help = One skill, or a folder to search. Enter alone means the one that you are in
guided-ask-source = Source:
guided-source-help = owner/repo[/path][#ref], a git URL, or a .zip or .skill file
guided-ask-skills = Which of the { $count } skills?
guided-tick-one = Tick at least one, with Space.
guided-some-names = { $names } and { $more } more
guided-ask-host = Measure with which agent?
guided-no-host = None: the audit is enough
guided-host-probes = { $host }: runs one request with the skill and without, for you to compare
guided-ask-depth = How thoroughly?
guided-depth-quick = Quick
guided-depth-standard = Standard
guided-depth-deep = Deep
guided-depth-triggers = about { $trials } trigger trials a skill
guided-depth-gain = about { $trials } trigger trials a skill, and gain if it has contracts
guided-ask-backend = Backend URL:
guided-ask-model = Model:
guided-usual = Enter alone keeps { $usual }
guided-usual-kept = (default)
guided-usual-unknown = Enter alone leaves it to the agent
guided-commands = These contracts run commands of the skill’s own. Without them, its gain is not measured.
guided-commands-refused = Its contracts run commands, which were not allowed.
guided-will-file = Each skill then gets its results in evals/results/, and a report in .skillgauntlet/.

## What it prints and writes

guided-layer-static = Layer 0: static audit
guided-layer-triggers = Layer 1: triggers
guided-layer-probe = Probe: one request, with the skill and without
guided-layer-gain = Layer 2: gain
guided-estimate = Before anything is spent
guided-reports = Reports
guided-plain = The same, without questions
guided-no-agent = No agent was found, so triggers and gain cannot be measured here.
guided-not-filed = No report was written, as the run did not finish.
guided-filed = Wrote the report of { $skill }
guided-kept-read-only = The skill is fetched or read-only, so these are in the data folder.
guided-kept-unwritable = These are in the data folder, as the skill’s folder could not take them. { $cause }
guided-not-run = Not measured. { $reason }
guided-group = { $id }. { $title }: { $verdict }
guided-check = Check
guided-status = Status
guided-detail = Detail
