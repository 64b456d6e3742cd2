import assert from "node:assert/strict";
import { findFaults } from "./harness/inspect.js";
import { desktopTest } from "./harness/test.js";
import { TOUR } from "./tour/index.js";

for (const [name, leg] of Object.entries(TOUR)) {
  desktopTest(`${name}: each screen passes axe and fits the smallest window`, async (desktop) => {
    const faults = [];
    await leg(desktop, async (screen) => faults.push(...(await findFaults(desktop, screen))));
    assert.deepEqual(faults, []);
  });
}

desktopTest("the check finds each kind of fault in a spoiled screen", async (desktop) => {
  const { page } = await desktop.open();
  await page.shows("Try the examples");
  await page.evaluate(() => {
    const [open, create] = document.querySelectorAll("main button");
    document.querySelector("h1").style.color = "light-dark(black, #333)";
    document.querySelector("main").append(document.createElement("button"));
    Object.assign(open.style, { position: "relative", left: "600px" });
    create.style.width = "40px";
  });

  const faults = (await findFaults(desktop, "spoiled")).join("\n");
  assert.match(faults, /dark: color-contrast: <h1/);
  assert.doesNotMatch(faults, /light: color-contrast/);
  assert.match(faults, /light: button-name/);
  assert.match(faults, /light: overflows sideways/);
  assert.match(faults, /light: is cut off: button.button “Open a folder/);
  assert.match(faults, /light: its label does not fit: button.button “New skill/);
});
