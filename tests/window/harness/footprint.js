import { readdirSync, readFileSync } from "node:fs";

// What a process costs, by Linux's /proc.

/** Empty for a process or a thread that has ended. */
function read(path) {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch (error) {
    if (["ENOENT", "ESRCH"].includes(error.code)) return "";
    throw error;
  }
}

/** The state, the parent and the rest, after a name that may hold anything. */
const statFields = (pid) => read(`${pid}/stat`).split(") ").at(-1).split(" ");

/** The running children of a process, each as `{pid, name}`. */
export function childrenOf(parent) {
  const isChild = (pid) => {
    const [state, parentId] = statFields(pid);
    return Number(parentId) === parent && state !== "Z";
  };
  const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name) && isChild(name));
  return pids.map((pid) => ({ pid, name: read(`${pid}/comm`).trim() }));
}

/** In steps of 10 ms, with that of the threads that have ended. */
export function cpuMilliseconds(pid) {
  const [user, system] = statFields(pid).slice(11, 13);
  return (Number(user) + Number(system)) * 10;
}

/** `field` is a line of /proc/PID/status, such as VmHWM for the peak. */
export function megabytes(pid, field) {
  return Number(read(`${pid}/status`).match(`${field}:\\s+(\\d+)`)?.[1] ?? 0) / 1024;
}
