import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { eventually, PATIENCE_MS } from "./eventually.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const CONTROL_A = "\uE009a";
const CONTROL_END = "\uE009\uE010";
const FIELDS = "input, textarea, [role=textbox]";
const CONTROLS = `${FIELDS}, a, button, summary, [role=link], [role=tab], [role=menuitem], [role=option]`;

async function request(method, url, body) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(url, { method, body: JSON.stringify(body), signal });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** The web view, through WebDriver. Every action waits until it is possible. */
export class Page {
  static async attach(driverPort) {
    const sessions = `http://127.0.0.1:${driverPort}/session`;
    const { sessionId } = await eventually(() => request("POST", sessions, { capabilities: {} }));
    const page = new Page(`${sessions}/${sessionId}`);
    await page.shows("Skillmark", "nav");
    return page;
  }

  constructor(session) {
    this.session = session;
  }

  /** Runs a library's source in the page. */
  load(source) {
    return this.#post("execute/sync", { script: source, args: [] });
  }

  /** Runs `script` in the page. It is sent as text, so it sees only its arguments. */
  evaluate(script, ...args) {
    return this.#post("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Calls a command as the page would. Gives `{answer}` or `{error}`. */
  invoke(command, args = {}) {
    const call = (...request) =>
      window.__TAURI_INTERNALS__.invoke(...request).then(
        (answer) => JSON.stringify({ answer }),
        (error) => JSON.stringify({ error }),
      );
    return this.evaluate(call, command, args).then(JSON.parse);
  }

  /** The text of each element that matches a CSS selector. */
  texts(selector) {
    return this.evaluate(
      (css) => [...document.querySelectorAll(css)].map((element) => element.innerText),
      selector,
    );
  }

  /** Waits for `text`, a string or a regular expression, inside the selector. */
  shows(text, selector = "main") {
    return eventually(async () => {
      const shown = (await this.texts(selector)).join("\n");
      const isShown = text instanceof RegExp ? text.test(shown) : shown.includes(text);
      assert.ok(isShown, `${selector} does not show ${text}:\n${shown}`);
    });
  }

  hasNo(selector) {
    return eventually(async () => assert.deepEqual(await this.texts(selector), []));
  }

  /** The status of each card on screen, by name. */
  cards() {
    return this.evaluate(() => {
      const cards = [...document.querySelectorAll("[data-testid=card]")];
      return Object.fromEntries(cards.map((c) => [c.getAttribute("aria-label"), c.dataset.status]));
    });
  }

  showsCards(expected) {
    return eventually(async () => assert.deepEqual(await this.cards(), expected));
  }

  /** Clicks the control whose label matches `name`. A string need not include a trailing count. */
  async click(name, scope = "body") {
    const hasLanded = () => this.evaluate(() => window.aim.hasLanded);
    await this.evaluate(guardClicks);
    await eventually(async () => {
      if (await hasLanded()) return;
      const control = await this.#find(CONTROLS, name, scope);
      await this.evaluate((element) => window.aim.at(element), control);
      await this.#post(`element/${control[ELEMENT]}/click`);
      assert.ok(await hasLanded(), `the click missed ${name}`);
    });
  }

  /** Replaces the text of the field whose label is `name`. */
  type(name, text, scope = "body") {
    return eventually(async () => {
      const field = `element/${(await this.#find(FIELDS, name, scope))[ELEMENT]}`;
      // Control stays down to the end of one request.
      for (const keys of [CONTROL_A, text]) await this.#post(`${field}/value`, { text: keys });
      assert.equal(await request("GET", `${this.session}/${field}/property/value`), text);
    });
  }

  /** Types `text` at the end of the editor whose label is `name`. */
  async append(name, text) {
    const editor = await eventually(() => this.#find(FIELDS, name, "body"));
    const keys = `element/${editor[ELEMENT]}/value`;
    for (const typed of [CONTROL_END, text]) await this.#post(keys, { text: typed });
  }

  /** Waits until nothing loads or moves, and the page reads the same twice. */
  async settle() {
    let before;
    await eventually(async () => {
      before ??= await this.evaluate(textWhenStill);
      const previous = before;
      before = await this.evaluate(textWhenStill);
      assert.ok(before && before === previous, "the page is still changing");
    });
  }

  /** Clicks a control in Settings, and waits until the core has saved `expected`. */
  async setPreference(name, expected) {
    await this.click(name, "main");
    await eventually(async () => {
      const { preferences } = (await this.invoke("settings")).answer;
      assert.deepEqual(preferences, { ...preferences, ...expected });
    });
  }

  async screenshot(file) {
    writeFileSync(file, await request("GET", `${this.session}/screenshot`), "base64");
  }

  async #find(kinds, name, scope) {
    const element = await this.evaluate(
      findControl,
      { text: `${name}`, pattern: name.source, flags: name.flags },
      `${scope} :is(${kinds}):not(:disabled, [aria-disabled=true])`,
    );
    assert.ok(element, `${scope} has no usable control named ${name}`);
    return element;
  }

  #post(path, body = {}) {
    return request("POST", `${this.session}/${path}`, body);
  }
}

async function textWhenStill() {
  await new Promise(requestAnimationFrame);
  const isMoving = document.getAnimations().some(
    // A job's bar sweeps for as long as the job runs.
    ({ playState, effect }) => playState === "running" && effect.getTiming().iterations < Infinity,
  );
  const isLoading = document.fonts.status !== "loaded" || document.querySelector(".loading");
  return isMoving || isLoading ? null : document.body.innerText;
}

function findControl({ text, pattern, flags }, selector) {
  return [...document.querySelectorAll(selector)].find((control) => {
    const label = control.getAttribute("aria-label") ?? (control.labels?.[0] ?? control).innerText;
    if (pattern) return new RegExp(pattern, flags).test(label);
    return [label.trim(), label.replace(/\s[\d,]+\s*$/, "").trim()].includes(text);
  });
}

/**
 * WebDriver clicks a point, and the page may move on before the click gets there, as when a scan
 * reorders the cards. Until one lands, a click on anything else is swallowed.
 */
function guardClicks() {
  const landed = new AbortController();
  let control;
  window.aim = {
    hasLanded: false,
    at(element) {
      control = element;
    },
  };
  const guard = (event) => {
    if (!control?.contains(event.target)) {
      event.stopPropagation();
      event.preventDefault();
    } else if (event.type === "click") {
      window.aim.hasLanded = true;
      landed.abort();
    }
  };
  for (const type of ["pointerdown", "click"]) {
    window.addEventListener(type, guard, { capture: true, signal: landed.signal });
  }
}
