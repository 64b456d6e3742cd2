import { useQuery } from "@tanstack/react-query";
import { FolderSync, Plus } from "lucide-react";
import { Button } from "../../components/Button";
import { PageBody, PageHeader } from "../../components/Page";
import { Empty, Loaded } from "../../components/States";
import { useAction } from "../../components/useAction";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { ProjectSummary } from "../../ipc/generated/ProjectSummary";
import { RouteLink } from "../../navigation/RouteLink";
import { projectRoute } from "../../navigation/routes";
import { Path } from "../marks/Path";
import { ProjectScreen, StandingPill } from "./ProjectScreen";
import "./Projects.css";

/** One project, or with no id the list of them. */
export function ProjectsScreen({ id }: { id?: string }) {
  return id === undefined ? <ProjectList /> : <ProjectScreen id={id} />;
}

function ProjectList() {
  const projects = useQuery(read("projects"));
  const pick = useAction("pick_folder");
  const addButton = (
    <Button isPending={pick.isPending} onPress={() => pick.run()}>
      <Plus />
      {t("sync-add-project")}
    </Button>
  );
  return (
    <>
      <PageHeader title={t("sync-title")}>{!!projects.data?.length && addButton}</PageHeader>
      <PageBody>
        <Loaded query={projects}>
          {(all) =>
            all.length === 0 ? (
              <Empty icon={FolderSync} title={t("sync-none-title")} text={t("sync-idea")}>
                {addButton}
              </Empty>
            ) : (
              <div className="column">
                <p className="soft">{t("sync-idea")}</p>
                <ul className="panel rows">
                  {all.map((project) => (
                    <Row key={project.id} project={project} />
                  ))}
                </ul>
              </div>
            )
          }
        </Loaded>
      </PageBody>
    </>
  );
}

function Row({ project: { id, name, problems } }: { project: ProjectSummary }) {
  return (
    <li className="row">
      <div className="grow">
        <strong>
          <RouteLink className="name-link" to={projectRoute(id)}>
            {name}
          </RouteLink>
        </strong>
        <Path>{id}</Path>
      </div>
      {problems === null ? (
        <RouteLink to={projectRoute(id)} aria-label={t("sync-set-up-named", { name })}>
          {t("sync-set-up")}
        </RouteLink>
      ) : (
        <StandingPill isInSync={problems === 0} />
      )}
    </li>
  );
}
