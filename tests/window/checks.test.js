import assert from "node:assert/strict";
import { test } from "node:test";
import { Home, until, withWindow } from "./harness/index.js";

const RULE = "code/app/.claude/rules/react.md";
const GLOBS = '---\nglobs: "*.tsx"\n---\n\n- Keep components small.\n';

function troubledHome() {
  return Home.with({
    [RULE]: GLOBS,
    "code/app/page.tsx": "",
    "code/app/CLAUDE.md": "- Be brief.\n\nRelease steps: @docs/release.md\n\n@~/mine.md\n",
  });
}

test("a fix is previewed, applied, and clears its finding", () =>
  withWindow(troubledHome(), { open: "code/app" }, async (window, home) => {
    await window.show("checks");
    await window.see("so this rule always loads", "[data-finding=rule-always-loads]");
    await window.see("2", "[data-finding-count]");
    assert.deepEqual(await window.axe(), []);

    await window.click("[data-finding=rule-always-loads] [data-fix]");
    await window.see("paths", "[data-diff]");
    assert.equal(home.read(RULE), GLOBS);
    await window.click("[data-apply]");
    await window.gone("[data-finding=rule-always-loads]");
    assert.equal(home.read(RULE), GLOBS.replace("globs", "paths"));
  }));

test("a hint can be dismissed and brought back", () =>
  withWindow(troubledHome(), { open: "code/app" }, async (window) => {
    await window.show("checks");
    await window.press("Dismiss");
    await window.gone(["[data-finding]", "@~/mine.md"]);
    await window.press("1 dismissed");
    await window.press("Bring back");
    await window.see("1 hint");
  }));

test("a finding leads to its line, and can be ignored for the team", () =>
  withWindow(troubledHome(), { open: "code/app" }, async (window, home) => {
    await window.show("checks");
    await window.click("[data-finding=rule-always-loads] [aria-haspopup]");
    await window.click(["[role=menuitem]", "Ignore in this file"]);
    await window.click("[data-apply]");
    await window.see("1 ignored in .rulescopeignore");
    await until(() =>
      home.read("code/app/.rulescopeignore").includes("rule-always-loads /.claude"),
    );

    await window.press("CLAUDE.md:3");
    await window.see("Release steps", "[data-editor]");
  }));

test("a project with nothing wrong says so", () =>
  withWindow(
    Home.with({ "code/app/CLAUDE.md": "- Be brief.\n" }),
    { open: "code/app" },
    async (window) => {
      await window.show("checks");
      await window.see("Nothing to fix");
    },
  ));
