import { screen, waitFor } from "@testing-library/react";
import { expect, onTestFinished, test, vi } from "vitest";
import { cache } from "../src/ipc/cache";
import type { FileContent } from "../src/ipc/generated/FileContent";
import type { SkillPage } from "../src/ipc/generated/SkillPage";
import { fileRoute, skillRoute } from "../src/navigation/routes";
import {
  card,
  failure,
  finding,
  golden,
  image,
  markdown,
  measurement,
  overview,
  PIXEL,
  skillPage,
} from "./views";
import { type Core, emitCore, find, inside, openWindow } from "./window";

function openSkill(fields: Partial<SkillPage>, script: Core = {}) {
  return openWindow({ skill: () => skillPage(fields), ...script }, skillRoute("tide-table"));
}

function openFile(path: string, files: Record<string, FileContent>) {
  return openWindow(
    { file: (args) => files[args.path] ?? failure("not_found", "No such file.") },
    fileRoute("tide-table", path),
  );
}

const withToDo = (todo = finding()): Partial<SkillPage> => ({
  score: { level: "skill", next: [todo], findings: [todo] },
});

test("a result shows what moved, labels sample data, and never shows the unmeasured as 0", async () => {
  const moved = [{ path: "scripts/chart.py", change: "edited" as const, why: "was edited" }];
  const freshness = { verdict: "stale" as const, reason: "1 input moved.", moved, notes: [] };
  await openSkill({ results: [measurement({ pass_rate: 0, sample: true, freshness })] });

  const results = await find("region", "Results");
  expect(results).toHaveTextContent("Passes with the skill0%");
  expect(results).toHaveTextContent("Passes without itNot measured");
  expect(results).toHaveTextContent("scripts/chart.py was edited");
  expect(results).toHaveTextContent("Sample data");
});

test("a finding opens its file at its line", async () => {
  const { press } = await openSkill(withToDo(finding({ file: "SKILL.md", line: 2 })), {
    file: () => markdown("one\r\ntwo\r\nthree\r\n"),
  });
  await press("link", "SKILL.md:2");

  expect((await screen.findByText("two")).parentElement).toHaveAttribute("aria-current", "true");
});

test("a finding whose file cannot be opened is not a link", async () => {
  await openSkill(withToDo());

  expect(await find("region", "To reach Tested")).toHaveTextContent("evals/evals.json");
  expect(screen.queryByRole("link", { name: /evals\.json/ })).toBeNull();
});

test("a card's next step may lead to a file that is still to be written", async () => {
  await openFile("evals/evals.json", {});

  expect(await screen.findByText("evals/evals.json does not exist yet")).toBeVisible();
});

test("a rule is explained only when asked", async () => {
  const { press, sent } = await openSkill(withToDo(), {
    explain: ({ rule }) => ({
      rule,
      level: "tested",
      severity: "fail",
      summary: "Too few.",
      why: "",
      advice: "",
      bad: "[]",
      good: "",
      has_fix: false,
    }),
  });
  await find("region", "To reach Tested");
  expect(sent("explain")).toEqual([]);

  await press("button", "About evals-present");
  expect(await screen.findByText("Too few.")).toBeVisible();
});

test("agents that are not on this computer are folded away", async () => {
  const place = { path: "/skills/tide-table", scope: "user" as const, project: null, limit: null };
  const { press } = await openSkill({
    locations: [
      {
        ...place,
        agent: "codex",
        agent_name: "Codex",
        state: "unloadable",
        reason: "No frontmatter.",
        in_use: true,
      },
      {
        ...place,
        agent: "cursor",
        agent_name: "Cursor",
        state: "active",
        reason: null,
        in_use: false,
      },
    ],
  });
  const locations = await find("region", "Where it loads");
  expect(locations).toHaveTextContent(/Codex.*Won’t load.*No frontmatter/);
  expect(locations).not.toHaveTextContent("Cursor");

  await press("button", /not on this computer/);
  expect(locations).toHaveTextContent("Cursor");
});

