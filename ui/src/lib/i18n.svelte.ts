import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Message } from "../bindings/Message";
import english from "./catalogue-en";
import { shortPath } from "./paths.svelte";

export type Language = "en" | "zh-CN";
export type Arguments = Record<string, unknown>;

/** Each file is parsed when a message in it is first needed, as the first screen needs few. */
class Catalogue {
  readonly language: Language;
  readonly #bundle: FluentBundle;
  #waiting: string[];

  constructor(language: Language, files: Record<string, string>) {
    this.language = language;
    this.#waiting = Object.values(files);
    this.#bundle = new FluentBundle(language, {
      useIsolating: false,
      functions: { PATH: ([path]) => shortPath(String(path.valueOf())) },
    });
  }

  format(id: string, variables: Record<string, FluentVariable>): string {
    if (!this.#bundle.hasMessage(id)) this.#parse((text) => text.includes(`\n${id} =`));
    const pattern = this.#bundle.getMessage(id)?.value;
    const errors: Error[] = [];
    const text = pattern && this.#bundle.formatPattern(pattern, variables, errors);
    if (this.#waiting.length === 0 || (text && errors.length === 0)) return text ?? id;
    // It may refer to a message in another file.
    this.#parse(() => true);
    return this.format(id, variables);
  }

  #parse(isWanted: (text: string) => boolean): void {
    for (const text of this.#waiting.filter(isWanted))
      this.#bundle.addResource(new FluentResource(text));
    this.#waiting = this.#waiting.filter((text) => !isWanted(text));
  }
}

let catalogue = $state.raw(new Catalogue("en", english));

export function language(): Language {
  return catalogue.language;
}

export async function setLanguage(wanted: Language): Promise<void> {
  if (wanted === language()) return;
  const files = wanted === "en" ? english : (await import("./catalogue-zh-CN")).default;
  catalogue = new Catalogue(wanted, files);
  document.documentElement.lang = wanted;
}

function toVariable(value: unknown): FluentVariable {
  if (typeof value === "number") return value;
  return Array.isArray(value) ? value.join(", ") : String(value);
}

/** The wording of the message `id`. A template that calls it follows the language. */
export function t(id: string, args: Arguments = {}): string {
  const variables: Record<string, FluentVariable> = {};
  for (const [name, value] of Object.entries(args)) {
    if (value != null) variables[name] = toVariable(value);
  }
  return catalogue.format(id, variables);
}

/** The wording of a message from the core. */
export function say(message: Message): string {
  return t(message.id, message.args);
}

/** The wording of a typed enum: the message `<prefix>-<kind>`, with its fields as arguments. */
export function word(prefix: string, value: string | { kind: string }): string {
  return typeof value === "string" ? t(`${prefix}-${value}`) : t(`${prefix}-${value.kind}`, value);
}
