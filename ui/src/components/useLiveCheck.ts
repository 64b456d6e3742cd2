import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type Args, call, type Reads } from "../ipc/commands";
import { useSettled } from "./useSettled";

const TYPING_PAUSE_MS = 200;

/**
 * What the core says of a form, with what it was `asked`, which lags behind the typing.
 * No answer is kept: the files may have moved on.
 */
export function useLiveCheck<C extends keyof Reads>(command: C, ...args: Args<C>) {
  const settled: Args<C> = JSON.parse(useSettled(JSON.stringify(args), TYPING_PAUSE_MS));
  return useQuery({
    queryKey: [command, ...settled] as unknown[],
    queryFn: async () => ({
      asked: settled[0] as Args<C>[0],
      answer: await call(command, ...settled),
    }),
    gcTime: 0,
    placeholderData: keepPreviousData,
  }).data;
}
