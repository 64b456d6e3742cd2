import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState } from "react";
import { Banner } from "../../components/Banner";
import { Button } from "../../components/Button";
import { DetailPage } from "../../components/DetailPage";
import { PageBody, PageHeader, Section } from "../../components/Page";
import { Pill } from "../../components/Pill";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { ProjectPage } from "../../ipc/generated/ProjectPage";
import type { ProjectRequest } from "../../ipc/generated/ProjectRequest";
import { useShortPath } from "../marks/Path";
import { AddDialog } from "./AddDialog";
import { type Cell, CellDialog } from "./CellDialog";
import { ChangeDialog } from "./ChangeDialog";
import { Grid } from "./Grid";
import { stateLook } from "./looks";
import { Problems } from "./Problems";
import { SetUp } from "./SetUp";

export function ProjectScreen({ id }: { id: string }) {
  const page = useQuery(read("project_page", { id }));
  return (
    <DetailPage query={page}>
      {(loaded) => (loaded === null ? <SetUp id={id} /> : <Project id={id} page={loaded} />)}
    </DetailPage>
  );
}

export function StandingPill({ isInSync }: { isInSync: boolean }) {
  return isInSync ? (
    <Pill look={stateLook.current}>{t("sync-in-sync")}</Pill>
  ) : (
    <Pill look={stateLook.outdated}>{t("sync-out-of-sync")}</Pill>
  );
}

type Open =
  | { dialog: "add" }
  | { dialog: "cell"; cell: Cell }
  | { dialog: "change"; request: ProjectRequest };

function Project({ id, page }: { id: string; page: ProjectPage }) {
  const [open, setOpen] = useState<Open | null>(null);
  const ask = (request: ProjectRequest) => setOpen({ dialog: "change", request });
  const close = () => setOpen(null);
  const files = page.rows.flatMap((row) => row.cells.flat());
  const edited = new Set(files.filter((it) => it.state === "hand-edited").map((it) => it.path));
  const looksFine = files.every(({ state }) => state === "current" || state === "foreign");
  const [catalog, version] = page.catalog ?? [];
  const facts = [
    useShortPath()(id),
    page.preset && t("sync-fact-preset", { preset: page.preset }),
    catalog && version && t("sync-fact-catalog", { catalog, version }),
  ];
  return (
    <>
      <PageHeader title={page.name} badges={<StandingPill isInSync={page.is_in_sync} />}>
        <Button onPress={() => setOpen({ dialog: "add" })}>
          <Plus />
          {t("sync-add")}
        </Button>
        <Button
          variant={page.is_in_sync || edited.size > 0 ? "plain" : "primary"}
          isDisabled={page.errors.length > 0}
          onPress={() => ask({ kind: "sync", overwrite: [] })}
        >
          {t("sync-now")}
        </Button>
      </PageHeader>
      <PageBody>
        <div className="column">
          <p className="soft">{facts.filter(Boolean).join(" · ")}</p>
          {page.errors.length > 0 && (
            <Section title={t("sync-errors")}>
              <Problems problems={page.errors} />
            </Section>
          )}
          {edited.size > 0 && (
            <Banner
              tone="warn"
              action={
                <Button onPress={() => ask({ kind: "carry", paths: [] })}>
                  {t("sync-carry-all", { count: edited.size })}
                </Button>
              }
            >
              {t("sync-edited", { count: edited.size })}
            </Banner>
          )}
          {!page.is_in_sync && looksFine && page.errors.length === 0 && (
            <Banner>{t("sync-records-behind")}</Banner>
          )}
          {page.has_upgrade && (
            <Banner
              action={
                <Button onPress={() => ask({ kind: "upgrade", resolutions: {} })}>
                  {t("sync-upgrade")}
                </Button>
              }
            >
              {t("sync-upgrade-text")}
            </Banner>
          )}
          {page.rows.length > 0 ? (
            <Grid page={page} onOpen={(cell) => setOpen({ dialog: "cell", cell })} onAsk={ask} />
          ) : (
            page.errors.length === 0 && <p className="panel block soft">{t("sync-no-sources")}</p>
          )}
          {page.notices.length > 0 && (
            <Section title={t("sync-notes")}>
              <Problems problems={page.notices} />
            </Section>
          )}
        </div>
      </PageBody>
      {open?.dialog === "add" && <AddDialog page={page} onAsk={ask} onClose={close} />}
      {open?.dialog === "cell" && (
        <CellDialog id={id} cell={open.cell} onAsk={ask} onClose={close} />
      )}
      {open?.dialog === "change" && (
        <ChangeDialog ask={{ project: id, catalog: null, request: open.request }} onClose={close} />
      )}
    </>
  );
}
