import assert from "node:assert/strict";
import { test } from "node:test";
import { Home, until, withWindow } from "./harness/index.js";
import { Key } from "./harness/packages.js";

const USER = ".claude/CLAUDE.md";
const PROJECT = "code/app/CLAUDE.md";
const STYLE = "## Style\n\n- Use tabs.\n- Keep it short.\n- Name things well.\n";
const NEVER = "## Never\n\n- Push to main.\n";
const FILES = {
  [USER]: "- Be brief.\n- Be kind.\n",
  [PROJECT]: `${STYLE}\n${NEVER}`,
  "code/app/src/api/orders.ts": "",
  "code/app/src/main.ts": "",
};

const card = (text) => ["[data-card]", text];
const column = (scope) => `[data-column=${scope}]`;

function onBoard(name, run, files = {}) {
  test(name, () =>
    withWindow(Home.with({ ...FILES, ...files }), { open: "code/app" }, async (window, home) => {
      await window.show("rules");
      await window.painted();
      await run(window, home);
    }),
  );
}

/** Applies the preview, and waits until the file holds exactly this text. */
async function apply(window, home, file, text) {
  await window.find("[data-preview] [data-diff]");
  await window.keys("Enter");
  await window.gone("[role=dialog]");
  assert.equal(home.read(file), text);
}

onBoard(
  "a drag moves a rule to a column, to a position, or with Escape nowhere",
  async (window, home) => {
    assert.deepEqual(await window.axe(), []);
    const during = async () => {
      await window.see("Move to User", "[data-ghost]");
      await window.keys("Escape");
      await window.gone("[data-ghost]");
    };
    await window.drag(card("Use tabs."), column("user"), { during });
    await window.gone("[role=dialog]");

    await window.drag(card("Use tabs."), card("Be kind."), { y: -8 });
    await apply(window, home, USER, "- Be brief.\n- Use tabs.\n- Be kind.\n");
    await window.see("Use tabs.", `${column("user")} [aria-selected=true]`);

    await window.drag(card("Push to main."), column("user"));
    await apply(window, home, USER, `- Be brief.\n- Use tabs.\n- Be kind.\n\n${NEVER}`);
    assert.equal(home.read(PROJECT), STYLE.replace("- Use tabs.\n", ""));
  },
);

onBoard("a heading drags its section, and a file drags whole", async (window, home) => {
  await window.drag(["[data-item=heading]", "Style"], column("local"));
  await apply(window, home, "code/app/CLAUDE.local.md", STYLE);
  await window.see("Use tabs.", column("local"));
  await window.drag(`${column("project")} [data-item=file]`, column("user"));
  await apply(window, home, USER, `${FILES[USER]}\n${NEVER}`);
});

onBoard("Ctrl-click selects several, and Ctrl makes their drag a copy", async (window, home) => {
  const control = (action) => window.driver.actions({ async: true })[action](Key.CONTROL).perform();
  await window.click(card("Use tabs."));
  await window.driver
    .actions()
    .keyDown(Key.CONTROL)
    .click(await window.find(card("Name things well.")))
    .keyUp(Key.CONTROL)
    .perform();
  await window.see("2 rules selected");
  const during = async () => {
    await control("keyDown");
    await window.see("Copy to Local", "[data-ghost]");
  };
  await window.drag(card("Use tabs."), column("local"), { during });
  await control("keyUp");
  await apply(window, home, "code/app/CLAUDE.local.md", STYLE.replace("- Keep it short.\n", ""));
  assert.equal(home.read(PROJECT), FILES[PROJECT]);
});

onBoard("sections change places by keyboard and by pointer", async (window, home) => {
  await window.click(["[data-item=heading]", "Style"]);
  await window.keys("Alt+ArrowDown");
  await apply(window, home, PROJECT, `${NEVER}\n${STYLE}`);
  await until(async () => (await window.text("[data-item=heading]")).includes("Never"));
  await window.drag(["[data-item=heading]", "Style"], ["[data-item=heading]", "Never"], { y: -6 });
  await apply(window, home, PROJECT, FILES[PROJECT]);
});

onBoard(
  "a file that does not load says why, and a card shows its finding",
  async (window) => {
    await window.see("not loaded", `${column("project")} [data-item=file]`);
    await window.see("Run the tests.", "[data-card].dimmed");
    await window.find(`${column("local")} [data-card] [data-finding-mark]`);
    assert.deepEqual(await window.axe(), []);
  },
  { "code/app/AGENTS.md": "- Run the tests.\n", "code/app/CLAUDE.local.md": "See @docs/gone.md\n" },
);

onBoard("the keyboard reorders, selects, moves and copies", async (window, home) => {
  await window.click(card("Use tabs."));
  await window.keys("Alt+ArrowDown");
  const reordered = "## Style\n\n- Keep it short.\n- Use tabs.\n- Name things well.\n";
  await apply(window, home, PROJECT, `${reordered}\n${NEVER}`);
  await until(async () =>
    (await window.texts(`${column("project")} [data-card]`))[1].includes("Use tabs."),
  );
  await window.see("Use tabs.", "[role=grid]:focus [data-cursor]");

  await window.keys("Shift+ArrowDown", "Alt+ArrowLeft");
  await apply(window, home, USER, `${FILES[USER]}\n${reordered.replace("- Keep it short.\n", "")}`);
  await window.see("Use tabs.", `${column("user")} [role=grid]:focus [data-cursor]`);

  await window.keys("C");
  await window.press("Local");
  await apply(window, home, "code/app/CLAUDE.local.md", "## Style\n\n- Use tabs.\n");
  assert.match(home.read(USER), /Use tabs/);
});

