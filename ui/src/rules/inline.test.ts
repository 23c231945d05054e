import { expect, test } from "vitest";
import { cells, pieces, plainText, split } from "./inline";

test("styles code, bold and links, and leaves globs and HTML as text", () => {
  expect(pieces("**Run** `a *b*` in [docs](x.md)")).toEqual([
    { style: "strong", text: "Run" },
    { text: " " },
    { style: "code", text: "a *b*" },
    { text: " in " },
    { style: "link", text: "docs" },
  ]);
  for (const text of ["src/**/*.ts and lib/**/*.rb", "*.ts or *.js", "<img src=x onerror=y>"]) {
    expect(plainText(text)).toBe(text);
  }
});

test("a wrapped sentence is the lead, and children and code are details", () => {
  expect(split("One\n  sentence:\n  - child\n\n  ```sh\n  make\n  ```")).toEqual({
    lead: "One\n  sentence:",
    details: ["· child", "make"],
  });
});

test("an escaped bar stays in its cell", () => {
  expect(cells("| a \\| b | c |")).toEqual(["a | b", "c"]);
});
