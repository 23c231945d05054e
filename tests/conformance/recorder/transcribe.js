// Finds the instruction files in a request, by the headings that Claude Code puts above them.

// "Contents of PATH (what it is):" at launch, and without the label on demand.
const HEADING =
  /^(?:.*context: )?Contents of ([/<].+?)(?: \(([^()]*(?:instructions|memory)[^()]*)\))?:\n/m;
const ENDINGS = ["</system-reminder>", "<total_tokens>", "\nThe user hasn't heard from you"];
const SCOPES = [
  ["organization", "managed"],
  ["private global", "user"],
  ["private project", "local"],
  ["auto-memory", "auto"],
  ["", "project"],
];

const texts = (content) =>
  typeof content === "string"
    ? [content]
    : content.flatMap((block) => texts(block.text ?? block.content ?? []));

function* sections(text) {
  const [, ...parts] = text.split(HEADING);
  while (parts.length) {
    const [path, label, body] = parts.splice(0, 3);
    yield {
      path,
      label,
      text: ENDINGS.reduce((rest, ending) => rest.split(ending)[0], body).trim(),
    };
  }
}

/** The index comes quoted in later releases, and with a warning when it is cut. */
function index(text) {
  const [body, warning] = text.split(/\n+(?:> )*WARNING: MEMORY\.md is /);
  const isQuoted = body.startsWith("Each line's leading");
  const plain = isQuoted ? body.slice(body.indexOf("\n\n") + 2).replace(/^> ?/gm, "") : body;
  return warning ? { text: plain, truncated: true } : { text: plain };
}

function launchFile({ path, label, text }) {
  const [, scope] = SCOPES.find(([word]) => label.includes(word));
  return { path, scope, ...(scope === "auto" ? index(text) : { text }) };
}

export function loadedFiles(request) {
  const turns = [[]];
  for (const { role, content } of request.messages) {
    if (role === "assistant") turns.push([]);
    else turns.at(-1).push(...texts(content));
  }
  const find = (turn) => turn.flatMap((text) => [...sections(text)]);
  const prompt = [...texts(request.system), ...turns[0]].join("\n");
  return {
    launch: find(turns[0]).map(launchFile),
    reads: turns.slice(1).map((turn) => find(turn).map(({ path, text }) => ({ path, text }))),
    memory: prompt.match(/file-based memory(?: system)? at `(.+?)\/?`/)?.[1] ?? null,
  };
}
