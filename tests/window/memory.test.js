import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { Home, until, withWindow } from "./harness/index.js";

const OPEN = { open: "code/app" };
const PANE = "[data-memory-pane]";
const row = (name) => `[data-memory="${name}"] > button`;

const topic = (name, type, body) =>
  `---\nname: ${name}\ndescription: About ${name}\nmetadata:\n  type: ${type}\n---\n\n${body}\n`;
const line = (name) => `- [${name}](${name}.md) — About ${name}\n`;

/** Two projects, the first with these memories, each given as `[name, type, body]`. */
function homeWith(memories) {
  const home = Home.with({ "code/app/CLAUDE.md": "- Be brief.\n", "code/other/README.md": "" });
  home.memory = (name, project = "code/app") => `${home.store(project)}/memory/${name}.md`;
  home.index = () => home.read(home.memory("MEMORY"));
  for (const [name, type, body] of memories) home.write(home.memory(name), topic(name, type, body));
  return home.write(home.memory("MEMORY"), memories.map(([name]) => line(name)).join(""));
}

const three = () =>
  homeWith([
    ["pnpm", "feedback", "Use pnpm.\n\n**Why:** one lockfile."],
    ["me", "user", "Knows Go. See [[pnpm]]."],
    ["freeze", "project", 'Frozen. <img src="x.png"> ![chart](https://example.invalid/a.png)'],
  ]);

const many = (count) =>
  homeWith(Array.from({ length: count }, (_, n) => [`n${n}`, "project", `Fact ${n} here.`]));

const namesShown = (window) =>
  window.run(() => [...document.querySelectorAll("[data-memory]")].map((e) => e.dataset.memory));

async function apply(window) {
  await window.click("[data-apply]:enabled");
  await window.gone("[data-preview]");
}

test("memories are read rendered, with links that lead on and no HTML", () =>
  withWindow(three(), OPEN, async (window) => {
    await window.show("memory");
    await window.find([`${PANE} strong`, "Why:"]);
    await window.keys("ArrowDown");
    await window.see("This describes you", PANE);
    assert.deepEqual(await window.axe(), []);
    await window.click([`${PANE} .markdown button`, "pnpm"]);
    await window.see("Linked from", PANE);
    await window.fill("input[placeholder=Filter]", "frozen");
    await window.see('<img src="x.png">', PANE);
    assert.deepEqual(await window.texts(`${PANE} img, ${PANE} a`), []);
    assert.equal((await window.texts("[data-memory]")).length, 1);
  }));

test("deleting takes the file, its line and its links, and keeps what Claude adds meanwhile", () =>
  withWindow(three(), OPEN, async (window, home) => {
    await window.show("memory");
    await window.click(row("pnpm"));
    await window.keys("Delete");
    await window.see("Delete the memory “pnpm”", "[role=dialog]");
    home.write(home.memory("fresh"), topic("fresh", "project", "Just learnt."));
    home.write(home.memory("MEMORY"), home.index() + line("fresh"));
    const before = home.index();
    await until(async () => {
      await window.run(() => document.querySelector("[data-apply]")?.click());
      return !home.exists(home.memory("pnpm"));
    });
    await window.gone("[role=dialog]");
    await window.gone(row("pnpm"));
    assert.equal(home.index(), line("me") + line("freeze") + line("fresh"));
    assert.match(home.read(home.memory("me")), /See pnpm\./);

    await window.press("Undo");
    await window.find(row("pnpm"));
    assert.equal(home.index(), before);
  }));

test("dragging to User promotes a memory in the words typed into the preview", () =>
  withWindow(three(), OPEN, async (window, home) => {
    await window.show("memory");
    await window.drag(row("pnpm"), "[data-drop-scope=user]");
    await window.see("one lockfile", "[data-diff]");
    await window.fill("[data-preview] textarea", "Always use pnpm.");
    await window.see("Always use pnpm.", "[data-diff]");
    await apply(window);
    assert.equal(home.read(".claude/CLAUDE.md"), "- Always use pnpm.\n");
    assert.equal(home.index(), line("me") + line("freeze"));
    assert.ok(!home.exists(home.memory("pnpm")));
  }));

test("dragging reorders the index, and moves a memory to another project", () =>
  withWindow(three(), OPEN, async (window, home) => {
    await window.show("memory");
    await window.drag(row("freeze"), row("pnpm"), { y: -15 });
    await apply(window);
    assert.equal(home.index(), line("freeze") + line("pnpm") + line("me"));
    await window.drag(row("me"), ["[data-drop-project]", "other"]);
    await apply(window);
    assert.equal(home.read(home.memory("MEMORY", "code/other")), line("me"));
  }));

test("the cut shows what Claude no longer gets, and a repair brings it back", () =>
  withWindow(many(205), OPEN, async (window, home) => {
    await window.show("memory");
    await window.see("no longer gets its last 5 entries");
    await window.see("205 / 200");
    await window.press("Show");
    await window.see("line 201", "[data-cut]");
    assert.deepEqual(await namesShown(window), ["n200", "n201", "n202", "n203", "n204"]);
    assert.deepEqual(await window.axe(), []);
    await window.press("Repair…");
    await apply(window);
    await window.gone("[data-cut]");
    assert.ok(home.index().split("\n").length < 200);
    assert.match(home.read(home.memory("index-project")), /\(n0\.md\)/);
  }));

