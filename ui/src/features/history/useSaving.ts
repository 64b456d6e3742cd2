import { useCommand } from "../../ipc/cache";
import type { Actions, Answer } from "../../ipc/commands";
import { type Done, offerUndo } from "./offerUndo";

type Saving = {
  [C in keyof Actions]: Answer<C> extends Done | { applied: Done } ? C : never;
}[keyof Actions];

/**
 * The command of a dialog. Once it has written, the dialog closes and a toast offers undo.
 * If the files have changed since `preview` was read, it is read again.
 */
export function useSaving<C extends Saving>(
  command: C,
  onClose: () => void,
  preview?: { refetch: () => unknown },
) {
  return useCommand(command, {
    onSuccess: (answer: Answer<Saving>) => {
      offerUndo("applied" in answer ? answer.applied : answer);
      onClose();
    },
    onError: ({ code }) => code === "changed" && preview?.refetch(),
  });
}
