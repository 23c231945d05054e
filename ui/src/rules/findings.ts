import type { Finding } from "../bindings/Finding";
import { findings } from "../checks/findings.svelte";
import { isCard, type Item } from "./items";

/** The worst first. Those on a file's frontmatter show with the file's name. */
export function findingsOn(item: Item): Finding[] {
  if (item.kind === "topic") return findings.inFile(item.topic.path);
  const { path, outline } = item.file;
  if (item.kind === "row")
    return findings.onLines(path, item.row.line, isCard(item) ? item.row.last : item.row.line);
  const firstRow = item.scope === "auto" ? Infinity : (outline?.rows[0]?.line ?? Infinity);
  return findings.inFile(path).filter((finding) => finding.whole_file || finding.line < firstRow);
}
