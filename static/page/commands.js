/** What the shell does itself, for a control with `data-do` or at Python's request. */

import { chooseBoard, confirmRow, correctRow, pressKey, removeRow, tapTile } from "../board/editing.js";
import { runApart } from "../python/throwaway.js";
import { showing } from "../state/store.js";
import { redo } from "../state/timeline.js";
import { goToLine } from "./editor.js";
import { element } from "./elements.js";
import { copy, copyList, saveBackup, saveFile, saveList, share } from "./exporting.js";
import { lookCloser } from "./uploads.js";

/** @typedef {import("../main.js").App} App */

/** Where the board is always large enough to colour. As in wordle.css. */
const wide = matchMedia("(min-width: 35em)");

const enter = showing({ reading: false, keys: undefined });

/** @type {Record<string, (app: App, argument: any) => unknown>} */
export const COMMANDS = {
  key: (app, key) =>
    app.send(pressKey(key, { forTheBoard: app.python.status.state !== "ready" && !app.store.state.screen.sheet })),
  tile: (app, [row, slot]) => app.send(app.store.state.screen.reading && !wide.matches ? enter : tapTile(row, slot)),
  confirm: (app) => app.send(confirmRow),
  correct: (app, row) => app.send(correctRow(row)),
  removeRow: (app, row) => app.send(removeRow(row)),
  board: (app, board) => app.send(chooseBoard(board)),
  enter: (app) => app.send(enter),
  read: (app) => app.send(showing({ reading: true, keys: undefined })),
  close: (app) => app.send(showing({ sheet: undefined })),
  act: (app, name) => app.send(() => ({ action: { name } })),
  undo: (app) => app.undo(),
  redo: (app) => app.send(redo),
  cancel(app) {
    app.task.cancel();
    app.store.cancel();
  },
  retry: (app) => app.retry(),
  update: (app) => app.offline.applyUpdate(),
  dismiss(app, index) {
    app.notices.splice(index, 1);
    app.refresh();
  },
  saveUnreadable: (app, index) => saveFile("clutch-saved.txt", new Blob([app.notices[index].unreadable ?? ""])),
  pick: (_, kind) => document.getElementById(`import-${kind}`)?.click(),
  lookCloser,
  runApart,
  goToLine: (_, line) => goToLine(line),
  copy,
  share,
  shareLink: (app, fragment) => share(app, new URL(fragment, location.href).href, "Link"),
  copyList,
  saveList,
  saveBackup,
  licences: (app) =>
    app.task.run("Fetching…", async (signal) => {
      const response = await fetch(new URL("notices.txt", import.meta.url), { signal }).catch(() => null);
      if (!response?.ok) throw new Error("The notices did not download. Try again.");
      const attributes = { tabindex: 0, role: "group", "aria-label": "Notices" };
      document.querySelector(".licences")?.replaceChildren(element("pre", attributes, await response.text()));
    }),
};
