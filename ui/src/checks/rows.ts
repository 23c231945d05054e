import type { CheckGroup } from "../bindings/CheckGroup";
import type { Finding } from "../bindings/Finding";
import { say, t } from "../lib/i18n.svelte";
import { homePath } from "../lib/paths.svelte";
import { keyOf, worstFirst } from "./severity";

export type Row =
  { key: string; heading: string; count: number } | { key: string; finding: Finding };

const GROUPS: CheckGroup[] = ["loading", "memory", "stale", "place", "cost"];

export function matches(finding: Finding, filter: string): boolean {
  const text = [say(finding.message), finding.check, finding.path, finding.quote].join("\n");
  return text.toLowerCase().includes(filter.trim().toLowerCase());
}

/** Under a heading for each project, or within one project for each kind of trouble. */
export function rowsOf(findings: Finding[], byProject: boolean): Row[] {
  const headingOf = ({ project, group }: Finding): string =>
    byProject && project ? homePath(project) : t(`checks-group-${group}`);
  const rank = (finding: Finding): number => (byProject ? 0 : GROUPS.indexOf(finding.group));
  const sections = new Map<string, Finding[]>();
  for (const finding of worstFirst(findings).sort((one, other) => rank(one) - rank(other))) {
    const heading = headingOf(finding);
    if (!sections.get(heading)?.push(finding)) sections.set(heading, [finding]);
  }
  return [...sections].flatMap(([heading, under]) => [
    { key: heading, heading, count: under.length },
    ...under.map((finding) => ({ key: keyOf(finding), finding })),
  ]);
}
