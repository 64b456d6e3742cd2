import { useCommand } from "../ipc/cache";
import type { Actions, Answer } from "../ipc/commands";
import { notifyFailure } from "./Toasts";

/** An action with no place of its own for an error: a failure becomes a toast. */
export function useAction<C extends keyof Actions>(
  command: C,
  onSuccess?: (answer: Answer<C>) => void,
) {
  return useCommand(command, { onSuccess, onError: notifyFailure });
}
