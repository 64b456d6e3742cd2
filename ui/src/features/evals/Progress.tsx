import { CircleCheck, CircleDashed } from "lucide-react";
import { Section } from "../../components/Page";
import { Tag } from "../../components/Pill";
import { formatCount } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { CaseProgress } from "../../ipc/generated/CaseProgress";
import type { Quota } from "../../ipc/generated/Quota";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { SourceLink } from "../files/SourceLink";
import { severityLook } from "../marks/looks";
import { StateIcon } from "../marks/Marks";

/** The rules that the counts already tell of. */
const COUNTED = ["evals-present", "triggers-present"];

export function Progress({ page, progress }: { page: SkillPage; progress: CaseProgress }) {
  const { missing } = progress;
  return (
    <Section
      title={t("cases-progress")}
      aside={missing.length === 0 && <Tag tone="good">{t("cases-progress-met")}</Tag>}
    >
      <dl className="quotas block">
        <Count label={t("cases-quota-tasks")} quota={progress.tasks} />
        <Count label={t("cases-quota-triggers")} quota={progress.triggers} />
        <Count label={t("triggers-yes")} quota={progress.should_trigger} />
        <Count label={t("triggers-no")} quota={progress.should_not_trigger} />
      </dl>
      {missing
        .filter(({ rule }) => !COUNTED.includes(rule))
        .map(({ message, fix, file, line }) => (
          <div key={`${file}:${line}:${message}`} className="row">
            <StateIcon look={severityLook.fail} />
            <p className="grow">
              {message} <span className="soft">{fix}</span>
            </p>
            <SourceLink page={page} file={file} line={line} />
          </div>
        ))}
    </Section>
  );
}

function Count({ label, quota }: { label: string; quota: Quota }) {
  const isMet = quota.count >= quota.needed;
  return (
    <div data-tone={isMet ? "good" : "neutral"}>
      <dt className="soft">{label}</dt>
      <dd className="inline">
        {isMet ? <CircleCheck /> : <CircleDashed />}
        <strong>{isMet ? formatCount(quota.count) : t("cases-quota", { ...quota })}</strong>
      </dd>
    </div>
  );
}
