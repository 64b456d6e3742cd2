import { Fold, FoldedList } from "../../components/Folded";
import { Section } from "../../components/Page";
import { Pill } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { AgentLocation } from "../../ipc/generated/AgentLocation";
import { loadLook } from "../marks/looks";

export function Locations({ locations }: { locations: AgentLocation[] }) {
  const inUse = locations.filter((location) => location.in_use);
  const elsewhere = locations.filter((location) => !location.in_use);
  return (
    <Section title={t("locations")}>
      {inUse.length > 0 ? (
        <List locations={inUse} />
      ) : (
        <p className="block soft">{t("locations-none")}</p>
      )}
      {elsewhere.length > 0 && (
        <div className="block">
          <Fold label={t("locations-elsewhere", { count: elsewhere.length })}>
            <List locations={elsewhere} />
          </Fold>
        </div>
      )}
    </Section>
  );
}

function List({ locations }: { locations: AgentLocation[] }) {
  return (
    <FoldedList items={locations}>
      {({ agent, agent_name, path, scope, state, reason }, index) => (
        <li key={index} className="block">
          <div className="inline">
            <strong>{agent_name ?? agent ?? t("location-no-agent")}</strong>
            <span className="grow soft small">{t(`scope-${scope}`)}</span>
            {(agent !== null || state !== "active") && (
              <Pill look={loadLook[state]}>{t(`load-state-${state}`)}</Pill>
            )}
          </div>
          {reason !== null && <p>{reason}</p>}
          <p className="path">{path}</p>
        </li>
      )}
    </FoldedList>
  );
}
