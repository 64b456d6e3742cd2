import { AlarmClock } from "lucide-react";
import { Button, IconButton } from "../../components/Button";
import { ActionMenu } from "../../components/Choices";
import { useAction } from "../../components/useAction";
import { formatDay } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { InboxRow } from "../../ipc/generated/InboxRow";
import { RouteLink } from "../../navigation/RouteLink";
import { projectRoute, skillRoute } from "../../navigation/routes";
import { causeLook } from "../marks/looks";
import { StateIcon } from "../marks/Marks";
import { askToRerun } from "../runs/asking";

export function Row({ row }: { row: InboxRow }) {
  const { key, name, skill, step, snoozed_until } = row;
  const snooze = useAction("snooze");
  const snoozeFor = (days: number, label: string) => ({
    id: days,
    label,
    run: () => snooze.run({ key, days }),
  });
  return (
    <li className="row inbox-row">
      <StateIcon look={causeLook[row.cause]} />
      <strong className="inbox-name">
        {skill === null ? (
          name
        ) : (
          <RouteLink className="name-link" to={skillRoute(skill)}>
            {name}
          </RouteLink>
        )}
      </strong>
      <span className="grow soft">{step.text}</span>
      {skill !== null && (row.cause === "stale" || row.cause === "incomplete") && (
        <Button
          variant="link"
          aria-label={t("rerun-named", { name })}
          onPress={() => askToRerun(skill)}
        >
          {t("rerun")}
        </Button>
      )}
      {skill !== null && <RouteLink to={skillRoute(skill, step.target)}>{step.action}</RouteLink>}
      {step.target.kind === "project" && (
        <RouteLink to={projectRoute(step.target.path)}>{step.action}</RouteLink>
      )}
      {snoozed_until === null ? (
        <ActionMenu
          actions={[
            snoozeFor(1, t("snooze-day")),
            snoozeFor(7, t("snooze-week")),
            snoozeFor(30, t("snooze-month")),
          ]}
        >
          <IconButton icon={AlarmClock} label={t("snooze", { name })} />
        </ActionMenu>
      ) : (
        <>
          <span className="count small">
            {t("snoozed-until", { day: formatDay(snoozed_until) })}
          </span>
          <Button
            variant="quiet"
            aria-label={t("wake-named", { name })}
            onPress={() => snooze.run({ key, days: 0 })}
          >
            {t("wake")}
          </Button>
        </>
      )}
    </li>
  );
}
