// What is measured, and how a figure is printed.
import { dirname, join } from "node:path";
import { APP } from "../tests/window/harness/index.js";

export const PROGRAMS = {
  command: join(dirname(APP), "rulescope"),
  emptyWindow: join(dirname(APP), "examples/empty-window"),
};

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const HEADER =
  "| Home | Work | Rulescope | Baseline | Target | Met |\n| --- | --- | --- | --- | --- | --- |";

/** A figure has either a `baseline` with a `target` ratio, or a fixed `limit`. */
export function row(home, { work, ours, unit = "ms", baseline, against, target, limit }) {
  const amount = (value) => `${Math.round(value)} ${unit}`;
  const cells = baseline
    ? [
        `${amount(ours)} (${(ours / baseline).toFixed(2)}×)`,
        `${amount(baseline)}, ${against}`,
        `${target}×`,
      ]
    : [amount(ours), "", amount(limit)];
  return `| ${[home, work, ...cells, ours <= (limit ?? target * baseline) ? "yes" : "no"].join(" | ")} |`;
}
