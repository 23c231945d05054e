import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { Home, until, withWindow } from "./harness/index.js";
import { Key } from "./harness/packages.js";

const FILE = "code/app/CLAUDE.md";
const RULES = "# App\n\n- Be brief.\n- Use pnpm.\n";
const APP = { open: "code/app" };

async function edit(window, name = "CLAUDE.md") {
  await window.click(["[data-entry]", name]);
  await window.see(name, "[data-file-pane] h2");
  await window.click(["[data-file-pane] button", "Edit"]);
  await window.see(name, "[data-editor] h2");
  await window.find(".cm-focused");
}

async function append(window, text) {
  await window.keys("Mod+End");
  await window.driver.actions().sendKeys(text).perform();
}

test("saving keeps the BOM and each line end, and History undoes and redoes it", () => {
  const written = "\ufeff# App\r\n\r\n- 简短回答。\n- Use pnpm.\r\nLast";
  return withWindow(Home.with({ [FILE]: written }), APP, async (window, home) => {
    await edit(window);
    await window.see("5 lines", "[data-counts]");
    await append(window, " line");
    await window.see("Not saved", "[data-editor]");
    assert.deepEqual(await window.axe(), []);
    await window.keys("Mod+S");
    await until(() => home.read(FILE) === `${written} line`);
    await window.gone(["[data-editor]", "Not saved"]);

    await window.keys("Escape");
    await window.show("history");
    await window.see("Last line", "[data-diff] .added");
    assert.deepEqual(await window.axe(), []);
    await window.press("Undo…");
    await window.see("not yet committed", "[data-preview]");
    assert.deepEqual(await window.axe(), []);
    await window.keys("Enter");
    await until(() => home.read(FILE) === written);

    await window.gone("[data-preview]");
    await window.keys("Mod+Shift+Z");
    await window.see("Redo: Edit CLAUDE.md", "[role=dialog]");
    await window.keys("Enter");
    await until(() => home.read(FILE) === `${written} line`);
  });
});

test("an outside change shows at once, or offers both versions over unsaved edits", () =>
  withWindow(Home.with({ [FILE]: RULES }), APP, async (window, home) => {
    await edit(window);
    home.write(FILE, RULES.replace("App", "Shop"));
    await window.see("# Shop", ".cm-line");

    await append(window, "Typed here.");
    const outside = RULES.replace("App", "Store");
    home.write(FILE, outside);
    await window.find("[data-outside-change]");
    await window.see("# Store", "[data-diff] .removed");
    await window.see("Typed here.", "[data-diff] .added");
    await window.keys("Mod+S");
    assert.equal(home.read(FILE), outside);

    await window.press("Keep both edits");
    await window.see("# Store", ".cm-line");
    await window.keys("Mod+S");
    await until(() => home.read(FILE) === `${outside}Typed here.`);
  }));

test("a file that changes during the preview is left alone, and the change is planned again", () =>
  withWindow(Home.with({ [FILE]: RULES }), APP, async (window, home) => {
    await edit(window);
    await append(window, "Mine.");
    await window.keys("Mod+S");
    await window.see("Done: Edit CLAUDE.md");
    await window.keys("Escape", "Mod+Z");
    await window.find("[data-preview]");

    const outside = `Theirs.\n${RULES}Mine.`;
    home.write(FILE, outside);
    await window.keys("Enter");
    await window.see("changed in the meantime", "[data-preview]");
    assert.equal(home.read(FILE), outside);
    await window.keys("Enter");
    await until(() => home.read(FILE) === `Theirs.\n${RULES}`);
  }));

