import { useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import { Button } from "../../components/Button";
import { DetailPage } from "../../components/DetailPage";
import { PageHeader } from "../../components/Page";
import { formatCount } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { CatalogPreview } from "../../ipc/generated/CatalogPreview";
import type { FileEntry } from "../../ipc/generated/FileEntry";
import { amend } from "../../navigation/history";
import { FileList } from "../files/FileList";
import { FilePane } from "../files/FileView";
import { InstallDialog } from "../install/InstallDialog";
import type { Neighbours } from "../viewer/Markdown";
import { AuditPill, OfferLevel } from "./marks";
import { OfferOverview } from "./OfferOverview";
import { type OfferRoute, offerRoute } from "./route";
import "../files/FilesTab.css";

/** A skill before it is installed: what it would be, and every file to read. */
export function OfferScreen({ route }: { route: OfferRoute }) {
  const preview = useQuery({ ...read("catalog_preview", { id: route.id }), gcTime: 0 });
  return <DetailPage query={preview}>{(it) => <Offer preview={it} route={route} />}</DetailPage>;
}

function Offer({ preview, route: { id, file } }: { preview: CatalogPreview; route: OfferRoute }) {
  const { card, files } = preview;
  const [isInstalling, setInstalling] = useState(false);
  return (
    <>
      <PageHeader
        title={card.name}
        badges={
          <>
            <OfferLevel card={card} />
            <AuditPill card={card} />
          </>
        }
      >
        <Button variant="primary" onPress={() => setInstalling(true)}>
          {card.installed ? t("offer-add-agents") : t("offer-install")}
        </Button>
      </PageHeader>
      <Tabs
        className="detail-tabs"
        selectedKey={file ? "files" : "overview"}
        onSelectionChange={(tab) => amend(offerRoute(id, tab === "files" ? files[0] : undefined))}
      >
        <TabList aria-label={t("skill-tabs")}>
          <Tab id="overview">{t("overview")}</Tab>
          <Tab id="files">
            {t("files")} <span className="count">{formatCount(files.length)}</span>
          </Tab>
        </TabList>
        <TabPanel id="overview">
          <OfferOverview preview={preview} />
        </TabPanel>
        <TabPanel id="files">
          {file && <Files id={id} files={files} path={file.path} line={file.line} />}
        </TabPanel>
      </Tabs>
      {isInstalling && <InstallDialog offerIds={[id]} onClose={() => setInstalling(false)} />}
    </>
  );
}

const showFile = (id: string, path: string) => amend(offerRoute(id, { path }));

interface FilesProps {
  id: string;
  files: FileEntry[];
  path: string;
  line?: number;
}

function Files({ id, files, path, line }: FilesProps) {
  const neighbours = useMemo(
    (): Neighbours => ({
      from: path,
      // A folder's files may change under the same id.
      read: (other) => ({ ...read("catalog_file", { id, path: other }), gcTime: 0 }),
      open: (other) => showFile(id, other),
    }),
    [id, path],
  );
  return (
    <div className="files">
      <FileList
        files={files}
        drafts={[]}
        selected={path}
        onSelect={(chosen) => showFile(id, chosen)}
      />
      <FilePane key={path} neighbours={neighbours} line={line} />
    </div>
  );
}
