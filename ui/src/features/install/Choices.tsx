import { useState } from "react";
import { Button } from "../../components/Button";
import { Dropdown, Segments } from "../../components/Choices";
import { Tick } from "../../components/Fields";
import { t } from "../../i18n/messages";
import type { InstallOptions } from "../../ipc/generated/InstallOptions";
import type { InstallTargets } from "../../ipc/generated/InstallTargets";
import { useShortPath } from "../marks/Path";

const EVERY_PROJECT = "user";

interface Props {
  targets: InstallTargets;
  options: InstallOptions;
  change: (change: Partial<InstallOptions>) => void;
}

export function Choices({ targets, options, change }: Props) {
  const short = useShortPath();
  const scopes = [
    { value: EVERY_PROJECT, label: t("installing-for-user") },
    ...targets.projects.map((path) => ({ value: path, label: short(path) })),
  ];
  return (
    <>
      <AgentTicks
        agents={targets.agents}
        value={options.agents}
        onChange={(agents) => change({ agents })}
      />
      <div className="installing-choices">
        <div className="field">
          <strong aria-hidden="true">{t("installing-where")}</strong>
          <Dropdown
            variant="plain"
            label={t("installing-where")}
            options={scopes}
            value={options.project ?? EVERY_PROJECT}
            onChange={(scope) => change({ project: scope === EVERY_PROJECT ? null : scope })}
          />
        </div>
        <div className="field">
          <strong aria-hidden="true">{t("installing-how")}</strong>
          <Segments
            label={t("installing-how")}
            options={[
              { value: "link", label: t("installing-by-link") },
              { value: "copy", label: t("installing-by-copy") },
            ]}
            value={options.by_copy ? "copy" : "link"}
            onChange={(way) => change({ by_copy: way === "copy" })}
          />
        </div>
      </div>
    </>
  );
}

interface TicksProps {
  agents: { id: string; name: string; is_likely?: boolean }[];
  value: string[];
  onChange: (value: string[]) => void;
}

export function AgentTicks({ agents, value, onChange }: TicksProps) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = agents.filter((agent) => showsAll || agent.is_likely !== false);
  const toggle = (id: string) =>
    onChange(value.includes(id) ? value.filter((it) => it !== id) : [...value, id]);
  return (
    <fieldset className="installing-agents">
      <legend>{t("installing-agents")}</legend>
      {shown.map(({ id, name }) => (
        <Tick key={id} label={name} isOn={value.includes(id)} onToggle={() => toggle(id)} />
      ))}
      {shown.length < agents.length && (
        <Button variant="link" onPress={() => setShowsAll(true)}>
          {t("show-rest", { rest: agents.length - shown.length })}
        </Button>
      )}
    </fieldset>
  );
}
