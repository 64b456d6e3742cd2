import type { FileContent } from "../../ipc/generated/FileContent";

export type Mode = "rendered" | "source" | "changes";

export const RENDER_LIMITS = { characters: 200_000, marks: 5000 };

/**
 * Markdown is parsed on the window's only thread, in a time that grows with the square of its
 * emphasis, links, quotes and list items. Past the limits it is shown as source alone.
 */
export function isRenderable(markdown: string): boolean {
  if (markdown.length > RENDER_LIMITS.characters) return false;
  return (markdown.match(/[*_~>[\]\n\r]/g)?.length ?? 0) <= RENDER_LIMITS.marks;
}

export function modesOf(content: FileContent): Mode[] {
  switch (content.kind) {
    case "text":
      return ["source"];
    case "markdown":
      return isRenderable(content.body) ? ["rendered", "source"] : ["source"];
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