test("an agent is named once with all its places, and has its switch there", async () => {
  const place = {
    agent: "claude-code",
    agent_name: "Claude Code",
    scope: "user" as const,
    state: "active" as const,
    reason: null,
    in_use: true,
    project: null,
    limit: "name_only" as const,
  };
  const paths = ["/home/ada/.claude/skills/tide-table", "/srv/tide-table"];
  const { press, sent } = await openSkill({ locations: paths.map((path) => ({ ...place, path })) });
  const locations = await inside("region", "Where it loads");
  expect(await locations.findByText("~/.claude/skills/tide-table")).toBeVisible();
  expect(locations.getAllByText("Claude Code")).toHaveLength(1);

  await press("button", "Claude Code: Name only");
  await press("menuitem", "Turn on");
  await press("button", "Turn on");
  expect(sent("apply_switch")).toEqual([
    { request: { skills: ["tide-table"], agent: "claude-code", project: null, position: "on" } },
  ]);
});

test("ownership can be chosen and handed back", async () => {
  const { press, sent } = await openSkill({ ownership_chosen: true });
  await press("radio", "Installed");
  await press("button", "Decide for me");

  expect(sent("set_ownership").map(({ ownership }) => ownership)).toEqual(["installed", null]);
});

test("an eval suite has no level and no Goldens tab", async () => {
  await openSkill({ card: card("suite", { level: null, level_label: "Eval suite" }), score: null });
  await find("tab", /^Files/);

  expect(screen.queryByRole("tab", { name: /^Goldens/ })).toBeNull();
  expect(screen.queryByRole("region", { name: "Level" })).toBeNull();
});

test("revoking asks first", async () => {
  const { press, sent } = await openSkill({ goldens: [golden("spring", { state: "sealed" })] });
  await press("tab", /^Goldens/);
  await press("button", "Revoke spring");
  await press("button", "Cancel");
  expect(sent("revoke")).toEqual([]);

  await press("button", "Revoke spring");
  await press("button", "Revoke");
  expect(sent("revoke")).toEqual([{ skill: "tide-table", golden: "spring" }]);
});

test("rendered Markdown loads local pictures and routes its links", async () => {
  const { press, sent } = await openFile("docs/guide.md", {
    "docs/guide.md": markdown(
      "![chart](../chart.png) [site](https://example.com/a) [more](more.md#top)",
    ),
    "docs/more.md": markdown("# More tides"),
    "chart.png": image,
  });
  expect(await find("img", "chart")).toHaveAttribute("src", PIXEL);

  await press("link", "site");
  expect(sent("open_link")).toEqual([{ url: "https://example.com/a" }]);
  await press("link", "more");
  expect(await find("heading", "More tides")).toBeVisible();
});

test("Markdown nested without end is still shown", async () => {
  // React logs the error that the fallback handles.
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await openFile("deep.md", { "deep.md": markdown(`${">".repeat(4900)} tide`) });

  expect(await screen.findByText(/tide$/, { selector: ".pane *" })).toBeInTheDocument();
});

test("Markdown that would take minutes to parse is shown as source, and says so", async () => {
  await openFile("slow.md", { "slow.md": markdown("a*".repeat(90_000)) });

  expect(await screen.findByText(/^Shown as source/)).toBeVisible();
  expect(screen.queryByRole("radio", { name: "Rendered" })).toBeNull();
});

test("a huge file renders only the lines in view", async () => {
  await openFile("big.md", { "big.md": markdown("tide\n".repeat(100_000)) });

  expect((await screen.findAllByText("tide")).length).toBeLessThan(100);
});

test("thousands of files are capped, and the filter reaches the rest", async () => {
  const files = Array.from({ length: 5000 }, (_, index) => ({
    path: `data/${index}.csv`,
    size: 9,
  }));
  const { user, press } = await openSkill({ files });
  await press("tab", /^Files/);
  await screen.findByText(/The first 300 of 5,000/);

  await user.click(screen.getByPlaceholderText("Filter files"));
  await user.paste("4999");
  expect((await inside("listbox", "Files")).getByRole("option")).toHaveTextContent("data/4999.csv");
});

test("a skill is not called gone until the scan has ended", async () => {
  const scan = { running: true, done: 0, total: 0 };
  const core: Core = {
    skill: () => failure("not_found", "It is gone."),
    overview: () => overview({ scan: { ...scan } }),
  };
  await openWindow(core, skillRoute("tide-table"));
  await waitFor(() =>
    expect(cache.getQueryState(["skill", { id: "tide-table" }])?.error).toBeTruthy(),
  );
  await waitFor(() => expect(screen.queryByRole("alert")).toBeNull());

  scan.running = false;
  await emitCore({ kind: "scan_progressed", scan });
  expect(await screen.findByRole("alert")).toHaveTextContent("It is gone.");
});
