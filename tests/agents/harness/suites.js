import { say } from "./replies.js";

export const NODE = "specs/brew";
export const FEATURE = `${NODE}/brew.feature`;

export const BOOLEAN = `
  Scenario: no leaf is named
    Given a guest who wants tea
    When they ask for a time
    Then the agent asks which leaf
`;

const SUITE = `@frozen
Feature: brew
  Background:
    Given a kitchen with
      | kettle | 1 litre |

  @trigger
  Scenario Outline: only tea questions load it
    Given a user query "<query>"
    Then invocation is "<should_trigger>"
    Examples: tea
      | query               | should_trigger | remark      |
      | how long for sencha | yes            | HIDDEN-CELL |
    Examples: the rest
      | query                  | should_trigger |
      | descale my coffee pot  | no             |

  @quality @rubric
  Scenario: advice for an oolong
    Given a guest holding a rolled leaf
    When they ask how to steep it
    Then the answer is graded by the rubric
      """
      dimensions:
        - name: temperature
          max: 3
        - name: timing
          max: 2
      """
    And the agent does not suggest milk
${BOOLEAN}`;

/** A node with four cases, of every shape. Each trigger row runs once. */
export function addNode(project, subject, { suite = SUITE, settings = "" } = {}) {
  const fields = `subject: ${subject}\neval:\n  trigger:\n    runs: 1\n${settings}`;
  project.write(`${NODE}/eval.md`, `---\n${fields}---\n`);
  project.write(FEATURE, suite);
}

export const isJudge = (request) => request.prompt.includes("You are judging");

/** The simulating side answers sensibly, and the judge gives what `grades` does not override. */
export function suiteScript({ temperature = 3, keepsGuard = true, asks = true } = {}) {
  return (request) => {
    const has = (text) => request.prompt.includes(text);
    if (!isJudge(request)) {
      if (has("Would you invoke"))
        return say(has("sencha") ? "Yes. It is tea." : "No. It is coffee.");
      return say(has("rolled leaf") ? "Use 95 C for one minute." : "I ask which leaf it is.");
    }
    if (has("routing decision")) {
      return say(JSON.stringify({ invoke: has("It is tea") ? "yes" : "no", reason: "Its topic." }));
    }
    const isRubric = has("temperature");
    const dimensions = [
      { name: "temperature", score: temperature, reason: "It names a heat." },
      { name: "timing", score: 2, reason: "It names a time." },
    ];
    const grade = {
      steps: [{ step: 1, holds: isRubric ? keepsGuard : asks, reason: "So the transcript shows." }],
      dimensions: isRubric ? dimensions : [],
      what_worked: "It was specific.",
      what_failed: temperature === 3 && keepsGuard && asks ? "nothing" : "It left something out.",
    };
    return say(`\`\`\`json\n${JSON.stringify(grade)}\n\`\`\``);
  };
}
