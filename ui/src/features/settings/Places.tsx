import { useQuery } from "@tanstack/react-query";
import { Button } from "../../components/Button";
import { Fold, FoldedList } from "../../components/Folded";
import { Section } from "../../components/Page";
import { Tag } from "../../components/Pill";
import { useAction } from "../../components/useAction";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { AddedFolder } from "../../ipc/generated/AddedFolder";
import type { AgentSummary } from "../../ipc/generated/AgentSummary";
import { Path } from "../marks/Path";

export function Folders({ folders }: { folders: AddedFolder[] }) {
  const isScanning = useQuery(read("overview")).data?.scan.running;
  const add = useAction("pick_folder");
  const remove = useAction("remove_folder");
  const rescan = useAction("rescan");
  return (
    <Section title={t("folders")}>
      {folders.map(({ path, name, missing }) => (
        <div key={path} className="row">
          <div className="grow">
            <strong>{name}</strong> {missing && <Tag tone="warn">{t("folder-missing")}</Tag>}
            <Path>{path}</Path>
          </div>
          <Button
            variant="quiet"
            aria-label={t("remove-named", { name })}
            onPress={() => remove.run({ path })}
          >
            {t("remove")}
          </Button>
        </div>
      ))}
      <div className="row">
        <p className="grow soft">{folders.length > 0 ? t("folders-text") : t("folders-none")}</p>
        <Button isPending={isScanning || rescan.isPending} onPress={() => rescan.run()}>
          {t("rescan")}
        </Button>
        <Button isPending={add.isPending} onPress={() => add.run()}>
          {t("add-folder")}
        </Button>
      </div>
    </Section>
  );
}

export function Agents({ agents }: { agents: AgentSummary[] }) {
  const found = agents.filter((agent) => agent.detected);
  const others = agents.filter((agent) => !agent.detected);
  return (
    <Section title={t("agents-here")}>
      {found.length > 0 ? (
        <AgentList agents={found} />
      ) : (
        <p className="row soft">{t("agents-none")}</p>
      )}
      {others.length > 0 && (
        <div className="block">
          <Fold label={t("agents-others", { count: others.length })}>
            <AgentList agents={others} />
          </Fold>
        </div>
      )}
    </Section>
  );
}

function AgentList({ agents }: { agents: AgentSummary[] }) {
  return (
    <FoldedList items={agents}>
      {({ id, name, folders }) => (
        <li key={id} className="row">
          <div className="grow">
            <strong>{name}</strong>
            {folders.map((folder) => (
              <Path key={folder}>{folder}</Path>
            ))}
          </div>
        </li>
      )}
    </FoldedList>
  );
}