onBoard(
  "a rule is edited in place, added and deleted, and typed text is kept",
  async (window, home) => {
    await window.click(card("Be kind."));
    await window.keys("Enter");
    await window.fill("[data-composer] textarea", "Be very kind.");
    await window.show("loads");
    home.write(USER, `- Be first.\n${FILES[USER]}`);
    await window.show("rules");
    await window.see("Be first.", column("user"));
    await window.press("Save");
    await apply(window, home, USER, "- Be first.\n- Be brief.\n- Be very kind.\n");

    await window.see("Be very kind.", "[role=grid]:focus [data-cursor]");
    await window.keys("N");
    await window.fill("[data-composer] textarea", "Be last.");
    await window.keys("Enter");
    await apply(window, home, USER, "- Be first.\n- Be brief.\n- Be very kind.\n- Be last.\n");

    await window.see("Be last.", "[role=grid]:focus [data-cursor]");
    await window.keys("Home", "ArrowDown", "Delete");
    await apply(window, home, USER, "- Be brief.\n- Be very kind.\n- Be last.\n");
  },
);

onBoard("rules go to a new file with paths, and to a subfolder", async (window, home) => {
  await window.drag(card("Use tabs."), `${column("project")} [data-zone=paths]`);
  await window.fill("[role=dialog] input", "src/api/**");
  await until(async () => `${await window.texts("[data-matches] li")}` === "src/api/orders.ts");
  assert.deepEqual(await window.axe(), []);
  await window.keys("Enter");
  await window.find("[data-preview] [data-diff]");
  await window.keys("Enter");
  await window.see("src/api/**", `${column("project")} [data-item=file]`);

  await window.click(card("Keep it short."));
  await window.keys("M");
  await window.press("A subfolder");
  await window.click(["[role=option]", "src/api"]);
  await apply(window, home, "code/app/src/api/CLAUDE.md", "## Style\n\n- Keep it short.\n");
});

onBoard(
  "a rule goes to a project in the sidebar, to Memory, and back",
  async (window, home) => {
    await window.drag(card("Use tabs."), ["[data-drop-project]", "other"]);
    await apply(window, home, "code/other/CLAUDE.md", "- Old.\n\n## Style\n\n- Use tabs.\n");
    await window.gone(card("Use tabs."));

    await window.drag(card("Be kind."), "[data-go=memory]");
    await apply(window, home, USER, "- Be brief.\n");
    await window.see("Be kind", column("auto"));
    await window.painted();
    await window.drag([`${column("auto")} [data-card]`, "Be kind"], column("user"));
    await apply(window, home, USER, FILES[USER]);
  },
  { "code/other/CLAUDE.md": "- Old.\n" },
);

onBoard(
  "the menu reaches another file, another project and a card's fix",
  async (window, home) => {
    await window.click(card("Use tabs."));
    await window.keys("M");
    await window.press("Another file");
    await window.click(["[role=option]", "git.md"]);
    await apply(window, home, ".claude/rules/git.md", "- Rebase.\n\n## Style\n\n- Use tabs.\n");

    await window.click(card("Be kind."));
    await window.keys("C");
    await window.press("Another project");
    await window.click(["[role=option]", "other"]);
    await apply(window, home, "code/other/CLAUDE.md", "- Old.\n- Be kind.\n");

    await window.find(`${column("local")} [data-card] [data-finding-mark]`);
    await window.click(`${column("local")} [data-card] [data-more]`);
    await window.click(["[role=menuitem]", "docs/setup.md"]);
    await apply(window, home, "code/app/CLAUDE.local.md", "See @docs/setup.md\n");
  },
  {
    ".claude/rules/git.md": "- Rebase.\n",
    "code/other/CLAUDE.md": "- Old.\n",
    "code/app/CLAUDE.local.md": "See @setup.md\n",
    "code/app/docs/setup.md": "Run make.\n",
  },
);

onBoard("a new rules file is made from a form that keeps typed text", async (window, home) => {
  await window.click([`${column("project")} button`, "Rules file"]);
  await window.fill("[role=dialog] input", "src/api/**");
  await window.fill("[role=dialog] textarea", "Validate input.");
  await window.keys("Escape");
  await window.press("Keep editing");
  await window.press("Preview…");
  const text = '---\npaths:\n  - "src/api/**"\n---\n\n- Validate input.\n';
  await apply(window, home, "code/app/.claude/rules/src-api.md", text);
  await window.see("Validate input.", "[role=grid]:focus [data-cursor]");
});

onBoard(
  "5,000 cards are filtered, and their column scrolls during a drag",
  async (window) => {
    const grid = await window.find(`${column("project")} [role=grid]`);
    assert.ok((await window.texts("[data-card]")).length < 100);
    const { height } = await grid.getRect();
    const during = async () => {
      await until(() => window.run((element) => element.scrollTop > 300, grid));
      await window.keys("Escape");
    };
    await window.drag(card("Be kind."), grid, { y: Math.floor(height / 2) - 4, during });

    await window.fill("input[placeholder='Filter rules']", "RULE 4321");
    await until(async () => `${await window.texts("[data-card]")}`.trim() === "Rule 4321.");
  },
  { [PROJECT]: Array.from({ length: 5000 }, (_, n) => `- Rule ${n}.\n`).join("") },
);
