import { useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { Button } from "../../components/Button";
import { FoldedList } from "../../components/Folded";
import { Tag } from "../../components/Pill";
import { Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { PlanDocument } from "../../ipc/generated/PlanDocument";
import type { PlanRunId } from "../../ipc/generated/PlanRunId";
import { Lines } from "../viewer/Lines";
import { type Row, rowsOfText } from "../viewer/rows";
import "../viewer/Pane.css";

export function PlanText({ run }: { run: PlanRunId }) {
  return (
    <Loaded query={useQuery(read("plan_document", { run }))}>
      {(plan) =>
        plan ? <Annotated plan={plan} /> : <p className="panel block soft">{t("plans-no-plan")}</p>
      }
    </Loaded>
  );
}

function Annotated({ plan }: { plan: PlanDocument }) {
  const [line, setLine] = useState<number>();
  const findings = useMemo(() => findingsOf(plan), [plan]);
  const rows = useMemo(() => {
    const notesAt = (label: string) =>
      findings
        .filter((finding) => String(finding.line) === label)
        .map(({ level, message, tone }): Row => {
          return { label: "", kind: "heading", text: `${level}: ${message}`, tone };
        });
    return rowsOfText(plan.text).flatMap((row) => [row, ...notesAt(row.label)]);
  }, [plan, findings]);
  return (
    <div className="plan-text" data-findings={findings.length > 0}>
      <section className="pane panel" aria-label={plan.path}>
        <div className="pane-header">
          <strong>{plan.report.summary}</strong>
        </div>
        <Lines rows={rows} line={line} />
      </section>
      {findings.length > 0 && (
        <FoldedList items={findings} first={30} className="panel rows">
          {(finding, index) => (
            <li key={index} className="block">
              <div className="inline">
                <Tag tone={finding.tone}>{finding.level}</Tag>
                <Button variant="link" onPress={() => setLine(finding.line)}>
                  {t("plans-line", { line: String(finding.line) })}
                </Button>
              </div>
              {finding.message}
            </li>
          )}
        </FoldedList>
      )}
    </div>
  );
}

function findingsOf({ report: { errors, warnings } }: PlanDocument) {
  return [
    ...errors.map((it) => ({ ...it, tone: "bad" as const, level: t("plans-error") })),
    ...warnings.map((it) => ({ ...it, tone: "warn" as const, level: t("plans-warning") })),
  ];
}
