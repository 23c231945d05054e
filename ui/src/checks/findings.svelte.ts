import type { Checked } from "../bindings/Checked";
import type { Finding } from "../bindings/Finding";
import { call } from "../lib/call";
import { resource, type Resource } from "../lib/resource.svelte";
import { session } from "../lib/session.svelte";
import { lasting } from "../lib/shared.svelte";
import { dismissals } from "./actions.svelte";
import { worstFirst } from "./severity";

export { applyFix } from "./actions.svelte";

/** The open project's findings. Every screen shares this one request. */
class Findings {
  readonly checked: Resource<Checked>;

  readonly all: Finding[];
  readonly #byPath: Map<string, Finding[]>;

  constructor() {
    this.checked = resource(() => {
      void dismissals.count;
      return session.start ? call<Checked>("checks_project") : undefined;
    });
    this.all = $derived(worstFirst(this.checked.value?.findings ?? []));
    this.#byPath = $derived(byPath(this.all));
  }

  /** Those on the file's lines and on the whole file, worst first. */
  inFile(path: string): Finding[] {
    return this.about(path).filter((found) => found.path === path || found.real_path === path);
  }

  /** Also those elsewhere that are about the file, such as an import that misses it. */
  about(path: string): Finding[] {
    return this.#byPath.get(path) ?? [];
  }

  onLines(path: string, first: number, last: number = first): Finding[] {
    return this.inFile(path).filter(
      (found) => !found.whole_file && first <= found.line && found.line <= last,
    );
  }
}

function byPath(all: Finding[]): Map<string, Finding[]> {
  const pairs = all.flatMap((finding) =>
    [finding.path, finding.real_path, finding.subject]
      .filter((path, at, paths): path is string => path !== null && paths.indexOf(path) === at)
      .map((path) => ({ path, finding })),
  );
  const grouped = new Map<string, Finding[]>();
  for (const { path, finding } of pairs) {
    const known = grouped.get(path);
    if (known) known.push(finding);
    else grouped.set(path, [finding]);
  }
  return grouped;
}

export const findings: Findings = lasting(() => new Findings());

/** The findings that a file would have if it held `text`. */
export function findingsInText(path: string, text: string): Promise<Finding[]> {
  return call<Finding[]>("checks_in_text", { path, text });
}
