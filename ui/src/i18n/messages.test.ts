import { expect, test } from "vitest";
import shared from "../../../locales/en/shared.ftl?raw";
import triggers from "../../../locales/en/triggers.ftl?raw";
import { t, windowMessages as ui } from "./messages";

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
const defined = [shared, triggers, ui].flatMap(keysOf);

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

test("every message parses and formats", () => {
  const args = Object.fromEntries(captures(ui, /\$(\w+)/g).map((name) => [name, 2]));
  expect(keysOf(ui).filter((key) => t(key, args) === "")).toEqual([]);
});
