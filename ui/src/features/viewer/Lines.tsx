import { useVirtualizer } from "@tanstack/react-virtual";
import { type ComponentProps, type CSSProperties, useEffect, useMemo, useState } from "react";
import { Scroller } from "../../components/Scroller";
import { VisibleText } from "./invisible";
import type { Row } from "./rows";

// Up to these, every row is in the page, where it can be selected and read aloud.
const MOST_ROWS_AT_ONCE = 1500;
const MOST_TEXT_AT_ONCE = 200_000;
const ROW_HEIGHT = 20;
const ELEMENTS = { same: "span", removed: "del", added: "ins", heading: "small" } as const;

interface Props {
  rows: Row[];
  /** The line to scroll to and mark. */
  line?: number;
}

export function Lines({ rows, line }: Props) {
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const isLong = useMemo(
    () =>
      rows.length > MOST_ROWS_AT_ONCE ||
      rows.reduce((sum, { text }) => sum + text.length, 0) > MOST_TEXT_AT_ONCE,
    [rows],
  );
  const marked = line === undefined ? -1 : rows.findIndex(({ label }) => label === String(line));
  const digits = rows.findLast(({ label }) => label !== "")?.label.length ?? 1;
  const List = isLong ? RowsInView : AllRows;
  return (
    <Scroller ref={setScroller} className="lines" style={{ "--digits": digits } as CSSProperties}>
      {scroller && <List rows={rows} marked={marked} scroller={scroller} />}
    </Scroller>
  );
}

interface ListProps {
  rows: Row[];
  marked: number;
  scroller: HTMLElement;
}

function AllRows({ rows, marked, scroller }: ListProps) {
  useEffect(() => {
    const row = scroller.children[marked];
    if (row instanceof HTMLElement) scroller.scrollTop = row.offsetTop - scroller.clientHeight / 2;
  }, [scroller, marked]);
  // biome-ignore lint/suspicious/noArrayIndexKey: a line is known only by its place
  return rows.map((row, index) => <Line key={index} row={row} isMarked={index === marked} />);
}

function RowsInView({ rows, marked, scroller }: ListProps) {
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller,
    estimateSize: () => ROW_HEIGHT,
    overscan: 12,
  });
  useEffect(() => {
    if (marked >= 0) virtualizer.scrollToIndex(marked, { align: "center" });
  }, [virtualizer, marked]);
  return (
    <div className="lines-track" style={{ height: virtualizer.getTotalSize() }}>
      {virtualizer.getVirtualItems().map(({ index, start }) => {
        const row = rows[index];
        return (
          row && (
            <Line
              key={index}
              ref={virtualizer.measureElement}
              data-index={index}
              style={{ top: start }}
              row={row}
              isMarked={index === marked}
            />
          )
        );
      })}
    </div>
  );
}

function Line({
  row,
  isMarked,
  ...props
}: { row: Row; isMarked: boolean } & ComponentProps<"div">) {
  const Text = ELEMENTS[row.kind];
  return (
    <div
      {...props}
      className="line"
      data-label={row.label}
      data-tone={row.tone}
      aria-current={isMarked || undefined}
    >
      <Text>
        <VisibleText text={row.text} />
      </Text>
    </div>
  );
}
