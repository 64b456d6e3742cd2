import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { seriesOf } from "../src/features/results/series";
import type { RunPage } from "../src/ipc/generated/RunPage";
import { resultsRoute } from "../src/navigation/routes";
import { AGENT, runInfo, tasksPage, trialPage, triggersPage } from "./runViews";
import { find, inside, openWindow } from "./window";

const openRun = (page: RunPage) =>
  openWindow(
    { runs: () => [page.run], run_page: () => page, trial: () => trialPage() },
    resultsRoute("id"),
  );

const figure = async (label: string) =>
  (await screen.findByText(label, { selector: "dt" })).parentElement;

test("a rate has its interval, and what was not measured has no number", async () => {
  await openRun(tasksPage());

  expect(await figure("With the skill")).toHaveTextContent("100% 44–100%");
  expect(await figure("Without it")).toHaveTextContent(/Not measured3 not measured$/);
  expect(await figure("Margin")).toHaveTextContent(/Not measured$/);
  expect(await find("row", /^Warns of the tide/)).toHaveTextContent("3/3 44–100%Not measured");
});

test("a trial shows the grader's reason and its files, and can become a golden", async () => {
  const { press, sent } = await openRun(tasksPage());
  await press("button", "spring, with the skill, run 1: Passed");
  const dialog = await inside("dialog", /^spring/);
  await dialog.findByText("It warns.");
  await press("button", /^tides\.txt/);
  await dialog.findByText("12:04");
  await press("button", "Propose as a golden");

  expect(sent("propose_golden")).toEqual([{ run: "r1", number: 4 }]);
});

test("triggers show the first move beside later use, clauses and who stole", async () => {
  await openRun(triggersPage());

  expect(await figure("Recall, first move")).toHaveTextContent("75% 30–95%");
  expect(await figure("First or later")).toHaveTextContent("100%");
  expect(await find("row", /^Clause: warn/)).toHaveTextContent("75% 30–95%Not measured");
  expect(await find("region", "Picked in its place")).toHaveTextContent("surf in 3 trials");
  expect(screen.getByText(/9 more positive/)).toBeVisible();
});

test("a host with no skill event gives lower bounds, and no first move", async () => {
  await openRun(triggersPage({ lowerBound: true, grade: "not graded" }));

  expect(await figure("Recall, lower bound")).toHaveTextContent("75%");
  expect(screen.queryByText(/first move|First or later/)).toBeNull();
});

test("a report is saved by the run's id", async () => {
  const { press, sent } = await openRun(tasksPage());
  await press("button", "Save report");
  await press("menuitem", "As Markdown…");

  expect(sent("save_report")).toEqual([{ run: "r1", format: "markdown" }]);
});

test("history never pools kinds, hosts, models or backends", () => {
  const runs = [
    runInfo({ id: "new" }),
    runInfo({ id: "kind", kind: "gain" }),
    runInfo({ id: "host", agent: { ...AGENT, host: "codex" } }),
    runInfo({ id: "model", model_resolved: "haiku-5" }),
    runInfo({ id: "backend", agent: { ...AGENT, backend: "localhost" } }),
    runInfo({ id: "old", agent: { ...AGENT, hostVersion: "2.0.0" } }),
  ];

  const ids = seriesOf(runs).map((series) => series.map(({ id }) => id));
  expect(ids).toEqual([["new", "old"], ["kind"], ["host"], ["model"], ["backend"]]);
});
