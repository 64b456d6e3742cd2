import { useQuery } from "@tanstack/react-query";
import { Banner } from "../../components/Banner";
import { Button } from "../../components/Button";
import { FormDialog } from "../../components/FormDialog";
import { Pill } from "../../components/Pill";
import { Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read, useCommand } from "../../ipc/cache";
import type { CheckOutcome } from "../../ipc/generated/CheckOutcome";
import type { RunInfo } from "../../ipc/generated/RunInfo";
import type { TrialPage } from "../../ipc/generated/TrialPage";
import type { TrialRow } from "../../ipc/generated/TrialRow";
import { navigate } from "../../navigation/history";
import { skillRoute } from "../../navigation/routes";
import { GradedPair } from "../behaviour/GradedPair";
import { offerUndo } from "../history/offerUndo";
import { Dimensions } from "../suites/Dimensions";
import { failed, passed } from "./looks";
import { judgementOf, outcomeOf, placeOf } from "./outcome";
import { ProducedFiles, Transcript, Verbatim } from "./Transcript";
import { spendOf } from "./Trials";

interface Props {
  run: RunInfo;
  trial: TrialRow;
  isWritable: boolean;
  onClose: () => void;
}

export function TrialDialog({ run, trial, isWritable, onClose }: Props) {
  const which = { run: run.id, number: trial.number };
  const page = useQuery(read("trial", which));
  const propose = useCommand("propose_golden", {
    onSuccess: ({ applied }) => {
      offerUndo(applied);
      navigate(skillRoute(run.skill, { kind: "goldens" }));
    },
  });
  const hasAnswer = trial.failure === null && !!page.data?.observation.answer;
  return (
    <FormDialog
      isWide
      title={placeOf(trial)}
      action={null}
      otherAction={
        isWritable &&
        run.kind === "tasks" &&
        hasAnswer && (
          <Button isPending={propose.isPending} onPress={() => propose.run(which)}>
            {t("trial-propose")}
          </Button>
        )
      }
      command={propose}
      onSubmit={onClose}
      onClose={onClose}
    >
      <Loaded query={page}>{(loaded) => <Trial page={loaded} />}</Loaded>
    </FormDialog>
  );
}

function Trial({ page: { trial, prompt, observation } }: { page: TrialPage }) {
  const { look, label } = outcomeOf(trial);
  const { checks = [], dimensions = [], treatment, baseline } = judgementOf(trial);
  return (
    <>
      <div className="inline">
        <Pill look={look}>{label}</Pill>
        <span className="soft">{spendOf(trial)}</span>
      </div>
      {trial.failure && (
        <Banner tone="warn">
          <strong>{trial.failure.message}</strong> {trial.failure.advice}
        </Banner>
      )}
      {dimensions.length > 0 && (
        <div>
          <Dimensions dimensions={dimensions} />
        </div>
      )}
      {checks.length > 0 && <Checks checks={checks} />}
      {treatment && baseline && <GradedPair pair={{ treatment, baseline }} />}
      <h3>{t("trial-prompt")}</h3>
      <Verbatim text={prompt} />
      <Transcript observation={observation} />
      <ProducedFiles files={observation.files} />
    </>
  );
}

function Checks({ checks }: { checks: CheckOutcome[] }) {
  return (
    <ul className="panel rows" aria-label={t("trial-checks")}>
      {checks.map(({ text, passed: hasPassed, is_scored, reason }) => (
        <li key={text} className="row">
          <div className="grow">
            {text} {!is_scored && <span className="soft">{t("trial-unscored")}</span>}
            {reason && <p className="soft">{reason}</p>}
          </div>
          <Pill look={hasPassed ? passed : failed}>
            {hasPassed ? t("trial-passed") : t("trial-failed")}
          </Pill>
        </li>
      ))}
    </ul>
  );
}
