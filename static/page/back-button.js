/** Gives an open sheet an entry in the browser's history, so that Back closes it rather than leaves the page. */

import { showing } from "../state/store.js";

/**
 * @param {import("../main.js").App} app
 * @returns {() => void} To call after each change.
 */
export function watchBackButton(app) {
  let goingBack = false;

  function sync() {
    const hasEntry = Boolean(history.state?.sheet);
    if (goingBack || hasEntry === Boolean(app.store.state.screen.sheet)) return;
    goingBack = hasEntry;
    if (hasEntry) history.back();
    else history.pushState({ sheet: true }, "");
  }

  addEventListener("popstate", () => {
    if (!goingBack && app.store.state.screen.sheet) app.send(showing({ sheet: undefined }));
    goingBack = false;
    sync();
  });
  return sync;
}
