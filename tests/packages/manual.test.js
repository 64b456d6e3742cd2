import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { run, SHARE } from "./installed.js";

test("man finds the pages by the PATH alone", () => {
  assert.match(run("man", ["-w", "skillmark"]).stdout, new RegExp(`^${SHARE}/man/man1/`));
  assert.match(run("man", ["skillmark-doctor"]).stdout, /--level/);
});

test("bash completes a command", () => {
  const script = `source "$1"; COMP_WORDS=(skillmark doc) COMP_CWORD=1
    _skillmark skillmark doc skillmark; echo "\${COMPREPLY[@]}"`;
  const file = join(SHARE, "bash-completion/completions/skillmark");
  assert.equal(run("bash", ["-c", script, "bash", file]).stdout, "doctor\n");
});

test("zsh and fish have their completions", () => {
  const ofZsh = ["site-functions", "vendor-completions"].map((folder) =>
    join(SHARE, "zsh", folder, "_skillmark"),
  );
  assert.match(readFileSync(ofZsh.find(existsSync), "utf8"), /^#compdef skillmark/);
  const ofFish = join(SHARE, "fish/vendor_completions.d/skillmark.fish");
  assert.match(readFileSync(ofFish, "utf8"), /^complete -c skillmark .*doctor/m);
});
