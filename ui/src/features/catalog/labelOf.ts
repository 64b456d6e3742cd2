import type { SourceView } from "../../ipc/generated/SourceView";

/** Many repositories are called `skills`, so `owner/repo` is given whole. */
export function labelOf({ kind, address, name }: SourceView): string {
  return kind === "git" && !address.includes(":") ? address : name;
}
