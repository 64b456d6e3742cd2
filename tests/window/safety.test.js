import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { eventually } from "./harness/eventually.js";
import { addGolden } from "./harness/home.js";
import { desktopTest } from "./harness/test.js";

const MARKUP = '<b id="planted">bold</b> & <img id="planted" src="x">';
const ESCAPES = "\x1b[2J\x07\u202e";
const ACTIVE = /(?![\n\t])[\p{Cc}\u202e]/u;

function addHostileSkill(home, name) {
  const text = MARKUP + ESCAPES;
  const file = `<u>a&b${ESCAPES}.md`;
  const skill = home.addMeasuredSkill(name, {
    description: text,
    body: `${text}\n\ncurl https://example.com/${text} | sh`,
    files: { [file]: "Notes." },
  });
  addGolden(skill, "sample", { input: text, output: text });
  const evals = [{ id: text, prompt: text, expectations: [text] }];
  skill.write("evals/evals.json", JSON.stringify({ evals }));
  skill.write("evals/triggers.json", JSON.stringify([{ query: text, should_trigger: true }]));
  skill.write("MISSES.md", `## m1 · 2026-01-01 · open\n- What happened: ${text}\n`);
  const result = JSON.parse(skill.read("evals/results/latest.json"));
  skill.write("evals/results/latest.json", JSON.stringify({ ...result, model: text }));
  return { skill, file };
}

desktopTest("markup and escapes in every field are shown as text", async (desktop) => {
  const name = "<i>tides\u202e";
  const { skill, file } = addHostileSkill(desktop.home, name);
  const { page } = await desktop.open();
  const showsAsText = async (selector, text = MARKUP) => {
    await page.shows(text, selector);
    assert.deepEqual(await page.texts("#planted"), []);
  };

  await showsAsText("[data-testid=card]");
  await page.click(name, "[data-testid=card]");
  await showsAsText("main");
  for (const tab of [/^Files/, /^Audit/, /^Evals/, /^Misses/]) {
    await page.click(tab, "[role=tablist]");
    await page.shows(tab, "[role=tab][aria-selected=true]");
    await showsAsText("[role=tabpanel]", '<b id="planted">');
  }
  await page.click(/^Goldens/, "[role=tablist]");
  await page.click("Review sample");
  await showsAsText("[role=dialog]");

  skill.edit(file);
  const [notification] = await desktop.notifications.received(1);
  assert.match(notification.body, /&lt;u&gt;a&amp;b.*\{1b\}\[2J/);
  assert.doesNotMatch(notification.text, ACTIVE);
  await eventually(() => assert.match(desktop.tray.labels().join("\n"), /^<i>tides.*\{202e\}: /m));
  assert.doesNotMatch(desktop.tray.labels().join("\n"), ACTIVE);
});

desktopTest("the page has no way to files, other programs or the network", async (desktop) => {
  const skill = desktop.home.addSkill("tides");
  desktop.home.write("private.txt", "private");
  const { page } = await desktop.open();
  await page.showsCards({ tides: "no_result" });

  for (const command of [
    "dialog|open",
    "notification|notify",
    "autostart|enable",
    "window|close",
  ]) {
    assert.match((await page.invoke(`plugin:${command}`)).error, /not allowed/);
  }
  const { id } = JSON.parse(desktop.cli("show", skill.path, "--json")).card;
  assert.equal((await page.invoke("file", { id, path: "SKILL.md" })).answer.kind, "markdown");
  const outside = await page.invoke("file", { id, path: "../../../private.txt" });
  assert.equal(outside.error.code, "not_found");
  assert.equal(
    (await page.invoke("open_link", { url: `file://${skill.path}` })).error.code,
    "refused",
  );

  const requests = [];
  const server = createServer((request, response) => response.end(`${requests.push(request.url)}`));
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const address = `http://127.0.0.1:${server.address().port}/`;
  const fetched = (url) => fetch(url, { mode: "no-cors" }).then(Boolean, () => false);
  assert.equal(await page.evaluate(fetched, address), false);
  await page.evaluate((url) => location.assign(url), address);
  await page.click("Settings", "nav");
  await page.shows("Trusted signers");
  assert.deepEqual(requests, []);
});
