import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const BIN = process.env.SKILLMARK_BINARIES;
export const SHARE = join(BIN, "../share");

/** Runs a program to its end, with the installed ones first on the PATH. */
export function run(program, args, variables = {}) {
  const env = { PATH: `${BIN}:/usr/bin:/bin`, LANG: "C.UTF-8", ...variables };
  const { error, status, stdout, stderr } = spawnSync(program, args, { env, encoding: "utf8" });
  if (error) throw error;
  return { status, stdout, stderr };
}
