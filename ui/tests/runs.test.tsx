import { screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import type { RunJob } from "../src/ipc/generated/RunJob";
import { casesRoute, resultsRoute, skillRoute } from "../src/navigation/routes";
import { evalsPage } from "./evalViews";
import { estimate, hostsPage, proposal, runInfo } from "./runViews";
import * as views from "./views";
import { type Core, emitCore, find, inside, openWindow } from "./window";

async function openDialog(core: Core) {
  const window = await openWindow({ estimate_run: () => estimate(), ...core }, skillRoute("id"));
  await window.press("button", "Run evals…");
  return window;
}

test("a run starts only after its estimate, with the form as it was estimated", async () => {
  const { press, sent, user } = await openDialog({
    estimate_run: ({ request: { options } }) =>
      estimate({ trials: (options.repeat ?? 3) * 6 }, `repeat ${options.repeat}`),
  });
  await screen.findByText("18 trials, about 5 minutes");
  await user.type(await find("textbox", "Repeats"), "5");
  await screen.findByText("30 trials, about 5 minutes");
  expect(sent("start_run")).toEqual([]);
  await press("button", "Start");

  expect(sent("start_run")).toMatchObject([
    { request: { options: { repeat: 5 } }, consent: { token: "repeat 5", allow_commands: false } },
  ]);
});

test("a limit that is no number blocks the start, rather than being dropped", async () => {
  const { press, user } = await openDialog({});
  await press("button", "Limits and grading");
  await user.type(await find("textbox", "Most US dollars"), "2,50");

  await screen.findByText("Give an amount, such as 2.50.");
  expect(await find("button", "Start")).toBeDisabled();
});

test("leave for a skill's commands is given apart, and lapses with the estimate", async () => {
  const { press, sent } = await openDialog({
    estimate_run: ({ request: { measure } }) =>
      estimate({ commands: [`make ${measure.kind}`] }, measure.kind),
  });
  await press("switch", "Allow these commands");
  await press("radio", "Gain");
  await screen.findByText("make gain");
  expect(await find("button", "Start")).toBeDisabled();

  await press("switch", "Allow these commands");
  await press("button", "Start");
  expect(sent("start_run")).toMatchObject([{ consent: { token: "gain", allow_commands: true } }]);
});

test("with nothing to measure it says why, and cannot start", async () => {
  await openDialog({ estimate_run: () => estimate({ skipped: "It has no evals." }) });

  await screen.findByText("It has no evals.");
  expect(await find("button", "Start")).toBeDisabled();
});

test("with no agent it leads to Settings, where one can be named", async () => {
  const { press, sent, user } = await openDialog({ hosts: () => hostsPage(null) });
  await press("button", "Go to Settings");
  await user.type(await find("textbox", /endpoint/), "http://localhost:8080/v1{Enter}");

  expect(sent("estimate_run")).toEqual([]);
  expect(sent("set_api_endpoint")).toEqual([{ url: "http://localhost:8080/v1" }]);
});

test("a job shows in the sidebar of any screen, and can be stopped there", async () => {
  const job: RunJob = { id: 2, estimate: estimate(), progress: null, report: null, error: null };
  const { core, press, sent } = await openWindow({ run_jobs: () => [job] }, { screen: "inbox" });
  await screen.findByText("Waiting for its turn");
  const counts = { done: 7, total: 18, errors: 1, last_error: null, cost_usd: null };
  core.run_jobs = () => [
    { ...job, progress: { skill: "id", name: "tides", run: "r1", ...counts } },
  ];
  await emitCore({ kind: "runs_changed" });

  await screen.findByText("7 of 18 · 1 error");
  await press("button", /^Stop Task evals/);
  expect(sent("stop_job")).toEqual([{ id: 2 }]);
});

test("a stopped run is resumed after an estimate of the rest", async () => {
  const run = runInfo({ state: "interrupted", can_resume: true, outcome: null });
  const { press, sent } = await openWindow(
    {
      runs: () => [run],
      run_page: () => ({ run, summary: null, trials: [] }),
      estimate_resume: () => estimate({ trials: 3 }),
    },
    resultsRoute("id"),
  );
  await press("button", "Resume…");
  await screen.findByText("3 trials, about 5 minutes");
  await press("button", "Resume");

  expect(sent("resume_run")).toMatchObject([{ run: "r1", consent: { token: "t1" } }]);
});

test("a stale notice offers the kind of run that went stale", async () => {
  const { freshness } = views.measurement();
  const stale = views.measurement({
    kind: "triggers",
    freshness: { ...freshness, verdict: "stale" },
  });
  const { press } = await openWindow({ skill: () => views.skillPage({ results: [stale] }) });
  await emitCore({ kind: "went_stale", alert: { title: "Stale", body: "", skill: "id" } });
  await press("button", "Re-run");

  expect(await find("radio", "Triggers")).toBeChecked();
});

test("every stale skill can be queued from the Inbox", async () => {
  const names = ["tides", "knots"];
  const cards = names.map((name) => views.card(name));
  const { press, sent } = await openWindow(
    {
      inbox: () => ({
        groups: [{ cause: "stale", title: "Stale", rows: names.map((it) => views.inboxRow(it)) }],
        snoozed: [],
      }),
      library: ({ query }) => views.libraryPage(query.filter === "stale" ? cards : []),
      estimate_run: () => estimate(),
    },
    { screen: "inbox" },
  );
  await press("button", "Re-run all stale");

  const request = { skills: cards.map(({ id }) => id), options: { selection: "stale" } };
  await waitFor(() => expect(sent("estimate_run")[0]).toMatchObject({ request }));
});

test("only the ticked proposals are accepted", async () => {
  const { press, sent } = await openWindow(
    { evals: () => evalsPage(), proposal: () => proposal("high water", "soap", "low water") },
    casesRoute("id"),
  );
  await press("checkbox", "soap");
  await press("button", "Accept 2");

  expect(sent("accept_proposal")).toEqual([{ id: "id", numbers: [1, 3] }]);
  expect((await inside("region", "Proposed")).getByText(/Drafted by haiku/)).toBeVisible();
});
