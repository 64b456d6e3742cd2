import { useQuery } from "@tanstack/react-query";
import { FoldedList } from "../../components/Folded";
import { Section } from "../../components/Page";
import { Pill, Tag } from "../../components/Pill";
import { Failure } from "../../components/States";
import { formatMoment } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { Adoptable } from "../../ipc/generated/Adoptable";
import type { UpdateStatus } from "../../ipc/generated/UpdateStatus";
import { RouteLink } from "../../navigation/RouteLink";
import { skillRoute } from "../../navigation/routes";
import { useShortPath } from "../marks/Path";
import { AdoptButton } from "./AdoptDialog";
import { CheckButton } from "./CheckButton";
import { detailOf, stateLabel, updateLook } from "./looks";
import "./Update.css";

/** Installed skills against their sources. With nothing installed, there is nothing to show. */
export function UpdatesSection() {
  const query = useQuery(read("updates"));
  if (query.isError) return <Failure error={query.error} onRetry={() => query.refetch()} />;
  if (!query.data) return null;
  const { skills, adoptable, problems, checking } = query.data;
  if (skills.length + adoptable.length + problems.length === 0) return null;
  const notable = skills.filter(({ state }) => state !== "current" && state !== "unchecked");
  return (
    <Section
      title={t("updates-title")}
      aside={skills.length > 0 && <CheckButton id={null} progress={checking} />}
    >
      {problems.map((problem) => (
        <p key={problem} className="block" role="alert">
          {problem}
        </p>
      ))}
      {skills.length > 0 && <Summary skills={skills} />}
      {notable.length > 0 && (
        <FoldedList items={notable} first={5}>
          {(status) => <StatusRow key={`${status.project}/${status.name}`} status={status} />}
        </FoldedList>
      )}
      {adoptable.length > 0 && (
        <FoldedList items={adoptable} first={3}>
          {(skill) => <AdoptableRow key={skill.id} skill={skill} />}
        </FoldedList>
      )}
    </Section>
  );
}

function Summary({ skills }: { skills: UpdateStatus[] }) {
  const count = (state: string) => skills.filter((it) => it.state === state).length;
  const times = skills.flatMap(({ checked_at }) => checked_at ?? []);
  const counts = { available: count("available"), current: count("current") };
  return (
    <p className="block soft">
      {times.length === 0
        ? t("updates-never-checked", { count: skills.length })
        : t("updates-summary", { ...counts, time: formatMoment(Math.max(...times)) })}{" "}
      {times.length > 0 &&
        count("unchecked") > 0 &&
        t("updates-some-unchecked", { count: count("unchecked") })}
    </p>
  );
}

function StatusRow({ status }: { status: UpdateStatus }) {
  const { skill, state } = status;
  return (
    <li className="row">
      <Named {...status} detail={detailOf(status)} />
      <Pill look={updateLook[state]}>{stateLabel(state)}</Pill>
      {skill && state === "available" && (
        <RouteLink
          to={skillRoute(skill, { kind: "update" })}
          aria-label={t("update-review-named", { name: status.name })}
        >
          {t("update-review")}
        </RouteLink>
      )}
    </li>
  );
}

function AdoptableRow({ skill }: { skill: Adoptable }) {
  return (
    <li className="row">
      <Named {...skill} detail={t("adopt-listed-in", { lock: skill.lock })} />
      <AdoptButton skill={skill} />
    </li>
  );
}

interface NamedProps {
  name: string;
  project: string | null;
  skill: string | null;
  source: string | null;
  detail: string | null;
}

function Named({ name, project, skill, source, detail }: NamedProps) {
  const short = useShortPath();
  return (
    <div className="grow">
      <div className="inline">
        {skill ? (
          <RouteLink className="name-link" to={skillRoute(skill)}>
            {name}
          </RouteLink>
        ) : (
          <strong>{name}</strong>
        )}
        {project && <Tag>{short(project)}</Tag>}
        {source && <span className="path truncate">{short(source)}</span>}
      </div>
      {detail && <p className="soft small">{short(detail)}</p>}
    </div>
  );
}
