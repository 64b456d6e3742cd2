import { countedOption, Segments } from "../../components/Choices";
import { formatCount } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { ContextReport } from "../../ipc/generated/ContextReport";
import type { Overlaps } from "../../ipc/generated/Overlaps";
import type { ContextView } from "../../navigation/routes";
import { isUsageKnown, type TableView } from "./rows";

interface Props {
  report: ContextReport;
  tables: Record<TableView, unknown[]>;
  overlaps?: Overlaps;
  view: ContextView;
  onChange: (view: ContextView) => void;
}

export function ViewChips({ report, tables, overlaps, view, onChange }: Props) {
  const size = ({ length }: unknown[]) => formatCount(length);
  const pairs = overlaps && size(overlaps.pairs);
  const views: [ContextView, string, string | undefined][] = [
    ["listing", t("view-listing"), size(tables.listing)],
    ["unused", t("view-unused"), isUsageKnown(report) ? size(tables.unused) : undefined],
    ["off", t("view-off"), size(tables.off)],
    ["clashes", t("view-clashes"), size(report.clashes)],
    ["unloadable", t("filter-wont_load"), size([...report.unloadable, ...report.problems])],
    [
      "overlaps",
      t("view-overlaps"),
      overlaps?.omitted ? t("count-or-more", { count: overlaps.pairs.length }) : pairs,
    ],
  ];
  return (
    <Segments
      look="chips"
      label={t("context-views")}
      options={views.map((option) => countedOption(...option))}
      value={view}
      onChange={onChange}
    />
  );
}
