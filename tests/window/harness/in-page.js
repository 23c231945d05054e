// Functions that WebDriver runs inside the page. Each must stand alone.

/** The visible match with the least text, of those that contain `text`. */
export function lookUp(selector, text) {
  const label = (element) => `${element.innerText} ${element.getAttribute("aria-label") ?? ""}`;
  const shown = [...document.querySelectorAll(selector)].filter((e) => e.getClientRects().length);
  if (text === null) return shown[0];
  return shown
    .filter((element) => label(element).includes(text))
    .reverse()
    .sort((a, b) => label(a).length - label(b).length)[0];
}

/** Starts to note the commands under way, which Tauri sends with `fetch`, and the last change. */
export function trackActivity() {
  const activity = (window.activity = { commands: 0, last: performance.now() + 200 });
  const touch = () => (activity.last = Math.max(activity.last, performance.now()));
  new MutationObserver(touch).observe(document.body, { subtree: true, childList: true });
  const send = window.fetch;
  window.fetch = (...request) => {
    activity.commands += 1;
    return send(...request).finally(() => {
      activity.commands -= 1;
      touch();
    });
  };
}

/** Calls `done` once the page has come to rest, or after three seconds if it stays busy. */
export function whenAtRest(done) {
  const deadline = performance.now() + 3000;
  const check = () => {
    const { commands, last } = window.activity;
    const now = performance.now();
    if ((commands === 0 && now - last > 60) || now > deadline) done();
    else setTimeout(check, 10);
  };
  check();
}
