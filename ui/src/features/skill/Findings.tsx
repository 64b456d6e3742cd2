import { useQuery } from "@tanstack/react-query";
import { Fold, FoldedList } from "../../components/Folded";
import { Section } from "../../components/Page";
import { Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { Finding } from "../../ipc/generated/Finding";
import type { Score } from "../../ipc/generated/Score";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { SourceLink } from "../files/SourceLink";
import { severityLook } from "../marks/looks";
import { LEVELS, StateIcon } from "../marks/Marks";
import { FindingAction } from "./FindingAction";

export function Findings({ page, score }: { page: SkillPage; score: Score }) {
  const above = LEVELS[LEVELS.indexOf(score.level) + 1];
  const ofSeverity = (wanted: Finding["severity"]) =>
    score.findings.filter(({ severity }) => severity === wanted);
  return (
    <>
      {above && (
        <List
          page={page}
          title={t("to-do", { level: t(`level-${above}`) })}
          findings={score.next}
        />
      )}
      <List page={page} title={t("warnings")} findings={ofSeverity("warn")} />
      <List page={page} title={t("notes")} findings={ofSeverity("info")} />
    </>
  );
}

function List({ page, title, findings }: { page: SkillPage; title: string; findings: Finding[] }) {
  if (findings.length === 0) return null;
  return (
    <Section title={title}>
      <FoldedList items={findings}>
        {(finding, index) => (
          <FindingRow key={`${finding.rule}:${index}`} page={page} finding={finding} />
        )}
      </FoldedList>
    </Section>
  );
}

function FindingRow({ page, finding }: { page: SkillPage; finding: Finding }) {
  const { rule, severity, message, fix, file, line } = finding;
  return (
    <li className="row finding">
      <StateIcon look={severityLook[severity]} />
      <div className="grow">
        <div className="finding-heading">
          <strong>{message}</strong>
          <SourceLink page={page} file={file} line={line} />
        </div>
        <p className="soft">{fix}</p>
        <Fold label={t("explain", { rule })}>
          <Explanation rule={rule} />
        </Fold>
      </div>
      <FindingAction page={page} finding={finding} />
    </li>
  );
}

function Explanation({ rule }: { rule: string }) {
  return (
    <Loaded query={useQuery(read("explain", { rule }))}>
      {({ summary, why, advice, bad, good }) => (
        <div className="explanation">
          <p>
            <strong>{summary}</strong> {why}
          </p>
          <p>{advice}</p>
          <Example title={t("explain-bad")} text={bad} />
          <Example title={t("explain-good")} text={good} />
        </div>
      )}
    </Loaded>
  );
}

function Example({ title, text }: { title: string; text: string }) {
  if (text === "") return null;
  return (
    <figure>
      <figcaption className="soft small">{title}</figcaption>
      <pre>{text}</pre>
    </figure>
  );
}
