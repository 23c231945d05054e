// What is measured, and how a figure is printed.
import { dirname, join } from "node:path";
import { APP } from "../tests/window/harness/index.js";

export const PROGRAMS = {
  command: join(dirname(APP), "rulescope"),
  emptyWindow: join(dirname(APP), "examples/empty-window"),
};

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

export const HEADER =
  "| Home | Work | Rulescope | Baseline | Target | Met |\n| --- | --- | --- | --- | --- | --- |";

/** Measured against a fixed `limit`, or against a `baseline` with a `target` ratio. */
export type Figure = { work: string; ours: number; unit?: string } & (
  { limit: number } | { baseline: number; against: string; target: number }
);

export function row(home: string, figure: Figure): string {
  const { work, ours, unit = "ms" } = figure;
  const amount = (value: number): string => `${Math.round(value)} ${unit}`;
  const line = (limit: number, ...cells: string[]): string =>
    `| ${[home, work, ...cells, ours <= limit ? "yes" : "no"].join(" | ")} |`;
  if ("limit" in figure) return line(figure.limit, amount(ours), "", amount(figure.limit));
  const { baseline, against, target } = figure;
  const ratio = `${amount(ours)} (${(ours / baseline).toFixed(2)}×)`;
  return line(target * baseline, ratio, `${amount(baseline)}, ${against}`, `${target}×`);
}