test("wording typed in a preview survives a conflict, and the toast undoes the change", () => {
  const home = Home.with({ [FILE]: RULES });
  const [index, topic] = ["MEMORY", "tabs"].map(
    (name) => `${home.store("code/app")}/memory/${name}.md`,
  );
  home.write(index, "- [Tabs](tabs.md) — likes tabs\n");
  home.write(topic, "---\nname: tabs\ndescription: likes tabs\ntype: user\n---\n\nLikes tabs.\n");
  return withWindow(home, APP, async (window) => {
    await window.show("rules");
    await window.drag(["[data-card]", "tabs"], "[data-column=user]", { y: 150 });
    await window.fill("[data-preview] textarea", "Indent with tabs.");
    await window.see("Indent with tabs.", "[data-diff] .added");

    const added = "- A fact that Claude has just saved\n";
    home.write(index, home.read(index) + added);
    await window.keys("Mod+Enter");
    await window.see("changed in the meantime", "[data-preview]");
    await window.keys("Mod+Enter");
    await until(() => !home.exists(topic));
    assert.equal(home.read(".claude/CLAUDE.md"), "- Indent with tabs.\n");
    assert.equal(home.read(index), added);

    await window.gone("[data-preview]");
    await window.press("Undo");
    await until(() => home.exists(topic) && !home.exists(".claude/CLAUDE.md"));
  });
});

test("a managed file that may not be written gives a patch", () => {
  const home = Home.with({ [FILE]: RULES });
  fs.writeFileSync(`${home.managed}/CLAUDE.md`, "- Policy.\n", { mode: 0o444 });
  return withWindow(home, APP, async (window) => {
    await window.show("rules");
    await window.click(["[data-card]", "Be brief"]);
    await window.drag(["[data-card]", "Be brief"], "[data-column=managed]", { y: 150 });
    await window.see("+- Be brief.", "[data-patch]");
    await window.gone("[data-apply]");
    await window.press("Copy patch");
    await window.see("on the clipboard");

    assert.equal(home.read(FILE), RULES);
  });
});

test("the window rolls back a change that a crash cut short", () => {
  const home = Home.with({ [FILE]: RULES, ".claude/CLAUDE.md": "- Use pnpm.\n" });
  const edits = [
    [".claude/CLAUDE.md", "absent", { text: "- Use pnpm.\n" }],
    [FILE, { text: RULES }, { text: "# App\n\n- Be brief.\n" }],
  ].map(([file, before, after]) => {
    return {
      path: home.path(file),
      real_path: home.path(file),
      purpose: "instructions",
      before,
      after,
    };
  });
  const record = {
    id: 1,
    time: 0,
    title: { id: "editor-save", args: {} },
    action: { kind: "do" },
    project: home.path("code/app"),
    files: edits.map(({ path }) => path),
    created_folders: [],
    interrupted: false,
  };
  fs.mkdirSync(home.data);
  fs.writeFileSync(`${home.data}/journal.json`, JSON.stringify({ record, edits }));
  return withWindow(home, APP, async (window) => {
    await window.see("was rolled back");
    assert.equal(home.exists(".claude/CLAUDE.md"), false);
  });
});

test("typed text survives switching files and a restart", async () => {
  const home = Home.with({ [FILE]: RULES, ".claude/CLAUDE.md": "- Mine.\n" });
  await withWindow(home, { ...APP, keep: true }, async (window) => {
    await edit(window, "~/.claude/CLAUDE.md");
    await append(window, "Half a thought");
    await window.keys("Escape");
    await edit(window);
    await window.see("Be brief", ".cm-line");
    await window.keys("Escape");
    await window.see("Unsaved edits in one file");
    await edit(window, "~/.claude/CLAUDE.md");
    window.native("windowfocus", "--sync");
    await append(window, " and more");
    window.native("key", "--window", "0", "ctrl+q");
    await until(() => window.run(() => false).catch(() => true), "the window to close");
  });
  await withWindow(home, APP, async (window) => {
    await window.press("Go back to CLAUDE.md");
    await window.see("Half a thought and more", ".cm-line");
    assert.equal(home.read(".claude/CLAUDE.md"), "- Mine.\n");
  });
});

test("@ completes a path, and an import opens even if its file does not exist yet", () =>
  withWindow(
    Home.with({ [FILE]: RULES, "code/app/文档.md": "Docs\n" }),
    APP,
    async (window, home) => {
      await edit(window);
      await append(window, "@");
      await window.click([".cm-tooltip-autocomplete li", "./文档.md"]);
      await window.see("@./文档.md", ".cm-import");

      await append(window, " @notes/new.md");
      await window.see("@notes/new.md", ".cm-import");
      await window.keys("Mod+Enter");
      await window.see("New file", "[data-editor]");
      await append(window, "Fresh.");
      await window.keys("Mod+S");
      await until(() => home.read("code/app/notes/new.md") === "Fresh.");
    },
  ));

