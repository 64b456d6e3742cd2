import type { FileContent } from "../../ipc/generated/FileContent";

export type Mode = "rendered" | "source" | "changes";

/** Markdown is parsed on the window's only thread, so a longer text is shown as source alone. */
export const LONGEST_RENDERED = 200_000;

export function modesOf(content: FileContent): Mode[] {
  switch (content.kind) {
    case "text":
      return ["source"];
    case "markdown":
      return content.body.length > LONGEST_RENDERED ? ["source"] : ["rendered", "source"];
    case "image":
      return content.source === null ? ["rendered"] : ["rendered", "source"];
    case "binary":
    case "unreadable":
      return ["rendered"];
  }
}

export function sourceOf(content: FileContent): string | null {
  if ("text" in content) return content.text;
  return content.kind === "image" ? content.source : null;
}
