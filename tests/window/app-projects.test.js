import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Home, until, withWindow } from "./harness/index.js";

const listed = (window) => window.texts("[data-project] > :first-child");
const lists = (window, expected) =>
  until(async () => (assert.deepEqual(await listed(window), expected), true), String(expected));

test("projects are listed most recent first, and can be pinned and hidden for good", async () => {
  const home = Home.demo();
  await withWindow(home, { keep: true }, async (window) => {
    await lists(window, ["trailhead", "tidewatch", "物流看板", "handbook", "hut-prototype"]);
    await window.see("Folder is gone", "nav");
    await window.press("Actions for handbook");
    await window.press("Pin");
    await window.press("Actions for tidewatch");
    await window.press("Hide");
    await window.click(["[data-project]", "物流看板"]);
    await window.see("物流看板", "h1");
    await until(() => home.preferences().last.start.endsWith("物流看板"));
  });
  await withWindow(home, {}, async (window) => {
    await window.see("物流看板", "h1");
    await lists(window, ["handbook", "trailhead", "物流看板", "hut-prototype"]);
    await window.press("Hidden (1)");
    await window.find(["[data-project]", "tidewatch"]);
  });
});

test("forty projects get a filter, and Enter opens the first match", () => {
  const files = Array.from({ length: 40 }, (_, n) => [`code/repo-${n}/CLAUDE.md`, `Rule ${n}\n`]);
  return withWindow(Home.with(Object.fromEntries(files)), {}, async (window) => {
    await window.fill("nav input", "O-37");
    await lists(window, ["repo-37"]);
    await window.keys("Enter");
    await window.see("Rule 37", "[data-file-pane]");
  });
});

test("a worktree or any subfolder can be the start folder", () =>
  withWindow(Home.demo(), { open: "code/tidewatch" }, async (window) => {
    await window.click("[data-worktree]");
    await window.press("storm-surge");
    await window.see("~/code/tidewatch-storm-surge", "header");

    await window.click("[data-start-folder]");
    await window.press("Another folder…");
    await window.fill("[role=dialog] input", "nowhere");
    await window.keys("Enter");
    await window.see("nowhere", "[role=dialog] [role=alert]");
    await window.fill("[role=dialog] input", "gauges");
    await window.keys("Enter");
    await window.see("gauges", "[data-start-folder]");
    await window.find(['[data-verdict="launch"]', "~/code/tidewatch-storm-surge/AGENTS.md"]);
  }));

test("with no Claude Code files at all, the first screen says what to do", () =>
  withWindow(new Home(), {}, async (window, home) => {
    await window.see("See what Claude Code loads");
    await window.find(["main button", "Open folder…"]);
    assert.deepEqual(await window.axe(), []);
    const written = fs.readdirSync(home.root).filter((name) => name !== ".cache");
    assert.deepEqual(written, [], "looking writes only to the data folder and system caches");
  }));

test("the installed release is used, until the user chooses another", () => {
  const home = Home.with({ "code/app/AGENTS.md": "- Be brief.\n" });
  const standIn = "#!/bin/sh\necho '2.1.400 (Claude Code)'\n";
  fs.writeFileSync(join(home.bin, "claude"), standIn, { mode: 0o755 });
  return withWindow(home, {}, async (window) => {
    await window.see("2.1.400 is newer than any release");
    await window.find(['[data-verdict="launch"]', "AGENTS.md"]);
    await window.click("[data-release]");
    await window.see("the installed release", "[role=dialog]");
    await window.fill("[role=dialog] input", "latest");
    await window.keys("Enter");
    await window.see("is not a release number");
    await window.fill("[role=dialog] input", "2.1.276");
    await window.keys("Enter");
    await window.see("2.1.276", "[data-release]");
    await window.find(['[data-verdict="not-loaded"]', "AGENTS.md"]);
  });
});

test("broken preferences are reported, and the window still opens", () => {
  const home = Home.with({ "code/app/CLAUDE.md": "A rule\n" }).prefer({});
  fs.writeFileSync(join(home.data, "preferences.json"), "{ broken");
  return withWindow(home, {}, async (window) => {
    await window.see("preferences.json", "[data-toasts]");
    await window.see("A rule", "[data-file-pane]");
  });
});

test("Loads says when the open project is deleted, and recovers when it is back", () =>
  withWindow(Home.with({ "code/app/CLAUDE.md": "A rule\n" }), {}, async (window, home) => {
    await window.see("A rule", "[data-file-pane]");
    home.remove("code/app");
    await window.see("~/code/app no longer exists");
    home.write("code/app/CLAUDE.md", "Back again\n");
    await window.see("Back again", "[data-file-pane]");
  }));
