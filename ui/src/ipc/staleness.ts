import type { Actions, Reads } from "./commands";
import type { CoreEvent } from "./generated/CoreEvent";

/** A review is never refreshed unasked: what is approved must be what the person looked at. */
export type Refreshable = Exclude<keyof Reads, "review">;

const SKILLS: Refreshable[] = ["overview", "library", "skill", "file", "inbox"];
const SETTINGS_AND_SKILLS: Refreshable[] = ["settings", ...SKILLS];

export const staleAfterEvent: Record<CoreEvent["kind"], Refreshable[]> = {
  scan_progressed: ["overview"],
  library_changed: SKILLS,
  search_extended: ["library"],
  // Accepting a signer changes how a golden reads, though no card does.
  settings_changed: ["settings", "overview", "desktop_status", "skill"],
  went_stale: SKILLS,
};

export const staleAfterAction: Record<keyof Actions, Refreshable[]> = {
  snooze: ["inbox", "overview"],
  approve: SETTINGS_AND_SKILLS,
  revoke: SKILLS,
  set_ownership: SKILLS,
  set_preferences: ["settings"],
  pick_folder: SETTINGS_AND_SKILLS,
  remove_folder: SETTINGS_AND_SKILLS,
  add_examples: SETTINGS_AND_SKILLS,
  pick_signers: SETTINGS_AND_SKILLS,
  remove_signer: SETTINGS_AND_SKILLS,
  rescan: ["overview"],
  reveal: [],
  open_link: [],
  take_destination: [],
};
