import { keepPreviousData, queryOptions, useQuery } from "@tanstack/react-query";
import { useVirtualizer } from "@tanstack/react-virtual";
import { useCallback, useEffect, useState } from "react";
import { call } from "../../ipc/commands";
import type { Card } from "../../ipc/generated/Card";
import type { LibraryFilters } from "../../navigation/routes";

const PAGE_SIZE = 60;
const FIRST_PAGE = { offset: 0, limit: PAGE_SIZE };
const SCROLL_PAUSE_MS = 30;

export interface VisibleCards {
  total: number;
  /** `card` is missing while its page is on its way. */
  slots: { index: number; card: Card | undefined }[];
  /** The height of the rows that are not rendered. */
  above: number;
  below: number;
}

interface Geometry {
  scroller: HTMLElement | null;
  columns: number;
  rowHeight: number;
}

/** All who ask for the first page share one search. */
export function readCards(filters: LibraryFilters, pages = FIRST_PAGE) {
  const request = { query: { ...filters, ...pages } };
  return queryOptions({
    queryKey: ["library", "visible", request],
    queryFn: async () => ({ ...(await call("library", request)), offset: pages.offset }),
    placeholderData: keepPreviousData,
  });
}

/**
 * Reads only the pages in view. They come in one request, so that a library which changes between
 * two reads cannot show a card twice. The last answer stays up until the next one arrives.
 */
export function useVisibleCards(
  filters: LibraryFilters,
  { scroller, columns, rowHeight }: Geometry,
) {
  const [pages, setPages] = useState(FIRST_PAGE);
  const query = useQuery(readCards(filters, pages));
  const { total = 0, cards = [], offset = 0 } = query.data ?? {};

  const virtualizer = useVirtualizer({
    count: Math.ceil(total / columns),
    getScrollElement: () => scroller,
    estimateSize: () => rowHeight,
    // New keys are what makes it forget the old row height.
    getItemKey: useCallback((row: number) => `${rowHeight}:${row}`, [rowHeight]),
    overscan: 3,
  });
  const rows = virtualizer.getVirtualItems();
  const first = (rows[0]?.index ?? 0) * columns;
  const end = Math.min(total, first + rows.length * columns);

  const firstPage = Math.floor(first / PAGE_SIZE);
  const pageCount = Math.max(1, Math.ceil(end / PAGE_SIZE) - firstPage);
  useEffect(() => {
    // Dragging the scrollbar passes hundreds of pages that nobody will see.
    const wanted = { offset: firstPage * PAGE_SIZE, limit: pageCount * PAGE_SIZE };
    const timer = setTimeout(() => setPages(wanted), SCROLL_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [firstPage, pageCount]);

  const visible: VisibleCards = {
    total,
    slots: Array.from({ length: end - first }, (_, at) => ({
      index: first + at,
      card: cards[first + at - offset],
    })),
    above: rows[0]?.start ?? 0,
    below: virtualizer.getTotalSize() - (rows.at(-1)?.end ?? 0),
  };
  return { query, visible };
}