test("the palette opens a scope's file before it exists, and find searches the text", () =>
  withWindow(Home.with({ [FILE]: RULES }), APP, async (window, home) => {
    await window.find("[data-entry]");
    await window.keys("Mod+K");
    await window.fill("[role=dialog] input", "Edit the Local");
    await window.click(["[role=option]", "Edit the Local file"]);
    await window.find(".cm-focused");
    await append(window, "My sandbox.");
    await window.keys("Mod+F");
    await window.type("sand");
    await window.see("sand", ".cm-searchMatch");

    await window.press("Create");
    await until(() => home.read("code/app/CLAUDE.local.md") === "My sandbox.");
    assert.match(home.read("code/app/.git/info/exclude"), /CLAUDE.local.md/);
  }));

test("findings about the typed text sit on their lines", () =>
  withWindow(Home.with({ [FILE]: RULES }), APP, async (window) => {
    await edit(window);
    await append(window, "See @docs/gone.md too");
    await window.see("@docs/gone.md", ".cm-lintRange");
    await window.driver.actions().sendKeys(Key.F8).perform();
    await window.see("docs/gone.md", ".cm-diagnostic");
  }));

test("Open in my editor and Show in folder go to the system's opener", () => {
  const home = Home.with({ [FILE]: RULES });
  const opener = '#!/bin/sh\necho "$1" >> "$HOME/opened"\n';
  fs.writeFileSync(`${home.bin}/xdg-open`, opener, { mode: 0o755 });
  return withWindow(home, APP, async (window) => {
    await edit(window);
    for (const [item, path] of [
      ["Open in my editor", FILE],
      ["Show in folder", "code/app"],
    ]) {
      await window.click(["[data-editor] button", "More"]);
      await window.click(["[role=menuitem]", item]);
      await until(() => home.read("opened").endsWith(`${home.path(path)}\n`));
    }
  });
});

test("the form writes a rule's paths, and keys that compose text trigger nothing", () => {
  const rule = "code/app/.claude/rules/api.md";
  return withWindow(Home.with({ [rule]: "- Validate input.\r\n" }), APP, async (window, home) => {
    await edit(window, "api.md");
    await window.fill("[data-paths-form] input", "**/*.ts");
    await window.run(() => {
      for (const key of ["Enter", "Escape"]) {
        const composing = { key, isComposing: true, bubbles: true };
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", composing));
      }
    });
    await window.painted();
    await window.see("always loads", "[data-paths-form]");

    await window.keys("Enter");
    await window.see("paths:", ".cm-line");
    await window.keys("Mod+S");
    const limited = '---\r\npaths:\r\n  - "**/*.ts"\r\n---\r\n\r\n- Validate input.\r\n';
    await until(() => home.read(rule) === limited);
  });
});

test("Markdown that a repository imports from outside is written only once approved", () => {
  const home = Home.with({ [FILE]: "@../../notes.md\n", "notes.md": "Private.\n" });
  return withWindow(home, APP, async (window) => {
    await edit(window, "notes.md");
    await append(window, "More.");
    await window.keys("Mod+S");
    await window.see("outside the repository", "[data-preview]");
    await window.keys("Enter");
    await window.find("[data-apply]:disabled");
    assert.equal(home.read("notes.md"), "Private.\n");

    await window.press("Write there, this once");
    await window.keys("Enter");
    await until(() => home.read("notes.md") === "Private.\nMore.");
  });
});

test("a 4 MiB file opens, and takes an edit at its end", () => {
  const large = "- One of very many rules.\r\n".repeat(155_000);
  return withWindow(Home.with({ [FILE]: large }), APP, async (window, home) => {
    await edit(window);
    await append(window, "End.");
    await window.keys("Mod+S");
    await until(() => home.read(FILE) === `${large}End.`);
  });
});
