// Run from the repository's root, so that the scripts outside ui/ are covered too: `npm run lint`.
import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

export default defineConfig(
  { ignores: ["**/target", "gen", "ui/dist", "ui/src/bindings"] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["tests/**", "bench/**", "demo/**", "ui/*.{js,ts}"],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      // TypeScript checks names, and knows about a component's generics.
      "no-undef": "off",
      // A plain Map or Set that is built once and then only read needs no reactivity.
      "svelte/prefer-svelte-reactivity": "off",
    },
  },
);
