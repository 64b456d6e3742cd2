import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { Home } from "../../window/harness/home.js";

const TARGET = process.env.CARGO_TARGET_DIR ?? resolve(import.meta.dirname, "../../../target");
export const SKILLMARK = join(TARGET, "debug/skillmark");

/** A home and a project that last for one test. Programs get nothing else of this computer's. */
export class Sandbox {
  constructor() {
    const interfaces = Object.keys(networkInterfaces());
    assert.deepEqual(interfaces, ["lo"], "Start these tests with `npm test`: it cuts the network.");
    this.root = realpathSync(mkdtempSync(join(tmpdir(), "skillmark-agents-")));
    this.home = new Home(join(this.root, "home"));
    this.project = new Home(join(this.root, "project"));
    this.startIn = this.project.path;
    for (const folder of ["home/.claude", "home/.codex", "project/.git", "tmp"]) {
      mkdirSync(join(this.root, folder), { recursive: true });
    }
  }

  async run(program, args, variables) {
    return (await this.start(program, args, variables)).stdout;
  }

  start(program, args, variables) {
    const running = this.startWithInput(program, args, variables);
    running.child.stdin.end();
    return running;
  }

  startWithInput(program, args, variables = {}) {
    const env = {
      HOME: this.home.path,
      PATH: "/usr/bin:/bin",
      TMPDIR: join(this.root, "tmp"),
      SKILLMARK_SYSTEM_DIR: join(this.root, "etc"),
      ...variables,
    };
    const options = { env, cwd: this.startIn, timeout: 300_000, maxBuffer: 2 ** 26 };
    return promisify(execFile)(program, args, options);
  }

  skillmark(...args) {
    return this.run(SKILLMARK, args);
  }

  remove() {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 3 });
  }
}

export function sandboxTest(name, body) {
  test(name, (context) => {
    const sandbox = new Sandbox();
    context.after(() => sandbox.remove());
    return body(sandbox);
  });
}
