import { useState } from "react";
import { Fold, FoldedList } from "../../components/Folded";
import { Section } from "../../components/Page";
import { Pill } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { AgentLocation } from "../../ipc/generated/AgentLocation";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import type { SwitchRequest } from "../../ipc/generated/SwitchRequest";
import { PlaceActions } from "../install/PlaceActions";
import { loadLook } from "../marks/looks";
import { Path, useShortPath } from "../marks/Path";
import { SwitchDialog } from "../switching/SwitchDialog";
import { SwitchMenu } from "../switching/SwitchMenu";
import { usePositions } from "../switching/switches";
import { type AgentPlaces, byAgent } from "./byAgent";

export function Locations({ page }: { page: SkillPage }) {
  const { card, locations } = page;
  const [request, setRequest] = useState<SwitchRequest | null>(null);
  const inUse = byAgent(locations.filter((location) => location.in_use));
  const elsewhere = byAgent(locations.filter((location) => !location.in_use));
  const list = (agents: AgentPlaces[]) => (
    <FoldedList items={agents}>
      {(places) => (
        <Agent key={places.best.agent} id={card.id} places={places} onAsk={setRequest} />
      )}
    </FoldedList>
  );
  return (
    <Section title={t("locations")}>
      {inUse.length > 0 ? list(inUse) : <p className="block soft">{t("locations-none")}</p>}
      {elsewhere.length > 0 && (
        <div className="block">
          <Fold label={t("locations-elsewhere", { count: elsewhere.length })}>
            {list(elsewhere)}
          </Fold>
        </div>
      )}
      {card.level !== null && <PlaceActions page={page} />}
      {request && <SwitchDialog request={request} onClose={() => setRequest(null)} />}
    </Section>
  );
}

interface AgentProps {
  id: string;
  places: AgentPlaces;
  onAsk: (request: SwitchRequest) => void;
}

function Agent({ id, places: { best, all }, onAsk }: AgentProps) {
  const { agent, state, limit, scope } = best;
  const name = best.agent_name ?? agent ?? t("location-no-agent");
  const positions = usePositions(agent ?? "")(scope === "plugin");
  const short = useShortPath();
  const canSwitch = best.in_use && (state === "active" || state === "disabled");
  return (
    <li className="block">
      <div className="inline location-heading">
        <strong className="grow">{name}</strong>
        {(agent !== null || state !== "active") && <State location={best} />}
        {agent !== null && canSwitch && (
          <SwitchMenu
            label={name}
            position={state === "disabled" ? "off" : (limit ?? "on")}
            positions={positions}
            onAsk={(position) => onAsk({ skills: [id], agent, project: null, position })}
          />
        )}
      </div>
      <p className="soft small">{t(`scope-${scope}`)}</p>
      <FoldedList items={all} first={3} className="locations">
        {(location, index) => (
          <li key={index} className="location">
            <Path>{location.path}</Path>
            {location.scope !== scope && (
              <p className="soft small">{t(`scope-${location.scope}`)}</p>
            )}
            {location.state !== state && <State location={location} />}
            {location.reason !== null && <p className="small">{short(location.reason)}</p>}
          </li>
        )}
      </FoldedList>
    </li>
  );
}

function State({ location: { state } }: { location: AgentLocation }) {
  return <Pill look={loadLook[state]}>{t(`load-state-${state}`)}</Pill>;
}
