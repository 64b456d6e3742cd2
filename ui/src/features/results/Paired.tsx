import { Banner } from "../../components/Banner";
import { Section } from "../../components/Page";
import { Pill } from "../../components/Pill";
import { language, t } from "../../i18n/messages";
import type { CaseSummary } from "../../ipc/generated/CaseSummary";
import type { Contrast } from "../../ipc/generated/Contrast";
import type { GainSummary } from "../../ipc/generated/GainSummary";
import type { PairedSummary } from "../../ipc/generated/PairedSummary";
import type { PassRate } from "../../ipc/generated/PassRate";
import type { SideMeans } from "../../ipc/generated/SideMeans";
import type { TasksSummary } from "../../ipc/generated/TasksSummary";
import { Notes } from "../runs/Estimate";
import { effectLook } from "./looks";
import { Figure, Passes, Rate, RateTable } from "./Rate";
import { TrialChips } from "./Trials";
import { formatPercent, formatPoints } from "./words";

export function TaskResults({ summary }: { summary: TasksSummary }) {
  const share = (score: number | null) =>
    score === null ? t("not-measured") : formatPercent(score);
  const notes = [
    ...summary.not_run.map(({ id, reason }) => t("case-not-run", { id, reason })),
    ...summary.scores.map(({ id, with_skill, without_skill }) =>
      t("case-score", { id, with: share(with_skill), without: share(without_skill) }),
    ),
    ...summary.notes,
  ];
  return (
    <>
      <Totals summary={summary} />
      <Cases cases={summary.per_case} />
      {notes.length > 0 && (
        <div>
          <Notes notes={notes} />
        </div>
      )}
    </>
  );
}

export function GainResults({ summary }: { summary: GainSummary }) {
  return (
    <>
      <Totals summary={summary} />
      <Section title={t("by-contract")}>
        <ContrastTable
          heading={t("contract")}
          rows={summary.contracts.map((contract) => [
            contract.descI18n[language()] ?? contract.desc,
            contract,
          ])}
        />
      </Section>
      <Cases cases={summary.per_case} />
    </>
  );
}

function Totals({ summary }: { summary: PairedSummary }) {
  const { with_skill, without_skill, margin, margin_interval, fired, effect } = summary;
  const [low, high] = margin_interval?.map(formatPoints) ?? [];
  return (
    <>
      <Banner tone={effectLook[effect].tone} icon={effectLook[effect].icon}>
        {summary.conclusion}
      </Banner>
      <dl className="figures panel">
        <Figure label={t("side-with")} note={sideNote(with_skill, summary.with_means)}>
          <Rate rate={with_skill.pass_rate} interval={with_skill.interval} />
        </Figure>
        <Figure label={t("side-without")} note={sideNote(without_skill, summary.without_means)}>
          <Rate rate={without_skill.pass_rate} interval={without_skill.interval} isMuted />
        </Figure>
        <Figure label={t("margin")} note={low && high && t("margin-interval", { low, high })}>
          {margin === null ? (
            <span className="soft">{t("not-measured")}</span>
          ) : (
            <strong>{t("margin-points", { points: formatPoints(margin) })}</strong>
          )}
        </Figure>
        <Figure
          label={t("skill-loaded")}
          note={fired.runs > 0 && t("of-runs", { passes: fired.passes, runs: fired.runs })}
        >
          <Rate rate={fired.pass_rate} interval={fired.interval} />
        </Figure>
      </dl>
    </>
  );
}

function sideNote({ passes, runs, unmeasured }: PassRate, { mean_ms, mean_tokens }: SideMeans) {
  const parts = [
    runs > 0 && t("of-runs", { passes, runs }),
    unmeasured > 0 && t("rate-lost", { count: unmeasured }),
    mean_ms !== null && t("trial-seconds", { seconds: mean_ms / 1000 }),
    mean_tokens !== null && t("card-tokens", { tokens: mean_tokens }),
  ];
  return parts.filter(Boolean).join(" · ");
}

function Cases({ cases }: { cases: CaseSummary[] }) {
  return (
    <Section title={t("by-case")}>
      <RateTable columns={[t("case-and-checks"), t("side-with"), t("side-without")]}>
        {cases.map((each) => (
          <tbody key={each.id}>
            <tr>
              <th scope="rowgroup">
                <div className="inline">
                  <strong>{each.id}</strong>
                  <Pill look={effectLook[each.effect]}>{t(`skill-effect-${each.effect}`)}</Pill>
                </div>
                <p className="soft case-prompt">{each.prompt}</p>
              </th>
              <td>
                <Passes of={each.with_skill} />
                <TrialChips of={each.id} side="with-skill" />
              </td>
              <td>
                <Passes of={each.without_skill} isMuted />
                <TrialChips of={each.id} side="without-skill" />
              </td>
            </tr>
            {each.expectations.map((check) => (
              <ContrastRow key={check.text} label={check.text} contrast={check} isPart />
            ))}
          </tbody>
        ))}
      </RateTable>
    </Section>
  );
}

export function ContrastTable({ heading, rows }: { heading: string; rows: [string, Contrast][] }) {
  return (
    <RateTable columns={[heading, t("side-with"), t("side-without")]}>
      <tbody>
        {rows.map(([label, contrast]) => (
          <ContrastRow key={label} label={label} contrast={contrast} />
        ))}
      </tbody>
    </RateTable>
  );
}

function ContrastRow(props: { label: string; contrast: Contrast; isPart?: boolean }) {
  const { label, contrast, isPart } = props;
  return (
    <tr className={isPart ? "part" : undefined}>
      <th scope="row">{label}</th>
      <td>
        <Passes of={contrast.with_skill} />
      </td>
      <td>
        <Passes of={contrast.without_skill} isMuted />
      </td>
    </tr>
  );
}
