import { createContext, useContext } from "react";
import { Button as AriaButton } from "react-aria-components";
import { Button } from "../../components/Button";
import { FoldedList } from "../../components/Folded";
import { Section } from "../../components/Page";
import { Pill } from "../../components/Pill";
import { formatCount } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { Side } from "../../ipc/generated/Side";
import type { TrialRow } from "../../ipc/generated/TrialRow";
import { outcomeOf, placeOf } from "./outcome";

interface RunTrials {
  trials: TrialRow[];
  /** `null` for a run that kept no transcripts. */
  open: ((trial: TrialRow) => void) | null;
}

export const TrialsOfRun = createContext<RunTrials>({ trials: [], open: null });

/** The trials that one rate rests on. Each opens its transcript. */
export function TrialChips({ of, side }: { of: string; side: Side }) {
  const { trials, open } = useContext(TrialsOfRun);
  const own = trials
    .filter(({ counts, slot }) => counts && slot.queryId === of && slot.side === side)
    .sort((a, b) => a.slot.run - b.slot.run);
  return (
    <span className="trial-chips">
      {own.map((trial) => {
        const { look, label } = outcomeOf(trial);
        const name = `${placeOf(trial)}: ${label}`;
        return (
          <AriaButton
            key={trial.number}
            data-tone={look.tone}
            aria-label={name}
            onPress={() => open?.(trial)}
          >
            <span title={name}>
              <look.icon />
            </span>
          </AriaButton>
        );
      })}
    </span>
  );
}

/** Failed attempts come first, then the latest. */
export function Trials() {
  const { trials, open } = useContext(TrialsOfRun);
  if (trials.length === 0) return null;
  const rank = ({ failure }: TrialRow) => Number(failure === null);
  const sorted = [...trials].sort((a, b) => rank(a) - rank(b) || b.number - a.number);
  return (
    <Section
      title={t("trials")}
      aside={<span className="count">{formatCount(trials.length)}</span>}
    >
      <FoldedList items={sorted} first={4}>
        {(trial) => {
          const { look, label } = outcomeOf(trial);
          return (
            <li key={trial.number} className="row">
              {open ? (
                <Button variant="link" onPress={() => open(trial)}>
                  <span className="truncate">{placeOf(trial)}</span>
                </Button>
              ) : (
                placeOf(trial)
              )}
              <span className="grow soft">{trial.failure?.message ?? spendOf(trial)}</span>
              <Pill look={look}>{label}</Pill>
            </li>
          );
        }}
      </FoldedList>
    </Section>
  );
}

export function spendOf({ duration_ms, tokens, reused_from }: TrialRow): string {
  const parts = [
    t("trial-seconds", { seconds: duration_ms / 1000 }),
    tokens !== null && t("card-tokens", { tokens }),
    reused_from !== null && t("trial-reused"),
  ];
  return parts.filter(Boolean).join(" · ");
}
