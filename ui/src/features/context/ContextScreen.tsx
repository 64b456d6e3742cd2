import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Dropdown } from "../../components/Choices";
import { SearchBox } from "../../components/Fields";
import { PageHeader } from "../../components/Page";
import { Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { ContextReport } from "../../ipc/generated/ContextReport";
import { amend } from "../../navigation/history";
import type { ContextRoute } from "../../navigation/routes";
import { useShortPath } from "../marks/Path";
import { Report } from "./Report";
import { isTable } from "./rows";
import "./ContextScreen.css";

const NO_PROJECT = "none";

export function ContextScreen({ route }: { route: ContextRoute }) {
  const context = useQuery({
    ...read("context", { query: route.query }),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <PageHeader title={t("context")}>
        {isTable(route.view) && (
          <div className="context-search">
            <SearchBox
              label={t("context-search")}
              value={route.search}
              onChange={(search) => amend({ ...route, search })}
            />
          </div>
        )}
        {context.data && <Pickers route={route} report={context.data} />}
      </PageHeader>
      <Loaded query={context}>
        {(report) => (
          <Report
            key={JSON.stringify([report.agent, report.project])}
            report={report}
            route={route}
            isOutdated={context.isPlaceholderData}
          />
        )}
      </Loaded>
    </>
  );
}

function Pickers({ route, report }: { route: ContextRoute; report: ContextReport }) {
  const short = useShortPath();
  const query = { agent: route.query.agent ?? report.agent, project: route.query.project };
  const agents = report.agents.some(({ id }) => id === report.agent)
    ? report.agents
    : [{ id: report.agent, name: report.agent_name }, ...report.agents];
  return (
    <>
      <Dropdown
        variant="plain"
        label={t("context-agent")}
        options={agents.map(({ id, name }) => ({ value: id, label: name }))}
        value={query.agent}
        onChange={(agent) => amend({ ...route, query: { ...query, agent } })}
      />
      <div className="context-project">
        <Dropdown
          variant="plain"
          label={t("context-project")}
          options={[
            { value: NO_PROJECT, label: t("context-no-project") },
            ...report.projects.map((path) => ({ value: path, label: short(path) })),
          ]}
          value={query.project ?? NO_PROJECT}
          onChange={(path) =>
            amend({ ...route, query: { ...query, project: path === NO_PROJECT ? null : path } })
          }
        />
      </div>
    </>
  );
}
