import { Plus } from "lucide-react";
import { useState } from "react";
import { Button } from "../../components/Button";
import { FoldedList } from "../../components/Folded";
import { Section } from "../../components/Page";
import { useAction } from "../../components/useAction";
import { t } from "../../i18n/messages";
import type { EvalsPage } from "../../ipc/generated/EvalsPage";
import type { TriggerView } from "../../ipc/generated/TriggerView";
import { offerUndo } from "../history/offerUndo";
import { VisibleText } from "../viewer/invisible";
import { CaseNotes, EditButton, RemoveButton } from "./CaseMarks";
import { AddTriggersDialog, EditTriggerDialog } from "./TriggerDialogs";

/** The queries that should fire the skill, or those that should not. */
export function Triggers({
  skill,
  evals,
  fires,
}: {
  skill: string;
  evals: EvalsPage;
  fires: boolean;
}) {
  const triggers = evals.triggers.filter(({ draft }) => draft.should_trigger === fires);
  const isLocked = evals.read_only !== null;
  const [open, setOpen] = useState<TriggerView | "new">();
  const close = () => setOpen(undefined);
  const remove = useAction("remove_trigger", offerUndo);
  const addTitle = fires ? t("triggers-add-yes") : t("triggers-add-no");

  const adding = !isLocked && (
    <Button aria-label={addTitle} onPress={() => setOpen("new")}>
      <Plus />
      {t("triggers-add")}
    </Button>
  );
  const row = (trigger: TriggerView, index: number) => (
    <li key={index} className="row case">
      <div className="grow">
        <p className="case-text">
          <VisibleText text={trigger.draft.query} />
        </p>
        <CaseNotes view={trigger} isLocked={isLocked} />
      </div>
      {trigger.read_only === null && (
        <div className="case-actions">
          <EditButton name={trigger.draft.query} onPress={() => setOpen(trigger)} />
          <RemoveButton
            name={trigger.draft.query}
            onPress={() => remove.run({ id: skill, token: trigger.token })}
          />
        </div>
      )}
    </li>
  );
  return (
    <>
      <Section title={fires ? t("triggers-yes") : t("triggers-no")} aside={adding}>
        {triggers.length === 0 ? (
          <p className="block soft">{fires ? t("triggers-yes-none") : t("triggers-no-none")}</p>
        ) : (
          <FoldedList items={triggers} first={20}>
            {row}
          </FoldedList>
        )}
      </Section>
      {open === "new" ? (
        <AddTriggersDialog skill={skill} title={addTitle} fires={fires} onClose={close} />
      ) : (
        open && <EditTriggerDialog skill={skill} trigger={open} onClose={close} />
      )}
    </>
  );
}
