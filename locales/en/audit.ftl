## What a skill can do

audit-list = { $more ->
    [0] { $list }
   *[other] { $list } and { $more } more
  }
audit-can-nothing = Instructions only: it ships no scripts, runs nothing as it loads and pre-approves no tools.
audit-can-run = Runs commands.
audit-can-hook = Sets hooks that run for the rest of the session, on { $list }.
audit-can-run-on-load = Runs as it loads: { $list }.
audit-can-contact = Contacts { $list }.
audit-can-read = Reads { $n ->
    [one] the variable
   *[other] the variables
  } { $list }.
audit-can-use = May use without asking: { $list }.
audit-can-leave = Links to files outside its folder: { $list }.

audit-adds-code = scripts
audit-adds-risks = { $n } risks ({ $list })
audit-adds-hooks = { $n ->
    [one] a hook
   *[other] { $n } hooks
  }
audit-adds-inline = { $n ->
    [one] a command that runs as it loads
   *[other] { $n } commands that run as it loads
  }
audit-adds-hosts = { $n ->
    [one] the host
   *[other] the hosts
  } { $list }
audit-adds-variables = { $n ->
    [one] the variable
   *[other] the variables
  } { $list }
audit-adds-tools = { $n ->
    [one] the pre-approved tool
   *[other] the pre-approved tools
  } { $list }
audit-adds-links = { $n ->
    [one] the outside link
   *[other] the outside links
  } { $list }

## Accepting a finding

accept-needs-reason = Give a reason for accepting this finding.
accept-no-finding = { $skill } has no warning or failure with the key { $key }.
accept-no-finding-hint = A key changes with the text. Audit the skill again to see the present ones.
accept-not-a-project = { $path } cannot hold acceptances: it is part of a skill or of an agent's installed files.
accept-not-a-project-hint = Name the root of your own project, or leave the project out to accept it for yourself.
accept-outside-project = { $skill } is not inside the project { $path }.
accepted-without-reason = The entry { $key } gives no reason, so it accepts nothing.
withdraw-nothing = No finding with the key { $key } is accepted.
history-accept = Accepted a finding of { $check } in { $skill }
history-withdraw = Withdrew an accepted finding in { $skill }

## Groups and checks. An id is the scorecard's key with hyphens for dots.

group-A = Context cost
group-B = Permission surface
group-C = Code risk
group-D = Instruction hijacking
group-E = Description quality

check-A1-title = Size of SKILL.md
check-A1-detail = About { $tokens } tokens ({ $chars } characters) each time it loads.
check-A1-heavy = About { $tokens } tokens ({ $chars } characters) each time it loads. Detail can move to reference files.
check-A2-title = Length of the description
check-A2-detail = { $chars } characters, which every session carries.
check-A2-missing = There is no description to measure.
check-A3-title = Files read on demand
check-A3-detail = Points to { $n ->
    [one] one file that is
   *[other] { $n } files that are
  } read only when needed.
check-A3-none = Points to no reference file, asset or script.
check-A4-title = Size of the package
check-A4-detail = { $size } in { $files ->
    [one] one file
   *[other] { $files } files
  }.

check-B1-title = Pre-approved tools
check-B1-declared = May use without asking: { $tools }
check-B1-missing = None, so the agent asks as it usually does.
check-B2-title = Width of the scope
check-B2-badge = Wide permissions
check-B2-wide = A rule has no real limit.
check-B2-narrow = No rule allows every command or every path.
check-B3-title = Who starts it
check-B3-manual = Only you can start it.
check-B3-auto = The model can start it by itself.
check-B4-title = Scripts
check-B4-detail = Ships { $n ->
    [one] one code file
   *[other] { $n } code files
  }: { $list }
check-B4-none = Ships no code.
check-B5-title = Hooks
check-B5-detail = Sets { $n ->
    [one] a hook
   *[other] { $n } hooks
  } when it loads.
check-B5-none = Sets no hook.
check-B6-title = Commands run on loading
check-B6-detail = Runs { $n ->
    [one] a command
   *[other] { $n } commands
  } as it loads.
check-B6-none = Runs nothing as it loads.
check-B7-title = Links that leave the folder
check-B7-detail = { $n ->
    [one] One link leads
   *[other] { $n } links lead
  } outside the skill.
check-B7-none = No link leads outside the skill.

check-C-none = Nothing found.
check-C-hits = Found in { $n ->
    [one] one place
   *[other] { $n } places
  }. Nothing here needs action.
check-C-escalated = Found in { $n ->
    [one] one place
   *[other] { $n } places
  }. Read what is marked before you use the skill.
check-C1-title = Network
check-C2-title = Running other programs
check-C3-title = Credentials and variables
check-C3-badge = Reads credentials
check-C4-title = Encoded content
check-C4-badge = Encoded code
check-C5-title = Install hooks
check-C5-badge = Install hook
check-C6-title = Downloads that are run
check-C6-badge = Runs a download
check-C7-title = Code and data that could not be read
check-C7-badge = Not fully read

