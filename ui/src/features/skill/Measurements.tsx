import { FoldedList } from "../../components/Folded";
import { Section } from "../../components/Page";
import { Pill } from "../../components/Pill";
import { formatRate, formatWrittenTime } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { Card } from "../../ipc/generated/Card";
import type { Freshness } from "../../ipc/generated/Freshness";
import type { Measurement } from "../../ipc/generated/Measurement";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { verdictLook } from "../marks/looks";
import { SampleTag } from "../marks/Marks";
import { isRerunnable, RerunButton } from "../runs/RerunButton";
import "../../components/Rates.css";

export function Measurements({ page: { card, results, cases } }: { page: SkillPage }) {
  const hasCases = cases.tasks + cases.should_trigger + cases.should_not_trigger > 0;
  return (
    <Section title={t("results")}>
      {results.length === 0 && (
        <p className="block soft">{hasCases ? t("results-never-run") : t("results-no-evals")}</p>
      )}
      {results.map((result) => (
        <Result key={`${result.kind}:${result.file}`} card={card} result={result} />
      ))}
    </Section>
  );
}

function Result({ card, result }: { card: Card; result: Measurement }) {
  const { kind, host, model, runs, run_at, freshness } = result;
  const conditions = [
    // No agent or model produced sample data.
    !result.sample && (host ?? t("result-no-host")),
    !result.sample && (model ?? t("result-no-model")),
    runs !== null && t("result-runs", { runs }),
    run_at !== null && formatWrittenTime(run_at),
  ];
  return (
    <div className="block stack">
      <div className="inline">
        <h3 title={result.file}>{t("result-kind", { kind })}</h3>
        <Pill look={verdictLook[freshness.verdict]}>{t(`verdict-${freshness.verdict}`)}</Pill>
        {result.sample && <SampleTag />}
        <span className="soft small">{conditions.filter(Boolean).join(" · ")}</span>
        {isRerunnable(result) && <RerunButton id={card.id} result={result} />}
      </div>
      {result.pass_rate === null && result.headline ? (
        <strong>{result.headline}</strong>
      ) : (
        <dl className="rates">
          <Rate label={t("rate-with", { kind })} rate={result.pass_rate} />
          {!result.suite && (
            <Rate label={t("rate-without", { kind })} rate={result.baseline_rate} />
          )}
        </dl>
      )}
      <Reasons freshness={freshness} />
      {result.sample && <p className="soft small">{t("sample-data-text")}</p>}
    </div>
  );
}

function Rate({ label, rate }: { label: string; rate: number | null }) {
  return (
    <div>
      <dt>{label}</dt>
      {rate === null ? (
        <dd className="rate-unmeasured">{t("not-measured")}</dd>
      ) : (
        <dd className="rate">
          {formatRate(rate)}
          <div className="rate-bar">
            <div style={{ width: `${rate * 100}%` }} />
          </div>
        </dd>
      )}
    </div>
  );
}

function Reasons({ freshness: { reason, moved, notes } }: { freshness: Freshness }) {
  return (
    <div>
      {moved.length === 0 ? (
        <p>{reason}</p>
      ) : (
        <FoldedList items={moved} className="moved">
          {({ path, why }, index) => (
            <li key={index}>
              <span className="path">{path}</span> <span className="soft">{why}</span>
            </li>
          )}
        </FoldedList>
      )}
      {notes.map((note) => (
        <p key={note} className="soft small">
          {note}
        </p>
      ))}
    </div>
  );
}
