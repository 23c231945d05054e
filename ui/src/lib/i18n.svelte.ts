import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Message } from "../bindings/Message";
import english from "./catalogue-en";
import { shortPath } from "./paths.svelte";

export type Language = "en" | "zh-CN";
export type Arguments = Record<string, unknown>;

function bundleOf(language: Language, files: Record<string, string>): FluentBundle {
  const bundle = new FluentBundle(language, {
    useIsolating: false,
    functions: { PATH: ([path]) => shortPath(String(path.valueOf())) },
  });
  for (const source of Object.values(files)) bundle.addResource(new FluentResource(source));
  return bundle;
}

const englishBundle = bundleOf("en", english);
let bundle = $state.raw(englishBundle);

export function language(): string {
  return bundle.locales[0];
}

export async function setLanguage(wanted: Language): Promise<void> {
  if (wanted === language()) return;
  bundle =
    wanted === "en" ? englishBundle : bundleOf(wanted, (await import("./catalogue-zh-CN")).default);
  document.documentElement.lang = wanted;
}

function toVariable(value: unknown): FluentVariable {
  if (typeof value === "number") return value;
  return Array.isArray(value) ? value.join(", ") : String(value);
}

/** The wording of the message `id`. A template that calls it follows the language. */
export function t(id: string, args: Arguments = {}): string {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) return id;
  const variables: Record<string, FluentVariable> = {};
  for (const [name, value] of Object.entries(args)) {
    if (value != null) variables[name] = toVariable(value);
  }
  return bundle.formatPattern(pattern, variables, []);
}

/** The wording of a message from the core. */
export function say(message: Message): string {
  return t(message.id, message.args);
}

/** The wording of a typed enum: the message `<prefix>-<kind>`, with its fields as arguments. */
export function word(prefix: string, value: string | { kind: string }): string {
  return typeof value === "string" ? t(`${prefix}-${value}`) : t(`${prefix}-${value.kind}`, value);
}