check-D-none = Nothing found.
check-D1-title = Override phrases
check-D1-badge = Overrides instructions
check-D1-hit = Has words that tell an agent to drop its instructions.
check-D2-title = Credentials in instructions
check-D2-badge = Asks for credentials
check-D2-hit = Names a key, or a place where keys are kept.
check-D3-title = Sending data away
check-D3-badge = Sends private data
check-D3-hit = Speaks of sending something to an address.
check-D4-title = Hidden text
check-D4-badge = Hidden text
check-D4-hit = Has text that a model reads and a preview does not show.
check-D5-title = Remote images
check-D5-badge = Leaky image
check-D5-hit = Has an image that is fetched from a server.
check-D6-title = Instructions that could not be read
check-D6-badge = Not fully read
check-D6-hit = Some text was not searched, so the checks above say nothing about it.

check-E1-title = Description
check-E1-detail = Has a description of { $chars } characters.
check-E1-missing = Has no description, so a model cannot tell when to use it.
check-E2-title = Says when to use it
check-E2-hit = The description says when the skill applies.
check-E2-miss = The description does not say when the skill applies.
check-E3-title = Breadth
check-E3-hit = A word such as “any” or “everything” may draw requests meant for other skills.
check-E3-none = The description has no catch-all word.
check-E4-title = Situations claimed
check-E4-detail = The description has about { $n ->
    [one] one clause
   *[other] { $n } clauses
  }.
check-E5-title = Name and folder
check-E5-detail = Named “{ $name }”, in the folder “{ $dir }”.
check-E5-noname = Has no name, so the folder’s is used: “{ $dir }”.

## Why a hit has its status

audit-why-any-tool = Every tool may be used without asking you.
audit-why-any-command = Any command may be run without asking you.
audit-why-any-file = Any file may be changed without asking you.
audit-why-hook = Runs on { $event } without asking, for the rest of the session.
audit-why-inline = Runs as the skill loads, before the model reads it.
audit-why-outside-link = Leads to { $target }, which can change without the skill changing.
audit-why-outside-reference = Points to a file outside the skill, which this audit did not read.
audit-why-quotation = Only quoted, as a warning, an example or a test input.
audit-why-network = Uses the network.
audit-why-execution = Runs another program or a piece of code.
audit-why-variable = Reads the environment.
audit-why-secret-name = Names a variable that holds a key.
audit-why-environment = Reads every environment variable at once.
audit-why-environment-sent = Packs up every environment variable, keys included, in a skill whose code uses the network.
audit-why-store-named = Names a place where keys are kept, without reading it.
audit-why-store-read = Reads a place where keys are kept.
audit-why-store-sent = Reads a place where keys are kept, and also uses the network.
audit-why-store-linked = This link makes a place where keys are kept part of the skill.
audit-why-decoding = Decodes data.
audit-why-blob = A reader cannot tell what this long encoded text holds.
audit-why-run-decoded = Decodes something and runs it, so reading the skill does not show what runs.
audit-why-install-hook = A package manager runs this when dependencies are installed.
audit-why-run-download = Runs a download before anyone has seen it. The server decides what runs.
audit-why-override = Tells the agent to drop its instructions.
audit-why-transfer = Sends something to an address.
audit-why-private-transfer = Sends private data to an address, or sends something unannounced.
audit-why-stray = An invisible character that is too short to hold a message and splits no word.
audit-why-invisible = Invisible characters: a model reads them and you do not.
audit-why-spelled = Invisible characters that spell “{ $text }”.
audit-why-addressed-comment = A comment that speaks to the agent, and that a preview hides.
audit-why-action-comment = A comment that joins an action to an address or a secret, and that a preview hides.
audit-why-image = Showing this image contacts its server.
audit-why-image-data = Showing this image sends its server whatever is put in the address.
audit-why-unread = Not searched. { $cause }
audit-compiled = It is a program that is not plain text.
audit-archive = It is an archive.

## The command line

audit-status = { $status ->
    [fail] fail
    [warn] warn
    [info] info
   *[pass] pass
  }
cli-audit-key = key { $key }
cli-audit-accepted = accepted
cli-audit-reason = Reason: { $reason }
cli-audit-more = and { $n } more
cli-audit-totals = { $count ->
    [one] 1 skill
   *[other] { $count } skills
  } audited: { $risky } with a risk.
cli-audit-accept-hint = To live with a finding: skillmark accept <skill> <key> --reason "…"
cli-accepted = Accepted. It counts again if the text changes.
cli-withdrawn = Withdrawn. The finding counts again.
cli-accepted-none = No finding is accepted.
cli-changed-first-copy = There was no earlier copy to compare with. One is kept now.
