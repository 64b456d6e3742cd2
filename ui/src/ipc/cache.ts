import { QueryClient, queryOptions, useMutation } from "@tanstack/react-query";
import { type Actions, type Answer, type Args, call, type Reads } from "./commands";
import { toUiError } from "./errors";
import type { UiError } from "./generated/UiError";
import { COSTLY, type Refreshable } from "./refresh";
import { staleAfterAction } from "./staleness";

// The core is local and says when something changes, so time, focus and the network play no part.
export const cache = new QueryClient({
  defaultOptions: {
    queries: { staleTime: Infinity, gcTime: 60_000, retry: false, networkMode: "always" },
    // A finished action is not kept: its arguments may hold a passphrase.
    mutations: { gcTime: 0, networkMode: "always" },
  },
});

export function read<C extends keyof Reads>(command: C, ...args: Args<C>) {
  return queryOptions({
    queryKey: [command, ...args] as unknown[],
    queryFn: (): Promise<Answer<C>> => call(command, ...args),
  });
}

interface Outcomes<C extends keyof Actions> {
  onSuccess?: (answer: Answer<C>) => void;
  onError?: (error: UiError) => void;
}

/** An action stays pending until what it changed has been read again. */
export function useCommand<C extends keyof Actions>(command: C, outcomes: Outcomes<C> = {}) {
  const mutation = useMutation({
    mutationFn: (args: Args<C>) => call(command, ...args),
    onSuccess: async (answer) => {
      await refresh(staleAfterAction[command]);
      outcomes.onSuccess?.(answer);
    },
    onError: (error) => outcomes.onError?.(toUiError(error)),
  });
  return {
    run: (...args: Args<C>) => mutation.mutate(args),
    isPending: mutation.isPending,
    /** Lets a control show its new value before the core confirms it. */
    pendingArgs: mutation.isPending ? mutation.variables : undefined,
    error: mutation.isError ? toUiError(mutation.error) : null,
  };
}

const queued = new Map<Refreshable, Promise<void>>();

export async function refresh(reads: Refreshable[]) {
  await readAllAgain(reads.filter((command) => !COSTLY.includes(command)));
  await readAllAgain(reads.filter((command) => COSTLY.includes(command)));
}

async function readAllAgain(reads: Refreshable[]) {
  for (const command of reads) {
    if (!queued.has(command)) queued.set(command, readAgain(command));
  }
  await Promise.all(reads.map((command) => queued.get(command)));
}

/**
 * A read under way may predate the change, and cancelling it would starve the screen during a
 * scan. So it finishes, and one more read answers every event that came meanwhile.
 */
async function readAgain(command: Refreshable) {
  const queryKey = [command];
  await cache.refetchQueries({ queryKey, fetchStatus: "fetching" }, { cancelRefetch: false });
  queued.delete(command);
  cache.removeQueries({ queryKey, type: "inactive" });
  await cache.invalidateQueries({ queryKey });
}
