import { screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import type { AuditHit } from "../src/ipc/generated/AuditHit";
import { skillRoute } from "../src/navigation/routes";
import { auditHit, auditPage, skillChanges } from "./auditViews";
import { card, failure, inboxRow, markdown, overview, skillPage } from "./views";
import { type Core, emitCore, find, inside, openWindow } from "./window";

const ACCEPT = "Accept the finding at SKILL.md:2";

function openAudit(hits: AuditHit[], script: Core = {}) {
  const route = skillRoute("tide-table", { kind: "audit" });
  return openWindow({ audit: () => auditPage(hits), ...script }, route);
}

test("the summary comes first, then the group that needs reading", async () => {
  await openAudit([auditHit()]);

  expect(await find("region", "What it can do")).toHaveTextContent("Contacts example.com.");
  const headings = (await inside("tabpanel", "Audit")).getAllByRole("heading", { level: 2 });
  expect(headings.map(({ textContent }) => textContent)).toEqual([
    "What it can do",
    "C · Code risk",
    "A · Context cost",
  ]);
});

test("a hit shows its invisible characters, and opens the source at its line", async () => {
  const { press } = await openAudit([auditHit({ match: "sk\u200bip" })], {
    file: () => markdown("one\nsk\u200bip\n"),
  });
  expect(await find("region", "C · Code risk")).toHaveTextContent("skU+200Bip");

  await press("link", "SKILL.md:2");
  await find("region", "SKILL.md");
  expect((await screen.findByText("U+200B")).closest(".line")).toHaveAttribute("aria-current");
});

test("a fact is folded away and cannot be accepted", async () => {
  const { press } = await openAudit([auditHit({ status: "info" })]);
  await press("button", "1 place that needs no action");

  expect(await find("link", "SKILL.md:2")).toBeVisible();
  expect(screen.queryByRole("button", { name: ACCEPT })).toBeNull();
});

test("accepting needs a reason, and can go to a project that holds the skill", async () => {
  const folders = ["harbour", "bakery"].map((name) => ({ id: `/${name}`, name, count: 1 }));
  const { press, user, sent } = await openAudit([auditHit()], {
    overview: () => overview({ folders }),
    skill: () => skillPage({ card: card("tide-table", { folders: ["harbour"] }) }),
  });
  await press("button", ACCEPT);
  await press("button", "Accept");
  expect(await screen.findByText("Say why you accept it.")).toBeVisible();

  await user.type(await find("textbox", "Reason"), "Ours");
  await press("button", /Keep it in/);
  expect(screen.queryByRole("option", { name: /bakery/ })).toBeNull();
  await press("option", "The project harbour");
  await press("button", "Accept");
  expect(sent("accept_finding")).toEqual([
    { id: "tide-table", key: "key-1", reason: "Ours", project: "/harbour" },
  ]);
  await waitFor(() => expect(screen.queryByRole("dialog")).toBeNull());
});

test("a refusal keeps the dialog and the reason", async () => {
  const { press, user } = await openAudit([auditHit()], {
    accept_finding: () => failure("not_found", "The text has changed."),
  });
  await press("button", ACCEPT);
  await user.type(await find("textbox", "Reason"), "Ours{Enter}");

  expect(await screen.findByRole("alert")).toHaveTextContent("The text has changed.");
  expect(await find("textbox", "Reason")).toHaveValue("Ours");
});

test("an accepted finding gives its reason, and can be withdrawn", async () => {
  const accepted = { reason: "Ours", at: "2026-11-02", project: "/home/ada/harbour" };
  const { press, sent } = await openAudit([auditHit({ accepted })]);
  expect(await find("region", "C · Code risk")).toHaveTextContent("“Ours” Accepted in ~/harbour");

  await press("button", /^Withdraw/);
  expect(sent("withdraw_acceptance")).toEqual([{ id: "tide-table", key: "key-1" }]);
});

test("the Inbox leads to a change's diff, and what was shown is marked as seen", async () => {
  const step = { text: "Adds a hook", action: "Review", target: { kind: "changes" as const } };
  const rows = [inboxRow("brew", { cause: "changed", step })];
  const { press, sent, core } = await openWindow(
    {
      inbox: () => ({ groups: [{ cause: "changed", title: "Changed", rows }], snoozed: [] }),
      skill_changes: () => skillChanges(),
    },
    { screen: "inbox" },
  );
  await press("link", "Review");
  expect(await screen.findByText("Warm the pot.", { selector: "del" })).toBeVisible();
  expect(await find("region", "SKILL.md")).toHaveTextContent("+1 −1From line 12");
  expect(await find("region", "logo.png")).toHaveTextContent("not text");

  core.skill_changes = () => null;
  await press("button", "Mark as seen");
  expect(await screen.findByText("Nothing new")).toBeVisible();
  expect(sent("mark_seen")).toEqual([{ id: "brew", token: "version-2" }]);
});

test("a new risk is told in the window", async () => {
  await openWindow();
  const alert = { title: "brew has a new risk", body: "Hidden text", skill: "brew" };
  await emitCore({ kind: "gained_risk", alert });

  expect(await find("region", "Notices")).toHaveTextContent("brew has a new risk");
});
