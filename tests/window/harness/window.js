import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lookUp, whenAtRest } from "./in-page.js";
import { axeSource, By, Key, Origin } from "./packages.js";
import { locate } from "./processes.js";

const PATIENCE = 15_000;

const NAMED_KEYS = {
  Mod: Key.CONTROL,
  Shift: Key.SHIFT,
  Alt: Key.ALT,
  Enter: Key.RETURN,
  Escape: Key.ESCAPE,
  Tab: Key.TAB,
  Space: Key.SPACE,
  Backspace: Key.BACK_SPACE,
  Delete: Key.DELETE,
  Home: Key.HOME,
  End: Key.END,
  PageUp: Key.PAGE_UP,
  PageDown: Key.PAGE_DOWN,
  ArrowUp: Key.ARROW_UP,
  ArrowDown: Key.ARROW_DOWN,
  ArrowLeft: Key.ARROW_LEFT,
  ArrowRight: Key.ARROW_RIGHT,
  F2: Key.F2,
  F5: Key.F5,
};

/** Polls until `check` gives something truthy without throwing, and returns that. */
export async function until(check, what = String(check)) {
  const deadline = Date.now() + PATIENCE;
  for (let cause; ; await sleep(25)) {
    try {
      const found = await check();
      if (found) return found;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${what}`, { cause });
  }
}

/** The running app. A target is an element, a CSS selector, or `[selector, text it contains]`. */
export class Window {
  constructor(driver, home, environment) {
    this.driver = driver;
    this.home = home;
    this.environment = environment;
  }

  run(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  #lookUp(target) {
    const [selector, text = null] = [target].flat();
    return this.run(lookUp, selector, text);
  }

  /** Waits for a target to show. */
  async find(target) {
    if (typeof target !== "string" && !Array.isArray(target)) return target;
    return until(() => this.#lookUp(target), JSON.stringify(target));
  }

  /** Answers that arrive late move things, and the pointer would then hit a neighbour. */
  async #findAtRest(target) {
    await this.find(target);
    await this.driver.executeAsyncScript(whenAtRest);
    return this.find(target);
  }

  gone(target) {
    return until(async () => !(await this.#lookUp(target)), `${JSON.stringify(target)} to go`);
  }

  /** Waits for text to show, anywhere or inside `within`. */
  see(text, within = "body") {
    return this.find([within, text]);
  }

  async text(target = "body") {
    return this.run((element) => element.innerText, await this.find(target));
  }

  texts(selector) {
    return this.run(
      (s) => [...document.querySelectorAll(s)].map((e) => e.innerText.trim()),
      selector,
    );
  }

  /** Tries again while the target is covered or being replaced. */
  async click(target) {
    await this.#findAtRest(target);
    await until(async () => {
      await (await this.find(target)).click();
      return true;
    }, `a click on ${target}`);
  }

  /** Clicks the button, tab or menu item with this label, in the topmost menu or dialog if any. */
  async press(label) {
    const layers = ["[role=menu]", "[role=dialog]", "body"];
    const top = await this.run((all) => all.find((s) => document.querySelector(s)), layers);
    await this.click([`${top} :is(button, [role=menuitem], [role=option], label, summary)`, label]);
  }

  /** Goes to a screen by its name in the code, such as "rules" or "overview". */
  async show(screen) {
    // A project's tabs show only on one of its screens.
    if (!(await this.#lookUp(`[data-go="${screen}"]`))) await this.keys("Mod+1");
    await this.click(`[data-go="${screen}"]`);
    await this.find(`[data-screen="${screen}"] > *`);
    await this.gone(`[data-screen="${screen}"] [data-loading]`);
  }

  /** Presses key combinations in turn, such as "Mod+K" and "Enter". */
  async keys(...combinations) {
    for (const combination of combinations) {
      const keys = combination.split("+").map((key) => NAMED_KEYS[key] ?? key.toLowerCase());
      const actions = this.driver.actions();
      for (const key of keys) actions.keyDown(key);
      for (const key of keys.reverse()) actions.keyUp(key);
      await actions.perform();
    }
  }

  /** Types into whatever has the focus. */
  async type(text) {
    await (await this.driver.switchTo().activeElement()).sendKeys(text);
  }

  async fill(target, text) {
    await this.click(target);
    await this.keys("Mod+A", "Backspace");
    await this.type(text);
  }

  /** Picks an option of the select with this label. */
  async choose(label, option) {
    const field = await this.find(["label:has(select)", label]);
    await field.findElement(By.xpath(`.//option[contains(., "${option}")]`)).click();
  }

  /** Drags with the pointer. `x` and `y` are offsets from the centre of `to`; `during` runs before the drop. */
  async drag(from, to, { x = 0, y = 0, during } = {}) {
    const actions = () => this.driver.actions({ async: true });
    await actions()
      .move({ origin: await this.#findAtRest(from), duration: 0 })
      .press()
      .move({ origin: Origin.POINTER, x: 8, y: 8, duration: 0 })
      .perform();
    const origin = await this.find(to);
    await actions()
      .move({ origin, x: x - 2, y, duration: 0 })
      .move({ origin, x, y, duration: 0 })
      .perform();
    await this.painted();
    await during?.();
    await actions().release().perform();
  }

  /** Acts on the native window, as the desktop would, with the commands of xdotool. */
  native(...commands) {
    const own = ["search", "--onlyvisible", "--name", "^Rulescope$"];
    execFileSync(locate("xdotool"), [...own, ...commands], { env: this.environment });
  }

  painted() {
    return this.driver.executeAsyncScript((done) =>
      requestAnimationFrame(() => requestAnimationFrame(done)),
    );
  }

  async screenshot(file) {
    await this.painted();
    fs.mkdirSync(dirname(file), { recursive: true });
    fs.writeFileSync(file, await this.driver.takeScreenshot(), "base64");
  }

  /** What axe finds serious or critical on the current screen, one line each. */
  async axe() {
    await this.driver.executeAsyncScript(whenAtRest);
    if (!(await this.run(() => "axe" in window))) await this.run(axeSource());
    const violations = await this.driver.executeAsyncScript((done) =>
      window.axe.run({ resultTypes: ["violations"] }).then((results) => done(results.violations)),
    );
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
  }
}
