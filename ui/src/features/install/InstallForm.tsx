import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Tick } from "../../components/Fields";
import { FoldedList } from "../../components/Folded";
import { FormDialog } from "../../components/FormDialog";
import { Loaded } from "../../components/States";
import { joinItems } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read, useCommand } from "../../ipc/cache";
import type { InstallOptions } from "../../ipc/generated/InstallOptions";
import type { InstallRequest } from "../../ipc/generated/InstallRequest";
import type { InstallSkill } from "../../ipc/generated/InstallSkill";
import { Choices } from "./Choices";
import { FailingAudit, Notes, Scripts } from "./Parts";
import { SkillPreview } from "./SkillPreview";
import { afterApplying, useAgreement } from "./useAgreement";

interface Props {
  title: string;
  action: string;
  /** What is chosen at first. With no agents given, the usual ones are. */
  initial?: Partial<InstallOptions>;
  requestOf: (options: InstallOptions) => InstallRequest;
  onClose: () => void;
}

const PLAIN: Omit<InstallOptions, "agents"> = {
  project: null,
  by_copy: false,
  without_extras: false,
  activation: null,
  names: {},
  rename: false,
};

/** The choices, and below them what they would change. */
export function InstallForm({ title, action, initial = {}, requestOf, onClose }: Props) {
  const targets = useQuery({ ...read("install_targets"), gcTime: 0 });
  const [chosen, setChosen] = useState(initial);
  const usual = targets.data?.agents.filter((agent) => agent.is_usual).map(({ id }) => id);
  const options = { ...PLAIN, agents: usual ?? [], ...chosen };
  const change = (part: Partial<InstallOptions>) => setChosen({ ...chosen, ...part });
  const hasAgents = options.agents.length > 0;

  const request = requestOf(options);
  const preview = useQuery({
    ...read("preview_install", { request }),
    enabled: hasAgents,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const { token, skills = [], has_changes } = preview.data ?? {};
  const agreement = useAgreement(token);
  const { consent } = agreement;
  const apply = useCommand("apply_install", afterApplying(preview, onClose));
  const failing = skills.filter((skill) => skill.fails_audit);
  const isShown = hasAgents && preview.isSuccess && !preview.isPlaceholderData;
  const isHeld = skills.some((it) => it.clash) || (failing.length > 0 && !consent.despite_audit);
  const rename = (key: string, name: string) =>
    change({ names: { ...options.names, [key]: name } });
  return (
    <FormDialog
      {...{ title, action, onClose }}
      isBlocked={!isShown || isHeld || !(has_changes || consent.run_scripts)}
      command={apply}
      onSubmit={() => token && apply.run({ request, token, consent })}
    >
      <Loaded query={targets}>
        {({ agents, projects }) => {
          const own = initial.project ? [initial.project] : [];
          const all = { agents, projects: [...new Set([...own, ...projects])] };
          return <Choices targets={all} options={options} change={change} />;
        }}
      </Loaded>
      <ExtraChoices skills={skills} options={options} change={change} />
      {targets.isSuccess && !hasAgents && <p className="soft">{t("installing-choose-agent")}</p>}
      {hasAgents && (
        <Loaded query={preview}>
          {({ notes }) => (
            <div className="installing stack" aria-busy={preview.isPlaceholderData}>
              <FoldedList items={skills} className="stack">
                {(skill) => (
                  <li key={skill.key}>
                    <SkillPreview skill={skill} onRename={(name) => rename(skill.key, name)} />
                  </li>
                )}
              </FoldedList>
              <Notes notes={notes} />
              <Scripts scripts={skills.flatMap((it) => it.script ?? [])} agreement={agreement} />
              {failing.length > 0 && (
                <FailingAudit agreement={agreement}>
                  <strong>
                    {t("installing-fails", { names: joinItems(failing.map((it) => it.name)) })}
                  </strong>
                </FailingAudit>
              )}
            </div>
          )}
        </Loaded>
      )}
    </FormDialog>
  );
}

interface ExtraProps {
  skills: InstallSkill[];
  options: InstallOptions;
  change: (change: Partial<InstallOptions>) => void;
}

function ExtraChoices({ skills, options: { without_extras, activation }, change }: ExtraProps) {
  if (!without_extras && !skills.some((skill) => skill.offers_extras)) return null;
  const choosable = skills.find((skill) => skill.activations.length > 1);
  const isGlobal = (activation ?? choosable?.activation) === "global";
  return (
    <div className="installing-extras">
      <Tick
        label={t("installing-with-extras")}
        isOn={!without_extras}
        onToggle={() => change({ without_extras: !without_extras })}
      />
      {choosable && !without_extras && (
        <Tick
          label={t("installing-every-session")}
          isOn={isGlobal}
          onToggle={() => change({ activation: isGlobal ? "session" : "global" })}
        />
      )}
    </div>
  );
}
