import { FoldedList } from "../../components/Folded";
import { Tag } from "../../components/Pill";
import { formatMoment } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { PlanEntry } from "../../ipc/generated/PlanEntry";
import { RouteLink } from "../../navigation/RouteLink";

export function ClosedRuns({ entries }: { entries: PlanEntry[] }) {
  return (
    <section aria-label={t("plans-view-closed")}>
      <FoldedList items={entries} first={30} className="panel rows">
        {({ id, project, progress }) => (
          <li key={`${id.tree}/${id.archive}`} className="row">
            <span className="grow truncate">
              <RouteLink to={{ screen: "plans", run: id }}>
                {progress?.topic || id.archive}
              </RouteLink>{" "}
              <span className="soft">{project}</span>
            </span>
            {progress ? (
              <span className="count small">
                {t("plans-done", { done: progress.done, total: progress.total })}
                {progress.started !== null && ` · ${formatMoment(progress.started)}`}
              </span>
            ) : (
              <Tag tone="warn">{t("plans-unreadable")}</Tag>
            )}
          </li>
        )}
      </FoldedList>
    </section>
  );
}
