import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { Home, withWindow } from "./harness/index.js";

const OPEN = { open: "code/app" };
const AGENTS = {
  "code/app/AGENTS.md": "- Run the tests.\n- See @x.md\n",
  "code/app/x.md": "X\n",
  "code/app/lib/AGENTS.md": "- Keep it pure.\n",
  "code/app/lib/.claude/AGENTS.md": "- Second.\n",
  "code/app/web/AGENTS.md": "- Use CSS variables.\n",
};

/** Puts a transcript that a real release wrote into the project, as if it had run `daysAgo`. */
function record(home, name, id, daysAgo) {
  const time = new Date(Date.now() - daysAgo * 86_400_000).toISOString();
  const text = fs
    .readFileSync(new URL(`../transcripts/${name}.jsonl`, import.meta.url), "utf8")
    .replaceAll("/w/repo", home.path("code/app"))
    .replace(/"timestamp":"[^"]+"/g, `"timestamp":"${time}"`);
  home.write(`${home.store("code/app")}/${id}.jsonl`, text);
}

function row(home, path, verdict) {
  return `[data-entry="${home.path(path)}"][data-verdict=${verdict}]`;
}

test("what-if walks an AGENTS.md project through both gates and all four modes", () => {
  const home = Home.with({ ...AGENTS, ".claude/CLAUDE.md": "- Be brief.\n" });
  return withWindow(home, OPEN, async (window) => {
    const agents = (verdict, words) =>
      window.find([row(home, "code/app/AGENTS.md", verdict), words]);
    await agents("launch", "AGENTS.md");
    await window.press("What if");

    await window.choose("Release", "2.1.276");
    await agents("not-loaded", "needs Claude Code 2.1.277");
    await agents("not-loaded", "In reality: at launch");
    await window.see("Would not load", "[data-what-if-difference]");
    await window.find(["[data-summary]", "Hypothetical"]);
    assert.deepEqual(await window.axe(), []);

    await window.choose("Release", "2.1.277");
    await agents("not-loaded", "waits for a feature flag");
    await window.choose("First run", "No");
    await agents("launch", "AGENTS.md");
    await window.choose("Release", "2.1.280");
    await window.choose("Provider", "Bedrock");
    await agents("not-loaded", "CLAUDE_CODE_USE_BEDROCK");
    await window.choose("Provider", "Anthropic");
    await window.choose("Telemetry", "Off");
    await agents("not-loaded", "DISABLE_TELEMETRY");
    await window.choose("Release", "2.1.281");
    await agents("launch", "AGENTS.md");

    home.write("code/app/CLAUDE.md", "- Use pnpm.\n");
    await agents("not-loaded", "Shadowed by CLAUDE.md");
    await window.choose("Project instructions", "CLAUDE.md and AGENTS.md");
    await agents("launch", "In reality: not loaded");
    await window.choose("Project instructions", "CLAUDE.md only");
    await agents("not-loaded", "mode is claude-md");
    await window.find(row(home, "code/app/CLAUDE.md", "launch"));
    await window.choose("Project instructions", "managed files only");
    await window.find([row(home, ".claude/CLAUDE.md", "not-loaded"), "managed-only"]);
    await window.choose("Project instructions", "else AGENTS.md");
    await agents("not-loaded", "Shadowed by CLAUDE.md");

    await window.press("Reset");
    await window.see("Change a switch");
    assert.equal(home.exists(".claude/settings.json"), false);
  });
});

test("what-if starts in a subfolder, where an import needs approval", () => {
  const home = Home.with({
    "code/app/CLAUDE.md": "@x.md\n",
    "code/app/x.md": "X\n",
    "code/app/lib/a": "",
  });
  return withWindow(home, OPEN, async (window) => {
    await window.press("What if");
    await window.fill("[data-what-if] [role=combobox]", "..");
    await window.keys("Enter");
    await window.see("is outside this project");
    await window.fill("[data-what-if] [role=combobox]", "lib");
    await window.keys("Enter");
    await window.find([row(home, "code/app/x.md", "not-loaded"), "not approved"]);
    await window.choose("External imports", "Approved");
    await window.find(row(home, "code/app/x.md", "launch"));
  });
});

test("the team table says who misses AGENTS.md, and a column can be tried", () =>
  withWindow(Home.with(AGENTS), OPEN, async (window, home) => {
    await window.press("What if");
    await window.press("Show the table…");
    await window.see("reach only some teammates", "[data-team]");
    const cells = await window.texts("[data-team] tbody tr:first-child td");
    assert.deepEqual(cells, ["No", "At launch", "No", "No", "No", "At launch"]);
    assert.deepEqual(await window.axe(), []);
    await window.click(["[data-team] button", "Bedrock"]);
    await window.find([row(home, "code/app/AGENTS.md", "not-loaded"), "CLAUDE_CODE_USE_BEDROCK"]);
  }));

test("Loads compares the latest conversation with now, and an earlier one on request", () => {
  const home = Home.with(AGENTS);
  for (const path of Object.keys(AGENTS)) fs.utimesSync(home.path(path), 1e9, 1e9);
  record(home, "agents-md-2.1.358", "later", 2);
  record(home, "nothing-2.1.358", "earlier", 5);
  return withWindow(home, OPEN, async (window) => {
    await window.see("It got what a new conversation would get now", "[data-latest]");
    await window.find([
      row(home, "code/app/lib/AGENTS.md", "on-demand"),
      "1 of 2 conversations · 2 days ago",
    ]);
    await window.find([row(home, "code/app/web/AGENTS.md", "on-demand"), "no record"]);

    home.write("code/app/x.md", "Y\n");
    await window.see("Start a new conversation", "[data-latest]");
    await window.find([row(home, "code/app/x.md", "launch"), "edited since Claude last started"]);
    await window.press("Show changes");
    await window.find(["[data-conversation] .removed", "X"]);
    await window.find(["[data-conversation] .added", "Y"]);
    assert.deepEqual(await window.axe(), []);

    await window.run(() => {
      const select = document.querySelector("[data-conversation] select");
      select.selectedIndex = 1;
      select.dispatchEvent(new Event("change", { bubbles: true }));
    });
    await window.see("AGENTS.md did not load, though it was expected to", "[data-surprises]");
    await window.see("CLAUDE_CODE_DISABLE_CLAUDE_MDS=1 in your shell");
    assert.deepEqual(await window.axe(), []);
    await window.press("Put it in a profile…");
    await window.find("[data-section=profiles]");
  });
});
