import { ChevronDown } from "lucide-react";
import { useState } from "react";
import { Button } from "../../components/Button";
import { ActionMenu } from "../../components/Choices";
import { notify } from "../../components/Toasts";
import { useAction } from "../../components/useAction";
import { joinItems } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { Card } from "../../ipc/generated/Card";
import { useShortPath } from "../marks/Path";
import { ContributeDialog } from "./ContributeDialog";

/** The two ways in which a skill leaves this computer. */
export function ShareMenu({ card }: { card: Card }) {
  const [isContributing, setContributing] = useState(false);
  const short = useShortPath();
  const exporting = useAction("export_skill", (exported) => {
    if (exported === null) return;
    const { path, left_out } = exported;
    const body = left_out.length > 0 ? t("share-left-out", { files: joinItems(left_out) }) : null;
    notify({ tone: body ? "warn" : "good", title: t("share-saved", { path: short(path) }), body });
  });
  return (
    <>
      <ActionMenu
        actions={[
          { id: "export", label: t("share-export"), run: () => exporting.run({ id: card.id }) },
          { id: "contribute", label: t("share-contribute"), run: () => setContributing(true) },
        ]}
      >
        <Button>
          {t("share")}
          <ChevronDown />
        </Button>
      </ActionMenu>
      {isContributing && <ContributeDialog card={card} onClose={() => setContributing(false)} />}
    </>
  );
}
