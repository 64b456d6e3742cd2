## Choosing a host

host-unknown = There is no host named “{ $name }”. Choose from { $known }.
host-unable = { $host } cannot run this kind of trial.
host-unable-advice = Choose another host, such as claude-code or codex.
host-no-backend = A backend cannot be chosen for { $host }.
host-no-backend-advice = Leave it out. The provider in the agent's own settings is used.
host-bad-url = The backend is not an http or https URL.
host-url-has-secret = The backend's URL has a user name, a password or a query, and would be stored with the run.
host-url-advice = Give a plain base URL as the backend, such as http://localhost:11434/v1. A key belongs in the environment.
host-claude-on-gateway = { $backend } is a gateway, and may answer for “{ $model }” with another model.
host-claude-on-gateway-advice = Give the gateway's own name for the model, so that the result names the right one.
host-bad-settings = { $path }: { $cause }
host-bad-settings-advice = Repair the file. It may say how the agent logs in.

## Finding its program

host-not-on-path = No program named { $program } is on the PATH.
host-not-at = { $host } is not at { $path }.
host-no-version = { $path } did not tell its version: { $cause }
host-cannot-start = { $host } could not be started: { $cause }
host-missing-advice = Install { $host }, or give the path of its program in the settings.

## Setting a trial up

host-no-workspace = The trial's folder could not be set up: { $cause }
host-no-workspace-advice = Check that HOME is set, and that TMPDIR names a writable folder outside it.
host-no-home = there is no home folder
host-no-folder-outside-home = no temporary folder lies outside the home folder
host-file-outside = The case's file “{ $path }” would lie outside the trial's folder.
host-file-is-settings = The case's file “{ $path }” would be read as settings by an agent or by git.
host-file-advice = Give the file another path in the case.
host-cannot-pack = { $path } cannot be copied for the trials: { $cause }
host-pack-advice = Repair or remove it. A link can be replaced by a copy of its file.
host-link-outside = it is a link to { $target }, which is hidden or lies outside the skill's repository
host-skill-too-large = the skill and what it needs are over the limit of { $limit } MiB

## Sandboxes

host-edits-only = { $host } could only edit files in the trial's folder, and ran no commands. { $cause }
host-codex-no-commands = Codex could run no commands, not even to read a skill. { $cause }
host-sandbox-none = It has no sandbox on this system.
host-sandbox-container = Its sandbox needs a container, which Skillmark does not start.
host-sandbox-needs = For its sandbox, install: { $packages }.
host-sandbox-broken = Its sandbox does not start here: { $cause }

## Isolation

host-saw-others = { $host } listed skills that should be hidden: { $skills }
host-saw-others-advice = An administrator or a new version of the agent may supply them. Turn them off, or measure with neighbours.
host-hid-skill = { $host } did not list { $skill }, so the trial would not have tested it.
host-hid-skill-advice = Run `skillmark show` on the skill to see why this agent does not load or offer it.
host-baseline-read-skill = The agent found and read { $skill } in a trial without it.
host-read-evidence = The agent opened the skill's evals or goldens.
host-read-advice = See its steps. Take any path to the installed skill out of the case.
host-no-listing = { $host } did not tell which skills it sees: { $cause }
host-unconfirmed = { $host } did not show its skills, so isolation was not confirmed.

## How a trial failed

host-reported = { $host }: { $text }
host-unfinished = { $host } stopped without a result. { $cause }
host-timeout = { $host } did not finish within { $seconds } seconds.
host-unknown-events = { $host } sent events that Skillmark does not know, and skipped: { $events }
host-unknown-ending = { $host } gave no result that Skillmark knows. It sent: { $events }
host-exit-code = It exited with code { $code }.
host-exit-signal = It was ended by a signal.
host-exit-time = It took too long.
host-exit-flood = Its output passed the limit of { $limit } MiB.
host-no-key = { $variable } is not set.
host-codex-keyring = Codex keeps its login in the keyring, where a trial cannot reach it.
host-codex-keyring-advice = Set cli_auth_credentials_store = "file" in its config.toml and run `codex login`, or set CODEX_API_KEY.
host-login-advice = Start `{ $program }` in a terminal and log in, or check its API key. Then try again.
host-key-advice = Put a valid key in { $variable }, and try again.
host-quota-advice = Wait for the limit to reset or add credit, then resume the run.
host-timeout-advice = Check the connection to the model, then resume the run.
host-error-advice = Check that `{ $program }` answers in a terminal with this model, then resume the run.
host-unreadable-advice = This version of the agent may be too old or too new. Update it and Skillmark, or give the path of another version in the settings.

## The api host

host-api-no-url = The api host has no address: no backend was given, and OPENAI_BASE_URL is not set.
host-api-no-model = The api host needs a model's name.
host-api-no-model-advice = Give the model as the server names it.
host-api-unreachable = The endpoint could not be reached: { $cause }
host-api-bad-reply = The endpoint's reply is not a chat completion.
host-api-advice = Check that the server is running, and that the URL and the model's name are right.
host-api-binary = The case's file “{ $path }” is not text, and the api host can send only text.
host-api-cut = The server cut an answer short at its limit of tokens.
