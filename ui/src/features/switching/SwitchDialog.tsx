import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { FormDialog } from "../../components/FormDialog";
import { Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read, useCommand } from "../../ipc/cache";
import type { SwitchRequest } from "../../ipc/generated/SwitchRequest";
import { offerUndo } from "../history/offerUndo";
import { Preview } from "./Preview";

interface Props {
  request: SwitchRequest;
  title?: string;
  /** Shown above the preview. */
  children?: ReactNode;
  onApplied?: () => void;
  onClose: () => void;
}

/** Previews a switch, and applies it on a yes. */
export function SwitchDialog({ request, title, children, onApplied, onClose }: Props) {
  const preview = useQuery({ ...read("preview_switch", { request }), gcTime: 0 });
  const apply = useCommand("apply_switch", {
    onSuccess: (outcome) => {
      offerUndo(outcome);
      onApplied?.();
      onClose();
    },
  });
  const { position, skills } = request;
  return (
    <FormDialog
      title={title ?? t("switch-title", { position, count: skills.length })}
      action={preview.data?.files.length ? t(`switch-to-${position}`) : null}
      command={apply}
      onSubmit={() => apply.run({ request })}
      onClose={onClose}
    >
      {children}
      <Loaded query={preview}>{(loaded) => <Preview preview={loaded} />}</Loaded>
    </FormDialog>
  );
}
