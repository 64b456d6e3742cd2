import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Home } from "./home.js";

/** A git repository to use as a source. Its skills go under `skills/`. */
export function addUpstream({ scratch, programs, processes }, name = "tea-skills") {
  if (!existsSync(join(programs, "git"))) {
    symlinkSync(processes.run("sh", ["-c", "command -v git"]).trim(), join(programs, "git"));
  }
  const upstream = new Home(join(scratch, name));
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  const git = (...args) => processes.run("git", ["-C", upstream.path, ...identity, ...args]).trim();
  mkdirSync(upstream.path);
  git("init", "-q", "-b", "main");
  const publish = () => {
    git("add", "-A");
    git("commit", "-q", "-m", "Change");
    return git("rev-parse", "HEAD");
  };
  return Object.assign(upstream, { url: `file://${upstream.path}`, git, publish });
}
