import { screen } from "@testing-library/react";
import axe from "axe-core";
import { describe, expect, test } from "vitest";
import {
  casesRoute,
  contextRoute,
  fileRoute,
  libraryRoute,
  type Route,
  resultsRoute,
  skillRoute,
} from "../src/navigation/routes";
import { auditHit, auditPage, skillChanges } from "./auditViews";
import { contextReport, contextRow, overlapSide, trim } from "./contextViews";
import { evalsPage, taskView, triggerView } from "./evalViews";
import { estimate, proposal, runInfo, tasksPage, trialPage, triggersPage } from "./runViews";
import * as views from "./views";
import { type Core, openWindow } from "./window";

const HOSTILE = '<img src="x" onerror="alert(1)"><script>alert(1)</script>';
const HOSTILE_MARKDOWN = [
  HOSTILE,
  '<iframe src="https://example.com"></iframe>',
  "[run](javascript:alert(1)) [read](file:///etc/passwd) [climb](../../secret) <https://example.com>",
  "![pixel](https://example.com/t.gif) ![pixel](//example.com/t.gif) ![key](../../key.png)",
  "- [x] done",
].join("\n\n");

const card = views.card(HOSTILE, { description: HOSTILE });
const todo = views.finding({ message: HOSTILE });
const core: Core = {
  overview: () => views.overview({ inbox: 1, plugins: [{ id: "p", name: HOSTILE, count: 1 }] }),
  library: () => views.libraryPage([card]),
  skill: () =>
    views.skillPage({
      card,
      score: { level: "skill", next: [todo], findings: [todo] },
      results: [views.measurement({ model: HOSTILE })],
      goldens: [views.golden("spring", { state: "void", approved_by: HOSTILE })],
      origin: {
        source: HOSTILE,
        url: "javascript:alert(1)",
        version: null,
        updated_at: HOSTILE,
        recorded_in: "lock",
      },
    }),
  file: () => views.markdown(HOSTILE_MARKDOWN),
  review: () =>
    views.review("spring", {
      key: "none",
      files: [views.reviewFile("output", views.markdown(HOSTILE_MARKDOWN))],
    }),
  audit: () => ({
    ...auditPage([auditHit({ match: HOSTILE, why: HOSTILE })]),
    plugin: { name: "p", hooks: [{ event: "Stop", command: "ls" }], mcp_servers: [], problems: [] },
  }),
  evals: () => evalsPage({ tasks: [taskView(HOSTILE)], triggers: [triggerView(HOSTILE)] }),
  runs: () => [runInfo(), runInfo({ id: "r0", kind: "triggers", model_resolved: HOSTILE })],
  run_page: ({ run }) => (run === "r1" ? tasksPage(HOSTILE) : triggersPage({}, HOSTILE)),
  trial: () => trialPage(HOSTILE),
  estimate_run: () => estimate({ name: HOSTILE, commands: [HOSTILE] }),
  proposal: () => proposal(HOSTILE),
  skill_changes: () => skillChanges(HOSTILE),
  context: () =>
    contextReport({
      skills: [contextRow(HOSTILE)],
      clashes: [{ name: HOSTILE, winner: { id: "a", path: "/a" }, others: [], reason: HOSTILE }],
      trim: trim([HOSTILE]),
    }),
  overlaps: () => ({
    pairs: [{ score: 0.8, a: overlapSide(HOSTILE), b: overlapSide("other") }],
    omitted: 0,
  }),
  inbox: () => ({
    groups: [{ cause: "stale", title: "Stale", rows: [views.inboxRow(HOSTILE)] }],
    snoozed: [],
  }),
  settings: () => views.settings({ folders: [{ path: "/kit", name: HOSTILE, missing: true }] }),
};

/** Each screen, with the element that must hold the markup as text, and a button that opens it. */
const screens: [name: string, route: Route, holder: string, opener?: RegExp][] = [
  ["Library", libraryRoute(), ".card-description"],
  ["Overview", skillRoute("id"), ".finding strong"],
  ["Files", fileRoute("id", "SKILL.md"), ".markdown *"],
  ["Evals", casesRoute("id"), "strong.case-text"],
  ["task results", resultsRoute("id"), ".case-prompt"],
  ["trigger results", resultsRoute("id", "r0"), ".block strong"],
  ["a trial", resultsRoute("id"), ".tool-call pre", /: Passed$/],
  ["the run dialog", resultsRoute("id"), ".run-commands pre", /^Run evals/],
  ["Goldens", skillRoute("id", { kind: "goldens" }), ".row p"],
  ["approval", skillRoute("id", { kind: "review" }), ".line span"],
  ["Audit", skillRoute("id", { kind: "audit" }), ".quote"],
  ["Changes", skillRoute("id", { kind: "changes" }), "ins"],
  ["Context", contextRoute(), ".context-table .name-link"],
  ["clashes", { ...contextRoute(), view: "clashes" }, "h3"],
  ["overlaps", { ...contextRoute(), view: "overlaps" }, ".overlap .name-link"],
  ["trim", { ...contextRoute(), trim: true }, ".switch-names .tag"],
  ["Inbox", { screen: "inbox" }, ".inbox-name *"],
  ["Settings", { screen: "settings" }, ".settings strong"],
];

describe.each(screens)("%s", (_name, route, holder, opener) => {
  async function open() {
    const window = await openWindow(core, route);
    if (opener) await window.press("button", opener);
    await screen.findByText((text) => text.includes(HOSTILE), { selector: holder });
    return window;
  }

  test("shows markup as text, and loads and links nothing", async () => {
    const { sent } = await open();

    expect(document.body.querySelector("img, script, iframe, [href], [src], [onerror]")).toBeNull();
    expect(screen.queryByRole("link", { name: /^(run|read|climb)$/ })).toBeNull();
    expect(sent("file").filter(({ path }) => path !== "SKILL.md")).toEqual([]);
  });

  test("passes axe", async () => {
    await open();
    // Contrast needs layout, which happy-dom does not do.
    const { violations } = await axe.run(document.body, {
      rules: { "color-contrast": { enabled: false } },
    });

    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ).toEqual([]);
  });
});
