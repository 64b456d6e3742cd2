import { useLayoutEffect } from "react";
import { useVisit } from "./history";

/** Puts `scroller` back where this visit left it. Pass `null` until its content has its height. */
export function useScrollMemory(scroller: HTMLElement | null) {
  const { memory } = useVisit();
  useLayoutEffect(() => {
    if (!scroller) return;
    scroller.scrollTop = memory.scrollTop;
    const remember = () => {
      memory.scrollTop = scroller.scrollTop;
    };
    scroller.addEventListener("scroll", remember, { passive: true });
    return () => scroller.removeEventListener("scroll", remember);
  }, [scroller, memory]);
}
