// Prints a Markdown table of the figures. Arguments narrow it to some homes, scales or programs.
import { onMany, onMono, onTranscripts } from "./commands.js";
import { HEADER, row } from "./figures.js";
import * as homes from "./homes.js";
import { inWindow } from "./window.js";

const SUITES = {
  mono: { cli: onMono, window: (home) => inWindow(home, { interact: false }) },
  many: { cli: onMany, window: (home) => inWindow(home, { interact: true }) },
  transcripts: { cli: onTranscripts },
};

function chosen(all) {
  const named = all.filter((name) => process.argv.includes(name));
  return named.length > 0 ? named : all;
}

console.log(HEADER);
for (const scale of chosen(["1", "10"])) {
  for (const name of chosen(Object.keys(SUITES))) {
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
