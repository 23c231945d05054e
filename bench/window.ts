// The real window under Xvfb, against an empty Tauri window or a fixed time.
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { until, withWindow } from "../tests/window/harness/index.js";
import { startTool } from "../tests/window/harness/processes.js";
import type { Window } from "../tests/window/harness/window.js";
import { median, PROGRAMS, type Figure } from "./figures.ts";
import type { BenchHome } from "./homes.ts";

const STARTS = 5;
const REPEATS = 7;
const SETTLE_MS = 6000;
const IDLE_MS = 3000;
const TICK_MS = 10;
/** What the app sets for itself when it is not driven; see `draw_plainly_without_a_gpu`. */
const AS_WITHOUT_WEBDRIVER = fs.existsSync("/dev/dri")
  ? {}
  : { WEBKIT_DISABLE_DMABUF_RENDERER: "1" };

type Usage = Record<"started" | "busy" | "mebibytes", number>;

declare global {
  /** In the page, while `toPaint` waits. */
  var timing: { acted?: number; painted?: number };
}

/** The app's and the web view's processes, from /proc. */
function processes(home: BenchHome): Usage[] {
  const read = (pid: string, name: string): string =>
    fs.readFileSync(`/proc/${pid}/${name}`, "utf8");
  const now = Date.now() - parseFloat(fs.readFileSync("/proc/uptime", "utf8")) * 1000;
  return fs.readdirSync("/proc").flatMap((pid) => {
    try {
      const isOurs = /^(rulescope-app|empty-window|WebKitWebProc|WebKitNetwork)/.test(
        read(pid, "comm"),
      );
      if (!isOurs || !read(pid, "environ").includes(home.data)) return [];
      const stat = read(pid, "stat").split(" ").map(Number);
      const mebibytes = Number(read(pid, "smaps_rollup").match(/^Pss: +(\d+)/m)?.[1]) / 1024;
      return [
        { started: now + stat[21] * TICK_MS, busy: (stat[13] + stat[14]) * TICK_MS, mebibytes },
      ];
    } catch {
      return []; // Not a process, or one that has just ended.
    }
  });
}

const total = (list: Usage[], key: keyof Usage): number =>
  list.reduce((sum, item) => sum + item[key], 0);

/** The app paints nothing before Loads is filled, so its first paint is the filled screen. */
async function startUp(window: Window, home: BenchHome): Promise<number> {
  const firstPaint = (): number =>
    performance.timeOrigin + performance.getEntriesByName("first-contentful-paint")[0]?.startTime;
  const painted = await until(() => window.run(firstPaint));
  return painted - Math.min(...processes(home).map(({ started }) => started));
}

async function atRest(home: BenchHome): Promise<{ memory: number; cpu: number }> {
  await sleep(SETTLE_MS);
  const before = processes(home);
  await sleep(IDLE_MS);
  const after = processes(home);
  return {
    memory: total(after, "mebibytes"),
    cpu: (100 * (total(after, "busy") - total(before, "busy"))) / IDLE_MS,
  };
}

/** From the next key, click or outside write to the frame in which `selector` holds `text`. */
async function toPaint(
  window: Window,
  selector: string,
  text: string,
  act: () => unknown,
): Promise<number> {
  await window.run(
    (selector: string, text: string) => {
      globalThis.timing = {};
      for (const event of ["keydown", "pointerup"])
        addEventListener(event, () => (timing.acted = Date.now()), { capture: true, once: true });
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)?.textContent.includes(text)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => (timing.painted = Date.now())));
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    },
    selector,
    text,
  );
  const started = Date.now();
  await act();
  await sleep(250);
  const { acted, painted } = await until(() =>
    window.run(() => globalThis.timing.painted && globalThis.timing),
  );
  return painted - (acted ?? started);
}

async function repeated(
  work: string,
  limit: number,
  measure: (round: number) => Promise<number>,
): Promise<Figure> {
  const times: number[] = [];
  for (let round = 0; round < REPEATS; round++) times.push(await measure(round));
  return { work, ours: median(times), limit };
}

async function outsideEdits(window: Window, home: BenchHome): Promise<Figure[]> {
  const file = `${home.first}/CLAUDE.md`;
  const original = home.read(file);
  const edit = (mark: string) => (round: number) =>
    toPaint(window, "[data-file-pane]", `${mark} ${round}`, () =>
      home.write(file, `${mark} ${round}\n${original}`),
    );
  const quiet = await repeated("Outside edit to screen", 150, edit("Quiet"));
  const writes = `for (;;) for (let n = 0; n < 1e4; n++) fs.writeFileSync(n + ".js", "built")`;
  const build = startTool("node", ["-e", writes], { cwd: home.path(home.first) });
  const busy = await repeated("The same while a build writes 10,000 files", 150, edit("Busy"));
  await build.stop();
  for (let n = 0; n < 1e4; n++) fs.rmSync(home.path(`${home.first}/${n}.js`), { force: true });
  await sleep(IDLE_MS);
  return [quiet, busy];
}

async function interactions(window: Window): Promise<Figure[]> {
  const switching = await repeated("Switch project", 50, (round) =>
    toPaint(window, "h1", `app-000${round + 1}`, () =>
      window.click(["[data-project]", `app-000${round + 1}`]),
    ),
  );
  await window.show("rules");
  const preview = await repeated("Open a preview", 50, async () => {
    await window.click(["[data-column=project] [data-card]", "invoice"]);
    const time = await toPaint(window, "[data-preview] [data-diff]", "", () =>
      window.keys("Alt+ArrowLeft"),
    );
    await window.keys("Escape");
    await window.gone("[role=dialog]");
    return time;
  });
  await window.keys("Mod+K");
  const words = ["order", "refund", "basket", "coupon", "parcel", "vendor", "account"];
  const typing = await repeated("Type in search", 50, async (round) => {
    await window.fill("[role=dialog] input", words[round].slice(0, -1));
    await sleep(300);
    return toPaint(window, "[role=dialog] mark", words[round], () =>
      window.type(words[round].at(-1)),
    );
  });
  return [switching, preview, typing];
}

export async function inWindow(
  home: BenchHome,
  { interact }: { interact: boolean },
): Promise<Figure[]> {
  const open = <Result>(
    through: string[],
    use: (window: Window) => Promise<Result>,
  ): Promise<Result> => {
    const env = through.length === 0 ? AS_WITHOUT_WEBDRIVER : {};
    return withWindow(home, { open: home.first, keep: true, through, env }, use);
  };
  const [ours, empty]: number[][] = [[], []];
  for (let start = 1; start < STARTS; start++) {
    empty.push(await open([PROGRAMS.emptyWindow], (window) => startUp(window, home)));
    ours.push(await open([], (window) => startUp(window, home)));
  }
  const emptyAtRest = await open(
    [PROGRAMS.emptyWindow],
    async (window) => (empty.push(await startUp(window, home)), atRest(home)),
  );
  return open([], async (window) => {
    ours.push(await startUp(window, home));
    const { memory, cpu } = await atRest(home);
    const against = "empty window";
    return [
      {
        work: "Start to a filled Loads screen",
        ours: median(ours),
        baseline: median(empty),
        against,
        target: 1.25,
      },
      {
        work: "Memory of all processes",
        unit: "MiB",
        ours: memory,
        baseline: emptyAtRest.memory,
        against,
        target: 1.25,
      },
      { work: "Idle CPU", unit: "%", ours: cpu, limit: 1 },
      ...(await outsideEdits(window, home)),
      ...(interact ? await interactions(window) : []),
    ];
  });
}
