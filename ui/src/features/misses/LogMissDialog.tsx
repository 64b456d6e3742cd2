import { useState } from "react";
import { Field } from "../../components/Fields";
import { FormDialog } from "../../components/FormDialog";
import { t } from "../../i18n/messages";
import { useCommand } from "../../ipc/cache";
import { offerUndo } from "../history/offerUndo";

interface Props {
  skill: string;
  /** The golden that was found wrong, which the entry then names. */
  golden?: string;
  onLogged?: () => void;
  onClose: () => void;
}

export function LogMissDialog({ skill, golden, onLogged, onClose }: Props) {
  const [what, setWhat] = useState("");
  const [expected, setExpected] = useState("");
  const log = useCommand("log_miss", {
    onSuccess: ({ applied }) => {
      offerUndo(applied);
      onClose();
      onLogged?.();
    },
  });
  const isNamed = golden !== undefined && what.trim() !== "";
  const text = isNamed ? t("miss-in-golden", { golden, what }) : what;
  return (
    <FormDialog
      title={t("miss-log")}
      action={t("miss-log-action")}
      command={log}
      onSubmit={() => log.run({ id: skill, what: text, expected })}
      onClose={onClose}
    >
      <Field autoFocus label={t("miss-what")} value={what} onChange={setWhat} />
      <Field
        label={t("miss-should-have")}
        placeholder={t("miss-optional")}
        value={expected}
        onChange={setExpected}
      />
    </FormDialog>
  );
}
