import { Archive, CircleCheck, Eye, OctagonX, Pause, Zap } from "lucide-react";
import { Fragment } from "react";
import { Facts } from "../../components/Page";
import { Pill, Tag } from "../../components/Pill";
import { formatMoment } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { PlanBoard } from "../../ipc/generated/PlanBoard";
import type { PlanEntry } from "../../ipc/generated/PlanEntry";
import type { PlanTask } from "../../ipc/generated/PlanTask";
import { useShortPath } from "../marks/Path";
import { VisibleText } from "../viewer/invisible";
import { statusName, taskId } from "./looks";
import "./Summary.css";

export function Summary({ entry, board }: { entry: PlanEntry; board: PlanBoard }) {
  const { topic, channel, started, updated, final_review, paused } = board.progress;
  const { done, total, blocked, unreviewed } = board.progress;
  const about = [
    useShortPath()(entry.id.tree),
    started !== null && t("plans-started", { time: formatMoment(started) }),
    updated !== null && t("plans-updated", { time: formatMoment(updated) }),
  ];
  return (
    <section className="plan-summary panel" aria-label={t("plans-summary")}>
      <div className="block stack">
        <div>
          <div className="inline">
            <h2>
              <VisibleText text={topic} />
            </h2>
            {channel && <Tag>{channel}</Tag>}
            {entry.id.archive !== null && (
              <Pill look={{ tone: "neutral", icon: Archive }}>{t("plans-closed")}</Pill>
            )}
            {paused !== null && (
              <Pill look={{ tone: "warn", icon: Pause }}>
                {t("plans-paused", { reason: paused })}
              </Pill>
            )}
          </div>
          <p className="soft small">{about.filter(Boolean).join(" · ")}</p>
        </div>
        {total > 0 && <Bar tasks={board.tasks} label={t("plans-done", { done, total })} />}
        <div className="inline">
          <strong>{t("plans-done", { done, total })}</strong>
          {blocked > 0 && (
            <Pill look={{ tone: "bad", icon: OctagonX }}>{t("plans-blocked", { blocked })}</Pill>
          )}
          {unreviewed > 0 && (
            <Pill look={{ tone: "warn", icon: Eye }}>{t("plans-debt", { unreviewed })}</Pill>
          )}
          {final_review !== null && (
            <Pill look={{ tone: "good", icon: CircleCheck }}>{t("plans-final-review")}</Pill>
          )}
        </div>
      </div>
      <Preflight board={board} />
    </section>
  );
}

function Bar({ tasks, label }: { tasks: PlanTask[]; label: string }) {
  return (
    <div className="plan-bar" role="img" aria-label={label}>
      {tasks.map(({ id, name, status, flips, owes_review }) => (
        <Fragment key={id}>
          {flips && (
            <span className="plan-flip" title={t("plans-flip-text")}>
              <Zap />
            </span>
          )}
          <span
            className="plan-cell"
            data-status={status}
            data-debt={owes_review}
            title={`${taskId(id)} ${name} · ${owes_review ? t("plans-unreviewed") : statusName(status)}`}
          >
            {tasks.length <= 30 && id}
          </span>
        </Fragment>
      ))}
    </div>
  );
}

function Preflight({ board: { preflight, record } }: { board: PlanBoard }) {
  const answers = new Map(preflight);
  const missing = <span className="soft">{t("plans-not-recorded")}</span>;
  return (
    <div className="block stack small">
      <h3>{t("plans-preflight")}</h3>
      <Facts
        facts={[
          [t("plans-preflight-review"), answers.get("review") ?? missing],
          [t("plans-model"), answers.get("model") ?? (!answers.has("effort") && missing)],
          [t("plans-effort"), answers.get("effort")],
          [t("plans-preflight-workspace"), answers.get("workspace") ?? missing],
          [t("plans-record"), record && <span className="path">{record}</span>],
        ]}
      />
    </div>
  );
}
