import { useQuery } from "@tanstack/react-query";
import type { MenuAction } from "../../components/Choices";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { SwitchPosition } from "../../ipc/generated/SwitchPosition";

/** An agent with no switch is still offered "off": the preview says what a move would affect. */
const WITHOUT_A_SWITCH: SwitchPosition[] = ["off"];

/** Gives the positions that an agent's switch has. A plugin's skills are only on or off. */
export function usePositions(agent: string) {
  const own = useQuery(read("agent_switches")).data?.find((it) => it.agent === agent)?.positions;
  const positions = own?.length ? own : WITHOUT_A_SWITCH;
  return (isInPlugin = false) =>
    isInPlugin ? positions.filter((it) => it === "on" || it === "off") : positions;
}

export function switchActions(
  positions: SwitchPosition[],
  ask: (position: SwitchPosition) => void,
): MenuAction[] {
  return positions.map((position) => ({
    id: position,
    label: t(`switch-to-${position}`),
    run: () => ask(position),
  }));
}
