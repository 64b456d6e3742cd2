import { Button } from "../../components/Button";
import { FoldedList } from "../../components/Folded";
import { Section } from "../../components/Page";
import { Pill } from "../../components/Pill";
import { formatWrittenTime } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { RunInfo } from "../../ipc/generated/RunInfo";
import type { RunOutcome } from "../../ipc/generated/RunOutcome";
import { runStateLook } from "./looks";
import { Rate } from "./Rate";
import { seriesOf } from "./series";
import { conditionsOf } from "./words";

interface Props {
  runs: RunInfo[];
  shown: string;
  onShow: (run: RunInfo) => void;
}

export function RunHistory({ runs, shown, onShow }: Props) {
  return (
    <Section title={t("run-history")} aside={<span className="soft">{t("run-history-text")}</span>}>
      {seriesOf(runs).map((series) => {
        const [{ id, kind, agent, model_resolved }] = series;
        return (
          <div key={id} className="series">
            <h3 className="row">
              {t("result-kind", { kind })}
              <span className="soft">
                {conditionsOf({ ...agent, hostVersion: null }, model_resolved).join(" · ")}
              </span>
            </h3>
            <FoldedList items={series} first={6}>
              {(run) => (
                <li key={run.id} className="row" aria-current={run.id === shown || undefined}>
                  <Button variant="link" onPress={() => onShow(run)}>
                    {run.started_at ? formatWrittenTime(run.started_at) : t("date-unknown")}
                  </Button>
                  <span className="grow">
                    {run.state !== "finished" && (
                      <Pill look={runStateLook[run.state]}>{t(`run-state-${run.state}`)}</Pill>
                    )}
                  </span>
                  {run.outcome && <Outcome outcome={run.outcome} />}
                </li>
              )}
            </FoldedList>
          </div>
        );
      })}
    </Section>
  );
}

function Outcome({ outcome: { passRate, baselineRate, headline } }: { outcome: RunOutcome }) {
  if (passRate === null) return <span className="soft">{headline ?? t("not-measured")}</span>;
  return (
    <>
      <span className="soft small">{t("side-with")}</span>
      <Rate rate={passRate} />
      <span className="soft small">{t("side-without")}</span>
      <Rate rate={baselineRate} isMuted />
    </>
  );
}
