import { useEffect } from "react";
import { isModalOpen } from "../components/Modal";
import { openPalette } from "../features/palette/Palette";
import { goBack, goForward } from "../navigation/history";

const MOUSE_BUTTONS: Record<number, () => void> = { 3: goBack, 4: goForward };

export function useShortcuts() {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => perform(event, shortcutFor(event));
    const onMouseUp = (event: MouseEvent) => perform(event, MOUSE_BUTTONS[event.button]);
    // Captured, or tabs and toolbars would take Alt-Left for a plain arrow.
    window.addEventListener("keydown", onKeyDown, true);
    window.addEventListener("mouseup", onMouseUp);
    return () => {
      window.removeEventListener("keydown", onKeyDown, true);
      window.removeEventListener("mouseup", onMouseUp);
    };
  }, []);
}

function shortcutFor({ key, altKey, ctrlKey, metaKey, target }: KeyboardEvent) {
  if ((ctrlKey || metaKey) && key.toLowerCase() === "k") return openPalette;
  const isTyping =
    target instanceof HTMLElement && target.matches("input, textarea, [contenteditable=true]");
  const movesByWord = isTyping && navigator.userAgent.includes("Mac");
  if (!altKey || movesByWord) return undefined;
  if (key === "ArrowLeft") return goBack;
  if (key === "ArrowRight") return goForward;
  return undefined;
}

function perform(event: Event, shortcut: (() => void) | undefined) {
  if (!shortcut || isModalOpen()) return;
  event.preventDefault();
  event.stopPropagation();
  shortcut();
}
