import type { AgentLocation } from "../../ipc/generated/AgentLocation";
import type { LoadState } from "../../ipc/generated/LoadState";

export interface AgentPlaces {
  /** The one that speaks for the agent: a skill that loads from any place loads. */
  best: AgentLocation;
  all: AgentLocation[];
}

const BEST_FIRST: LoadState[] = ["active", "disabled", "shadowed", "unloadable"];
const rank = ({ state }: AgentLocation) => BEST_FIRST.indexOf(state);

export function byAgent(locations: AgentLocation[]): AgentPlaces[] {
  const agents = new Map<string | null, AgentPlaces>();
  for (const location of locations) {
    const places = agents.get(location.agent) ?? { best: location, all: [] };
    if (rank(location) < rank(places.best)) places.best = location;
    places.all.push(location);
    agents.set(location.agent, places);
  }
  return [...agents.values()];
}
