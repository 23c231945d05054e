import type { Comparison } from "../bindings/Comparison";
import type { DriftKind } from "../bindings/DriftKind";
import type { FileUse } from "../bindings/FileUse";
import type { Usage } from "../bindings/Usage";
import { call } from "../lib/call";
import { session } from "../lib/session.svelte";
import { Shared } from "../lib/shared.svelte";

/** The latest conversation against now, and how often each file came up. */
export const transcripts = new Shared(() =>
  session.start ? call<[Comparison | null, Usage]>("evidence_latest") : undefined,
);

const drifts = $derived.by(() => {
  const latest = transcripts.resource.value?.[0];
  const changes = latest?.changes ?? [];
  // A conversation from another folder had other launch files, so only edits carry over.
  const isHere = latest?.conversation.start === session.start;
  const shown = changes.filter(({ kind }) => isHere || kind === "edited");
  return Object.fromEntries(shown.map(({ path, kind }) => [path, kind]));
});

export function driftOf(path: string): DriftKind | undefined {
  return drifts[path];
}

/** Undefined where the transcripts hold no record, which does not mean "never used". */
export function usageOf(realPath: string): FileUse | undefined {
  return transcripts.resource.value?.[1].files[realPath];
}
