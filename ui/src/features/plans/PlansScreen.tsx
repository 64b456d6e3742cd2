import { useQuery } from "@tanstack/react-query";
import { ListChecks } from "lucide-react";
import { Button } from "../../components/Button";
import { countedOption, Segments } from "../../components/Choices";
import { PageBody, PageHeader } from "../../components/Page";
import { Empty, Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { PlanEntry } from "../../ipc/generated/PlanEntry";
import type { PlanRunId } from "../../ipc/generated/PlanRunId";
import { amend } from "../../navigation/history";
import { useAddFolder } from "../folders/useAddFolder";
import { Run } from "./Run";
import { liveRunRoute, type PlansRoute } from "./route";
import { StatusLineButton } from "./StatusLineButton";
import "./Plans.css";

export function PlansScreen({ route }: { route: PlansRoute }) {
  return (
    <>
      <PageHeader title={t("plans")}>
        <StatusLineButton />
      </PageHeader>
      <Loaded query={useQuery(read("plan_runs"))}>
        {(entries) => <Runs entries={entries} route={route} />}
      </Loaded>
    </>
  );
}

function Runs({ entries, route }: { entries: PlanEntry[]; route: PlansRoute }) {
  const entry = chosen(entries, route.run);
  if (!entry) return <NoRuns />;
  const live = entries.filter(({ id }) => id.archive === null);
  const closed = entries.filter(({ id }) => id.archive !== null);
  const options = live.map(({ id, project, progress }) =>
    progress
      ? countedOption(
          id.tree,
          `${project} · ${progress.topic}`,
          `${progress.done}/${progress.total}`,
        )
      : countedOption(id.tree, project, t("plans-unreadable")),
  );
  return (
    <PageBody>
      <div className="plans">
        {live.some((other) => other !== entry) && (
          <Segments
            look="chips"
            label={t("plans-live")}
            options={options}
            value={entry.id.archive === null ? entry.id.tree : ""}
            onChange={(tree) => amend({ ...liveRunRoute(tree), view: route.view })}
          />
        )}
        <Run entry={entry} closed={closed} route={{ ...route, run: entry.id }} />
      </div>
    </PageBody>
  );
}

/** A live run that is closed while it is shown gives way to its tree's latest closed one. */
function chosen(entries: PlanEntry[], wanted?: PlanRunId): PlanEntry | undefined {
  const inTree = entries.filter(({ id }) => id.tree === wanted?.tree);
  return inTree.find(({ id }) => id.archive === wanted?.archive) ?? inTree[0] ?? entries[0];
}

function NoRuns() {
  const addFolder = useAddFolder("pick_folder");
  return (
    <Empty icon={ListChecks} title={t("plans-none")} text={t("plans-none-text")}>
      <Button isPending={addFolder.isPending} onPress={() => addFolder.run()}>
        {t("add-folder")}
      </Button>
    </Empty>
  );
}
