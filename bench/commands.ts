// The command line against the tool that does the least that the same job needs.
import { spawnSync, type SpawnSyncOptions } from "node:child_process";
import fs from "node:fs";
import { locate } from "../tests/window/harness/processes.js";
import { median, PROGRAMS, type Figure } from "./figures.ts";
import type { BenchHome } from "./homes.ts";

const RUNS = 11;

/** Each run is a new process with an empty data folder. The two take turns, after one warm-up. */
function compare(
  home: BenchHome,
  work: string,
  args: string[],
  [tool, ...toolArgs]: string[],
  target: number,
): Figure {
  const time = (program: string, line: string[]): number => {
    fs.rmSync(home.data, { recursive: true, force: true });
    const options: SpawnSyncOptions = {
      env: home.environment,
      cwd: home.path(home.first),
      stdio: ["ignore", "pipe", "pipe"],
      maxBuffer: 1 << 30,
    };
    const started = performance.now();
    const { status, stderr, error } = spawnSync(program, line, options);
    if (error || status === null || status > 1) throw error ?? new Error(`${program}: ${stderr}`);
    return performance.now() - started;
  };
  const pairs = Array.from({ length: RUNS + 1 }, () => [
    time(PROGRAMS.command, args),
    time(locate(tool), toolArgs),
  ]).slice(1);
  const [ours, baseline] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  return { work, ours, baseline, against: tool, target };
}

export const onMono = (home: BenchHome): Figure[] => [
  compare(home, "`loads`", ["loads"], ["find", ".", "-name", "CLAUDE.md"], 0.6),
];

export function onMany(home: BenchHome): Figure[] {
  const rg = ["rg", "-uu", "-c", "invoice", "-g", "*.md", home.root];
  return [
    compare(home, "`search`", ["search", "invoice"], rg, 1.5),
    compare(home, "`check --all`", ["check", "--all"], rg, 3),
  ];
}

export const onTranscripts = (home: BenchHome): Figure[] => [
  compare(
    home,
    "`last`, first pass",
    ["last"],
    ["rg", "-c", "nested_memory", home.path(".claude/projects")],
    3,
  ),
];
