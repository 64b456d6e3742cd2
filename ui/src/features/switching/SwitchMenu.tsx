import { ChevronDown } from "lucide-react";
import { Button } from "../../components/Button";
import { ActionMenu } from "../../components/Choices";
import { t } from "../../i18n/messages";
import type { SwitchPosition } from "../../ipc/generated/SwitchPosition";
import { switchActions } from "./switches";

interface Props {
  label: string;
  position: SwitchPosition;
  positions: SwitchPosition[];
  onAsk: (position: SwitchPosition) => void;
}

/** Shows where a switch stands, and offers its other positions. */
export function SwitchMenu({ label, position, positions, onAsk }: Props) {
  const others = positions.filter((other) => other !== position);
  const shown = t(`switch-at-${position}`);
  return (
    <ActionMenu actions={switchActions(others.length > 0 ? others : ["on"], onAsk)}>
      <Button variant="quiet" aria-label={t("switch-named", { label, position: shown })}>
        {shown}
        <ChevronDown />
      </Button>
    </ActionMenu>
  );
}
