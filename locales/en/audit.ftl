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
withdraw-nothing = No finding with the key { $key } is accepted.
history-accept = Accepted a finding of { $check } in { $skill }
history-withdraw = Withdrew an accepted finding in { $skill }
