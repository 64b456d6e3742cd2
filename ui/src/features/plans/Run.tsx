import { useQuery } from "@tanstack/react-query";
import { Banner } from "../../components/Banner";
import { countedOption, Segments } from "../../components/Choices";
import { Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { PlanBoard } from "../../ipc/generated/PlanBoard";
import type { PlanEntry } from "../../ipc/generated/PlanEntry";
import { amend } from "../../navigation/history";
import { useShortPath } from "../marks/Path";
import { Board } from "./Board";
import { ClosedRuns } from "./ClosedRuns";
import { Graph } from "./Graph";
import { Ledger } from "./Ledger";
import { NextWave } from "./NextWave";
import { PlanText } from "./PlanText";
import type { PlansRoute, PlanView } from "./route";
import { Summary } from "./Summary";
import { TaskDialog } from "./TaskDialog";

interface Props {
  entry: PlanEntry;
  closed: PlanEntry[];
  route: PlansRoute;
}

export function Run(props: Props) {
  const { entry, closed } = props;
  const short = useShortPath();
  const board = useQuery({ ...read("plan_board", { run: entry.id }), enabled: !entry.problem });
  if (entry.problem) {
    return (
      <>
        <Banner tone="bad" role="alert">
          <strong>{short(entry.problem.message)}</strong> {entry.problem.hint}
        </Banner>
        {closed.length > 0 && <ClosedRuns entries={closed} />}
      </>
    );
  }
  return <Loaded query={board}>{(data) => <Views {...props} board={data} />}</Loaded>;
}

function Views({ entry, closed, route, board }: Props & { board: PlanBoard }) {
  const run = entry.id;
  const isLive = run.archive === null;
  const report = useQuery(read("plan_document", { run })).data?.report;
  const findings = report ? report.errors.length + report.warnings.length : 0;
  const options = [
    countedOption<PlanView>("board", t("plans-view-board")),
    countedOption<PlanView>("graph", t("plans-view-graph")),
    countedOption<PlanView>(
      "plan",
      t("plans-view-plan"),
      findings > 0 ? t("plans-findings", { findings }) : undefined,
    ),
    countedOption<PlanView>("ledger", t("plans-view-ledger")),
  ];
  if (closed.length > 0) {
    options.push(countedOption("closed", t("plans-view-closed"), `${closed.length}`));
  }
  const view =
    options.find(({ value }) => value === route.view)?.value ?? (isLive ? "board" : "ledger");
  const open = (task?: number) => amend({ ...route, task });
  // Nothing is next in a closed run, and nothing waits.
  const readiness = isLive ? board.readiness : null;
  const task = board.tasks.find(({ id }) => id === route.task);
  const tasks = { tasks: board.tasks, readiness, onOpen: open };
  return (
    <>
      <Summary entry={entry} board={board} />
      <div className="plans-views">
        <Segments
          label={t("plans-views")}
          options={options}
          value={view}
          onChange={(next) => amend({ ...route, view: next })}
        />
        {isLive && <NextWave board={board} />}
      </div>
      {view === "board" && <Board {...tasks} />}
      {view === "graph" && <Graph {...tasks} />}
      {view === "plan" && <PlanText run={run} />}
      {view === "ledger" && <Ledger run={run} />}
      {view === "closed" && <ClosedRuns entries={closed} />}
      {task && <TaskDialog run={run} board={board} task={task} onClose={() => open()} />}
    </>
  );
}
