import { expect, test } from "vitest";
import { formatDay, formatRate, formatWrittenTime, shortPath } from "./format";

test("a written time with no offset is UTC", () => {
  expect(formatWrittenTime("2026-11-02T09:30:00")).toBe(
    formatWrittenTime("2026-11-02T10:30:00+01:00"),
  );
  expect(formatWrittenTime("2026-11-02")).toBe("Nov 2, 2026");
});

test.each(["last week", "2026-13-45", "7"])("%j stays as written", (written) => {
  expect(formatWrittenTime(written)).toBe(written);
});

test("a file time out of range is unknown", () => {
  expect(formatDay(1e18)).toBe("Unknown");
});

test("a near miss does not round up to all", () => {
  expect(formatRate(0.996)).toBe("99.6%");
});

test("only a path inside the home folder is shortened", () => {
  expect(shortPath("/home/ada/.claude/skills", "/home/ada/")).toBe("~/.claude/skills");
  expect(shortPath("/home/adam/skills", "/home/ada")).toBe("/home/adam/skills");
  expect(shortPath("/mnt/home/ada/x", "/home/ada")).toBe("/mnt/home/ada/x");
  expect(shortPath("It is off in /a (b)/x.json.", "/a (b)")).toBe("It is off in ~/x.json.");
  expect(shortPath("/srv/skills", "/")).toBe("/srv/skills");
  expect(shortPath("/srv/skills", null)).toBe("/srv/skills");
});
