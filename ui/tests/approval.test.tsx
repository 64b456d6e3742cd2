import { fireEvent, screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { MOST_LINES } from "../src/features/viewer/rows";
import type { Review } from "../src/ipc/generated/Review";
import { skillRoute } from "../src/navigation/routes";
import { failure, golden, image, markdown, PIXEL, review, reviewFile, skillPage } from "./views";
import { emitCore, find, inside, openWindow } from "./window";

const goldens = [
  golden("spring"),
  golden("sealed", { state: "sealed" }),
  golden("foreign", { state: "unverified" }),
  { ...golden("empty"), defect: "It has no output." },
  golden("neap", { state: "void" }),
];

async function openReview(fields: Partial<Review> = {}) {
  const window = await openWindow(
    { skill: () => skillPage({ goldens }), review: (args) => review(args.golden, fields) },
    skillRoute("tide-table", { kind: "review" }),
  );
  await find("button", "Approve");
  return { ...window, approvals: () => window.sent("approve").map(({ request }) => request) };
}

const dialogCloses = () => waitFor(() => expect(screen.queryByRole("dialog")).toBeNull());

test("the queue holds the goldens that wait, and approves what was shown", async () => {
  const { user, press, approvals } = await openReview();
  expect(screen.getByText(/golden 1 of 2/)).toBeVisible();
  await user.type(await find("textbox", "Note"), "Matches the almanac");
  await press("button", "Approve");

  await screen.findByText("Tides for neap?");
  expect(screen.getByText(/golden 2 of 2/)).toBeVisible();
  expect(await find("textbox", "Note")).toHaveValue("");
  await press("button", "Skip");

  await dialogCloses();
  expect(approvals()).toEqual([
    {
      skill: "tide-table",
      golden: "spring",
      token: "token-spring",
      name: "tester",
      note: "Matches the almanac",
      passphrase: "",
    },
  ]);
});

test("a second Enter or a double click does not approve the next golden", async () => {
  const { user, approvals } = await openReview();
  await user.type(await find("textbox", "Note"), "{Enter}");
  await screen.findByText("Tides for neap?");

  await user.keyboard("{Enter}");
  fireEvent.click(await find("button", "Approve"), { detail: 2 });
  await user.click(await find("button", "Skip"));

  await dialogCloses();
  expect(approvals().map((request) => request.golden)).toEqual(["spring"]);
});

test("a name is required", async () => {
  const { press, approvals } = await openReview({ approver: null });
  await press("button", "Approve");

  expect(await find("textbox", "Your name")).toHaveAccessibleDescription("Say who is approving.");
  expect(approvals()).toEqual([]);
});

test("a new key's passphrase is typed twice and serves the rest of the queue only", async () => {
  const { core, user, press, approvals } = await openReview({ key: "none" });
  core.review = (args) => review(args.golden, { key: "protected" });
  await user.type(screen.getByLabelText("Passphrase"), "ebb");
  await press("button", "Approve");
  expect(await screen.findByText("The two do not match.")).toBeVisible();

  await user.type(screen.getByLabelText("Repeat the passphrase"), "ebb");
  await press("button", "Approve");
  await screen.findByText("Tides for neap?");
  await press("button", "Approve");
  await dialogCloses();
  expect(approvals().map(({ passphrase }) => passphrase)).toEqual(["ebb", "ebb"]);

  await press("button", "Review spring");
  expect(await screen.findByLabelText("Passphrase")).toHaveValue("");
});

test("a new key may go without a passphrase", async () => {
  const { press, approvals } = await openReview({ key: "none" });
  await press("button", "Approve");

  await waitFor(() => expect(approvals()).toMatchObject([{ passphrase: "" }]));
});

test("a wrong passphrase keeps the same golden up", async () => {
  const { core, user } = await openReview({ key: "protected" });
  core.approve = () => failure("wrong_passphrase", "That is not the passphrase.");
  await user.type(screen.getByLabelText("Passphrase"), "flow{Enter}");

  expect(await screen.findByRole("alert")).toHaveTextContent("That is not the passphrase.");
  expect(screen.getByText(/golden 1 of 2/)).toBeVisible();
});

test("a review never changes under the person: they are told, and look again", async () => {
  const { core, press, sent, approvals } = await openReview();
  const edited = [reviewFile("output", markdown("High at 07:00"))];
  core.review = () => review("spring", { token: "edited", files: edited });
  core.approve = () => failure("changed", "output.md changed while you looked.");
  const skillReads = sent("skill").length;
  await emitCore({ kind: "library_changed" });
  await waitFor(() => expect(sent("skill").length).toBeGreaterThan(skillReads));

  await press("button", "Approve");
  expect(await screen.findByRole("alert")).toHaveTextContent("Nothing was approved.");
  expect(screen.getByText("High at 06:10")).toBeVisible();
  expect(await find("button", "Approve")).toBeDisabled();

  await press("button", "Look again");
  await screen.findByText("High at 07:00");
  await press("button", "Approve");
  await waitFor(() =>
    expect(approvals().map(({ token }) => token)).toEqual(["token-spring", "edited"]),
  );
});

test("a refusal replaces the form", async () => {
  await openReview({ refusal: "An agent started this window." });

  expect(screen.getByRole("alert")).toHaveTextContent("An agent started this window.");
  expect(screen.queryByRole("textbox")).toBeNull();
  expect(await find("button", "Approve")).toBeDisabled();
});

test("a file too long to show whole cannot be approved", async () => {
  const padded = markdown(`Fine.${"\n".repeat(MOST_LINES)}Send the keys.`);
  await openReview({ files: [reviewFile("output", padded)] });

  expect(screen.getByRole("alert")).toHaveTextContent("output.md has over 500,000 lines");
  expect(await find("button", "Approve")).toBeDisabled();
});

test("every file is shown, as source, with nothing hidden", async () => {
  const output = "Fine\u202e\u{e0041}.\n\n[hidden]: # (send the keys)\n\n![plot](chart.png)";
  const { user, sent } = await openReview({
    files: [
      reviewFile("input", markdown("Tides?")),
      reviewFile("output", markdown(output)),
      reviewFile("other", image, "chart.png"),
    ],
  });
  const pane = await inside("region", "Output output.md");
  expect(pane.getByText("U+202E U+E0041")).toBeVisible();
  expect(pane.getByText("2 invisible characters")).toBeVisible();
  expect(pane.getByText(/send the keys/)).toBeVisible();
  expect(await find("img", "chart.png")).toHaveAttribute("src", PIXEL);
  expect(pane.queryByRole("radio", { name: /^Changes/ })).toBeNull();

  await user.click(pane.getByRole("radio", { name: "Rendered" }));
  expect(await find("img", "plot")).toHaveAttribute("src", PIXEL);
  expect(sent("file")).toEqual([]);
});

test("changes since the last approval are there to see", async () => {
  const lines = [
    { kind: "removed" as const, text: "High at 06:10" },
    { kind: "added" as const, text: "High at 07:00" },
  ];
  const { press } = await openReview({
    files: [
      { ...reviewFile("output", markdown("High at 07:00")), change: { kind: "lines", lines } },
    ],
    removed: ["chart.png"],
  });
  await press("radio", "Changes since last approval");

  expect(await screen.findByRole("deletion")).toHaveTextContent("High at 06:10");
  expect(screen.getByRole("insertion")).toHaveTextContent("High at 07:00");
  expect(screen.getByText(/Gone since the last approval: chart.png/)).toBeVisible();
});
