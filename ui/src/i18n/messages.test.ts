import { FluentResource } from "@fluent/bundle";
import { expect, test } from "vitest";
import type { Language } from "../ipc/generated/Language";
import { formatDay, joinItems } from "./format";
import { LANGUAGES, prepare, t } from "./messages";
import english from "./sources/en";

const everything = Object.values(english).join("\n");
const ui = Object.entries(english)
  .flatMap(([file, text]) => (file.includes("/en/ui/") ? [text] : []))
  .join("\n");

const files = import.meta.glob<string>(["../**/*.{ts,tsx}", "!**/*.test.*", "!./messages.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});
const source = Object.values(files).join("\n");

/** The generated type whose values complete each prefix. */
const FAMILIES: Record<string, string> = {
  "approval-state-": "ApprovalState",
  "audit-status-": "AuditStatus",
  "expectation-example-": "ExpectationKind",
  "expectation-kind-": "ExpectationKind",
  "file-action-": "FileAction",
  "filter-": "Filter",
  "hit-place-": "AuditPlace",
  "key-state-": "KeyState",
  "level-": "Level",
  "level-meaning-": "Level",
  "listed-": "ListedAs",
  "load-state-": "LoadState",
  "ownership-text-": "Ownership",
  "plans-status-": "PlanStatus",
  "report-as-": "ReportFormat",
  "role-": "FileRole",
  "run-depth-": "TriggerDepth",
  "run-queries-": "QueryChoice",
  "run-selection-": "RunSelection",
  "run-state-": "RunState",
  "scope-": "Scope",
  "signing-": "KeyState",
  "skill-effect-": "SkillEffect",
  "sort-": "Sort",
  "switch-at-": "SwitchPosition",
  "switch-to-": "SwitchPosition",
  "sync-kind-": "ProjectKind",
  "sync-selection-": "ProjectSelection",
  "sync-state-": "GeneratedState",
  "theme-": "Theme",
  "trigger-flag-": "TriggerFlag",
  "verdict-": "Verdict",
};

const captures = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, capture = ""]) => capture);
const keysOf = (ftl: string) => captures(ftl, /^([a-z][\w-]*) *=/gm);

function familyOf(prefix: string): string[] {
  const type = files[`../ipc/generated/${FAMILIES[prefix]}.ts`];
  if (!type) throw new Error(`add ${prefix} to FAMILIES`);
  return captures(type, /[=|] "([\w-]+)"/g).map((value) => prefix + value);
}

const used = new Set([
  ...captures(source, /\bt\(\s*"([^"]+)"/g),
  ...captures(source, /\bt\(\s*`([^$`]+)\$/g).flatMap(familyOf),
]);
const defined = keysOf(everything);

test("every key is given in a form that these tests can read", () => {
  expect(captures(source, /\b(t\(\s*[^\s"`].*)/g)).toEqual([]);
});

test("every key that the window uses exists", () => {
  expect([...used].filter((key) => !defined.includes(key))).toEqual([]);
});

test("every key of the window's own is used", () => {
  expect(keysOf(ui).filter((key) => !used.has(key))).toEqual([]);
});

test("no key is defined twice", () => {
  expect(defined.filter((key, index) => defined.indexOf(key) !== index)).toEqual([]);
});

// The Rust tests compare the files in depth. These ask the window's own parser.
test.each(Object.keys(LANGUAGES) as Language[])("every message formats in %s", async (language) => {
  const { default: sources } = await LANGUAGES[language].load();
  const parsed = new FluentResource(Object.values(sources).join("\n")).body.map(({ id }) => id);
  expect(parsed.sort()).toEqual([...defined].sort());
  (await prepare(language))();
  const args = Object.fromEntries(captures(ui, /\$(\w+)/g).map((name) => [name, 2]));
  expect(keysOf(ui).filter((key) => t(key, args) === "")).toEqual([]);
});

test("lists and dates follow the language", async () => {
  const noon = Date.UTC(2026, 10, 2, 12) / 1000;
  (await prepare("zh"))();
  expect([joinItems(["a", "b"]), formatDay(noon)]).toEqual(["a、b", "2026年11月2日"]);
  (await prepare("en"))();
  expect([joinItems(["a", "b"]), formatDay(noon)]).toEqual(["a, b", "Nov 2, 2026"]);
});
