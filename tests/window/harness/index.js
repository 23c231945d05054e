// Drives the real window through WebDriver, on a display and a made-up machine of its own.
import { join } from "node:path";
import { Home } from "./home.js";
import { trackActivity } from "./in-page.js";
import { Builder, ROOT } from "./packages.js";
import { freePort, servePages, startDisplay, startTool } from "./processes.js";
import { until, Window } from "./window.js";

export { Home, until };

/** RULESCOPE_APP names a build with the UI bundled. Without it, the debug build shows ui/dist. */
const BUNDLED = process.env.RULESCOPE_APP;
export const APP = BUNDLED ?? join(ROOT, "target/debug/rulescope-app");

/**
 * Starts the app on `home`, passes the window to `use`, and cleans up.
 *
 * `open` is a folder relative to the home; `size` is `[width, height]`; `keep` leaves the home in
 * place for a second start; `through` is a command that starts the app. Other options are
 * preferences, such as `theme` and `language`.
 */
export async function withWindow(home, options, use) {
  const { open, args = [], env = {}, through = [], size, keep = false, ...preferences } = options;
  const [binary, ...line] = [...through, APP, ...(open ? [home.path(open)] : []), ...args];
  if (size) preferences.window = { width: size[0], height: size[1] };
  if (Object.keys(preferences).length > 0) home.prefer(preferences);

  const cleanUps = keep ? [] : [() => home.dispose()];
  const started = (thing) => (cleanUps.unshift(thing.stop), thing);
  try {
    if (!BUNDLED) started(await servePages());
    const environment = {
      ...home.environment,
      DISPLAY: started(await startDisplay()).name,
      DBUS_SESSION_BUS_ADDRESS: `unix:path=${home.machine}/no-bus`,
      NO_AT_BRIDGE: "1",
      ...env,
    };
    const port = await freePort();
    const server = `http://127.0.0.1:${port}`;
    const automated = { ...environment, TAURI_WEBVIEW_AUTOMATION: "true" };
    started(startTool("WebKitWebDriver", [`--port=${port}`], { env: automated }));
    await until(() => fetch(`${server}/status`), "WebKitWebDriver");

    const driver = await new Builder()
      .usingServer(server)
      .withCapabilities({
        browserName: "wry",
        "webkitgtk:browserOptions": { binary, args: line },
      })
      .build();
    const window = new Window(driver, home, environment);
    try {
      await window.find("[data-screen]");
      await window.run(trackActivity);
      return await use(window, home);
    } catch (error) {
      const file = join(ROOT, "target/window-failures", `${Date.now()}.png`);
      await window.screenshot(file).then(
        () => console.error(`The window at the failure: ${file}`),
        () => console.error("The window is gone."),
      );
      throw error;
    }
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}
