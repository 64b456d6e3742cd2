import { say } from "./scripted.js";

export const isDraftOfSet = (request) =>
  request.prompt.startsWith("Write a set of trigger queries");

/** A reply with one clause, for a skill whose description has the word "tide". */
export function draftedSet(tag, positives, negatives) {
  const several = (count, query, fields) =>
    Array.from({ length: count }, (_, number) => ({
      query: `${query} ${tag}-${number}`,
      clause: "chart",
      ...fields,
    }));
  const queries = [
    ...several(positives, "high water", { should_trigger: true }),
    ...several(negatives, "Tide detergent ad", { should_trigger: false, shares: "Tide" }),
  ];
  return say(JSON.stringify({ clauses: ["chart"], queries }));
}
