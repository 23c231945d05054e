import assert from "node:assert/strict";
import { test } from "node:test";
import { Home, until, withWindow } from "./harness/index.js";

const HABIT = "- Write commit subjects in the imperative.\n";

function twoProjects(name, run) {
  const files = {
    "code/app/CLAUDE.md": HABIT,
    "code/ledger/CLAUDE.md":
      "- Number each invoice, and never give one number twice.\n\n@docs/gone.md\n",
    "code/ledger/CLAUDE.local.md": `- Keep this.\n${HABIT}`,
  };
  test(name, () => withWindow(Home.with(files), { open: "code/app" }, run));
}

async function apply(window) {
  await window.find("[data-preview] [data-diff]");
  await window.keys("Enter");
  await window.gone("[role=dialog]");
}

twoProjects("the palette finds a rule of another project, and shows its card", async (window) => {
  await window.keys("Mod+K");
  await window.fill("[role=dialog] input", "INVOICE");
  await window.see("Number each invoice", "[role=option]");
  assert.deepEqual(await window.axe(), []);
  await window.keys("Enter");
  await window.see("Number each invoice", "[role=grid]:focus [aria-selected=true]");
});

twoProjects("the palette runs commands, and saves text that is nowhere", async (window, home) => {
  await window.keys("Mod+K");
  await window.fill("[role=dialog] input", "repeated");
  await window.keys("Enter");
  await window.find("[data-screen=repeats]");

  await window.keys("Mod+K");
  await window.fill("[role=dialog] input", "Answer in haiku.");
  await window.press("Add it as a User rule");
  await apply(window);
  assert.equal(home.read(".claude/CLAUDE.md"), "- Answer in haiku.\n");
});

twoProjects("a repeated rule goes to User, and the team's copy stays", async (window, home) => {
  await window.show("rules");
  await window.see("also in 1 other project", "[data-card]");
  await window.show("repeats");
  assert.deepEqual(await window.axe(), []);
  await window.press("Add to User and remove 1 copy");
  await apply(window);
  assert.equal(home.read(".claude/CLAUDE.md"), HABIT);
  assert.equal(home.read("code/app/CLAUDE.md"), HABIT);
  assert.equal(home.read("code/ledger/CLAUDE.local.md"), "- Keep this.\n");
  await window.see("Nothing is repeated");
});

twoProjects("All projects sorts, and leads to a project's findings", async (window) => {
  const order = async () => `${await window.texts("[data-project] strong")}`;
  await window.show("overview");
  await until(async () => (await order()) === "ledger,app");
  assert.deepEqual(await window.axe(), []);
  await window.click(["[role=columnheader] button", "Project"]);
  await until(async () => (await order()) === "app,ledger");
  await window.click(["[data-project=ledger] button", "1 error"]);
  await window.see("gone.md", "[data-screen=checks]");
});
