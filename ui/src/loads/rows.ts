import type { Entry } from "../bindings/Entry";
import type { Report } from "../bindings/Report";
import type { Verdict } from "../bindings/Verdict";
import { entryName } from "./entries";

export interface FileRow {
  kind: "file";
  key: string;
  verdict: Verdict;
  entry: Entry;
  /** Whether it loads when Claude opens the file that the user asked about. */
  triggered: boolean;
}

export type Row =
  | FileRow
  | { kind: "summary" | "confirm"; key: string }
  | { kind: "heading" | "none"; key: string; verdict: Verdict; count: number }
  | { kind: "ignored"; key: string; count: number };

/**
 * The whole screen as one list, so that ten thousand files scroll like ten. `triggered` is what
 * loads when Claude opens a certain file; those rows come first among the on-demand ones.
 */
export function loadsRows(report: Report, triggered: Entry[], showIgnored: boolean): Row[] {
  const repeats = new Map<string, number>();
  const toRow = (verdict: Verdict, entry: Entry, isTriggered = false): FileRow => {
    const name = entryName(entry);
    const earlier = repeats.get(name) ?? 0;
    repeats.set(name, earlier + 1);
    return {
      kind: "file",
      key: `${earlier} ${name}`,
      verdict,
      entry,
      triggered: isTriggered,
    };
  };

  const triggeredPaths = new Set(triggered.map((entry) => entry.path));
  const launch = report.launch.map((entry) => toRow("launch", entry));
  const others = [
    ...triggered.map((entry) => toRow("on-demand", entry, true)),
    ...report.on_demand
      .filter((entry) => !triggeredPaths.has(entry.path))
      .map((entry) => toRow("on-demand", entry)),
    ...report.not_loaded.map((entry) => toRow("not-loaded", entry)),
  ];
  const isApart = (row: FileRow): boolean => row.entry.git_ignored && !row.triggered;
  const ignored = others.filter(isApart);

  const section = (verdict: Verdict): Row[] => {
    const files = [...launch, ...others].filter((row) => row.verdict === verdict && !isApart(row));
    const count = files.length;
    const none: Row = { kind: "none", key: `none ${verdict}`, verdict, count };
    return [{ kind: "heading", key: verdict, verdict, count }, ...(count > 0 ? files : [none])];
  };

  return [
    { kind: "summary", key: "summary" },
    ...section("launch"),
    ...section("on-demand"),
    ...section("not-loaded"),
    ...(ignored.length > 0
      ? [{ kind: "ignored", key: "ignored", count: ignored.length } as const]
      : []),
    ...(showIgnored ? ignored : []),
    { kind: "confirm", key: "confirm" },
  ];
}
