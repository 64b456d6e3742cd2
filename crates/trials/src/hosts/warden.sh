# Leads an agent's process group, and ends the agent's whole tree once its own input closes. That
# happens when Skillmark is done with the agent, and also when Skillmark is killed.
trap '' HUP INT TERM
read -r _

# Agents start commands in sessions of their own, so ending the group is not enough.
tree() {
  {
    ps -A -o pid= -o ppid= -o pgid= || cat /proc/[0-9]*/stat | sed 's/ (.*) . / /'
  } | awk -v warden=$$ '
    { parent[$1] = $2; group[$1] = $3 }
    END {
      for (pid in parent) {
        own = 0
        for (up = pid; up in parent && up > 1; up = parent[up]) if (up == warden) own = 1
        if (own) delete group[pid]
      }
      groups[warden]
      do {
        grew = 0
        for (pid in group) {
          if (pid in found || !(group[pid] in groups || parent[pid] in found)) continue
          found[pid]
          if (group[pid] == pid) groups[pid]
          grew = 1
          print pid
        }
      } while (grew)
    }'
}

pids=$(tree)
if [ -n "$pids" ]; then
  # Stopped, none can start another unseen.
  kill -s STOP $pids
  kill -s KILL $pids $(tree)
fi
kill -s KILL 0
