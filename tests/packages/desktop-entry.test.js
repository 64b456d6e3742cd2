import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BIN, run, SHARE } from "./installed.js";

const ENTRY = join(SHARE, "applications/skillmark-desktop.desktop");
const field = (name) => readFileSync(ENTRY, "utf8").match(new RegExp(`^${name}=(\\S+)`, "m"))[1];

test("the desktop entry is valid, and its icons are there", () => {
  assert.deepEqual(run("desktop-file-validate", [ENTRY]), { status: 0, stdout: "", stderr: "" });
  for (const icon of ["48x48/apps/*.png", "256x256/apps/*.png", "scalable/apps/*.svg"]) {
    assert.ok(existsSync(join(SHARE, "icons/hicolor", icon.replace("*", field("Icon")))), icon);
  }
});

test("its program starts, and has a man page with each of its options", () => {
  const usage = run(join(BIN, field("Exec")), ["--help"]).stdout;
  const page = run("man", ["--warnings", field("Exec")]);
  assert.equal(page.stderr, "");
  for (const option of usage.match(/--[a-z-]+/g)) assert.ok(page.stdout.includes(option), option);
});
