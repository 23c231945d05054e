import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { Home, until, withWindow } from "./harness/index.js";
import { locate } from "./harness/processes.js";

const names = (window, verdict) => window.texts(`[data-verdict="${verdict}"] [data-select]`);
const row = (verdict, text) => [`[data-verdict="${verdict}"]`, text];
const PANE = "[data-file-pane]";

test("Loads lists the demo's files in order, with a reason for each that is left out", () =>
  withWindow(Home.demo(), {}, async (window, home) => {
    await window.find(row("on-demand", "src/api/CLAUDE.md"));
    assert.deepEqual(await names(window, "launch"), [
      `${home.managed}/CLAUDE.md`,
      "~/.claude/CLAUDE.md",
      "~/.claude/rules/git.md",
      "CLAUDE.md",
      "docs/architecture.md",
      ".claude/rules/components.md",
      "CLAUDE.local.md",
      "MEMORY.md",
    ]);
    assert.match(await window.text("[data-summary]"), /~\d+ tokens\s+from 8 files/);
    assert.match(await window.text(row("not-loaded", "AGENTS.md")), /CLAUDE\.md/);
    assert.match(await window.text(row("not-loaded", "docs/deploying.md")), /7/);

    await window.gone(row("on-demand", "node_modules"));
    await window.press("1 file in folders that git ignores");
    await window.find(row("on-demand", "node_modules/date-picker/CLAUDE.md"));
  }));

test("a file shows as written and as Claude sees it, and its imports lead on", () =>
  withWindow(Home.demo(), {}, async (window) => {
    await window.see("Claude does not see this comment", PANE);
    await window.press("As Claude sees it");
    await window.gone([PANE, "Claude does not see this comment"]);
    await window.see("Prices are whole cents", PANE);
    await window.press("As written");
    await window.press("@docs/architecture.md");
    await window.see("holds the beds for ten minutes", PANE);

    await window.click(["[data-select]", "CLAUDE.local.md"]);
    await window.keys("ArrowDown");
    await window.see("[Bed holds](bed-holds.md)", PANE);
  }));

test("the cut is drawn where the memory index stops loading", () =>
  withWindow(Home.demo(), { open: "code/物流看板" }, async (window) => {
    await window.find(row("launch", "cut off from line 201"));
    await window.click(["[data-select]", "MEMORY.md"]);
    const text = await window.find([`${PANE} [role=region]`, "route-1.md"]);
    const next = await until(async () => {
      await window.run((list) => (list.scrollTop = list.scrollHeight - 600), text);
      return window.run(() => document.querySelector("[data-cut] + *")?.innerText);
    });
    assert.match(next, /route-201\.md/);
  }));

test("“If Claude opens…” completes a path and marks what it would load", () =>
  withWindow(Home.demo(), {}, async (window) => {
    await window.fill("[data-opens] input", "src/a");
    await window.click(["[role=option]", "api/"]);
    await window.find(["[role=option]", "bookings.ts"]);
    await window.keys("ArrowDown", "Enter");
    await window.find(row("on-demand", "Would load"));
    await until(async () => {
      const marked = (await window.texts("[data-entry]")).filter((t) => t.includes("Would load"));
      return marked.length === 2;
    });
    await window.fill("[data-opens] input", "db/001-huts.sql");
    await window.see("loads nothing more");
  }));

test("outside edits show, also to files and folders that did not exist", () =>
  withWindow(
    Home.with({ "code/app/CLAUDE.md": "@docs/deep/later.md\n" }),
    {},
    async (window, home) => {
      await window.find(row("not-loaded", "docs/deep/later.md"));
      home.write("code/app/docs/deep/later.md", "Now here.\n");
      await window.find(row("launch", "docs/deep/later.md"));

      home.write(".claude/rules/new/habit.md", "- Be brief.\n");
      await window.find(row("launch", "~/.claude/rules/new/habit.md"));
      home.remove(".claude").write(".claude/rules/new/other.md", "- Be kind.\n");
      await window.find(row("launch", "other.md"));
      home.write(".claude/rules/new/third.md", "- Be exact.\n");
      await window.find(row("launch", "third.md"));

      home.write("code/app/saved.tmp", "Saved by renaming.\n");
      fs.renameSync(home.path("code/app/saved.tmp"), home.path("code/app/CLAUDE.md"));
      await window.see("Saved by renaming.", PANE);

      home.write("code/app/.claude/settings.json", '{ "claudeMdExcludes": ["**/app/CLAUDE.md"] }');
      await window.find(row("not-loaded", "**/app/CLAUDE.md"));
    },
  ));

test("Refresh finds a file in a subfolder that nothing watched", () =>
  withWindow(
    Home.with({ "code/app/CLAUDE.md": "A\n", "code/app/a/b/c.txt": "" }),
    {},
    async (window, home) => {
      await window.find(row("launch", "CLAUDE.md"));
      home.write("code/app/a/b/CLAUDE.md", "B\n");
      await window.press("Refresh");
      await window.find(row("on-demand", "a/b/CLAUDE.md"));
    },
  ));

test("a new subfolder's file shows when the window regains the focus", () =>
  withWindow(Home.with({ "code/app/CLAUDE.md": "A\n" }), {}, async (window, home) => {
    window.native("windowfocus", "--sync");
    window.native("windowunmap", "--sync", "sleep", "0.2", "windowmap", "--sync");
    home.write("code/app/a/b/CLAUDE.md", "B\n");
    window.native("windowfocus", "--sync");
    await window.find(row("on-demand", "a/b/CLAUDE.md"));
  }));

test("with no file watches left, Loads says so and still follows the disk", (context) => {
  // The limit belongs to a user namespace of the app's own; the machine's stays as it is.
  const script = 'echo 1 > /proc/sys/user/max_inotify_watches && exec "$@"';
  const sandbox = "--dev-bind / / --unshare-user --uid 0 --cap-add ALL".split(" ");
  const through = [locate("bwrap"), ...sandbox, "/bin/sh", "-c", script, "sh"];
  if (spawnSync(through[0], [...through.slice(1), "/bin/true"]).status !== 0) {
    return context.skip("this machine has no user namespaces");
  }
  const files = { "code/app/CLAUDE.md": "Before\n" };
  return withWindow(Home.with(files), { through }, async (window, home) => {
    await window.see("no file watches left");
    home.write("code/app/CLAUDE.md", "After\n");
    await window.see("After", PANE);
  });
});

test("a repository's text is shown as text", () => {
  const markup = '<img src="x" onerror="document.title = 1"> <b>bold</b>';
  return withWindow(Home.with({ "code/app/CLAUDE.md": markup }), {}, async (window) => {
    await window.see(markup, PANE);
    assert.deepEqual(await window.texts(`${PANE} :is(img, b)`), []);
  });
});

test("three thousand rules files make only a screenful of rows", () => {
  const rules = Array.from({ length: 3000 }, (_, n) => [
    `code/app/.claude/rules/${n}.md`,
    `- ${n}\n`,
  ]);
  return withWindow(Home.with(Object.fromEntries(rules)), {}, async (window) => {
    await window.see("from 3,000 files");
    assert.ok((await names(window, "launch")).length < 60);
    await window.run(() =>
      document.querySelector("[data-summary]").closest(".virtual-list").scrollTo(0, 1e6),
    );
    await window.see("To confirm this in Claude Code");
  });
});
