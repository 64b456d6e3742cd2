import { Banner } from "../../components/Banner";
import { Section } from "../../components/Page";
import { t } from "../../i18n/messages";
import type { QueryShortfall } from "../../ipc/generated/QueryShortfall";
import type { TriggerFindings } from "../../ipc/generated/TriggerFindings";
import type { TriggerRates } from "../../ipc/generated/TriggerRates";
import type { TriggerSummary } from "../../ipc/generated/TriggerSummary";
import { gradeLook } from "./looks";
import { Queries, Thieves } from "./Queries";
import { Figure, Rate, RateTable } from "./Rate";
import { formatPercent } from "./words";

export function TriggerResults({ summary }: { summary: TriggerSummary }) {
  const { lowerBound, listsDescriptions, neighbours } = summary;
  return (
    <>
      {lowerBound && <Banner>{t("trigger-note-lower-bound")}</Banner>}
      {listsDescriptions === false && <Banner tone="warn">{t("trigger-names-only")}</Banner>}
      <Findings found={summary} isLowerBound={lowerBound} />
      {neighbours && (
        <section className="column" aria-label={t("among-neighbours")}>
          <h2 className="run-heading">{t("among-neighbours")}</h2>
          <Findings found={neighbours} isLowerBound={lowerBound} />
        </section>
      )}
    </>
  );
}

function Findings({ found, isLowerBound }: { found: TriggerFindings; isLowerBound: boolean }) {
  const { tone, icon } = gradeLook[found.grade];
  const bound = isLowerBound ? "lower" : "exact";
  const remarks = [
    ...found.flags.map((flag) => t(`trigger-flag-${flag}`)),
    ...found.shortfalls.map(adviceOn),
  ];
  return (
    <>
      <Banner tone={tone} icon={icon}>
        <strong>{t("grade", { grade: found.grade.replaceAll(" ", "-") })}</strong>
        {remarks.map((remark) => (
          <p key={remark}>{remark}</p>
        ))}
      </Banner>
      <dl className="figures panel">
        <Figure label={t("recall", { bound })} note={t("over-queries", { count: found.positives })}>
          <Rate rate={found.recall} interval={found.recallCi} />
        </Figure>
        <Figure label={t("fpr", { bound })} note={t("over-queries", { count: found.negatives })}>
          <Rate rate={found.fpr} interval={found.fprCi} isMuted />
        </Figure>
        {!isLowerBound && (
          <Figure label={t("trigger-row-any")} note={t("any-use-text")}>
            <Rate rate={found.anyUse.recall} interval={found.anyUse.recallCi} />
          </Figure>
        )}
        <Figure label={t("trigger-row-no-tool")} note={t("no-tool-text")}>
          <Rate rate={found.noToolRate} interval={found.noToolCi} isMuted />
        </Figure>
      </dl>
      <Breakdown found={found} bound={bound} />
      <Thieves thieves={found.stolenBy} />
      <Queries queries={found.questions} />
    </>
  );
}

function Breakdown({ found, bound }: { found: TriggerFindings; bound: string }) {
  const { clauses, sets, languages, spread } = found;
  const groups: [string, TriggerRates][][] = [
    clauses.map((it) => [t("trigger-row-clause", { name: it.name }), it]),
    sets.map((it) => [t("trigger-row-set", { name: it.id }), it]),
    languages.map((it) => [t("trigger-row-language", { name: it.name }), it]),
  ];
  const telling = groups.filter((group) => group.length > 1);
  if (telling.length === 0) return null;
  const points = Math.round((spread ?? 0) * 100);
  return (
    <Section
      title={t("by-clause")}
      aside={spread !== null && <span className="soft">{t("trigger-spread", { points })}</span>}
    >
      <RateTable columns={[t("query-group"), t("recall", { bound }), t("fpr", { bound })]}>
        {telling.map((group) => (
          <tbody key={group[0]?.[0]}>
            {group.map(([name, rates]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>
                  <Rate rate={rates.recall} interval={rates.recallCi} />
                </td>
                <td>
                  <Rate rate={rates.fpr} interval={rates.fprCi} isMuted />
                </td>
              </tr>
            ))}
          </tbody>
        ))}
      </RateTable>
    </Section>
  );
}

function adviceOn({ shouldTrigger, line, moreQueries }: QueryShortfall): string {
  const args = { side: shouldTrigger ? "positive" : "negative", count: moreQueries ?? 0 };
  if (line === null) return t("trigger-to-grade", args);
  const near = { ...args, line: formatPercent(line) };
  return moreQueries === null ? t("trigger-on-the-line", near) : t("trigger-to-settle", near);
}
