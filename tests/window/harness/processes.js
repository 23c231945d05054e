import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import net from "node:net";
import { delimiter, extname, join } from "node:path";
import { ROOT } from "./packages.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export function locate(tool) {
  const found = process.env.PATH.split(delimiter).map((folder) => join(folder, tool));
  return found.find(fs.existsSync) ?? tool;
}

/** Starts a tool in a process group of its own. `stop` ends it and all that it started. */
export function startTool(tool, args, options) {
  const child = spawn(locate(tool), args, { detached: true, stdio: "ignore", ...options });
  const exited = once(child, "exit");
  const end = () => child.exitCode ?? child.signalCode ?? process.kill(-child.pid);
  process.once("exit", end);
  const stop = async () => {
    process.off("exit", end);
    end();
    await exited;
  };
  return { child, stop };
}

// Without this, an interrupted run would skip the `exit` handlers above.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

export async function startDisplay() {
  const args = ["-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"];
  const { child, stop } = startTool("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(child.stdout, "data");
  return { name: `:${String(number).trim()}`, stop };
}

export async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Serves ui/dist where a build without the bundled UI looks for it, under the app's own CSP. */
export async function servePages() {
  const { build, app } = JSON.parse(fs.readFileSync(join(ROOT, "tauri.conf.json"), "utf8"));
  const { hostname, port } = new URL(build.devUrl);
  const server = http.createServer((request, response) => {
    const file = join(ROOT, build.frontendDist, request.url === "/" ? "index.html" : request.url);
    if (!fs.existsSync(file)) return response.writeHead(404).end();
    const headers = {
      "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
      "Content-Security-Policy": app.security.csp,
    };
    response.writeHead(200, headers).end(fs.readFileSync(file));
  });
  await once(server.listen(port, hostname), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { stop };
}