test("the forms add, rename, edit and merge, and keep typed text when the file changes", () =>
  withWindow(three(), OPEN, async (window, home) => {
    await window.show("memory");
    await window.press("Add…");
    await window.fill("[name=fact]", "Ship on Mondays.");
    await window.keys("Mod+Enter");
    await apply(window);
    await window.see("ship-on-mondays.md", PANE);

    await window.keys("F2");
    await window.fill("[name=name]", "me");
    await window.keys("Enter");
    await window.see("is taken", "[role=dialog]");
    await window.fill("[name=name]", "ship");
    await window.keys("Enter");
    await apply(window);
    await window.see("ship.md", PANE);

    await window.keys("E");
    await until(() => window.run(() => document.querySelector("[name=body]").value));
    await window.fill("[name=body]", "Ship on Tuesdays.");
    home.write(home.memory("ship"), topic("ship", "feedback", "Claude wrote this."));
    await window.see("Claude wrote this.", "[role=dialog]");
    await window.press("Keep my text");
    await window.keys("Mod+Enter");
    await apply(window);
    assert.equal(home.read(home.memory("ship")), topic("ship", "feedback", "Ship on Tuesdays."));

    for (const name of ["freeze", "ship"]) await window.click(`[data-memory="${name}"] input`);
    await window.press("Merge…");
    await window.press("Preview…");
    await apply(window);
    await window.gone("[data-selection]");
    assert.match(home.read(home.memory("freeze")), /Ship on Tuesdays/);
    assert.equal(home.index(), line("pnpm") + line("me") + line("freeze"));
  }));

test("memories are sorted and retyped, and a folder that two projects share says so", () => {
  const home = three();
  fs.utimesSync(home.path(home.memory("me")), 1e9, 1e9);
  home.write("code-app/README.md", "");
  const projects = { [home.path("code/app")]: {}, [home.path("code-app")]: {} };
  home.write(".claude.json", JSON.stringify({ projects }));
  return withWindow(home, OPEN, async (window) => {
    const listed = (names) => until(async () => `${await namesShown(window)}` === names, names);
    await window.show("memory");
    await window.see("This memory is shared with ~/code-app");
    await window.choose("Sort by", "Name");
    await listed("freeze,me,pnpm");
    await window.choose("Sort by", "Oldest first");
    await window.see("me", "[data-index='0'] [data-memory] .mono");
    await window.choose("Sort by", "Type");
    await listed("me,pnpm,freeze");

    await window.click(row("me"));
    await window.press("Actions for me");
    await window.click(["[role=menuitem]", "Reference"]);
    await apply(window);
    assert.match(home.read(home.memory("me")), /type: reference/);
    await listed("pnpm,freeze,me");
  });
});

test("the review is worked through by keyboard", () =>
  withWindow(three(), OPEN, async (window, home) => {
    await window.show("memory");
    await window.press("Review");
    await window.see("Would Claude act differently without this?");
    assert.deepEqual(await window.axe(), []);
    await window.keys("D");
    await apply(window);
    await window.see("2 of 3");
    await window.keys("P");
    await window.click(["[role=menuitem]", "Promote to Project…"]);
    await apply(window);
    await window.see("3 of 3");
    await window.keys("K");
    await window.see("Nothing left to review");
    await window.keys("Escape");
    await until(async () => (await window.text(["button", "Review"])).trim() === "Review");
    assert.equal(home.index().split("\n").length, 2);
  }));

test("the keyboard reorders and moves, and an edit in the review counts as kept", () =>
  withWindow(three(), OPEN, async (window, home) => {
    await window.show("memory");
    await window.click(row("me"));
    await window.keys("Alt+ArrowUp");
    await apply(window);
    assert.equal(home.index(), line("me") + line("pnpm") + line("freeze"));
    await window.press("Actions for me");
    await window.click(["[role=menuitem]", "Move to another project…"]);
    await window.click(["[role=option]", "other"]);
    await apply(window);
    assert.ok(home.exists(home.memory("me", "code/other")));

    await window.press("Review");
    await window.see("1 of 2");
    await window.keys("E");
    await until(() => window.run(() => document.querySelector("[name=body]").value));
    await window.fill("[name=body]", "Kept, and dated.");
    await window.keys("Mod+Enter");
    await apply(window);
    await window.see("2 of 2");
    await window.gone("[name=body]");
    await window.keys("K");
    await window.see("comes back here");
  }));

test("stranded memory is reattached, a subagent's shows, and auto memory turns off", () => {
  const home = three();
  home.write(home.memory("old", "code/gone"), topic("old", "project", "From before."));
  home.write("code/app/.claude/agent-memory/reviewer/style.md", "Check the style.\n");
  return withWindow(home, OPEN, async (window) => {
    await window.show("memory");
    await window.press("Reattach…");
    await window.press("Reattach to");
    await window.click(["[role=menuitem]", "app"]);
    await apply(window);
    await window.find(row("old"));
    await window.gone("[role=dialog]");

    await window.press("More about this memory folder");
    await window.click(["[role=menuitem]", "Turn off for this project"]);
    await apply(window);
    await window.see("Auto memory is off");

    await window.click("[data-folder]");
    await window.click(["[role=menu] [role^=menuitem]", "reviewer"]);
    await window.see("Check the style.", PANE);
  });
});

test("of 2,000 memories, only those in view are drawn", () =>
  withWindow(many(2000), OPEN, async (window) => {
    await window.show("memory");
    await window.find(row("n0"));
    await window.keys("End");
    await window.see("Fact 1999 here.", PANE);
    assert.ok((await window.texts("[data-memory]")).length < 50);
  }));
