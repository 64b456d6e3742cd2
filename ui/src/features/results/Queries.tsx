import { FoldedList } from "../../components/Folded";
import { Section } from "../../components/Page";
import { Tag } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { QueryFindings } from "../../ipc/generated/QueryFindings";
import type { TriggerThief } from "../../ipc/generated/TriggerThief";
import { TrialChips } from "./Trials";

export function Thieves({ thieves }: { thieves: TriggerThief[] }) {
  if (thieves.length === 0) return null;
  return (
    <Section title={t("stolen-by")}>
      {thieves.map(({ skill, trials, queries }) => (
        <div key={skill} className="block">
          <strong>{skill}</strong> <span className="soft">{t("stolen-trials", { trials })}</span>
          <FoldedList items={queries} first={3} className="soft">
            {(query) => <li key={query}>{query}</li>}
          </FoldedList>
        </div>
      ))}
    </Section>
  );
}

/** Those that went wrong come first. */
export function Queries({ queries }: { queries: QueryFindings[] }) {
  const sorted = [...queries].sort((a, b) => Number(b.needsAttention) - Number(a.needsAttention));
  return (
    <Section title={t("by-query")}>
      <FoldedList items={sorted}>
        {({ queryId, query, shouldTrigger, needsAttention, hits, n, usedLater }) => (
          <li key={queryId} className="row">
            <span className="grow">{query}</span>
            <Tag tone={needsAttention ? "warn" : "neutral"}>
              {shouldTrigger ? t("query-should") : t("query-should-not")}
            </Tag>
            <span className="count query-hits">
              {n === 0 ? t("not-measured") : t("query-hits", { hits, runs: n, later: usedLater })}
            </span>
            <TrialChips of={queryId} side="with-skill" />
          </li>
        )}
      </FoldedList>
    </Section>
  );
}
