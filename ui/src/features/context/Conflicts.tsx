import { CheckCheck } from "lucide-react";
import { FoldedList } from "../../components/Folded";
import { PageBody, Section } from "../../components/Page";
import { type Look, Pill } from "../../components/Pill";
import { Empty } from "../../components/States";
import { t } from "../../i18n/messages";
import type { ContextClash } from "../../ipc/generated/ContextClash";
import type { ContextCopy } from "../../ipc/generated/ContextCopy";
import type { ContextReport } from "../../ipc/generated/ContextReport";
import { RouteLink } from "../../navigation/RouteLink";
import { skillRoute } from "../../navigation/routes";
import { loadLook, severityLook } from "../marks/looks";
import { StateIcon } from "../marks/Marks";
import { Path, useShortPath } from "../marks/Path";
import { Problems } from "../marks/Problems";

export function Clashes({ clashes }: { clashes: ContextClash[] }) {
  const short = useShortPath();
  if (clashes.length === 0) return <Empty icon={CheckCheck} title={t("clashes-none")} />;
  const copy = ({ id, path }: ContextCopy, look: Look, label: string) => (
    <li key={path} className="copy">
      <Pill look={look}>{label}</Pill>
      <RouteLink to={skillRoute(id)}>{short(path)}</RouteLink>
    </li>
  );
  return (
    <PageBody>
      <FoldedList items={clashes} first={30} className="panel rows">
        {({ name, winner, others, reason }) => (
          <li key={name} className="block">
            <div className="inline">
              <h3>{name}</h3>
              <span className="soft">{reason}</span>
            </div>
            <ul>
              {winner && copy(winner, loadLook.active, t("clash-wins"))}
              {others.map((other) =>
                winner
                  ? copy(other, loadLook.shadowed, t("clash-loses"))
                  : copy(other, severityLook.info, t("clash-tied")),
              )}
            </ul>
          </li>
        )}
      </FoldedList>
    </PageBody>
  );
}

export function NotLoading({ report: { unloadable, problems } }: { report: ContextReport }) {
  if (unloadable.length + problems.length === 0) {
    return <Empty icon={CheckCheck} title={t("unloadable-none")} />;
  }
  return (
    <PageBody>
      <div className="column context-list">
        {unloadable.length > 0 && (
          <FoldedList items={unloadable} first={30} className="panel rows">
            {({ id, name, path, reason }) => (
              <li key={path} className="row">
                <StateIcon look={loadLook.unloadable} />
                <div className="grow">
                  <RouteLink className="name-link" to={skillRoute(id)}>
                    {name}
                  </RouteLink>{" "}
                  <span className="soft">{reason}</span>
                  <Path>{path}</Path>
                </div>
              </li>
            )}
          </FoldedList>
        )}
        {problems.length > 0 && (
          <Section title={t("problems")}>
            <Problems problems={problems} />
          </Section>
        )}
      </div>
    </PageBody>
  );
}
