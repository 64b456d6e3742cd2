import { useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { read } from "../../ipc/cache";
import type { ContextReport } from "../../ipc/generated/ContextReport";
import type { SwitchPosition } from "../../ipc/generated/SwitchPosition";
import { amend } from "../../navigation/history";
import type { ContextRoute } from "../../navigation/routes";
import { SwitchDialog } from "../switching/SwitchDialog";
import { Budget } from "./Budget";
import { Clashes, NotLoading } from "./Conflicts";
import { OverlapList } from "./OverlapList";
import { isTable, matching, rowsByView } from "./rows";
import { SelectionBar } from "./SelectionBar";
import { SkillTable } from "./SkillTable";
import { TrimDialog } from "./TrimDialog";
import { useSelection } from "./useSelection";
import { ViewChips } from "./ViewChips";

interface Props {
  report: ContextReport;
  route: ContextRoute;
  /** It is about the agent or project chosen before, and the next one is on its way. */
  isOutdated: boolean;
}

export function Report({ report, route, isOutdated }: Props) {
  const { view, search } = route;
  const tables = useMemo(() => rowsByView(report), [report]);
  const table = isTable(view) ? view : null;
  const rows = useMemo(
    () => (table ? matching(tables[table], search) : []),
    [tables, table, search],
  );
  const selection = useSelection(rows);
  const [asked, setAsked] = useState<{ skills: string[]; position: SwitchPosition } | null>(null);
  const ask = (skills: string[], position: SwitchPosition) => setAsked({ skills, position });
  const overlaps = useQuery(read("overlaps"));

  return (
    <div className="context" aria-busy={isOutdated} inert={isOutdated}>
      <Budget report={report} onTrim={() => amend({ ...route, trim: true })} />
      <div className="context-bar">
        <ViewChips
          report={report}
          tables={tables}
          overlaps={overlaps.data}
          view={view}
          onChange={(chosen) => amend({ ...route, view: chosen })}
        />
      </div>
      {table && (
        <SkillTable
          key={table}
          view={table}
          report={report}
          rows={rows}
          isSearching={search !== ""}
          selection={selection}
          onAsk={ask}
        />
      )}
      {view === "clashes" && <Clashes clashes={report.clashes} />}
      {view === "unloadable" && <NotLoading report={report} />}
      {view === "overlaps" && <OverlapList overlaps={overlaps} />}
      <SelectionBar agent={report.agent} selection={selection} onAsk={ask} />
      {asked && (
        <SwitchDialog
          request={{ ...asked, agent: report.agent, project: report.project }}
          onApplied={selection.clear}
          onClose={() => setAsked(null)}
        />
      )}
      {route.trim && !isOutdated && (
        <TrimDialog report={report} onClose={() => amend({ ...route, trim: false })} />
      )}
    </div>
  );
}
