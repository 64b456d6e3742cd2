import type { InstallConsent } from "../generated/InstallConsent";
import type { InstallOutcome } from "../generated/InstallOutcome";
import type { InstallPreview } from "../generated/InstallPreview";
import type { InstallRequest } from "../generated/InstallRequest";
import type { InstallStanding } from "../generated/InstallStanding";
import type { InstallTargets } from "../generated/InstallTargets";
import type { ReconcilePreview } from "../generated/ReconcilePreview";
import type { RemovePreview } from "../generated/RemovePreview";
import type { RemoveRequest } from "../generated/RemoveRequest";
import { SKILLS, type Staleness } from "../refresh";

/** `token` is that of the preview which the person saw. */
export type Agreed = { token: string; consent: InstallConsent };
/** `id` is the version to keep, and `skipped` the copies to leave alone. */
type Reconciling = { id: string; skipped: string[] };

export interface InstallReads {
  install_targets(): InstallTargets;
  install_standing(args: { id: string }): InstallStanding;
  preview_install(args: { request: InstallRequest }): InstallPreview;
  preview_removal(args: { request: RemoveRequest }): RemovePreview;
  preview_reconciling(args: Reconciling): ReconcilePreview;
}

export interface InstallActions {
  apply_install(args: { request: InstallRequest } & Agreed): InstallOutcome;
  apply_removal(args: { request: RemoveRequest } & Agreed): InstallOutcome;
  apply_reconciling(args: Reconciling & Agreed): InstallOutcome;
}

export const installStaleness: Staleness<InstallActions> = {
  apply_install: SKILLS,
  apply_removal: SKILLS,
  apply_reconciling: SKILLS,
};
