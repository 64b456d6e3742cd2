import { expect, test } from "vitest";
import { countInvisible } from "./invisible";
import { resolveLink, sectionName } from "./links";
import { isRenderable } from "./modes";
import { hasTooManyLines, rowsOfText } from "./rows";

test.each([
  ["more.md#top", "docs/more.md"],
  ["./a%20b.md", "docs/a b.md"],
  ["../SKILL.md", "SKILL.md"],
  ["100%.md", "docs/100%.md"],
])("%s is a file of the skill", (address, path) => {
  expect(resolveLink(address, "docs/guide.md")).toEqual({ kind: "file", path });
});

test.each([
  "",
  "../../secret",
  "%2e%2e/%2e%2e/secret",
  "..\\..\\secret",
  "/etc/passwd",
  "~/.ssh/config",
  "//example.com/a",
  "JavaScript:alert(1)",
  "file:///etc/passwd",
])("%j leads nowhere", (address) => {
  expect(resolveLink(address, "docs/guide.md")).toEqual({ kind: "nowhere" });
});

test("a heading has the name that GitHub gives it", () => {
  expect(sectionName("Step 2: Read the gauge!")).toBe("step-2-read-the-gauge");
});

test("spaces, tabs and line ends are not invisible, but what imitates them is", () => {
  expect(countInvisible("a b\tc\r\nd\n潮")).toBe(0);
  expect(countInvisible("\u00a0\u200b\u2028\u3164\u2800\ufe0f\u001b\r")).toBe(8);
});

test("a very long line is cut into rows that lose nothing and split no character", () => {
  const line = `a${"🌊".repeat(3000)}`;
  const rows = rowsOfText(`${line}\nend\n`);

  expect(rows.map(({ label }) => label)).toEqual(["1", "", "2"]);
  expect(rows.map(({ text }) => text).join("")).toBe(`${line}end`);
  expect(rows.every(({ text }) => text.isWellFormed())).toBe(true);
});

test("Markdown is rendered up to 200,000 characters and 5,000 marks", () => {
  expect([200_000, 200_001].map((count) => isRenderable("a".repeat(count)))).toEqual([true, false]);
  expect([5000, 5001].map((count) => isRenderable("*a".repeat(count)))).toEqual([true, false]);
});

test("a file is shown whole up to 500,000 lines", () => {
  const verdicts = [500_000, 500_001].map((count) => hasTooManyLines("a\n".repeat(count)));
  expect(verdicts).toEqual([false, true]);
});
