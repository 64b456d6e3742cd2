import type { SkillRoute } from "../../navigation/routes";

/** With nothing chosen, the last commit against the working copy. */
export function compareRoute(id: string, compare: SkillRoute["compare"] = {}): SkillRoute {
  return { screen: "skill", id, tab: "compare", compare };
}
