import type { IndexFill } from "../bindings/IndexFill";
import type { Project } from "../bindings/Project";
import type { ProjectSummary } from "../bindings/ProjectSummary";

export const COLUMNS = ["name", "tokens", "index", "findings", "used"] as const;

export type Column = (typeof COLUMNS)[number];

export interface Line {
  project: Project;
  summary: ProjectSummary;
}

/** How full the index is by whichever limit is nearer; above 1 it is cut. */
export function fullness(fill: IndexFill | null): number {
  return fill ? Math.max(fill.lines / fill.line_limit, fill.units / fill.unit_limit) : 0;
}

const names = new Intl.Collator(undefined, { numeric: true });

const COMPARE: Record<Column, (a: Line, b: Line) => number> = {
  name: (a, b) => names.compare(a.project.name, b.project.name),
  tokens: (a, b) => a.summary.launch_tokens - b.summary.launch_tokens,
  index: (a, b) => fullness(a.summary.index) - fullness(b.summary.index),
  findings: ({ summary: { findings: a } }, { summary: { findings: b } }) =>
    a.errors - b.errors || a.warnings - b.warnings || a.hints - b.hints,
  used: (a, b) => (a.project.last_used ?? 0) - (b.project.last_used ?? 0),
};

export function sorted(lines: Line[], by: Column, descending: boolean): Line[] {
  return lines.toSorted((a, b) => (descending ? -1 : 1) * COMPARE[by](a, b) || COMPARE.name(a, b));
}
