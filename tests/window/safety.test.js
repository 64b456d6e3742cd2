import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { eventually } from "./harness/eventually.js";
import { addGolden } from "./harness/home.js";
import { desktopTest } from "./harness/test.js";

const MARKUP = '<b id="planted">bold</b> & <img id="planted" src="x">';

desktopTest("markup in a name, description, file or golden is shown as text", async (desktop) => {
  const name = "<i>tides";
  const files = { "<u>a&b.md": "Notes." };
  const skill = desktop.home.addMeasuredSkill(name, { description: MARKUP, body: MARKUP, files });
  addGolden(skill, "sample", { input: "Ask.", output: MARKUP });
  const { page } = await desktop.open();
  const showsAsText = async (selector) => {
    await page.shows(MARKUP, selector);
    assert.deepEqual(await page.texts("#planted"), []);
  };

  await showsAsText("[data-testid=card]");
  await page.click(name, "[data-testid=card]");
  await page.click(/^Files/, "[role=tablist]");
  await showsAsText(".markdown");
  await page.click(/^Goldens/, "[role=tablist]");
  await page.click("Review sample");
  await showsAsText("[role=dialog]");

  skill.edit("<u>a&b.md");
  const [notification] = await desktop.notifications.received(1);
  assert.match(notification.body, /&lt;u&gt;a&amp;b\.md/);
  await eventually(() => assert.match(desktop.tray.labels()[1], /^<i>tides: /));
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
