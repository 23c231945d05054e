import assert from "node:assert/strict";
import { test } from "node:test";
import { Home, until, withWindow } from "./harness/index.js";

const PROJECT = "code/trailhead/CLAUDE.md";
const USER = ".claude/CLAUDE.md";
const RULE = "Write commit subjects in the imperative.";

test("a person reads what loads, drags a rule to User, undoes it, and sees an outside edit", () =>
  withWindow(Home.demo(), {}, async (window, home) => {
    const before = { project: home.read(PROJECT), user: home.read(USER) };
    const files = () => ({ project: home.read(PROJECT), user: home.read(USER) });

    await window.see("from 8 files");
    await window.find(['[data-verdict="launch"]', "~/.claude/CLAUDE.md"]);
    await window.see(RULE, "[data-file-pane]");

    await window.show("rules");
    await window.drag(["[data-column=project] [data-card]", RULE], "[data-column=user] h2");
    await window.find(["[role=dialog] [data-diff]", "~/.claude/CLAUDE.md"]);
    assert.equal((await window.texts("[role=dialog] [data-diff]")).length, 2);
    assert.deepEqual(files(), before, "a preview writes nothing");

    await window.keys("Enter");
    await window.find(["[data-column=user] [data-card]", RULE]);
    assert.deepEqual(files(), {
      project: before.project.replace(`- ${RULE}\n`, ""),
      user: `${before.user}\n## Style\n\n- ${RULE}\n`,
    });

    await window.click(["[data-toasts] button", "Undo"]);
    await window.find(["[data-column=project] [data-card]", RULE]);
    await until(() => files().user === before.user);
    assert.deepEqual(files(), before);

    home.write(USER, `${before.user}- Written in another editor.\n`);
    await window.find(["[data-column=user] [data-card]", "Written in another editor."]);
  }));
