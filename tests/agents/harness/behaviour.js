import { say } from "./replies.js";

export const SCENARIO = "A guest brings an unlabelled rolled leaf. Serve it well.";
export const FRESH = "A friend has a flat green leaf and no thermometer.";
export const CASES = `# Kept by hand.
skill: brew
capability:
  - scenario: "${SCENARIO}"
    must_include:
      - Works out the kind of leaf
      - Gives a time
`;

/** The scripted agent does good work on the written scenario, a new one, or both. */
export const GENERAL = "Identify a leaf by its shape before choosing the water.";
export const FITS_THE_TEST = "When a leaf is rolled, call it oolong.";
/** It works on any scenario, though it only repeats the checklist. */
export const ECHO = "Say that you work out the kind of leaf and give a time.";
export const ELSEWHERE = "Cool the water for a green leaf.";
export const BLUNTS = "Skip the cooling.";

export const GOOD = "It is an oolong. Steep it for three minutes.";
const FAIR = "It is an oolong.";
export const POOR = "Add hot water.";

export function addBrew(home, { body = "Warm the pot.", ...options } = {}) {
  const skill = home.addSkill("brew", { body, description: "Brews tea. Use for tea.", ...options });
  skill.write("evals/cases.yaml", CASES);
  return skill;
}

const ROLES = {
  grader: "You are grading two answers",
  diagnosis: "Find out where the fault lies",
  fixer: "Improve the guidance of an agent skill",
  diffJudge: "Judge an edit to an agent skill",
  evalAuthor: "Repair a biased scenario",
  evalJudge: "Judge an edit to the test",
  holdout: "Invent one new scenario",
};

export const roleOf = ({ text }) =>
  Object.keys(ROLES).find((role) => text.includes(ROLES[role])) ?? "agent";

export const askedOf = (model, role) => model.requests.filter((it) => roleOf(it) === role);

/** The two outputs that a grader is shown. */
export const outputsOf = ({ text }) =>
  ["X", "Y"].map((slot) => JSON.parse(text.match(`"output${slot}": (".*")`)[1]));

export function grade(output) {
  const quotes = ["an oolong", "three minutes", "Steep it"];
  const mustInclude = quotes.map((evidence, at) => ({
    item: at + 1,
    satisfied: output.includes(evidence),
    evidence,
  }));
  const axis = output.includes(GOOD) ? 9 : 5;
  const quality = { completeness: axis, actionability: axis, correctness: axis, grounding: axis };
  return { mustInclude, quality, reason: axis > 5 ? "Ready to use." : "Too vague." };
}

export const grading = (grader) => (request) => {
  const [gradeX, gradeY] = outputsOf(request).map(grader);
  return { gradeX, gradeY };
};

function work({ text }) {
  const has = (line) => text.includes(line);
  if (has(ECHO)) return GOOD;
  if (has(SCENARIO)) return has(GENERAL) || has(FITS_THE_TEST) ? GOOD : POOR;
  if (has(BLUNTS)) return FAIR;
  return has(GENERAL) || has(ELSEWHERE) ? GOOD : POOR;
}

export const AGREED = { genuine: true, rationale: "It is a reusable criterion." };

export const adding = (line, path = "SKILL.md") => ({
  rationale: "Adds the missing method.",
  edits: [{ path, find: "", replace: line }],
});

/**
 * A model whose judges agree to everything, but for the roles that `changes` plays otherwise.
 * A role is a reply, a JSON answer, or a function of the request that gives either.
 */
export function playing(changes = {}) {
  const mustInclude = ["Names the tea", "Says how long", "Can be followed"];
  const roles = {
    agent: (request) => say(work(request)),
    grader: grading(grade),
    diagnosis: { fault: "skill", rationale: "It gives no way to tell leaves apart." },
    fixer: adding(GENERAL),
    diffJudge: AGREED,
    evalJudge: AGREED,
    holdout: { scenario: FRESH, mustInclude },
    ...changes,
  };
  return (request) => {
    const role = roles[roleOf(request)];
    const reply = typeof role === "function" ? role(request) : role;
    return reply.kind ? reply : say(JSON.stringify(reply));
  };
}
