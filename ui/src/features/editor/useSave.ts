import { useRef } from "react";
import { useCommand } from "../../ipc/cache";
import { settleDraft } from "./drafts";

interface Outcomes {
  onSaved?: () => void;
  onConflict?: () => void;
}

export function useSave(id: string, path: string, { onSaved, onConflict }: Outcomes) {
  const sent = useRef("");
  const command = useCommand("save_file", {
    onSuccess: (outcome) => {
      if (outcome.kind === "conflict") return onConflict?.();
      settleDraft(id, path, { text: sent.current, base: outcome.sha256 });
      onSaved?.();
    },
  });
  /** `base` is the hash of the version that `text` replaces, or `null` if there is none. */
  const run = (text: string, base: string | null) => {
    if (command.isPending) return;
    sent.current = text;
    command.run({ id, path, text, base });
  };
  return { ...command, run };
}
