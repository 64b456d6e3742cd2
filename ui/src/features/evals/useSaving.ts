import { useCommand } from "../../ipc/cache";
import type { Actions, Answer } from "../../ipc/commands";
import type { Applied } from "../../ipc/generated/Applied";
import { offerUndo } from "../history/offerUndo";

type Saving = {
  [C in keyof Actions]: Answer<C> extends Applied | { applied: Applied } ? C : never;
}[keyof Actions];

/** The command of a form: once it has written, the form closes and a toast offers undo. */
export function useSaving<C extends Saving>(command: C, onClose: () => void) {
  return useCommand(command, {
    onSuccess: (answer: Answer<Saving>) => {
      offerUndo("applied" in answer ? answer.applied : answer);
      onClose();
    },
  });
}
