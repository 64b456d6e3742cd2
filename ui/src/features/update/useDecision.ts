import { create } from "zustand";
import type { UpdateDecision } from "../../ipc/generated/UpdateDecision";
import type { UpdateReview } from "../../ipc/generated/UpdateReview";

/** By a review's token, so that they outlive a visit to Compare, and not a change of the files. */
const useDecisions = create<Record<string, UpdateDecision>>(() => ({}));

export function useDecision({ token, copies }: UpdateReview) {
  const decision = useDecisions((all) => all[token]) ?? {
    resolutions: copies.map(() => ({})),
    despite_audit: false,
    run_scripts: false,
  };
  const decide = (change: Partial<UpdateDecision>) =>
    useDecisions.setState({ [token]: { ...decision, ...change } });
  const forget = () => useDecisions.setState(({ [token]: _, ...others }) => others, true);
  return { decision, decide, forget };
}
