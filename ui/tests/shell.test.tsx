import { screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { failure, inboxRow, overview, settings } from "./views";
import { emitCore, emitDesktop, find, inside, openWindow } from "./window";

test("a result that goes stale shows a toast that opens the skill", async () => {
  const { press } = await openWindow();
  const alert = { title: "moon is stale", body: "SKILL.md changed.", skill: "moon" };
  await emitCore({ kind: "went_stale", alert });

  expect(await find("alertdialog", "moon is stale")).toHaveTextContent("SKILL.md changed.");
  await press("button", "Open");
  expect(await find("heading", "moon")).toBeVisible();
});

test("the window goes where the desktop sends it, at the start and later", async () => {
  const { core } = await openWindow({ take_destination: () => ({ kind: "inbox" }) });
  expect(await find("heading", "Inbox")).toBeVisible();

  core.take_destination = () => ({ kind: "skill", id: "moon" });
  await emitDesktop({ kind: "navigate" });
  expect(await find("heading", "moon")).toBeVisible();
});

test("dragging shows the overlay, and a failed drop says why", async () => {
  await openWindow();
  await emitDesktop({ kind: "dragging", over: true });
  expect(screen.getByText("Drop a folder to add it")).toBeVisible();

  await emitDesktop({ kind: "dragging", over: false });
  await emitDesktop({
    kind: "failed",
    error: { code: "invalid", message: "Not a folder.", hint: null },
  });
  expect(await find("alertdialog", "Not a folder.")).toBeInTheDocument();
  expect(screen.queryByText("Drop a folder to add it")).toBeNull();
});

test("a dismissed warning stays away, and a new one shows", async () => {
  const { core, press } = await openWindow({
    overview: () => overview({ warnings: ["Rebuilt."] }),
  });
  await press("button", "Dismiss");

  core.overview = () => overview({ warnings: ["Rebuilt.", "Polling."] });
  await emitCore({ kind: "library_changed" });
  expect(await screen.findByText("Polling.")).toBeVisible();
  expect(screen.queryByText("Rebuilt.")).toBeNull();
});

test("Ctrl-K finds a skill and runs a command", async () => {
  const { user, press, sent } = await openWindow();
  await user.keyboard("{Control>}k{/Control}");
  await user.type(await find("searchbox", "Search and commands"), "tide");
  await press("menuitem", /^tide-table/);
  await find("tab", "Overview");

  await user.keyboard("{Control>}k{/Control}");
  await user.type(await find("searchbox", "Search and commands"), "rescan");
  await press("menuitem", "Rescan");
  await waitFor(() => expect(sent("rescan")).toHaveLength(1));
});

test("the Inbox folds a long group, snoozes and wakes", async () => {
  const rows = Array.from({ length: 8 }, (_, index) => inboxRow(`skill-${index}`));
  const snoozed = [inboxRow("moon", { snoozed_until: 1_800_000_000 })];
  const { press, sent } = await openWindow(
    { inbox: () => ({ groups: [{ cause: "stale", title: "Stale results", rows }], snoozed }) },
    { screen: "inbox" },
  );
  expect((await inside("region", "Stale results")).queryByText("skill-7")).toBeNull();

  await press("button", "Show 3 more");
  await press("button", "Snooze skill-7");
  await press("menuitem", "Snooze for a week");
  await press("button", "Snoozed (1)");
  await press("button", "Wake moon");

  expect(sent("snooze")).toEqual([
    { key: "stale:skill-7", days: 7 },
    { key: "stale:moon", days: 0 },
  ]);
});

test("the theme is saved and applied", async () => {
  const { core, press } = await openWindow({}, { screen: "settings" });
  core.set_preferences = ({ preferences }) => {
    core.settings = () => settings({ preferences });
    return null;
  };
  await press("radio", "Dark");
  await waitFor(() => expect(document.documentElement).toHaveAttribute("data-theme", "dark"));
});

test("a preference that cannot be saved goes back, and says why", async () => {
  const { press } = await openWindow(
    { set_preferences: () => failure("io", "The disk is full.") },
    { screen: "settings" },
  );
  await press("switch", "Start at login");

  await find("alertdialog", "The disk is full.");
  await waitFor(() =>
    expect(screen.getByRole("switch", { name: "Start at login" })).not.toBeChecked(),
  );
});

test("with no tray, closing to it is off and cannot be turned on", async () => {
  await openWindow({ desktop_status: () => ({ tray: false }) }, { screen: "settings" });
  await screen.findByText(/This desktop has no tray/);

  const control = await find("switch", "Close to tray");
  expect(control).toBeDisabled();
  expect(control).not.toBeChecked();
});

test("Settings warns of a key with no passphrase, and asks before dropping a signer", async () => {
  const signers = [{ principal: "ci", fingerprint: "SHA256:abc", line: "ci ssh-ed25519 AAAA" }];
  const { press, sent } = await openWindow(
    { settings: () => settings({ key: "unprotected", signers }) },
    { screen: "settings" },
  );
  expect(await find("region", "Your key")).toHaveTextContent("any program running as you");

  await press("button", "Remove ci");
  expect(sent("remove_signer")).toEqual([]);
  await press("button", "Remove");
  expect(sent("remove_signer")).toEqual([{ fingerprint: "SHA256:abc" }]);
});
