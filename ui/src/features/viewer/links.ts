type LinkTarget =
  | { kind: "web"; url: string }
  | { kind: "file"; path: string }
  | { kind: "section"; name: string }
  | { kind: "nowhere" };

export const isWebAddress = (address: string) => /^https?:\/\//i.test(address);

/** Where an address written in the file `from` leads. Nothing outside the skill is reachable. */
export function resolveLink(address: string, from: string): LinkTarget {
  if (isWebAddress(address)) return { kind: "web", url: address };
  if (address.startsWith("#")) return { kind: "section", name: decode(address.slice(1)) };

  const relative = decode(address.replace(/[?#].*/s, ""));
  if (relative === "" || /^([/~]|[a-z][a-z\d+.-]*:)|\\/i.test(relative)) return { kind: "nowhere" };

  const parts = from.split("/").slice(0, -1);
  for (const part of relative.split("/")) {
    if (part === "" || part === ".") continue;
    if (part !== "..") parts.push(part);
    else if (parts.pop() === undefined) return { kind: "nowhere" };
  }
  return parts.length > 0 ? { kind: "file", path: parts.join("/") } : { kind: "nowhere" };
}

/** The name that GitHub gives a heading, which is what authors link to. */
export function sectionName(heading: string): string {
  return heading
    .trim()
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
