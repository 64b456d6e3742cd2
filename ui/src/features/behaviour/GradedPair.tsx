import { FoldedList } from "../../components/Folded";
import { Pill } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { BehaviourJudgement } from "../../ipc/generated/BehaviourJudgement";
import type { GradedItem } from "../../ipc/generated/GradedItem";
import type { GradedOutput } from "../../ipc/generated/GradedOutput";
import { failed, passed } from "../results/looks";
import { Verbatim } from "../results/Transcript";
import { formatScore } from "./scores";
import "./Behaviour.css";

/** Both outputs of one trial, each with its marks. */
export function GradedPair({ pair }: { pair: Pick<BehaviourJudgement, "treatment" | "baseline"> }) {
  return (
    <div className="probe-sides graded-pair">
      <Graded title={t("side-with")} graded={pair.treatment} />
      <Graded title={t("side-without")} graded={pair.baseline} />
    </div>
  );
}

function Graded({ title, graded }: { title: string; graded: GradedOutput }) {
  const { score, mustInclude, quality, reason, output } = graded;
  return (
    <section className="stack" aria-label={title}>
      <h3>
        {title} · {formatScore(score)}
      </h3>
      <FoldedList items={mustInclude} first={12} className="stack">
        {(item, index) => <Item key={index} item={item} />}
      </FoldedList>
      <p className="soft small">{t("behaviour-axes", { ...quality })}</p>
      {reason && <p>{reason}</p>}
      <Verbatim text={output || t("behaviour-empty")} />
    </section>
  );
}

function Item({ item: { item, satisfied, evidence, isQuoteInvented } }: { item: GradedItem }) {
  return (
    <li className="graded-item">
      <Pill look={satisfied ? passed : failed}>
        {satisfied ? t("behaviour-item-met") : t("behaviour-item-unmet")}
      </Pill>
      <div>
        {item}
        {satisfied && <p className="soft">“{evidence}”</p>}
        {isQuoteInvented && (
          <p className="soft">{t("behaviour-item-invented", { quote: evidence })}</p>
        )}
      </div>
    </li>
  );
}
