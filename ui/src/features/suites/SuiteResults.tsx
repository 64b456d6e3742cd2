import { FoldedList } from "../../components/Folded";
import { Section } from "../../components/Page";
import { Pill, Tag } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { SuiteCase } from "../../ipc/generated/SuiteCase";
import type { SuiteSummary } from "../../ipc/generated/SuiteSummary";
import { failed, passed, unmeasured } from "../results/looks";
import { Figure, Rate } from "../results/Rate";
import { TrialChips } from "../results/Trials";
import { formatPercent } from "../results/words";
import { Dimensions } from "./Dimensions";
import { HealthPill } from "./HealthPill";

export function SuiteResults({ summary }: { summary: SuiteSummary }) {
  const { cases, failures, outlines } = summary;
  const rank = ({ id, pass }: SuiteCase) => (pass ? failures.length : failures.indexOf(id));
  return (
    <>
      <Totals summary={summary} />
      {summary.unmeasured.length > 0 && (
        <Section title={t("not-measured")}>
          <FoldedList items={summary.unmeasured}>
            {({ id, reason }) => (
              <li key={id + reason} className="row">
                <div className="grow">
                  {id}
                  <p className="soft">{reason}</p>
                </div>
                <Pill look={unmeasured}>{t("not-measured")}</Pill>
              </li>
            )}
          </FoldedList>
        </Section>
      )}
      <Section title={t("suite-cases")} aside={<span className="soft">{summary.suite}</span>}>
        <FoldedList items={[...cases].sort((a, b) => rank(a) - rank(b))} first={12}>
          {(it) => <Case key={it.id} of={it} />}
        </FoldedList>
      </Section>
      {outlines.length > 0 && (
        <Section title={t("suite-outlines")}>
          {outlines.map(({ name, correct, decisions, threshold, pass }) => (
            <div key={name} className="row">
              <span className="grow">{name}</span>
              <span className="soft">
                {t("suite-outline", { correct, decisions, needed: formatPercent(threshold) })}
              </span>
              <Outcome pass={pass} />
            </div>
          ))}
        </Section>
      )}
    </>
  );
}

function Totals({ summary }: { summary: SuiteSummary }) {
  const { passing, scored, previous_rate, rubric_share, scoring_model } = summary;
  const counts = { passing, scored, unmeasured: summary.unmeasured.length };
  return (
    <dl className="figures panel">
      <Figure
        label={t("suite-health-label")}
        note={previous_rate !== null && t("suite-before", { rate: formatPercent(previous_rate) })}
      >
        <HealthPill health={summary.health} />
      </Figure>
      <Figure label={t("suite-passes")} note={t("suite-counts", counts)}>
        <Rate rate={summary.pass_rate} />
      </Figure>
      {rubric_share !== null && (
        <Figure label={t("suite-share")} note={t("suite-share-text")}>
          <Rate rate={rubric_share} />
        </Figure>
      )}
      <Figure label={t("suite-judge")}>{scoring_model ?? t("result-no-model")}</Figure>
    </dl>
  );
}

function Case({ of }: { of: SuiteCase }) {
  const { total, max, threshold, invoke, expected } = of;
  const facts = [
    total !== null &&
      max !== null &&
      threshold !== null &&
      t("suite-total", { total, max, threshold }),
    of.broke_guard && t("suite-guard"),
    invoke !== null && t("suite-invoked", { invoke: String(invoke), expected: String(expected) }),
  ].filter(Boolean);
  return (
    <li className="row">
      <div className="grow">
        <div className="inline">
          <strong>{of.id}</strong>
          <Tag>{t("suite-layer", { layer: of.layer })}</Tag>
        </div>
        {of.example !== null && <p className="soft">{of.example}</p>}
        {facts.length > 0 && <p>{facts.join(" · ")}</p>}
        <Dimensions dimensions={of.dimensions} />
        {!of.pass && <p className="soft">{of.what_failed}</p>}
      </div>
      <TrialChips of={of.id} side="with-skill" />
      <Outcome pass={of.pass} />
    </li>
  );
}

function Outcome({ pass }: { pass: boolean }) {
  return <Pill look={pass ? passed : failed}>{pass ? t("trial-passed") : t("trial-failed")}</Pill>;
}
