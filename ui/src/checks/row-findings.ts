import type { Entry } from "../bindings/Entry";
import type { Finding } from "../bindings/Finding";
import { session } from "../lib/session.svelte";
import { findings } from "./findings.svelte";

export interface RowFindings {
  /** Whether the file does not load, in which case its row already says why. */
  isIdle: boolean;
  all: Finding[];
  /** The worst, if it is about how this very file loads. */
  loading: Finding | undefined;
}

export function rowFindings(entry: Entry): RowFindings {
  const isIdle = session.report?.not_loaded.some(({ path }) => path === entry.path) ?? false;
  const all = isIdle ? findings.about(entry.path) : findings.inFile(entry.path);
  const loading = all.find(
    ({ group, severity, subject }) =>
      group === "loading" && (isIdle || (severity !== "hint" && subject === null)),
  );
  return { isIdle, all, loading };
}
