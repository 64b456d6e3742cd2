"""bench_transcripts.py BINARY FOLDER MEGABYTES ROUNDS: see bench-transcripts.sh. Linux only."""

import itertools
import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

MB = 1 << 20
SKILLS = [f"skill-{number}" for number in range(50)]
TIME = "2031-03-01T09:00:00Z"
OUTPUT = 'fn main() {\n    println!("What a tool printed: a Skill, a <tag>, a path/to/file");\n}\n'


def claude_use(skill, serial):
    block = {"type": "tool_use", "id": f"toolu_{serial}", "name": "Skill", "input": {"skill": skill}}
    return {"type": "assistant", "timestamp": TIME, "message": {"id": "msg", "content": [block]}}


def codex_use(skill, serial):
    read = {"type": "read", "name": "SKILL.md", "path": f"/skills/{skill}/SKILL.md"}
    item = {"type": "CommandExecution", "exit_code": 0, "parsed_cmd": [read]}
    return {"type": "event_msg", "timestamp": TIME, "payload": {"turn_id": serial, "item": item}}


def gemini_use(skill, serial):
    call = {"id": "call", "name": "activate_skill", "args": {"name": skill}}
    return {"id": serial, "timestamp": TIME, "toolCalls": [call]}


DIALECTS = [
    (".claude", "projects/app", claude_use),
    (".codex", "sessions/2031/03/01", codex_use),
    (".gemini", "tmp/app/chats", gemini_use),
]


def line(row):
    return json.dumps(row, separators=(",", ":")) + "\n"


class Transcripts:
    """A quarter is one session, an eighth is one line, and the rest are sessions of 1 MB."""

    def __init__(self, home, megabytes):
        self.uses, self.paths = 0, []
        rows = ({"type": "user", "message": {"content": OUTPUT * size}} for size in [2, 8, 40, 400] * 3)
        self.talk = "".join(map(line, rows))
        for (agent, _, _), skill in itertools.product(DIALECTS, SKILLS):
            folder = home / agent / "skills" / skill
            folder.mkdir(parents=True)
            (folder / "SKILL.md").write_text(f"---\nname: {skill}\ndescription: Use to time.\n---\nGo.\n")
        sizes = [megabytes // 4] + [1] * (megabytes - megabytes // 4 - megabytes // 8)
        for size, (agent, folder, use) in zip(sizes, itertools.cycle(DIALECTS)):
            path = home / agent / folder / f"{len(self.paths)}.jsonl"
            path.parent.mkdir(parents=True, exist_ok=True)
            self.paths.append(path)
            self.append(path, use, size * MB)
        with self.paths[0].open("a") as file:
            file.write('{"image":"')
            file.writelines("A" * (MB // 16) for _ in range(megabytes // 8 * 16))
            file.write('"}\n')
        self.append(self.paths[0], claude_use, 1)

    def append(self, path, use, size):
        with path.open("a") as file:
            for _ in range(0, size, len(self.talk)):
                self.uses += 1
                file.write(self.talk + line(use(SKILLS[self.uses % len(SKILLS)], self.uses)))


def measure(command, home):
    """Its seconds, megabytes read and peak megabytes of memory; and what it printed."""
    environment = {**os.environ, "HOME": str(home), "SKILLMARK_HOME": str(home / "data")}
    began = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as child:
        printed = child.stdout.read()
        # Its counters can be read only until it is reaped.
        os.waitid(os.P_PID, child.pid, os.WEXITED | os.WNOWAIT)
        seconds = time.perf_counter() - began
        read = int(Path(f"/proc/{child.pid}/io").read_text().split()[1])
        _, status, resources = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{command[0]} failed.")
    return (seconds, read / MB, resources.ru_maxrss / 1024), printed


def main(binary, home, megabytes, rounds):
    transcripts = Transcripts(home, megabytes)
    os.sync()

    def usage():
        figures, printed = measure([binary, "usage", "--json"], home)
        counted = sum(skill["uses"] or 0 for skill in json.loads(printed)["skills"])
        if counted != transcripts.uses:
            sys.exit(f"usage counted {counted} uses of {transcripts.uses}.")
        return figures

    def one_round():
        (home / "data/usage.sqlite").unlink(missing_ok=True)
        grep, _ = measure(["grep", "-cF", "-e", '"Skill"', "-e", "SKILL.md", "-e", "activate_skill", *transcripts.paths], home)
        first, second = usage(), usage()
        transcripts.append(transcripts.paths[0], claude_use, 1)
        return grep, first, second, usage()

    # The first round fills the page cache and the index, and is not counted.
    counted = [one_round() for _ in range(rounds + 1)][1:]
    grep, first, second, grown = ([statistics.median(it) for it in zip(*runs)] for runs in zip(*counted))
    size = sum(path.stat().st_size for path in transcripts.paths) / MB
    print(f"{size:.0f} MB in {len(transcripts.paths)} transcripts, {transcripts.uses} uses, median of {rounds}")
    for label, (seconds, read, memory), against, baseline in [
        ("usage, first read", first, "grep -cF", grep[0]),
        ("usage, nothing new", second, "first read", first[0]),
        ("usage, one file grew", grown, "first read", first[0]),
    ]:
        print(
            f"  {label:24} {seconds:7.3f} s   {against:22} {baseline:7.3f} s   ratio {seconds / baseline:.2f}"
            f"   read {read:.1f} MB   peak memory {memory:.0f} MB"
        )


main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]), int(sys.argv[4]))
