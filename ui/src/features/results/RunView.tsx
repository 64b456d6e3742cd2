import { ChevronDown } from "lucide-react";
import { useState } from "react";
import { Banner } from "../../components/Banner";
import { Button } from "../../components/Button";
import { ActionMenu } from "../../components/Choices";
import { Pill, Tag } from "../../components/Pill";
import { notify } from "../../components/Toasts";
import { useAction } from "../../components/useAction";
import { formatWrittenTime } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { ReportFormat } from "../../ipc/generated/ReportFormat";
import type { RunInfo } from "../../ipc/generated/RunInfo";
import type { RunPage } from "../../ipc/generated/RunPage";
import type { RunSummary } from "../../ipc/generated/RunSummary";
import type { TrialRow } from "../../ipc/generated/TrialRow";
import { BehaviourResults } from "../behaviour/BehaviourResults";
import { HardenButton } from "../harden/HardenButton";
import { ask } from "../runs/asking";
import { Notes } from "../runs/Estimate";
import { SuiteResults } from "../suites/SuiteResults";
import { runStateLook } from "./looks";
import { GainResults, TaskResults } from "./Paired";
import { ProbeResults } from "./ProbeResults";
import { TrialDialog } from "./TrialDialog";
import { Trials, TrialsOfRun } from "./Trials";
import { TriggerResults } from "./TriggerResults";
import { conditionsOfRun, formatDollars } from "./words";

const FORMATS: ReportFormat[] = ["html", "markdown"];

export function RunView({ page, isWritable }: { page: RunPage; isWritable: boolean }) {
  const { run, summary, trials } = page;
  const [opened, setOpened] = useState<TrialRow | null>(null);
  return (
    <TrialsOfRun value={{ trials, open: run.is_imported ? null : setOpened }}>
      <Heading run={run} />
      <Unfinished run={run} />
      {summary && (
        <Summary of={summary} remedy={isWritable && <HardenButton skill={run.skill} />} />
      )}
      {!summary && run.outcome?.headline && <Banner>{run.outcome.headline}</Banner>}
      <Trials />
      {opened && (
        <TrialDialog
          run={run}
          trial={opened}
          isWritable={isWritable}
          onClose={() => setOpened(null)}
        />
      )}
    </TrialsOfRun>
  );
}

function Heading({ run }: { run: RunInfo }) {
  const save = useAction("save_report", (path) => {
    if (path !== null) notify({ tone: "good", title: t("report-saved"), body: path });
  });
  const facts = [
    run.started_at !== null && formatWrittenTime(run.started_at),
    ...conditionsOfRun(run),
    t("run-counts", { valid: run.valid, planned: run.planned, reused: run.reused }),
    run.cost_usd !== null && formatDollars(run.cost_usd),
  ];
  const saveAs = (format: ReportFormat) => ({
    id: format,
    label: t(`report-as-${format}`),
    run: () => save.run({ run: run.id, format }),
  });
  return (
    <div className="run-header">
      <div className="grow">
        <div className="inline">
          <h2 className="run-heading">{t("result-kind", { kind: run.kind })}</h2>
          <Pill look={runStateLook[run.state]}>{t(`run-state-${run.state}`)}</Pill>
          {run.is_imported && <Tag>{t("run-imported")}</Tag>}
        </div>
        <p className="soft">{facts.filter(Boolean).join(" · ")}</p>
        <Notes notes={run.notes} />
      </div>
      {run.state !== "running" && (
        <ActionMenu actions={FORMATS.map(saveAs)}>
          <Button>
            {t("report-save")}
            <ChevronDown />
          </Button>
        </ActionMenu>
      )}
    </div>
  );
}

function Unfinished({ run: { id, can_resume, reason, advice } }: { run: RunInfo }) {
  if (!can_resume && reason === null) return null;
  const resume = <Button onPress={() => ask({ to: "resume", run: id })}>{t("resume")}</Button>;
  return (
    <Banner tone="warn" action={can_resume && resume}>
      <strong>{reason ?? t("run-unfinished")}</strong> {advice}
    </Banner>
  );
}

function Summary({ of, remedy }: { of: RunSummary; remedy: React.ReactNode }): React.JSX.Element {
  switch (of.kind) {
    case "tasks":
      return <TaskResults summary={of.summary} />;
    case "gain":
      return <GainResults summary={of.summary} />;
    case "triggers":
      return <TriggerResults summary={of.summary} />;
    case "suite":
      return <SuiteResults summary={of.summary} />;
    case "behaviour":
      return <BehaviourResults summary={of.summary} remedy={remedy} />;
    case "probe":
      return <ProbeResults summary={of.summary} />;
  }
}
