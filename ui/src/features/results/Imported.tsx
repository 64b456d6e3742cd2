import { useQuery } from "@tanstack/react-query";
import { Fold } from "../../components/Folded";
import { Section } from "../../components/Page";
import { Pill, Tag } from "../../components/Pill";
import { formatWrittenTime } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import { toUiError } from "../../ipc/errors";
import type { ImportedResult } from "../../ipc/generated/ImportedResult";
import { verdictLook } from "../marks/looks";
import { ContrastTable } from "./Paired";
import { Figure, Passes } from "./Rate";

/** What `claude plugin eval` and skill-creator left. It counts towards no level. */
export function Imported({ id }: { id: string }) {
  const { data, error } = useQuery(read("imported_results", { id }));
  const results = data?.results ?? [];
  const problems = error ? [toUiError(error).message] : (data?.problems ?? []);
  if (results.length + problems.length === 0) return null;
  return (
    <Section title={t("imported")} aside={<span className="soft">{t("imported-text")}</span>}>
      {results.map((result) => (
        <Result key={result.path} result={result} />
      ))}
      {problems.map((problem) => (
        <p key={problem} className="block soft">
          {problem}
        </p>
      ))}
    </Section>
  );
}

function Result({ result }: { result: ImportedResult }) {
  const { tool, path, run_at, model, freshness, old_skill, per_case } = result;
  const facts = [model ?? t("result-no-model"), run_at !== null && formatWrittenTime(run_at)];
  return (
    <div className="block stack imported">
      <div className="inline">
        <h3 title={path}>{tool}</h3>
        <Pill look={verdictLook[freshness.verdict]}>{t(`verdict-${freshness.verdict}`)}</Pill>
        {result.is_partial && <Tag tone="warn">{t("imported-partial")}</Tag>}
        <span className="soft small">{facts.filter(Boolean).join(" · ")}</span>
      </div>
      <dl className="figures">
        <Figure label={t("side-with")}>
          <Passes of={result.with_skill} />
        </Figure>
        <Figure label={t("side-without")}>
          <Passes of={result.without_skill} isMuted />
        </Figure>
        {old_skill && (
          <Figure label={t("imported-old")}>
            <Passes of={old_skill} isMuted />
          </Figure>
        )}
      </dl>
      {per_case.length > 0 && (
        <Fold label={t("by-case")}>
          <ContrastTable heading={t("case")} rows={per_case.map((each) => [each.id, each])} />
        </Fold>
      )}
    </div>
  );
}
