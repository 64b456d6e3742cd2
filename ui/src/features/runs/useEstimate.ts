import { useQuery } from "@tanstack/react-query";
import { useSettled } from "../../components/useSettled";
import { type Answer, type Args, call } from "../../ipc/commands";
import { toUiError } from "../../ipc/errors";

const TYPING_PAUSE_MS = 300;

type Estimating =
  | "estimate_run"
  | "estimate_resume"
  | "estimate_drafts"
  | "estimate_harden"
  | "estimate_comparison";

/** The estimate for exactly these arguments: a yes is never to an earlier state of the form. */
export function useEstimate<C extends Estimating>(command: C, args: Args<C> | null) {
  const asked = JSON.stringify(args);
  const query = useQuery({
    queryKey: [command, asked],
    queryFn: (): Promise<Answer<C>> => call(command, ...(args as Args<C>)),
    enabled: useSettled(asked, TYPING_PAUSE_MS) === asked && args !== null,
    gcTime: 0,
  });
  return {
    estimate: query.isSuccess ? query.data : undefined,
    error: query.isError ? toUiError(query.error) : null,
    isWaiting: query.isPending && args !== null,
    renew: () => void query.refetch(),
  };
}

export type EstimateState<C extends Estimating> = ReturnType<typeof useEstimate<C>>;
