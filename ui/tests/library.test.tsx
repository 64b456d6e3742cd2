import { fireEvent, screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { CARD_ROW_HEIGHT } from "../src/features/library/CardGrid";
import { card, failure, libraryPage, overview } from "./views";
import { type Core, emitCore, find, inside, openWindow } from "./window";

const COLUMNS = 3;

function libraryOf(total: number): Core {
  return {
    library: ({ query: { offset, limit } }) => ({
      total,
      counts: { ...overview().counts, all: total },
      cards: Array.from({ length: Math.min(limit, total - offset) }, (_, at) =>
        card(`skill-${offset + at}`),
      ),
    }),
  };
}

const scroller = () => document.querySelector(".long-list") as HTMLElement;

async function scrollToCard(index: number) {
  await screen.findAllByTestId("card");
  fireEvent.scroll(scroller(), { target: { scrollTop: (index / COLUMNS) * CARD_ROW_HEIGHT } });
}

test("a library of 41,000 reads and renders only what is in view", async () => {
  const { sent } = await openWindow(libraryOf(41_000));
  await scrollToCard(30_000);

  await find("article", "skill-30000");
  expect(screen.getAllByTestId("card").length).toBeLessThan(40);
  const cardsRead = sent("library").reduce((sum, { query }) => sum + query.limit, 0);
  expect(cardsRead).toBeLessThan(300);
});

test("Back restores the search, the filter, the scroll and the focus", async () => {
  const { user, press, sent } = await openWindow(libraryOf(900));
  await press("radio", /^Mine/);
  await user.type(await find("searchbox", "Search skills"), "tide");
  await waitFor(() =>
    expect(sent("library").map(({ query }) => query)).toContainEqual(
      expect.objectContaining({ search: "tide", filter: "mine", limit: 60 }),
    ),
  );
  await scrollToCard(300);
  await press("link", "skill-300");
  await find("tab", "Overview");

  await user.keyboard("{Alt>}{ArrowLeft}{/Alt}");

  expect(await find("searchbox", "Search skills")).toHaveValue("tide");
  expect(await find("radio", /^Mine/)).toBeChecked();
  await waitFor(() => expect(scroller().scrollTop).toBe(100 * CARD_ROW_HEIGHT));
  // A browser reports a scroll that a script made; happy-dom does not.
  fireEvent.scroll(scroller());
  await waitFor(() => expect(screen.getByRole("link", { name: "skill-300" })).toHaveFocus());
});

test("a card stays up during a refresh, and an event during that refresh is not lost", async () => {
  const { core } = await openWindow();
  const shown = await screen.findByTestId("card");
  let finishSlowRead = () => {};
  const slowRead = new Promise<void>((resolve) => {
    finishSlowRead = resolve;
  });
  core.library = () => slowRead.then(() => libraryPage([card()]));
  await emitCore({ kind: "library_changed" });
  expect(shown).toBeInTheDocument();

  const stale = card("tide-table", { status: { kind: "stale", label: "Stale" } });
  core.library = () => libraryPage([stale]);
  await emitCore({ kind: "library_changed" });
  finishSlowRead();

  await waitFor(() => expect(shown).toHaveAttribute("data-status", "stale"));
});

test("within an agent, the chips count that agent's skills", async () => {
  const { press } = await openWindow({
    library: ({ query }) => ({
      ...libraryPage([card()]),
      counts: { ...overview().counts, stale: query.agent ? 2 : 12 },
    }),
  });
  await find("radio", "Stale 12");
  await press("link", /^Codex/);

  expect(await find("heading", "Codex")).toBeVisible();
  expect(await find("radio", "Stale 2")).toBeVisible();
});

test("the level filter and the sort reach the core", async () => {
  const { press, sent } = await openWindow();
  await press("button", /Level/);
  await press("option", "Below standard");
  await press("button", /Sort/);
  await press("option", "By name");

  await waitFor(() =>
    expect(sent("library").map(({ query }) => query)).toContainEqual(
      expect.objectContaining({ level: "none", sort: "name" }),
    ),
  );
});

test("the arrow keys move between cards, and between the table's rows", async () => {
  const { user, press } = await openWindow(libraryOf(9));
  (await find("link", "skill-0")).focus();
  await user.keyboard("{ArrowDown}{ArrowRight}");
  expect(await find("link", "skill-4")).toHaveFocus();

  await press("radio", "Table");
  (await inside("table", "Skills")).getByRole("link", { name: "skill-0" }).focus();
  await user.keyboard("{ArrowDown}");
  expect(await find("link", "skill-1")).toHaveFocus();
});

test("a card shows its marks and leads to the skills inside it", async () => {
  const nested = [{ id: "moon", name: "moon", path: "/skills/tide-table/moon" }];
  const marked = card("tide-table", {
    nested,
    sample: true,
    drifted_copies: 1,
    ownership: "installed",
  });
  const { press } = await openWindow({ library: () => libraryPage([marked]) });

  expect(await screen.findByTestId("card")).toHaveTextContent(
    /Sample data.*1 copy differs.*installed/,
  );
  await press("button", "1 inside");
  await press("menuitem", "moon");
  expect(await find("heading", "moon")).toBeVisible();
});

test("with no skills it offers a folder and the examples, but not while still scanning", async () => {
  const counts = { ...overview().counts, all: 0 };
  const { core, press, sent } = await openWindow({
    ...libraryOf(0),
    overview: () => overview({ counts, scan: { running: true, done: 0, total: 0 } }),
    add_examples: () => "/scratch/examples",
  });
  await find("progressbar", "Looking for skills…");
  expect(screen.queryByRole("button", { name: "Open a folder" })).toBeNull();

  core.overview = () => overview({ counts });
  await emitCore({ kind: "scan_progressed", scan: { running: false, done: 0, total: 0 } });
  await find("button", "Open a folder");
  await press("button", "Try the examples");

  await waitFor(() => expect(sent("library").at(-1)?.query.folder).toBe("/scratch/examples"));
});

test("a failed read gives its cause and can be tried again", async () => {
  const { core, press } = await openWindow({
    library: () => failure("io", "The index is locked.", "Wait."),
  });
  expect(within(await screen.findByRole("alert")).getByText("The index is locked.")).toBeVisible();

  Object.assign(core, libraryOf(1));
  await press("button", "Try again");
  expect(await find("article", "skill-0")).toBeVisible();
});
