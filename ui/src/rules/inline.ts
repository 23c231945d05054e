// A glance at a rule's Markdown for a card. It only styles text; nothing becomes HTML or a link.

export interface Piece {
  text: string;
  style?: "code" | "strong" | "emphasis" | "link";
}

/** A card shows a few lines, however long its rule is. */
const SHOWN = 600;
const MARKUP =
  /(`+)(.+?)\1|(?<!\/)\*\*(?![\s/])(.+?)\*\*|!?\[([^\]\n]+)\]\([^)\n]*\)|(?<![\w*/])\*(\w[^*\n]*)\*(?![\w*/])/g;
const DETAIL_START = /\n(?=\s*(?:\n|[-*+>|] |\d+[.)] |```|~~~))/;
const FENCE = /^\s*(?:```|~~~)/;

export function pieces(markdown: string): Piece[] {
  const text = markdown.slice(0, SHOWN);
  const found: Piece[] = [];
  let done = 0;
  for (const match of text.matchAll(MARKUP)) {
    const [whole, , code, strong, link, emphasis] = match;
    found.push({ text: text.slice(done, match.index) });
    const style = code ? "code" : strong ? "strong" : link ? "link" : "emphasis";
    found.push({ style, text: code ?? (strong ?? link ?? emphasis).replaceAll("`", "") });
    done = match.index + whole.length;
  }
  return [...found, { text: text.slice(done) }].filter((piece) => piece.text);
}

export function plainText(markdown: string): string {
  return pieces(markdown)
    .map((piece) => piece.text)
    .join("");
}

/** The opening paragraph, and the lines of the children or block below it. */
export function split(markdown: string): { lead: string; details: string[] } {
  const text = markdown.slice(0, 2 * SHOWN);
  const end = text.search(DETAIL_START);
  return end < 0
    ? { lead: text, details: [] }
    : { lead: text.slice(0, end), details: lines(text.slice(end)) };
}

/** Without blank lines, fences and bullets. */
export function lines(markdown: string): string[] {
  const all = markdown.slice(0, 2 * SHOWN).split("\n");
  return all
    .filter((line) => line.trim() && !FENCE.test(line))
    .map((line) => line.trim().replace(/^[-*+] /, "· "));
}

export function cells(row: string): string[] {
  const first = row.slice(0, SHOWN).split("\n")[0];
  return first
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim().replaceAll("\\|", "|"))
    .filter(Boolean);
}
