import type { ReactNode } from "react";
import { Banner } from "../../components/Banner";
import { FoldedList } from "../../components/Folded";
import { t } from "../../i18n/messages";
import type { RunEstimate } from "../../ipc/generated/RunEstimate";
import type { SkillEstimate } from "../../ipc/generated/SkillEstimate";
import type { UiError } from "../../ipc/generated/UiError";
import { conditionsOf } from "../results/words";

interface BoxProps {
  state: { error: UiError | null; isWaiting: boolean };
  children: ReactNode;
}

export function EstimateBox({ state: { error, isWaiting }, children }: BoxProps) {
  if (error) {
    return (
      <Banner tone="warn" role="alert">
        <strong>{error.message}</strong> {error.hint}
      </Banner>
    );
  }
  return (
    <div className="estimate" role="status">
      {isWaiting ? (
        <p className="soft">{t("estimate-waiting")}</p>
      ) : (
        children || <p className="soft">{t("estimate-needs-numbers")}</p>
      )}
    </div>
  );
}

export const willRun = ({ skipped }: SkillEstimate) => skipped === null;

export function Estimate({ estimate }: { estimate: RunEstimate }) {
  const { trials, calls, minutes, agent, notes, skills } = estimate;
  const running = skills.filter(willRun);
  const isForecast = running.some((skill) => skill.is_forecast) ? "yes" : "no";
  return (
    <>
      {running.length === 0 ? (
        <strong>{t("estimate-nothing")}</strong>
      ) : (
        <>
          <strong>{t("estimate-total", { trials, minutes, isForecast })}</strong>
          <p className="soft">{t("estimate-calls", { calls })}</p>
          <p className="soft">{conditionsOf(agent).join(" · ")}</p>
        </>
      )}
      <Notes notes={notes} />
      <FoldedList
        items={[...running, ...skills.filter((skill) => !willRun(skill))]}
        first={4}
        className="estimate-skills"
      >
        {(skill) => (
          <li key={skill.id}>
            <strong>{skill.name}</strong>{" "}
            <span className="soft">
              {skill.skipped ?? t("estimate-skill", { trials: skill.trials, reused: skill.reused })}
            </span>
            <Notes notes={skill.notes} />
          </li>
        )}
      </FoldedList>
    </>
  );
}

export function Notes({ notes }: { notes: string[] }) {
  return [...new Set(notes)].map((note) => (
    <p key={note} className="soft small">
      {note}
    </p>
  ));
}
