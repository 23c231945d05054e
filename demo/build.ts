// Builds the sample machine: node demo/build.ts FOLDER writes FOLDER/home and FOLDER/managed.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { dirname, join } from "node:path";

const machine = fs.realpathSync(process.argv[2]);
const home = join(machine, "home");

/** Each project with the hours since its last conversation. The last one's folder is gone. */
const PROJECTS = {
  trailhead: 2,
  tidewatch: 26,
  物流看板: 75,
  handbook: 240,
  "hut-prototype": 2000,
};

const root = (project: string): string => join(home, "code", project);
const store = (project: string): string =>
  `home/.claude/projects/${root(project).replace(/[^A-Za-z0-9]/g, "-")}`;

const hoursAgo = (hours: number): Date => new Date(Date.now() - hours * 3_600_000);

function write(path: string, text: string, ageInHours = 100): void {
  const file = join(
    machine,
    path.replace(/^\{(.+)\}/, (_, project) => `${store(project)}/memory`),
  );
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
  fs.utimesSync(file, hoursAgo(ageInHours), hoursAgo(ageInHours));
}

function git(project: string, ...args: string[]): void {
  const identity = ["-c", "user.name=Demo", "-c", "user.email=demo@example.com"];
  const env = { HOME: home, PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  execFileSync("git", [...identity, "-C", root(project), ...args], { env });
}

function writeListedFiles(): void {
  const listing = fs.readFileSync(new URL("machine.txt", import.meta.url), "utf8");
  const [, ...parts] = listing.split(/^=== (.+)\r?\n/m);
  for (let at = 0; at < parts.length; at += 2) write(parts[at], parts[at + 1], 24 * (3 + at * 2));
}

/** More memories than the index has room for. */
function writeFullIndex(): void {
  const cities = "北京 上海 广州 成都 武汉 西安 杭州 沈阳 昆明 青岛 厦门 兰州 长沙 郑州 南宁".split(
    " ",
  );
  const routes = cities.flatMap((from) =>
    cities.flatMap((to) => (from === to ? [] : `${from}至${to}`)),
  );
  const lines = routes.map((route, at) => {
    const name = `route-${at + 1}`;
    const fact = `${route}的班车每天 ${6 + (at % 15)} 点发车`;
    const head = `name: ${name}\ndescription: ${fact}\nmetadata:\n  type: project`;
    write(`{物流看板}/${name}.md`, `---\n${head}\n---\n\n${fact}。\n`);
    return `- [${route}](${name}.md) — ${fact}\n`;
  });
  write("{物流看板}/MEMORY.md", lines.join(""));
}

/** What trailhead's last conversation got: the files as they are, but for one newer rule. */
function lastInstructions(): object {
  const files = [
    ["Managed", "managed/CLAUDE.md"],
    ["User", "home/.claude/CLAUDE.md"],
    ["User", "home/.claude/rules/git.md"],
    ["Project", "home/code/trailhead/CLAUDE.md"],
    ["Project", "home/code/trailhead/docs/architecture.md"],
    ["Project", "home/code/trailhead/.claude/rules/components.md"],
    ["Local", "home/code/trailhead/CLAUDE.local.md"],
    ["AutoMem", `${store("trailhead")}/memory/MEMORY.md`],
  ].map(([type, file]) => {
    const path = join(machine, file);
    const unseen = /^---\n[^]*?---\n+|^<!--.*\n|^- Name tests after.*\n/gm;
    return { path, type, content: fs.readFileSync(path, "utf8").replace(unseen, "").trim() };
  });
  return { type: "instructions", files };
}

function writeTranscript(project: string, hours: number): void {
  const attachments =
    project === "trailhead"
      ? [
          lastInstructions(),
          { type: "nested_memory", path: join(root(project), "src/api/CLAUDE.md") },
        ]
      : [];
  const lines = [
    { type: "user" },
    ...attachments.map((attachment) => ({ attachment, type: "attachment" })),
  ];
  const common = {
    timestamp: hoursAgo(hours).toISOString(),
    cwd: root(project),
    version: "2.1.358",
  };
  const file = `${store(project)}/00000000-0000-4000-8000-${String(hours).padStart(12, "0")}.jsonl`;
  write(file, lines.map((line) => `${JSON.stringify({ ...line, ...common })}\n`).join(""), hours);
}

writeListedFiles();
writeFullIndex();
for (const [project, hours] of Object.entries(PROJECTS)) {
  writeTranscript(project, hours);
  if (!fs.existsSync(root(project))) continue;
  git(project, "init", "-q", "-b", "main");
  git(project, "add", ".");
  git(project, "commit", "-q", "-m", "Start");
}
git("tidewatch", "worktree", "add", "-q", "-b", "storm-surge", root("tidewatch-storm-surge"));
const projects = Object.fromEntries(Object.keys(PROJECTS).map((project) => [root(project), {}]));
write("home/.claude.json", JSON.stringify({ projects }));
