import type { AdoptionPreview } from "../generated/AdoptionPreview";
import type { UpdateDecision } from "../generated/UpdateDecision";
import type { UpdateOutcome } from "../generated/UpdateOutcome";
import type { UpdateReview } from "../generated/UpdateReview";
import type { UpdateStanding } from "../generated/UpdateStanding";
import type { UpdatesPage } from "../generated/UpdatesPage";
import { SKILLS, type Staleness } from "../refresh";

type Id = { id: string };
/** `id` is an `Adoptable`'s. `from` is a source as the user typed it, for a lock that names none. */
type Adoption = Id & { from: string | null };
/** With `reset`, the source's files replace the user's edits. */
type Review = Id & { reset: boolean };

export interface UpdateReads {
  updates(): UpdatesPage;
  update_standing(args: Id): UpdateStanding;
  preview_update(args: Review): UpdateReview | null;
  preview_adoption(args: Adoption): AdoptionPreview;
}

export interface UpdateActions {
  check_updates(args: { id: string | null }): null;
  stop_update_check(): null;
  apply_update(args: Review & { token: string; decision: UpdateDecision }): UpdateOutcome;
  offer_update(args: Id & { decision: UpdateDecision }): string;
  pin_skill(args: Id & { pinned: boolean }): UpdateOutcome;
  adopt_skill(args: Adoption): UpdateOutcome;
}

export const updateStaleness: Staleness<UpdateActions> = {
  check_updates: SKILLS,
  stop_update_check: [],
  apply_update: SKILLS,
  offer_update: ["compare_page"],
  pin_skill: SKILLS,
  adopt_skill: SKILLS,
};
