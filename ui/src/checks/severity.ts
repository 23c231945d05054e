import CircleX from "@lucide/svelte/icons/circle-x";
import Lightbulb from "@lucide/svelte/icons/lightbulb";
import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
import type { Finding } from "../bindings/Finding";
import type { FindingCounts } from "../bindings/FindingCounts";
import type { Severity } from "../bindings/Severity";
import type { Icon, Tone } from "../kit/types";
import { t } from "../lib/i18n.svelte";

export const SEVERITIES: Severity[] = ["error", "warning", "hint"];

export const LOOKS: Record<Severity, { tone: Tone; icon: Icon; counted: string }> = {
  error: { tone: "danger", icon: CircleX, counted: "checks-errors" },
  warning: { tone: "warning", icon: TriangleAlert, counted: "checks-warnings" },
  hint: { tone: "accent", icon: Lightbulb, counted: "checks-hints" },
};

export function worstFirst(findings: Finding[]): Finding[] {
  const rank = (finding: Finding): number => SEVERITIES.indexOf(finding.severity);
  return findings.toSorted((one, other) => rank(one) - rank(other));
}

export function countsOf(findings: Finding[]): FindingCounts {
  const [errors, warnings, hints] = SEVERITIES.map(
    (severity) => findings.filter((finding) => finding.severity === severity).length,
  );
  return { errors, warnings, hints };
}

/** Such as "1 error · 2 hints". */
export function summary(findings: Finding[]): string {
  const counted = SEVERITIES.flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 ? t(LOOKS[severity].counted, { count }) : [];
  });
  return counted.join(" · ");
}

/** Two equal lines of one file share an id. */
export function keyOf(finding: Finding): string {
  return `${finding.id}:${finding.line}`;
}
