import assert from "node:assert/strict";
import { WINDOW } from "./desktop.js";
import { eventually } from "./eventually.js";

const MOST_TAB_STOPS = 30;

/** The display's own keyboard, with xdotool's names for keys. */
export class Keyboard {
  constructor({ screen, page }) {
    this.screen = screen;
    this.page = page;
  }

  async press(...keys) {
    await this.screen.focus(WINDOW);
    this.screen.xdotool("key", ...keys);
  }

  async type(text) {
    await this.screen.focus(WINDOW);
    this.screen.xdotool("type", text);
  }

  /** Waits until the focus is on `name`, and can be seen there. */
  isOn(name) {
    return eventually(async () => {
      assert.deepEqual(await this.page.evaluate(describeFocus), { name, isVisible: true });
    });
  }

  /** Presses `key` until the focus is on `name`. It must be seen at each stop on the way. */
  async tabTo(name, key = "Tab") {
    const passed = [];
    while (passed.at(-1) !== name) {
      assert.ok(passed.length < MOST_TAB_STOPS, `${key} did not reach ${name}: ${passed}`);
      await this.page.evaluate(() => {
        window.focusedBefore = document.activeElement;
      });
      await this.press(key);
      const stop = await eventually(async () => {
        assert.ok(
          await this.page.evaluate(() => window.focusedBefore !== document.activeElement),
          `the focus stays after ${passed}`,
        );
        const focus = await this.page.evaluate(describeFocus);
        assert.ok(focus.isVisible, `the focus cannot be seen on ${focus.name}`);
        return focus.name;
      });
      passed.push(stop);
    }
  }
}

function describeFocus() {
  const focused = document.activeElement;
  const label = focused.getAttribute("aria-label") ?? (focused.labels?.[0] ?? focused).innerText;
  const { top, bottom } = focused.getBoundingClientRect();
  // A caret shows the focus in a text, a card has a ring for its link, and a heading only leads on.
  const isMarked =
    focused.matches("input:not([type=checkbox]), textarea, [role=textbox], h1") ||
    getComputedStyle(focused).outlineStyle !== "none" ||
    getComputedStyle(focused.closest(".card") ?? focused).boxShadow !== "none";
  return {
    name: label.split("\n")[0].trim(),
    isVisible: isMarked && bottom > 0 && top < innerHeight,
  };
}
