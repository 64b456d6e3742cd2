import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { basename } from "node:path";
import { eventually, PATIENCE_MS } from "./eventually.js";

/** Every program of one test. They get `env` and nothing from the caller's environment. */
export class Processes {
  #started = [];

  constructor(env) {
    this.env = env;
  }

  /** Runs a program to its end and returns what it printed. */
  run(command, args, options = {}) {
    const defaults = { env: this.env, encoding: "utf8", stdio: "pipe", timeout: PATIENCE_MS };
    return execFileSync(command, args, { ...defaults, ...options });
  }

  start(command, args = [], { env, cwd } = {}) {
    const child = spawn(command, args, { env: { ...this.env, ...env }, cwd });
    const program = new Program(basename(command), child);
    this.#started.push(program);
    return program;
  }

  async stopAll() {
    for (const program of this.#started.toReversed()) await program.stop();
  }

  get logs() {
    const talkative = this.#started.filter((program) => program.stderr);
    return talkative.map((program) => `--- ${program.name}\n${program.stderr}`).join("\n");
  }
}

class Program {
  stdout = "";
  stderr = "";
  startedAt = Date.now();
  /** The exit code or the signal, once it has ended. */
  status;

  constructor(name, child) {
    this.name = name;
    this.child = child;
    for (const stream of ["stdout", "stderr"]) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        this[stream] += text;
      });
    }
    child.on("error", (error) => {
      this.status = error.message;
    });
    child.on("exit", (code, signal) => {
      this.status = code ?? signal;
    });
  }

  get isRunning() {
    return this.status === undefined;
  }

  firstLine() {
    return eventually(() => {
      if (!this.stdout.includes("\n")) throw new Error(`${this.name} is silent: ${this.status}`);
      return this.stdout.split("\n")[0];
    });
  }

  ended() {
    return eventually(() => {
      if (this.isRunning) throw new Error(`${this.name} is still running`);
      return this.status;
    });
  }

  async stop() {
    this.child.kill("SIGTERM");
    await this.ended().catch(() => this.child.kill("SIGKILL"));
    // A grandchild that still holds these pipes must not keep the test run alive.
    this.child.stdout.destroy();
    this.child.stderr.destroy();
  }
}

/** Loopback ports that are free, and all different. */
export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}
