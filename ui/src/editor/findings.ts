import { setDiagnostics, type Diagnostic } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { Finding } from "../bindings/Finding";
import { applyFix, findingsInText } from "../checks/findings.svelte";
import { say } from "../lib/i18n.svelte";
import type { Buffer } from "./buffers.svelte";

/** Puts the checks' findings about the typed text on their lines, unless it has moved on. */
export async function showFindings(
  view: EditorView,
  buffer: Buffer,
  isCurrent: () => boolean,
): Promise<void> {
  const findings = await findingsInText(buffer.path, buffer.text);
  if (!isCurrent()) return;
  // A fix edits the file on the disk, so it is offered only while the editor shows that.
  const diagnostics = findings.map((finding) => diagnostic(view.state.doc, finding, !buffer.dirty));
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

function diagnostic(text: Text, finding: Finding, fixable: boolean): Diagnostic {
  const line = text.line(Math.min(Math.max(finding.line, 1), text.lines));
  const excerpt =
    finding.excerpt && line.text.includes(finding.excerpt) ? finding.excerpt : line.text;
  const from = line.from + line.text.indexOf(excerpt);
  return {
    from,
    to: finding.whole_file ? from : from + excerpt.length,
    severity: finding.severity === "hint" ? "info" : finding.severity,
    message: [finding.message, ...finding.evidence.map(({ message }) => message)]
      .map(say)
      .join("\n"),
    actions: (fixable ? finding.fixes : []).map((fix) => ({
      name: say(fix.label),
      apply: () => void applyFix(fix),
    })),
  };
}
