import type { Verdict } from "../bindings/Verdict";
import type { Tone } from "../kit/types";

export const VERDICT_TONES: Record<Verdict, Tone> = {
  launch: "success",
  "on-demand": "accent",
  "not-loaded": "warning",
};
