import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "../../components/Button";
import { Segments } from "../../components/Choices";
import { PageBody } from "../../components/Page";
import { Loading } from "../../components/States";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { amend } from "../../navigation/history";
import { casesRoute, resultsRoute, type SkillRoute } from "../../navigation/routes";
import { Proposals } from "../drafting/Proposals";
import { HardenButton } from "../harden/HardenButton";
import { HardenView } from "../harden/HardenView";
import { hardenRoute } from "../harden/route";
import { Results } from "../results/Results";
import { ask } from "../runs/asking";
import { Cases } from "./Cases";

const ROUTES = { results: resultsRoute, cases: casesRoute, harden: hardenRoute };

export function EvalsTab({ page, route }: { page: SkillPage; route: SkillRoute }) {
  const { id } = page.card;
  const runs = useQuery(read("runs", { id }));
  const asked = route.fromMiss ? "cases" : route.view;
  // Chosen once, so that a queued run that starts does not close a form that is open.
  const [usual, setUsual] = useState<SkillRoute["view"]>();
  if (!usual && !runs.isPending) setUsual(runs.data?.length ? "results" : "cases");
  const view = asked ?? usual;
  if (!view) return <Loading />;
  // A suite's cases are its .feature file, which no form edits.
  if (page.card.level === null) {
    return (
      <PageBody>
        <Results page={page} run={route.run} />
      </PageBody>
    );
  }
  return (
    <PageBody>
      <div className="column">
        <div className="evals-bar">
          <Segments
            label={t("evals-view")}
            options={[
              { value: "results", label: t("results") },
              { value: "cases", label: t("evals-cases") },
              { value: "harden", label: t("harden-tab") },
            ]}
            value={view}
            onChange={(chosen) => amend(ROUTES[chosen](id))}
          />
          {view === "cases" && page.read_only === null && (
            <Button onPress={() => ask({ to: "draft", skills: [id] })}>{t("draft-open")}</Button>
          )}
          {view === "harden" && page.read_only === null && <HardenButton skill={id} />}
        </div>
        {view === "results" && <Results page={page} run={route.run} />}
        {view === "harden" && <HardenView page={page} chosen={route.run} />}
        {view === "cases" && (
          <>
            <Proposals id={id} />
            <Cases page={page} route={route} />
          </>
        )}
      </div>
    </PageBody>
  );
}
