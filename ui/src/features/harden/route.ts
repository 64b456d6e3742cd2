import type { SkillRoute } from "../../navigation/routes";

/** With no `hardening`, the newest. */
export function hardenRoute(id: string, hardening?: string): SkillRoute {
  return { screen: "skill", id, tab: "evals", view: "harden", run: hardening };
}
