import { Button } from "../../components/Button";
import { t } from "../../i18n/messages";
import type { SwitchPosition } from "../../ipc/generated/SwitchPosition";
import { switchActions, usePositions } from "../switching/switches";
import type { Selection } from "./useSelection";

interface Props {
  agent: string;
  selection: Selection;
  onAsk: (skills: string[], position: SwitchPosition) => void;
}

export function SelectionBar({ agent, selection: { ids, clear }, onAsk }: Props) {
  const positions = usePositions(agent)();
  if (ids.length === 0) return null;
  return (
    <section className="selection-bar" aria-label={t("selection")}>
      <strong role="status">{t("selection-count", { count: ids.length })}</strong>
      {switchActions(positions, (position) => onAsk(ids, position)).map(({ id, label, run }) => (
        <Button key={id} onPress={run}>
          {label}
        </Button>
      ))}
      <Button variant="quiet" onPress={clear}>
        {t("selection-clear")}
      </Button>
    </section>
  );
}
