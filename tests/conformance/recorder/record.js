// node record.js VERSION PROGRAM CASE...: adds one release's result to each case.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { converse } from "./sandbox.js";
import { loadedFiles } from "./transcribe.js";

const LONG_TEXT = 1500;

function comparable({ text, ...file }) {
  const trimmed = text.replaceAll("\r\n", "\n").trim();
  const { length } = [...trimmed];
  const digest = createHash("sha256").update(trimmed).digest("hex");
  return {
    ...file,
    text: length > LONG_TEXT ? `sha256:${digest} (${length} characters)` : trimmed,
  };
}

const byPath = (files) =>
  files.toSorted((a, b) => Buffer.compare(Buffer.from(a.path), Buffer.from(b.path)));

function observe(layout, program) {
  const { launch, reads, memory } = loadedFiles(converse(layout, program));
  return {
    launch: (layout.any_order ? byPath(launch) : launch).map(comparable),
    reads: (layout.reads ?? []).map((file, turn) => ({
      file,
      loads: byPath(reads[turn]).map(comparable),
    })),
    memory_dir: memory,
  };
}

/** Neighbouring releases with one result share a group. */
function withResult(groups, version, result) {
  const results = new Map(
    groups.flatMap((group) => group.versions.map((known) => [known, group.result])),
  );
  if (!isDeepStrictEqual(results.get(version), result)) results.set(version, result);
  const merged = [];
  for (const known of [...results.keys()].sort(
    new Intl.Collator("en", { numeric: true }).compare,
  )) {
    if (isDeepStrictEqual(merged.at(-1)?.result, results.get(known)))
      merged.at(-1).versions.push(known);
    else merged.push({ versions: [known], result: results.get(known) });
  }
  return merged;
}

const [version, program, ...cases] = process.argv.slice(2);
for (const file of cases) {
  const layout = JSON.parse(readFileSync(file, "utf8"));
  const before = layout.observed ?? [];
  const observed = withResult(before, version, observe(layout, program));
  if (observed.length !== before.length) console.log(`${file}: a new result`);
  if (!isDeepStrictEqual(observed, before))
    writeFileSync(file, `${JSON.stringify({ ...layout, observed }, null, 1)}\n`);
}
