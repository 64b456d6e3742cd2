import { useQuery } from "@tanstack/react-query";
import { Crosshair, Plus } from "lucide-react";
import { useState } from "react";
import { Banner } from "../../components/Banner";
import { Button } from "../../components/Button";
import { FoldedList } from "../../components/Folded";
import { PageBody } from "../../components/Page";
import { Empty, Loaded } from "../../components/States";
import { useAction } from "../../components/useAction";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { MissesPage } from "../../ipc/generated/MissesPage";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { SourceLink } from "../files/SourceLink";
import { offerUndo } from "../history/offerUndo";
import { LogMissDialog } from "./LogMissDialog";
import { MissRow } from "./MissRow";
import "./MissesTab.css";

export function MissesTab({ page }: { page: SkillPage }) {
  const { id } = page.card;
  const [isLogging, setLogging] = useState(false);
  return (
    <>
      <Loaded query={useQuery(read("misses", { id }))}>
        {(log) => <Log page={page} log={log} onLog={() => setLogging(true)} />}
      </Loaded>
      {isLogging && <LogMissDialog skill={id} onClose={() => setLogging(false)} />}
    </>
  );
}

function Log({ page, log, onLog }: { page: SkillPage; log: MissesPage; onLog: () => void }) {
  const { card, read_only } = page;
  const start = useAction("start_miss_log", offerUndo);
  const logButton = read_only === null && (
    <Button variant="primary" onPress={onLog}>
      <Plus />
      {t("miss-log")}
    </Button>
  );
  if (log.misses.length === 0 && log.findings.length === 0) {
    return (
      <Empty icon={Crosshair} title={t("misses-none")} text={read_only ?? t("misses-text")}>
        {logButton}
        {read_only === null && !log.has_log && (
          <Button onPress={() => start.run({ id: card.id })}>{t("misses-start")}</Button>
        )}
      </Empty>
    );
  }
  return (
    <PageBody>
      <div className="column">
        <div className="inline">
          <p className="grow soft">{t("misses-text")}</p>
          {logButton}
        </div>
        {log.findings.map(({ rule, file, line, message, fix }) => (
          <Banner
            key={`${rule}:${line}`}
            tone="warn"
            action={<SourceLink page={page} file={file} line={line} />}
          >
            <strong>{message}</strong> {fix}
          </Banner>
        ))}
        <FoldedList items={log.misses} first={50} className="panel rows">
          {(miss) => <MissRow key={miss.line} page={page} miss={miss} guards={log.guards} />}
        </FoldedList>
      </div>
    </PageBody>
  );
}
