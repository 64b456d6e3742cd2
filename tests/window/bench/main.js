// The window's part of scripts/bench: node main.js ROUNDS SMALL MEDIUM LARGE, each a folder of skills.

import { readdirSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { Desktop, WINDOW } from "../harness/desktop.js";
import { childrenOf, cpuMilliseconds, megabytes } from "../harness/footprint.js";
import { Subject } from "./subject.js";

const [count, ...libraries] = process.argv.slice(2);
const ROUNDS = Number(count);
/** Indexing the large library takes most of the time. */
const MOST_LARGE_ROUNDS = 3;
const TYPED = "code review";
const TRAY_SECONDS = 20;

await Desktop.with(async (desktop) => {
  await desktop.tray.startXEmbedHost();
  const empty = new Subject(desktop, 0);
  const [small, medium, large] = libraries.map(
    (library) => new Subject(desktop, readdirSync(library).length, library),
  );
  await firstIndex(desktop, medium, large);
  await launch(empty, large);
  await edit(small, large);
  await screens(large);
  await tray(desktop, large);
});

async function firstIndex(desktop, medium, large) {
  const hashAll = () => {
    const began = performance.now();
    const script = 'find "$0" -type f -print0 | xargs -0 sha256sum >/dev/null';
    desktop.processes.run("sh", ["-c", script, medium.library]);
    return performance.now() - began;
  };
  const inTray = (subject) => () => subject.firstIndex(["--hidden"]);
  const [hashed, hidden, shown] = await inTurns(hashAll, inTray(medium), () => medium.firstIndex());
  const atLarge = await repeat(Math.min(ROUNDS, MOST_LARGE_ROUNDS), inTray(large));

  const times = (runs) => runs.map((run) => run.milliseconds);
  const peaks = (runs) => runs.map((run) => run.peak);
  compare(`first index of ${medium.size}`, times(hidden), "find | xargs sha256sum", hashed);
  const cards = hidden.map((run) => run.cards);
  compare("  without the bodies", cards, "find | xargs sha256sum", hashed);
  compare("  with the window opening", times(shown), "find | xargs sha256sum", hashed);
  compare(`first index of ${large.size}`, times(atLarge), `of ${medium.size}`, times(hidden));
  compare("  its peak memory", peaks(atLarge), `of ${medium.size}`, peaks(hidden), "MB");
}

async function launch(empty, large) {
  const once = (subject) => () => subject.launch().finally(() => subject.stop());
  const [without, within] = await inTurns(once(empty), once(large));
  compare(`launch with ${large.size}`, within, "with none", without);
}

/** It leaves `large` running. */
async function edit(small, large) {
  const edits = async (subject) => {
    await subject.launchToEdit();
    return repeat(2 * ROUNDS + 1, () => subject.edit().finally(() => subject.idle()));
  };
  const amongFew = await edits(small);
  await small.stop();
  compare(`edit to card among ${large.size}`, await edits(large), `among ${small.size}`, amongFew);
}

async function screens(subject) {
  const query = { search: "", filter: "all", sort: "attention", offset: 0, limit: 60 };
  const cards = (changes) => subject.time("library", { query: { ...query, ...changes } });
  const keys = [];
  for (let end = 1; end <= TYPED.length; end++) {
    keys.push(median(await repeat(ROUNDS, () => cards({ search: TYPED.slice(0, end) }))));
  }
  report("search, for each key", `${whole(median(keys))} ms, at most ${whole(Math.max(...keys))}`);

  await subject.scrollToLastCard();
  const [{ id }] = (await subject.ask("library", { query })).cards;
  const answers = {
    "the last cards": () => cards({ offset: subject.size - query.limit }),
    "a skill's page": () => subject.time("skill", { id }),
    "the Inbox": () => subject.time("inbox"),
    Context: () => subject.time("context", { query: {} }),
  };
  for (const [name, ask] of Object.entries(answers)) {
    report(`answer for ${name}`, `${whole(median(await repeat(ROUNDS, ask)))} ms`);
  }
}

async function tray(desktop, subject) {
  const { pid } = subject.app.child;
  const sum = (measure) =>
    [pid, ...childrenOf(pid).map((child) => child.pid)].reduce((all, it) => all + measure(it), 0);
  const memory = () => whole(sum((it) => megabytes(it, "RssAnon")));
  const withWindow = memory();
  await desktop.screen.close(WINDOW);
  await subject.idle();
  await pause(2000);
  const before = sum(cpuMilliseconds);
  await pause(TRAY_SECONDS * 1000);
  report("CPU in the tray", `${sum(cpuMilliseconds) - before} ms in ${TRAY_SECONDS} s`);
  report("private memory in the tray", `${memory()} MB, from ${withWindow} with the window`);
}

async function repeat(times, measure) {
  const results = [];
  while (results.length < times) results.push(await measure());
  return results;
}

/** The results of each measure. A first round fills the caches, and is not counted. */
async function inTurns(...measures) {
  const results = measures.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, measure] of measures.entries()) results[index].push(await measure());
  }
  return results.map((all) => all.slice(1));
}

function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)];
}

function whole(value) {
  return String(Math.round(value));
}

function compare(label, ours, against, baseline, unit = "ms") {
  const [value, base] = [median(ours), median(baseline)];
  const figure = (it) => `${whole(it).padStart(6)} ${unit}`;
  const ratio = (value / base).toFixed(2);
  report(label, `${figure(value)}   ${against.padEnd(22)} ${figure(base)}   ratio ${ratio}`);
}

function report(label, text) {
  console.log(`  ${label.padEnd(28)} ${text}`);
}
