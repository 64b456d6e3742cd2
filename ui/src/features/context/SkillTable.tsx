import { useVirtualizer } from "@tanstack/react-virtual";
import { CheckCheck, CircleHelp, FolderSearch, SearchX } from "lucide-react";
import { useState } from "react";
import { Checkbox } from "../../components/Fields";
import { LongList, Spacer, TABLE_ROW_HEIGHT } from "../../components/LongList";
import { Empty } from "../../components/States";
import { t } from "../../i18n/messages";
import type { ContextReport } from "../../ipc/generated/ContextReport";
import type { ContextRow } from "../../ipc/generated/ContextRow";
import type { SwitchPosition } from "../../ipc/generated/SwitchPosition";
import { useScrollMemory } from "../../navigation/useScrollMemory";
import { SwitchMenu } from "../switching/SwitchMenu";
import { usePositions } from "../switching/switches";
import { isUsageKnown, type TableView } from "./rows";
import { SkillCells } from "./SkillCells";
import type { Selection } from "./useSelection";

interface Props {
  view: TableView;
  report: ContextReport;
  /** Costliest first. */
  rows: ContextRow[];
  isSearching: boolean;
  selection: Selection;
  onAsk: (skills: string[], position: SwitchPosition) => void;
}

export function SkillTable({ view, report, rows, isSearching, selection, onAsk }: Props) {
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const positions = usePositions(report.agent);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller,
    estimateSize: () => TABLE_ROW_HEIGHT,
    overscan: 6,
  });
  useScrollMemory(view === "listing" ? scroller : null);
  if (rows.length === 0) return <NoRows view={view} report={report} isSearching={isSearching} />;

  const inView = virtualizer.getVirtualItems();
  return (
    <LongList ref={setScroller}>
      <table
        className="long-table context-table"
        aria-label={t("skills")}
        aria-rowcount={rows.length + 1}
      >
        <thead>
          <tr aria-rowindex={1}>
            <td data-column="select">
              <Checkbox
                label={t("select-all")}
                isOn={selection.isAll}
                onToggle={selection.toggleAll}
              />
            </td>
            <th data-column="name">{t("column-name")}</th>
            {view !== "off" && <th data-column="listed">{t("column-listed")}</th>}
            <th>{view === "off" ? t("column-why") : t("column-cost")}</th>
            {view !== "off" && <th data-column="usage">{t("usage")}</th>}
            <th data-column="switch">{t("column-switch")}</th>
          </tr>
        </thead>
        <tbody>
          <Spacer height={inView[0]?.start ?? 0} />
          {inView.map(({ index }) => {
            const row = rows[index];
            if (!row) return null;
            const { id, name, path, plugin, position } = row;
            return (
              <tr
                key={`${id}:${path}`}
                aria-rowindex={index + 2}
                data-index={index}
                data-selected={selection.has(id)}
                style={{ height: TABLE_ROW_HEIGHT }}
              >
                <td data-column="select">
                  <Checkbox
                    label={t("select-named", { name })}
                    isOn={selection.has(id)}
                    onToggle={({ shiftKey }) =>
                      (shiftKey ? selection.toggleRange : selection.toggle)(id)
                    }
                  />
                </td>
                <SkillCells row={row} costliest={rows[0]?.wanted ?? 0} />
                <td data-column="switch">
                  <SwitchMenu
                    label={name}
                    position={position}
                    positions={positions(plugin !== null)}
                    onAsk={(to) => onAsk([id], to)}
                  />
                </td>
              </tr>
            );
          })}
          <Spacer height={virtualizer.getTotalSize() - (inView.at(-1)?.end ?? 0)} />
        </tbody>
      </table>
    </LongList>
  );
}

function NoRows({ view, report, isSearching }: Pick<Props, "view" | "report" | "isSearching">) {
  const agent = report.agent_name;
  if (isSearching) return <Empty icon={SearchX} title={t("no-matches-title")} />;
  if (view === "off") return <Empty icon={CheckCheck} title={t("off-none", { agent })} />;
  if (report.skills.length === 0) {
    return (
      <Empty icon={FolderSearch} title={t("empty-group-title")} text={t("empty-group-text")} />
    );
  }
  if (!isUsageKnown(report)) {
    const text = t("unused-unknown-text", { agent });
    return <Empty icon={CircleHelp} title={t("unused-unknown-title")} text={text} />;
  }
  return <Empty icon={CheckCheck} title={t("unused-none")} />;
}
