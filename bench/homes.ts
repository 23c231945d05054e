// Made-up homes of seeded random text, which grow with `scale`.
import fs from "node:fs";
import { join } from "node:path";
import { Home } from "../tests/window/harness/index.js";

const WORDS = `invoice order refund basket coupon parcel vendor account report backup cursor mirror
  policy signal thread volume window branch commit review release service storage network template
  payload request handler 订单 发布`.split(/\s+/);
const TYPES = ["user", "feedback", "project", "reference"];
const TRANSCRIPT = join(import.meta.dirname, "../tests/transcripts/agents-md-2.1.358.jsonl");

let seed = 1;
const word = (): string => WORDS[(seed = (seed * 48271) % 2147483647) % WORDS.length];
const times = <Made>(count: number, make: (index: number) => Made): Made[] =>
  Array.from({ length: count }, (_, index) => make(index));
const sentence = (length: number): string => `${times(length, word).join(" ")}.`;
const rules = (count: number): string => times(count, () => `- ${sentence(10)}\n`).join("");
const scoped = (pattern: string): string => `---\npaths:\n  - "${pattern}"\n---\n${rules(5)}`;

/** With the project that is opened. */
export type BenchHome = Home & { first: string };
type Write = (path: string, text?: string) => unknown;

function withProjects(folders: string[], fill: (write: Write) => void): BenchHome {
  const home = new Home()
    .write(".claude/CLAUDE.md", rules(2))
    .write(".claude/rules/a.md", rules(1));
  for (const folder of folders) {
    const store = home.store(folder);
    const index = times(30, (number) => {
      const [name, description] = [`fact-${number}`, sentence(8)];
      const head = `name: ${name}\ndescription: ${description}\nmetadata:\n  type: ${TYPES[number % 4]}`;
      home.write(
        `${store}/memory/${name}.md`,
        `---\n${head}\n---\n\n${sentence(30)}\n\n**Why:** ${sentence(15)}\n`,
      );
      return `- [${name}](${name}.md) — ${description}\n`;
    });
    home.write(`${store}/memory/MEMORY.md`, index.join(""));
    home.write(
      `${store}/first.jsonl`,
      `${JSON.stringify({ cwd: home.path(folder), version: "2.1.358" })}\n`,
    );
    fill((path, text = "") => home.write(`${folder}/${path}`, text));
    home.git(folder, "init", "-q");
  }
  const projects = Object.fromEntries(folders.map((folder) => [home.path(folder), {}]));
  return Object.assign(home.write(".claude.json", JSON.stringify({ projects })), {
    first: folders[0],
  });
}

/** 200 projects, each with 45 rules, an import and 30 memories. */
export const many = (scale: number): BenchHome =>
  withProjects(
    times(200 * scale, (number) => `code/app-${String(number).padStart(4, "0")}`),
    (write) => {
      write("CLAUDE.md", `# App\n\n@docs/plan.md\n\n${rules(40)}`);
      write("docs/plan.md", `${sentence(80)}\n`);
      write(".claude/rules/source.md", scoped("src/**/*.ts"));
      write("src/index.ts");
    },
  );

/** One repository of 300 packages, each with a CLAUDE.md and 333 source files. */
export const mono = (scale: number): BenchHome =>
  withProjects(["code/mono"], (write) => {
    write("CLAUDE.md", `# Mono\n\n${rules(60)}`);
    write(".claude/rules/source.md", scoped("packages/**/*.ts"));
    times(300 * scale, (number) => {
      const folder = `packages/area-${Math.floor(number / 15)}/part-${number}`;
      write(`${folder}/CLAUDE.md`, `# Part\n\n${rules(20)}`);
      times(333, (file) => write(`${folder}/src/unit-${Math.floor(file / 20)}/source-${file}.ts`));
    });
  });

/**
 * 100 MB of transcripts in files of 5 MB: the lines that a real release wrote, repeated. They are a
 * tenth of a whole short conversation, so made-up talk fills the rest.
 */
export function transcripts(scale: number): BenchHome {
  const home = withProjects(["code/app"], (write) => write("CLAUDE.md", rules(40)));
  const real = fs.readFileSync(TRANSCRIPT, "utf8").replaceAll("/w/repo", home.path(home.first));
  const talk = (): string =>
    `${JSON.stringify({ type: "user", message: { content: rules(25) } })}\n`;
  const whole = real + times(20, talk).join("");
  const text = whole.repeat(Math.ceil(5e6 / Buffer.byteLength(whole)));
  times(20 * scale, (number) => home.write(`${home.store(home.first)}/${number}.jsonl`, text));
  return home;
}
