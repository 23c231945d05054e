import type { Finding } from "../bindings/Finding";
import type { FindingFix } from "../bindings/FindingFix";
import type { FindingSpot } from "../bindings/FindingSpot";
import { toast, toastError } from "../kit/toast.svelte";
import { call } from "../lib/call";
import { t } from "../lib/i18n.svelte";
import { navigation } from "../lib/navigation.svelte";
import { session } from "../lib/session.svelte";
import { propose } from "../preview/propose.svelte";

/** Dismissing changes no file that the session watches, so requests depend on this count. */
export const dismissals: { count: number } = $state({ count: 0 });

/** Previews the fix. Settings are changed from within the project that has them. */
export async function applyFix(fix: FindingFix, project: string | null = null): Promise<boolean> {
  if (project && project !== session.start && "configure" in fix.intent)
    await session.open(project);
  return propose(fix.intent);
}

export function applyCertainFixes(findings: Finding[]): Promise<boolean> {
  const fixes = certainFixes(findings).map((fix) => fix.intent);
  return propose({ checks: { kind: "together", fixes } });
}

export function certainFixes(findings: Finding[]): FindingFix[] {
  return findings.flatMap((finding) => finding.fixes.find((fix) => fix.certain) ?? []);
}

export function ignoreForTeam({ check, path }: Finding, project: string): Promise<boolean> {
  return propose({ checks: { kind: "ignore", project, check, path } });
}

export async function setDismissed(hints: Finding[], dismissed: boolean): Promise<void> {
  try {
    await call("checks_dismiss", { ids: hints.map((hint) => hint.id), dismissed });
  } catch (error) {
    return toastError(error);
  }
  dismissals.count += 1;
  if (!dismissed) return;
  const action = { label: t("app-undo"), run: () => setDismissed(hints, false) };
  toast(t("checks-dismissed-toast"), { action });
}

/** The editor shows instructions and memories, never settings. */
export function canShow({ path }: FindingSpot): boolean {
  return /\.md$/i.test(path);
}

export function show(spot: FindingSpot): void {
  navigation.edit(spot.path, spot.whole_file ? null : spot.line);
}
