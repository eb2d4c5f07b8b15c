/** Gives an open dialog an entry in the history, so that Back closes it rather than leaves the page. */

import { openDialog } from "../state/ui.js";

/**
 * @param {import("../main.js").App} app
 * @returns {() => void} To call after each change.
 */
export function watchBackButton(app) {
  let goingBack = false;

  function sync() {
    const hasEntry = Boolean(history.state?.dialog);
    if (goingBack || hasEntry === Boolean(app.ui.dialog)) return;
    goingBack = hasEntry;
    if (hasEntry) history.back();
    else history.pushState({ dialog: true }, "");
  }

  addEventListener("popstate", () => {
    if (!goingBack) app.send(openDialog(null));
    goingBack = false;
    sync();
  });
  return sync;
}
