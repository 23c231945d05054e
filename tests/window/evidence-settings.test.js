import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { Home, withWindow } from "./harness/index.js";

const OPEN = { open: "code/app" };

function mode(id, instructionFiles) {
  return { pluginConfigs: { [id]: { options: { instructionFiles } } } };
}

async function apply(window) {
  await window.click("[data-apply]:enabled");
  await window.gone("[role=dialog]");
}

test("the mode is changed through a preview, in the user's settings", () => {
  const home = Home.with({
    "code/app/CLAUDE.md": "- Use pnpm.\n",
    "code/app/AGENTS.md": "- Run the tests.\n",
    "code/app/.claude/settings.json": JSON.stringify(mode("agents-md@builtin", "claude-md")),
  });
  return withWindow(home, OPEN, async (window) => {
    await window.show("settings");
    await window.find("[data-section=mode] [data-standing=in-repository]");
    assert.deepEqual(await window.axe(), []);
    await window.click("[data-mode=claude-md-and-agents-md]");
    await window.see("AGENTS.md", "[data-preview]");
    assert.equal(home.exists(".claude/settings.json"), false);
    await apply(window);
    await window.find("[data-mode=claude-md-and-agents-md][aria-pressed=true]");
    assert.deepEqual(
      JSON.parse(home.read(".claude/settings.json")),
      mode("cc-plugin-agents-md@builtin", "claude-md-and-agents-md"),
    );
  });
});

test("a pattern is added and removed, and a refused value stays in its form", () =>
  withWindow(Home.with({ "code/app/old/CLAUDE.md": "- Old.\n" }), OPEN, async (window, home) => {
    const local = () => JSON.parse(home.read("code/app/.claude/settings.local.json"));
    await window.show("settings");
    await window.press("Exclude…");
    await window.fill("[role=dialog] input", "**/old/**");
    await window.press("Preview…");
    await apply(window);
    await window.see("old/CLAUDE.md", "[data-exclude]");
    assert.deepEqual(local(), { claudeMdExcludes: ["**/old/**"] });
    await window.click("[data-exclude] button");
    await apply(window);
    await window.see("No file is excluded");

    await window.click("[data-setting=autoMemoryDirectory] button");
    await window.fill("[role=dialog] input", "notes");
    await window.keys("Enter");
    await window.see("would ignore the folder “notes”", "[role=dialog]");
    assert.deepEqual(local(), {});
  }));

test("under managed-only, Settings says who set it and what still loads", () => {
  const home = Home.with({
    ".claude/CLAUDE.md": "- Mine.\n",
    "code/app/src/CLAUDE.md": "- Nested.\n",
  });
  const policy = JSON.stringify(mode("agents-md@builtin", "managed-only"));
  fs.writeFileSync(`${home.managed}/managed-settings.json`, policy);
  return withWindow(home, OPEN, async (window) => {
    await window.show("settings");
    await window.see("Your organisation set managed-only", "[data-managed-only]");
    const text = await window.text("[data-managed-only]");
    assert.match(text, /Blocked\s+~\/\.claude\/CLAUDE\.md[^]*on demand\s+src\/CLAUDE\.md/);
    await window.find("[data-mode=claude-md]:disabled");
    assert.deepEqual(await window.axe(), []);
  });
});

test("a profile switches the user folder and the release, and is deleted and restored", () => {
  const home = Home.with({
    ".claude/CLAUDE.md": "- At home.\n",
    "work/CLAUDE.md": "- At work.\n",
    "code/app/CLAUDE.md": "- Use pnpm.\n",
  });
  const loads = (window, path) =>
    window.find(`[data-entry="${home.path(path)}"][data-verdict=launch]`);
  return withWindow(home, OPEN, async (window) => {
    await window.show("settings");
    await window.press("New profile…");
    await window.fill("[name=name]", "Work");
    await window.fill("[name=folder]", "~/work");
    await window.fill("[name=release]", "2.1.300");
    await window.choose("Add a variable", "DO_NOT_TRACK");
    assert.deepEqual(await window.axe(), []);
    await window.press("Save and use");
    await window.see("Environment", "[data-setting=DO_NOT_TRACK]");
    await window.see("Profile: Work", "[data-profile]");

    await window.keys("Mod+1");
    await window.see("2.1.300", "[data-release]");
    await loads(window, "work/CLAUDE.md");
    await window.click("[data-profile]");
    await window.click(["[role^=menuitem]", "No profile"]);
    await window.see("2.1.358", "[data-release]");
    await window.find(`[data-entry="${home.path(".claude/CLAUDE.md")}"] [data-tone=user]`);

    await window.show("settings");
    await window.press("Actions for Work");
    await window.press("Delete");
    await window.gone("[data-profile]");
    await window.press("Undo");
    await window.see("~/work · 2.1.300 · DO_NOT_TRACK=1", "[data-profile-row=Work]");
  });
});
