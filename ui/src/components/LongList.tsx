import type { KeyboardEvent, ReactNode, Ref } from "react";
import "./Page.css";
import "./LongList.css";

export const TABLE_ROW_HEIGHT = 38;

interface Props {
  ref: Ref<HTMLDivElement>;
  /** How many items stand side by side. */
  columns?: number;
  /** Only the items in view, each with its place in `data-index`. */
  children: ReactNode;
}

/** The scrolling body of a screen that lists any number of items. Arrows move in it; Tab leaves. */
export function LongList({ ref, columns = 1, children }: Props) {
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls inside
    <div ref={ref} className="page-body long-list" onKeyDown={(event) => moveFocus(event, columns)}>
      {children}
    </div>
  );
}

/** Stands in for the rows of a table that are out of view. */
export function Spacer({ height }: { height: number }) {
  return height > 0 && <tr style={{ height }} />;
}

function moveFocus(event: KeyboardEvent<HTMLElement>, columns: number) {
  const { currentTarget: list, key, shiftKey } = event;
  const target = event.target as HTMLElement;
  const item = target.closest<HTMLElement>("[data-index]");
  if (!item) return;

  if (key === "Tab") {
    // The browser goes on from the list's own edge, and so past every other item.
    const edge = shiftKey ? 0 : -1;
    if (controlsIn(item).at(edge) !== target) return;
    controlsIn(list, "[data-index]").at(edge)?.focus({ preventScroll: true });
    return;
  }
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
  if (step === undefined) return;
  event.preventDefault();
  const next = list.querySelector(`[data-index="${Number(item.dataset.index) + step}"]`);
  if (!next) return;
  const controls = controlsIn(next);
  (controls[controlsIn(item).indexOf(target)] ?? controls[0])?.focus({ preventScroll: true });
  next.scrollIntoView({ block: "nearest" });
}

function controlsIn(element: Element, scope = "") {
  const controls = `${scope} :is([role=link], button, input):not(:disabled)`;
  return [...element.querySelectorAll<HTMLElement>(controls)];
}
