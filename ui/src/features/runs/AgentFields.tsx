import { create } from "zustand";
import { persist } from "zustand/middleware";
import { DropdownField } from "../../components/Choices";
import { Field } from "../../components/Fields";
import { t } from "../../i18n/messages";
import type { AgentChoice } from "../../ipc/generated/AgentChoice";
import type { Hosts } from "./WithHosts";

const USUAL_AGENT: AgentChoice = { host: null, model: null, backend: null };

/** Results compare only under the same conditions, so the next run starts from the last one's. */
export const useLastAgent = create(persist(() => USUAL_AGENT, { name: "agent" }));

export function firstChoice(hosts: Hosts): AgentChoice {
  const last = useLastAgent.getState();
  const isStillThere = hosts.some(({ host }) => host === last.host);
  return isStillThere ? last : { ...USUAL_AGENT, host: hosts[0].host };
}

export const hostOf = (hosts: Hosts, agent: AgentChoice) =>
  hosts.find(({ host }) => host === agent.host) ?? hosts[0];

interface Props {
  hosts: Hosts;
  agent: AgentChoice;
  onChange: (agent: AgentChoice) => void;
}

export function AgentFields({ hosts, agent, onChange }: Props) {
  const chosen = hostOf(hosts, agent);
  return (
    <>
      <div className="run-fields">
        <DropdownField
          label={t("run-host")}
          options={hosts.map(({ host, label }) => ({ value: host, label }))}
          value={chosen.host}
          onChange={(host) => onChange({ ...USUAL_AGENT, host })}
        />
        <Field
          label={t("run-model")}
          placeholder={chosen.host === "api" ? undefined : t("run-host-default")}
          value={agent.model ?? ""}
          onChange={(model) => onChange({ ...agent, model: model.trim() || null })}
        />
        <Field
          label={t("run-backend")}
          placeholder={t("run-host-default")}
          value={agent.backend ?? ""}
          onChange={(backend) => onChange({ ...agent, backend: backend.trim() || null })}
        />
      </div>
      {!chosen.abilities.is_tested && <p className="soft small">{t("host-untested")}</p>}
    </>
  );
}
