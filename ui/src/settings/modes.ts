import type { Mode } from "../bindings/Mode";

export const MODES: Mode[] = [
  "claude-md-or-agents-md",
  "claude-md-and-agents-md",
  "claude-md",
  "managed-only",
];
