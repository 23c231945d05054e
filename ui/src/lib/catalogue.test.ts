import { FluentResource } from "@fluent/bundle";
import { describe, expect, test } from "vitest";
import english from "./catalogue-en";
import chinese from "./catalogue-zh-CN";

const sources = import.meta.glob<string>(
  ["../**/*.{ts,svelte}", "../../../src-tauri/**/*.rs", "!**/*.test.ts"],
  { query: "?raw", import: "default", eager: true },
);

const captures = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map((match) => match[1]);

/** Each message's id with its source text. */
function messagesOf(files: Record<string, string>): [string, string][] {
  const message = /^(-?[a-z][\w-]*) *=(.*(?:[\r\n]+ .*)*)/gim;
  return Object.values(files).flatMap((file) =>
    [...file.matchAll(message)].map(([, id, text]): [string, string] => [id, text]),
  );
}

const inEnglish = new Map(messagesOf(english));
const unknown = (ids: string[]): string[] => ids.filter((id) => !inEnglish.has(id));

describe.each([
  ["English", english],
  ["Chinese", chinese],
])("the %s catalogue", (_, files) => {
  const messages = messagesOf(files);

  test("parses whole, and defines each message once", () => {
    const parsed = Object.values(files).flatMap((file) => new FluentResource(file).body);
    expect(messages.map(([id]) => id)).toEqual([...new Set(parsed.map(({ id }) => id))]);
  });

  test("refers only to messages that exist", () => {
    const references = messages.flatMap(([, text]) => captures(text, /\{ *(-?[a-z][\w-]*) *\}/g));
    expect(unknown(references)).toEqual([]);
  });
});

test("both catalogues have the same messages", () => {
  const ids = messagesOf(chinese).map(([id]) => id);
  expect(ids.sort()).toEqual([...inEnglish.keys()].sort());
});

test("a Chinese message uses no argument that the English one lacks", () => {
  const strays = messagesOf(chinese).flatMap(([id, text]) =>
    captures(text, /(\$\w+)/g)
      .filter((name) => !inEnglish.get(id)?.includes(name))
      .map((name) => `${id}: ${name}`),
  );
  expect(strays).toEqual([]);
});

test("every message that the code names exists", () => {
  const named = /(?:\bt|\bsay|message!|Message::new)\(\s*"([a-z]+(?:-[a-z\d]+)+)"/g;
  const ids = Object.values(sources).flatMap((source) =>
    captures(source.split("#[cfg(test)]\nmod")[0].replace(/^\s*\/\/.*/gm, ""), named),
  );
  expect(ids.length).toBeGreaterThan(100);
  expect(unknown(ids)).toEqual([]);
});

test.each([
  ["reason", "Reason"],
  ["scope", "Scope"],
  ["loads-heading", "Verdict"],
  ["loads-none", "Verdict"],
  ["loads-cut-by", "IndexLimit"],
  ["app-mode", "Mode"],
  ["app-release-from", "ReleaseOrigin"],
  ["app-theme", "Theme"],
])("%s-… words every %s", (prefix, type) => {
  const binding = sources[`../bindings/${type}.ts`].split("export type")[1];
  const kinds = captures(binding, binding.includes('"kind"') ? /"kind": "(.+?)"/g : /"(.+?)"/g);
  expect(kinds).not.toEqual([]);
  expect(unknown(kinds.map((kind) => `${prefix}-${kind}`))).toEqual([]);
});
