import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { LongList, TABLE_ROW_HEIGHT } from "../../components/LongList";
import { Loaded } from "../../components/States";
import { useWidth } from "../../components/useWidth";
import type { LibraryFilters } from "../../navigation/routes";
import { useScrollMemory } from "../../navigation/useScrollMemory";
import { CARD_ROW_HEIGHT, CardGrid, columnsFor } from "./CardGrid";
import { CardTable } from "./CardTable";
import { useReadyMark } from "./useReadyMark";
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

  useReadyMark(visible.slots.some(({ card }) => card));
  useScrollMemory(query.isSuccess && width !== null ? scroller : null);
  useScrollToTopOnChange(scroller, JSON.stringify([filters, layout]));

  return (
    <LongList ref={setScroller} columns={columns}>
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
    </LongList>
  );
}

function useScrollToTopOnChange(scroller: HTMLElement | null, content: string) {
  const previous = useRef(content);
  useLayoutEffect(() => {
    if (scroller && previous.current !== content) scroller.scrollTop = 0;
    previous.current = content;
  }, [scroller, content]);
}
