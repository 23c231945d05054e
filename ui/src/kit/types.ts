import type { Component } from "svelte";
import type { Scope } from "../bindings/Scope";

/** An icon from `@lucide/svelte/icons/…`. */
export type Icon = Component<{ size?: number | string }>;

/** A colour pair from the tokens, chosen with the `data-tone` attribute. */
export type Tone =
  | "neutral"
  | "accent"
  | "success"
  | "warning"
  | "danger"
  | "managed"
  | "user"
  | "project"
  | "local"
  | "memory";

export interface Option<Value> {
  value: Value;
  label: string;
}

export function scopeTone(scope: Scope): Tone {
  return scope === "auto" ? "memory" : scope;
}
