/** What a script can answer. Each protocol turns these into its own agent's tools. */

export const say = (text) => ({ kind: "say", text });
export const call = (tool, input) => ({ kind: "call", tool, input });
export const loadSkill = (name) => ({ kind: "loadSkill", name });
export const shell = (command) => ({ kind: "shell", command });
export const readFile = (path) => ({ kind: "readFile", path });
export const writeFile = (path, text) => ({ kind: "writeFile", path, text });
export const fail = (status, message = `scripted ${status}`) => ({ kind: "fail", status, message });
export const hang = () => ({ kind: "hang" });
