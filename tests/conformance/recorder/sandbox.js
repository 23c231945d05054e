// Lays a case out as the root of a sandbox that has no network and nothing of this machine's user.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const ENVIRONMENT = {
  HOME: "/home/u",
  PATH: "/usr/bin",
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
};

function bytes(content) {
  if (typeof content === "string") return content;
  if ("json" in content) return JSON.stringify(content.json);
  if ("base64" in content) return Buffer.from(content.base64, "base64");
  return content.repeat.map(([text, times]) => text.repeat(times)).join("");
}

function layOut(layout, root) {
  const folders = ["/home/u", "/etc", layout.cwd, ...Object.keys(layout.files).map(dirname)];
  for (const folder of folders) mkdirSync(join(root, folder), { recursive: true });
  for (const [path, content] of Object.entries(layout.files)) {
    if (typeof content === "object" && "link" in content)
      symlinkSync(content.link, join(root, path));
    else writeFileSync(join(root, path), bytes(content));
  }
}

function walls(layout, root, program) {
  const variables = Object.entries({ ...ENVIRONMENT, ...layout.env }).filter(
    ([, value]) => value !== null,
  );
  return [
    ["--unshare-all", "--die-with-parent", "--clearenv", "--uid", "1000", "--gid", "1000"],
    ["--bind", root, "/", "--ro-bind", "/usr", "/usr"],
    ["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"],
    ["--ro-bind", program, "/opt/claude", "--ro-bind", process.execPath, "/opt/node"],
    ["--ro-bind", import.meta.dirname, "/opt/recorder"],
    ...["bin", "lib", "lib64"].map((folder) => ["--symlink", `usr/${folder}`, `/${folder}`]),
    ...variables.map((variable) => ["--setenv", ...variable]),
  ].flat();
}

/** The last request of a conversation in which Claude reads the case's files. */
export function converse(layout, program) {
  const root = mkdtempSync(join(tmpdir(), "case-"));
  const inside = (...command) =>
    execFileSync("bwrap", [...walls(layout, root, program), ...command], { maxBuffer: 64 << 20 });
  try {
    layOut(layout, root);
    for (const command of layout.setup ?? []) inside("sh", "-ec", command);
    const job = JSON.stringify({ args: layout.args ?? [], reads: layout.reads ?? [] });
    return JSON.parse(
      inside("--chdir", layout.enter ?? layout.cwd, "/opt/node", "/opt/recorder/stand-in.js", job),
    );
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
