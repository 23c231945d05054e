import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { APP, Home, until, withWindow } from "./harness/index.js";
import { startTool } from "./harness/processes.js";

const SCREENS = [
  "loads",
  "rules",
  "memory",
  "checks",
  "history",
  "overview",
  "repeats",
  "settings",
];
const small = () =>
  Home.with({ "code/app/CLAUDE.md": "- Be brief.\n", "other/AGENTS.md": "- Hi.\n" });
const background = (window) => window.run(() => getComputedStyle(document.body).backgroundColor);

for (const [theme, language] of [
  ["light", "en"],
  ["dark", "zh-CN"],
]) {
  test(`every screen fits 1024×680 and passes axe (${theme}, ${language})`, () =>
    withWindow(Home.demo(), { theme, language, size: [1024, 680] }, async (window) => {
      const faults = [];
      for (const screen of SCREENS) {
        await window.show(screen);
        const overflows = await window.run(() => {
          const { scrollWidth, clientWidth } = document.querySelector("[data-screen]");
          return scrollWidth > clientWidth;
        });
        const found = [...(await window.axe()), ...(overflows ? ["too wide"] : [])];
        faults.push(...found.map((fault) => `${screen}: ${fault}`));
      }
      assert.deepEqual(faults, []);
    }));
}

test("the theme and language follow the system, until they are chosen", () => {
  const env = { LANG: "zh_CN.UTF-8", GTK_THEME: "Adwaita:dark" };
  return withWindow(small(), { env }, async (window, home) => {
    await window.see("启动时加载");
    assert.equal(await background(window), "rgb(22, 24, 29)");
    await window.press("主题和语言");
    assert.deepEqual(await window.axe(), []);
    await window.press("English");
    await window.see("At launch");
    await window.press("Theme and language");
    await window.press("Light");
    assert.equal(await background(window), "rgb(255, 255, 255)");
    await until(() => home.preferences().theme === "light" && home.preferences().language === "en");
  });
});

test("shortcuts switch screens, but not while an input method is composing", () =>
  withWindow(small(), {}, async (window) => {
    await window.keys("Mod+5");
    await window.find('[data-screen="history"]');
    await window.run(() => {
      const init = { key: "1", ctrlKey: true, isComposing: true, bubbles: true };
      document.body.dispatchEvent(new KeyboardEvent("keydown", init));
    });
    await window.painted();
    await window.gone('[data-screen="loads"]');
    await window.keys("Mod+1");
    await window.find('[data-screen="loads"]');
  }));

test("a pane resizes by pointer and by keyboard, and keeps its width", () =>
  withWindow(small(), {}, async (window, home) => {
    const handle = '[data-resizer="sidebar"]';
    const width = async () => (await (await window.find("nav")).getRect()).width;
    const before = await width();
    await window.drag(handle, "h1");
    const dragged = await width();
    assert.ok(dragged > before);
    await window.run((element) => element.focus(), await window.find(handle));
    await window.keys("ArrowLeft");
    assert.equal(await width(), dragged - 16);
    await until(() => home.preferences().panes.sidebar === dragged - 16);
  }));

test("Quit in the native menu remembers the window's size", async () => {
  const home = small();
  await withWindow(home, { keep: true }, async (window) => {
    window.native("windowsize", "1100", "700", "windowfocus");
    await until(async () => (await window.run(() => innerWidth)) === 1100);
    window.native("key", "--window", "0", "ctrl+q");
    await until(() => home.preferences().window.width === 1100);
    assert.equal(home.preferences().window.height, 700);
  });
  await withWindow(home, {}, async (window) => {
    assert.equal(await window.run(() => innerWidth), 1100);
  });
});

test("a second start hands its folder to the first window", async () => {
  const home = small();
  const address = `unix:path=${home.machine}/bus`;
  const bus = startTool("dbus-daemon", ["--session", `--address=${address}`, "--print-address"], {
    env: { ...home.environment, XDG_DATA_DIRS: home.bin },
    stdio: ["ignore", "pipe", "ignore"],
  });
  await once(bus.child.stdout, "data");
  await withWindow(home, { env: { DBUS_SESSION_BUS_ADDRESS: address } }, async (window) => {
    await window.see("app", "h1");
    const options = { env: window.environment, cwd: home.root, timeout: 20_000 };
    assert.equal(spawnSync(APP, ["other"], options).status, 0);
    await window.see("other", "h1");
    await window.find(["[data-project]", "other"]);
  }).finally(bus.stop);
});

test("menus and dialogs work by keyboard, and give the focus back", () =>
  withWindow(small(), {}, async (window) => {
    const hasFocus = (selector) =>
      until(() => window.run((s) => document.activeElement.matches(s), selector), selector);
    await window.run((button) => button.focus(), await window.find("[data-start-folder]"));
    await window.keys("Enter");
    await hasFocus("[role=menu], [role=menuitem]");
    await window.keys("End");
    await window.find(["[role=menuitem]:focus", "Another folder…"]);
    await window.keys("Enter");
    await hasFocus("[role=dialog] input");
    assert.deepEqual(await window.axe(), []);
    await window.keys("Escape");
    await window.gone("[role=dialog]");
    await hasFocus("[data-start-folder]");
    await window.keys("Tab");
    await hasFocus("[data-release]:focus-visible");
  }));
