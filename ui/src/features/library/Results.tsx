import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { Loaded } from "../../components/States";
import { useWidth } from "../../components/useWidth";
import type { LibraryFilters } from "../../navigation/routes";
import { useScrollMemory } from "../../navigation/useScrollMemory";
import { CARD_ROW_HEIGHT, CardGrid, columnsFor } from "./CardGrid";
import { CardTable, TABLE_ROW_HEIGHT } from "./CardTable";
import { useVisibleCards } from "./useVisibleCards";

export type Layout = "cards" | "table";

interface Props {
  filters: LibraryFilters;
  layout: Layout;
  whenEmpty: ReactNode;
}

export function Results({ filters, layout, whenEmpty }: Props) {
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const width = useWidth(scroller);
  const columns = layout === "cards" ? columnsFor(width ?? 0) : 1;
  const rowHeight = layout === "cards" ? CARD_ROW_HEIGHT : TABLE_ROW_HEIGHT;
  const { query, visible } = useVisibleCards(filters, { scroller, columns, rowHeight });

  useScrollMemory(query.isSuccess && width !== null ? scroller : null);
  useScrollToTopOnChange(scroller, JSON.stringify([filters, layout]));

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the links inside
    <div
      ref={setScroller}
      className="page-body results"
      onKeyDown={(event) => moveFocus(event, columns)}
    >
      <Loaded query={query}>
        {({ total }) => {
          if (total === 0) return whenEmpty;
          return layout === "cards" ? (
            <CardGrid visible={visible} columns={columns} />
          ) : (
            <CardTable visible={visible} />
          );
        }}
      </Loaded>
    </div>
  );
}

function useScrollToTopOnChange(scroller: HTMLElement | null, content: string) {
  const previous = useRef(content);
  useLayoutEffect(() => {
    if (scroller && previous.current !== content) scroller.scrollTop = 0;
    previous.current = content;
  }, [scroller, content]);
}

/** The arrow keys go from card to card. */
function moveFocus(event: KeyboardEvent<HTMLElement>, columns: number) {
  const steps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
  };
  const step = steps[event.key];
  const from = (event.target as HTMLElement).closest<HTMLElement>("[data-index]");
  if (step === undefined || !from) return;
  event.preventDefault();
  const to = event.currentTarget.querySelector(
    `[data-index="${Number(from.dataset.index) + step}"]`,
  );
  to?.querySelector<HTMLElement>(".name-link")?.focus({ preventScroll: true });
  to?.scrollIntoView({ block: "nearest" });
}
