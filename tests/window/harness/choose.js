import assert from "node:assert/strict";
import { eventually } from "./eventually.js";

const OPTIONS = ".popover :is([role=option], [role=menuitem])";

/**
 * Opens the menu or drop-down list with this label, and picks an option by its text.
 * These open as the button goes down and then cover it, so `page.click` would never see one land.
 */
export async function choose(page, label, option) {
  await eventually(async () => {
    const isOpen = async () => (await page.texts(OPTIONS)).length > 0;
    if (!(await isOpen())) await clickOn(page, "button[aria-haspopup]", label);
    assert.ok(await isOpen(), `${label} did not open`);
  });
  await eventually(() => clickOn(page, OPTIONS, option));
  await page.hasNo(OPTIONS);
}

async function clickOn(page, selector, name) {
  const find = (css, text) =>
    [...document.querySelectorAll(css)].find(
      (element) => (element.getAttribute("aria-label") ?? element.innerText.trim()) === text,
    );
  const element = await page.evaluate(find, selector, name);
  assert.ok(element, `nothing is named ${name}`);
  const [id] = Object.values(element);
  const response = await fetch(`${page.session}/element/${id}/click`, {
    method: "POST",
    body: "{}",
  });
  assert.ok(response.ok, await response.text());
}
