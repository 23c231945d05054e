// Prints a Markdown table of the figures. Arguments narrow it to some homes, scales or programs.
import { onMany, onMono, onTranscripts } from "./commands.ts";
import { HEADER, row, type Figure } from "./figures.ts";
import * as homes from "./homes.ts";
import { inWindow } from "./window.ts";

type Suite = (home: homes.BenchHome) => Figure[] | Promise<Figure[]>;
type HomeName = keyof typeof homes;

const SUITES: Record<HomeName, Record<string, Suite>> = {
  mono: { cli: onMono, window: (home) => inWindow(home, { interact: false }) },
  many: { cli: onMany, window: (home) => inWindow(home, { interact: true }) },
  transcripts: { cli: onTranscripts },
};

function chosen<Name extends string>(all: Name[]): Name[] {
  const named = all.filter((name) => process.argv.includes(name));
  return named.length > 0 ? named : all;
}

console.log(HEADER);
for (const scale of chosen(["1", "10"])) {
  for (const name of chosen(Object.keys(SUITES) as HomeName[])) {
    const suites = chosen(["cli", "window"]).flatMap((program) => SUITES[name][program] ?? []);
    if (suites.length === 0) continue;
    const home = homes[name](Number(scale));
    try {
      for (const suite of suites)
        for (const figure of await suite(home)) console.log(row(`${name} ×${scale}`, figure));
    } finally {
      home.dispose();
    }
  }
}
