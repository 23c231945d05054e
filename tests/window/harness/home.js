import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import { dirname, join } from "node:path";
import { ROOT } from "./packages.js";

/** A made-up machine in the temporary folder. Its methods take paths relative to the home folder. */
export class Home {
  constructor() {
    this.machine = fs.realpathSync(fs.mkdtempSync(join(os.tmpdir(), "rulescope-")));
    this.root = join(this.machine, "home");
    this.managed = join(this.machine, "managed");
    this.data = join(this.machine, "data");
    this.bin = join(this.machine, "bin");
    for (const folder of [this.root, this.managed, this.bin]) fs.mkdirSync(folder);
  }

  /** The sample home that `scripts/run --demo` opens. */
  static demo() {
    const home = new Home();
    execFileSync("node", [join(ROOT, "demo/build.ts"), home.machine]);
    return home;
  }

  /** A home with these files, in which each `code/NAME` is a repository that Claude Code knows. */
  static with(files = {}) {
    const home = new Home();
    for (const [path, text] of Object.entries(files)) home.write(path, text);
    const roots = new Set(Object.keys(files).flatMap((path) => path.match(/^code\/[^/]+/) ?? []));
    for (const root of roots) home.git(root, "init", "-q", "-b", "main").git(root, "add", ".");
    if (roots.size > 0 && !home.exists(".claude.json")) {
      const projects = Object.fromEntries([...roots].map((root) => [home.path(root), {}]));
      home.write(".claude.json", JSON.stringify({ projects }));
    }
    return home;
  }

  /** All that a program sees of its environment. Its PATH holds only what a test puts in `bin`. */
  get environment() {
    return {
      HOME: this.root,
      RULESCOPE_MANAGED_DIR: this.managed,
      RULESCOPE_DATA_DIR: this.data,
      PATH: this.bin,
      LANG: "C.UTF-8",
    };
  }

  path(path) {
    return join(this.root, path);
  }

  /** The folder of a project's transcripts, which also holds its `memory` folder. */
  store(project) {
    return `.claude/projects/${this.path(project).replace(/[^A-Za-z0-9]/g, "-")}`;
  }

  write(path, text) {
    fs.mkdirSync(dirname(this.path(path)), { recursive: true });
    fs.writeFileSync(this.path(path), text);
    return this;
  }

  read(path) {
    return fs.readFileSync(this.path(path), "utf8");
  }

  exists(path) {
    return fs.existsSync(this.path(path));
  }

  remove(path) {
    fs.rmSync(this.path(path), { recursive: true });
    return this;
  }

  git(folder, ...args) {
    const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
    const env = { HOME: this.root, PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
    execFileSync("git", [...identity, "-C", this.path(folder), ...args], { env });
    return this;
  }

  preferences() {
    const file = join(this.data, "preferences.json");
    return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : {};
  }

  /** Merges into the window's saved preferences, such as `{ language: "zh-CN", theme: "dark" }`. */
  prefer(preferences) {
    const merged = { ...this.preferences(), ...preferences };
    fs.mkdirSync(this.data, { recursive: true });
    fs.writeFileSync(join(this.data, "preferences.json"), JSON.stringify(merged));
    return this;
  }

  dispose() {
    fs.rmSync(this.machine, { recursive: true, force: true, maxRetries: 5 });
  }
}
