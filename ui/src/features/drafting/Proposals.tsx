import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "../../components/Button";
import { Checkbox } from "../../components/Fields";
import { Section } from "../../components/Page";
import { Tag } from "../../components/Pill";
import { Failure } from "../../components/States";
import { useAction } from "../../components/useAction";
import { joinItems } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { CaseDraft } from "../../ipc/generated/CaseDraft";
import { offerUndo } from "../history/offerUndo";
import { VisibleText } from "../viewer/invisible";

/** Drafted cases. None reaches the skill until its author accepts it. */
export function Proposals({ id }: { id: string }) {
  const { data: proposal, error, refetch } = useQuery(read("proposal", { id }));
  const [unticked, setUnticked] = useState<number[]>([]);
  const accept = useAction("accept_proposal", ({ applied }) => offerUndo(applied));
  const discard = useAction("discard_proposal");
  if (error) return <Failure error={error} onRetry={refetch} />;
  if (!proposal?.cases.length) return null;

  const { cases, is_outdated } = proposal;
  const numbers = cases.map(({ number }) => number).filter((it) => !unticked.includes(it));
  const toggle = (number: number) =>
    setUnticked(
      numbers.includes(number) ? [...unticked, number] : unticked.filter((it) => it !== number),
    );
  const models = joinItems([...new Set(cases.map(({ drafted_by }) => drafted_by))]);
  const isIdle = numbers.length === 0 || accept.isPending || discard.isPending;
  return (
    <Section
      title={t("proposals")}
      aside={
        <div className="inline">
          <Button isDisabled={isIdle} onPress={() => discard.run({ id, numbers })}>
            {t("proposals-discard", { count: numbers.length })}
          </Button>
          <Button variant="primary" isDisabled={isIdle} onPress={() => accept.run({ id, numbers })}>
            {t("proposals-accept", { count: numbers.length })}
          </Button>
        </div>
      }
    >
      <p className="block soft">
        {t("proposals-text", { models })} {is_outdated && t("proposals-outdated")}
      </p>
      <ul className="rows">
        {cases.map(({ number, draft, problem }) => (
          <li key={number} className="row">
            <Checkbox
              label={draft.kind === "task" ? draft.prompt : draft.query}
              isOn={numbers.includes(number)}
              onToggle={() => toggle(number)}
            />
            <div className="grow">
              <Draft draft={draft} />
              {problem && <p className="field-error">{problem}</p>}
            </div>
            {draft.kind === "trigger" && draft.is_weak && (
              <Tag tone="warn">{t("proposal-weak")}</Tag>
            )}
            <Tag>{labelOf(draft)}</Tag>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function labelOf(draft: CaseDraft) {
  if (draft.kind === "task") return t("proposal-task");
  return draft.should_trigger ? t("query-should") : t("query-should-not");
}

function Draft({ draft }: { draft: CaseDraft }) {
  const details =
    draft.kind === "task"
      ? [
          ...draft.expectations.map(
            ({ kind, text }) => `${t(`expectation-kind-${kind}`)}: ${text}`,
          ),
          draft.expected_output,
        ]
      : [draft.note];
  return (
    <>
      <VisibleText text={draft.kind === "task" ? draft.prompt : draft.query} />
      {[...new Set(details)].filter(Boolean).map((detail) => (
        <p key={detail} className="soft small">
          <VisibleText text={detail} />
        </p>
      ))}
    </>
  );
}
