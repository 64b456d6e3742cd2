import { useQuery } from "@tanstack/react-query";
import { FolderOpen } from "lucide-react";
import { Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import { Button } from "../../components/Button";
import { DetailPage } from "../../components/DetailPage";
import { PageHeader } from "../../components/Page";
import { Loading } from "../../components/States";
import { useAction } from "../../components/useAction";
import { formatCount } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import { toUiError } from "../../ipc/errors";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { amend } from "../../navigation/history";
import type { SkillRoute } from "../../navigation/routes";
import { AuditTab } from "../audit/AuditTab";
import { ChangesTab } from "../changes/ChangesTab";
import { CompareTab } from "../compare/CompareTab";
import { ShareMenu } from "../contribute/ShareMenu";
import { EvalsTab } from "../evals/EvalsTab";
import { FilesTab } from "../files/FilesTab";
import { GoldensTab } from "../goldens/GoldensTab";
import { isWaiting } from "../goldens/isWaiting";
import { LevelMark, StatusPill } from "../marks/Marks";
import { MissesTab } from "../misses/MissesTab";
import { ask } from "../runs/asking";
import { UpdateTab } from "../update/UpdateTab";
import { OverviewTab } from "./OverviewTab";

export function SkillScreen({ route }: { route: SkillRoute }) {
  const skill = useQuery(read("skill", { id: route.id }));
  // The first scan in a language starts from an empty index, so the skill may yet turn up.
  const isScanning = useQuery(read("overview")).data?.scan.running;
  if (isScanning && skill.isError && toUiError(skill.error).code === "not_found")
    return <Loading />;
  return <DetailPage query={skill}>{(page) => <Skill page={page} route={route} />}</DetailPage>;
}

function Skill({ page, route }: { page: SkillPage; route: SkillRoute }) {
  const { card } = page;
  const reveal = useAction("reveal");
  const isSuite = card.level === null;
  const kind = page.suites.length > 0 && page.cases.tasks === 0 ? "suite" : undefined;
  const waiting = page.goldens.filter(isWaiting).length;
  const openMisses = page.cases.open_misses;
  const hasChanged = !!useQuery(read("skill_changes", { id: card.id })).data;
  const standing = useQuery({ ...read("update_standing", { id: card.id }), enabled: !isSuite });
  const hasUpdate = standing.data?.status?.state === "available";
  const isSkillsOnly = !["overview", "files", "changes", "evals", "compare"].includes(route.tab);
  return (
    <>
      <PageHeader
        title={card.name}
        badges={
          <>
            <LevelMark level={card.level} label={card.level_label} />
            <StatusPill status={card.status} />
          </>
        }
      >
        <Button onPress={() => reveal.run({ id: card.id })}>
          <FolderOpen />
          {t("reveal")}
        </Button>
        {!isSuite && <ShareMenu card={card} />}
        <Button variant="primary" onPress={() => ask({ to: "run", skills: [card.id], kind })}>
          {t("run-open")}
        </Button>
      </PageHeader>
      <Tabs
        className="detail-tabs"
        selectedKey={isSuite && isSkillsOnly ? "overview" : route.tab}
        onSelectionChange={(tab) => amend({ ...route, tab: tab as SkillRoute["tab"] })}
      >
        <TabList aria-label={t("skill-tabs")}>
          <Tab id="overview">{t("overview")}</Tab>
          <Tab id="files">
            {t("files")} <span className="count">{formatCount(page.files.length)}</span>
          </Tab>
          {!isSuite && <Tab id="audit">{t("audit")}</Tab>}
          {(hasChanged || route.tab === "changes") && (
            <Tab id="changes">
              {t("changes")} {hasChanged && <span className="badge">{t("changes-new")}</span>}
            </Tab>
          )}
          {(hasUpdate || route.tab === "update") && (
            <Tab id="update">
              {t("update-tab")} {hasUpdate && <span className="badge">{t("update-tab-new")}</span>}
            </Tab>
          )}
          <Tab id="evals">{t("evals")}</Tab>
          <Tab id="compare">{t("versions-tab")}</Tab>
          {!isSuite && (
            <Tab id="goldens">
              {t("goldens")}{" "}
              <span className={waiting > 0 ? "badge" : "count"}>
                {waiting > 0
                  ? t("goldens-waiting-count", { count: waiting })
                  : formatCount(page.goldens.length)}
              </span>
            </Tab>
          )}
          {!isSuite && (
            <Tab id="misses">
              {t("misses")}{" "}
              {openMisses > 0 && <span className="badge">{formatCount(openMisses)}</span>}
            </Tab>
          )}
        </TabList>
        <TabPanel id="overview">
          <OverviewTab page={page} />
        </TabPanel>
        <TabPanel id="files">
          <FilesTab page={page} route={route} />
        </TabPanel>
        <TabPanel id="audit">
          <AuditTab page={page} />
        </TabPanel>
        <TabPanel id="changes">
          <ChangesTab id={card.id} />
        </TabPanel>
        <TabPanel id="update">
          <UpdateTab id={card.id} />
        </TabPanel>
        <TabPanel id="evals">
          <EvalsTab page={page} route={route} />
        </TabPanel>
        <TabPanel id="compare">
          <CompareTab route={route} />
        </TabPanel>
        <TabPanel id="goldens">
          <GoldensTab page={page} route={route} />
        </TabPanel>
        <TabPanel id="misses">
          <MissesTab page={page} />
        </TabPanel>
      </Tabs>
    </>
  );
}
