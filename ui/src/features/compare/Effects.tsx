import { FlaskConical } from "lucide-react";
import { Button } from "../../components/Button";
import { Fold, FoldedList } from "../../components/Folded";
import { Empty } from "../../components/States";
import { notify } from "../../components/Toasts";
import { useAction } from "../../components/useAction";
import { formatWrittenTime } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { ComparedCase } from "../../ipc/generated/ComparedCase";
import type { ComparePage } from "../../ipc/generated/ComparePage";
import type { Comparison } from "../../ipc/generated/Comparison";
import type { RunJob } from "../../ipc/generated/RunJob";
import { conditionsOf, formatPercent } from "../results/words";
import { ask, type CompareQuestion } from "../runs/asking";
import { Notes } from "../runs/Estimate";
import { JobProgress } from "../runs/Jobs";
import { CaseRow } from "./CaseRow";

interface Props {
  question: CompareQuestion;
  page: ComparePage;
  job?: RunJob;
}

/** What the change did to each case, or the way to find out. */
export function Effects({ question, page: { comparison, notes }, job }: Props) {
  const run = () => ask({ to: "compare", ...question });
  const save = useAction("save_comparison", (path) => {
    if (path !== null) notify({ tone: "good", title: t("report-saved"), body: path });
  });
  return (
    <section className="compare-effects panel block stack" aria-label={t("effects")}>
      <div className="inline">
        <h2 className="grow">{t("effects")}</h2>
        {comparison && (
          <Button variant="link" onPress={() => save.run({ comparison: comparison.id })}>
            {t("effects-export")}
          </Button>
        )}
        {comparison && !job && (
          <Button variant="link" onPress={run}>
            {t("effects-again")}
          </Button>
        )}
      </div>
      {job && (
        <div>
          <JobProgress job={job} />
        </div>
      )}
      {comparison && <Cases key={comparison.id} comparison={comparison} />}
      {!comparison && !job && (
        <Empty icon={FlaskConical} title={t("effects-none")} text={t("effects-none-text")}>
          <Button variant="primary" onPress={run}>
            {t("effects-run")}
          </Button>
        </Empty>
      )}
      <div>
        {comparison && <Conditions comparison={comparison} />}
        <Notes notes={[...notes, ...(comparison?.notes ?? [])]} />
      </div>
    </section>
  );
}

function Cases({ comparison }: { comparison: Comparison }) {
  const list = (cases: ComparedCase[]) => (
    <FoldedList items={cases} first={20} className="compare-cases rows">
      {(it) => <CaseRow key={`${it.kind}/${it.id}`} comparison={comparison.id} item={it} />}
    </FoldedList>
  );
  const changed = comparison.cases.filter(({ change }) => change !== "unchanged");
  const unchanged = comparison.cases.filter(({ change }) => change === "unchanged");
  const shifts = comparison.dimensions.filter(({ cases, delta }) => cases > 1 && delta !== 0);
  return (
    <>
      {changed.length > 0 && (
        <div>
          <div className="compare-case compare-columns soft small" aria-hidden="true">
            <span>{t("effects-case")}</span>
            <span>{t("effects-scores")}</span>
            <span>{t("effects-where")}</span>
          </div>
          {list(changed)}
        </div>
      )}
      {unchanged.length > 0 && (
        <Fold label={t("effects-unchanged", { count: unchanged.length })}>{list(unchanged)}</Fold>
      )}
      {shifts.length > 0 && (
        <Fold label={t("effects-dimensions")}>
          <ul>
            {shifts.map(({ kind, name, cases, before, after }) => (
              <li key={`${kind}/${name}`}>
                {t("effects-dimension", {
                  name,
                  cases,
                  before: formatPercent(before),
                  after: formatPercent(after),
                })}
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </>
  );
}

function Conditions({ comparison }: { comparison: Comparison }) {
  const { agent, model, scoring_model, started_at, cases } = comparison;
  const repeats = Math.max(1, ...cases.map(({ after }) => after?.runs ?? 0));
  const facts = [
    formatWrittenTime(started_at),
    ...conditionsOf(agent, model),
    t("effects-repeats", { repeats }),
    scoring_model !== model && t("effects-judge", { model: scoring_model }),
  ];
  return <p className="soft small">{facts.filter(Boolean).join(" · ")}</p>;
}
