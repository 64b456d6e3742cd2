import { DropdownField, Segments } from "../../components/Choices";
import { Field, SwitchRow } from "../../components/Fields";
import { Fold } from "../../components/Folded";
import { t } from "../../i18n/messages";
import type { QueryChoice } from "../../ipc/generated/QueryChoice";
import type { RunSelection } from "../../ipc/generated/RunSelection";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import type { TriggerDepth } from "../../ipc/generated/TriggerDepth";
import { GradersSwitch } from "../behaviour/GradersSwitch";
import { AgentFields, hostOf } from "./AgentFields";
import { RUN_KINDS } from "./asking";
import { isAmount, isCount, type LimitsForm, type RunForm } from "./form";
import type { Hosts } from "./WithHosts";

const SELECTIONS: RunSelection[] = ["all", "stale", "missing", "stale_or_missing"];
const QUERIES: QueryChoice[] = ["auto", "author", "drafted", "redrafted"];
const DEPTHS: TriggerDepth[] = ["quick", "standard", "deep"];

interface Props {
  hosts: Hosts;
  /** Where the run is of one skill or suite. */
  page?: SkillPage;
  form: RunForm;
  change: (changes: Partial<RunForm>) => void;
}

export function RunFields({ hosts, page, form, change }: Props) {
  const { kind } = form;
  const suites = page?.suites ?? [];
  const kinds = page?.card.level === null ? [] : [...RUN_KINDS];
  if (suites.length > 0) kinds.push("suite");
  const can = hostOf(hosts, form.agent).abilities;
  return (
    <>
      <div className="inline">
        <Segments
          label={t("run-what")}
          options={kinds.map((value) => ({ value, label: t("result-kind", { kind: value }) }))}
          value={kind}
          onChange={(chosen) => change({ kind: chosen })}
        />
      </div>
      <p className="soft">{t("run-kind-text", { kind })}</p>
      {kind === "suite" && suites[0] && suites.length > 1 && (
        <DropdownField
          label={t("suite-which")}
          options={suites.map(({ node, name }) => ({ value: node, label: name }))}
          value={form.node ?? suites[0].node}
          onChange={(node) => change({ node })}
        />
      )}
      <AgentFields hosts={hosts} agent={form.agent} onChange={(agent) => change({ agent })} />
      <div className="run-fields">
        <DropdownField
          label={t("run-selection")}
          options={SELECTIONS.map((value) => ({ value, label: t(`run-selection-${value}`) }))}
          value={form.selection}
          onChange={(selection) => change({ selection })}
        />
        {kind !== "probe" && <RepeatField form={form} change={change} />}
      </div>
      {kind === "triggers" && <QueryFields form={form} change={change} />}
      {kind === "triggers" && can.neighbours && (
        <SwitchRow
          label={t("run-neighbours")}
          description={t("run-neighbours-text")}
          isOn={form.withNeighbours}
          onChange={(withNeighbours) => change({ withNeighbours })}
        />
      )}
      {kind === "behaviour" && (
        <GradersSwitch
          isOn={form.hasThreeGraders}
          onChange={(hasThreeGraders) => change({ hasThreeGraders })}
        />
      )}
      <Fold label={t("run-more")}>
        <div className="stack">
          <LimitFields form={form} hasCost={can.reports_cost} change={change} />
          <JudgeField form={form} change={change} />
          {(kind === "tasks" || kind === "gain") && (
            <SwitchRow
              label={t("run-fresh-baseline")}
              description={t("run-fresh-baseline-text")}
              isOn={form.freshBaseline}
              onChange={(freshBaseline) => change({ freshBaseline })}
            />
          )}
        </div>
      </Fold>
    </>
  );
}

export function RepeatField({ form, change }: Omit<Props, "hosts">) {
  return (
    <CountField
      label={t("run-repeat")}
      placeholder={t("run-usual")}
      value={form.repeat}
      onChange={(repeat) => change({ repeat })}
    />
  );
}

export function JudgeField({ form, change }: Omit<Props, "hosts">) {
  return (
    <Field
      label={t("run-judge")}
      placeholder={form.kind === "suite" ? t("suite-judge-declared") : t("run-judge-same")}
      value={form.judgeModel}
      onChange={(judgeModel) => change({ judgeModel })}
    />
  );
}

function QueryFields({ form, change }: Omit<Props, "hosts">) {
  return (
    <div className="run-fields">
      <DropdownField
        label={t("run-queries")}
        options={QUERIES.map((value) => ({ value, label: t(`run-queries-${value}`) }))}
        value={form.queries}
        onChange={(queries) => change({ queries })}
      />
      <DropdownField
        label={t("run-depth")}
        options={DEPTHS.map((value) => ({ value, label: t(`run-depth-${value}`) }))}
        value={form.depth}
        onChange={(depth) => change({ depth })}
      />
    </div>
  );
}

interface LimitProps {
  form: LimitsForm;
  hasCost: boolean;
  change: (changes: Partial<LimitsForm>) => void;
}

export function LimitFields({ form, hasCost, change }: LimitProps) {
  return (
    <div className="run-fields">
      <CountField
        label={t("run-workers")}
        placeholder={t("run-usual")}
        value={form.workers}
        onChange={(workers) => change({ workers })}
      />
      <CountField
        label={t("run-max-trials")}
        placeholder={t("run-no-limit")}
        value={form.maxTrials}
        onChange={(maxTrials) => change({ maxTrials })}
      />
      {hasCost && (
        <Field
          label={t("run-max-cost")}
          placeholder={t("run-no-limit")}
          inputMode="decimal"
          error={isAmount(form.maxCost) ? null : t("run-not-an-amount")}
          value={form.maxCost}
          onChange={(maxCost) => change({ maxCost })}
        />
      )}
    </div>
  );
}

interface CountProps {
  label: string;
  placeholder: string;
  value: string;
  onChange: (value: string) => void;
}

export function CountField(props: CountProps) {
  const error = isCount(props.value) ? null : t("run-not-a-count");
  return <Field {...props} inputMode="numeric" error={error} />;
}
