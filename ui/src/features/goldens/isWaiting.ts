import type { Golden } from "../../ipc/generated/Golden";

/** Whether a golden needs a person's approval, and can be given it. */
export function isWaiting({ defect, approval: { state } }: Golden): boolean {
  return defect === null && (state === "unapproved" || state === "void" || state === "broken");
}
