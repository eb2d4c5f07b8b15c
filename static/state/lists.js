/** Puts a list, a test or a log of tries that Python read into Guess the Word. */

import { blankSolve } from "./document.js";
import { startSolve } from "./games.js";
import { setSolve } from "./master.js";
import { say } from "./ui.js";

/** @type {(joined: import("../python/messages.js").Joined, notes: readonly string[]) => import("./store.js").Action} */
export const applyList =
  ({ solve, is_new: isNew, summary }, notes) =>
  (state) => {
    const { doc, ui } = state;
    if (isNew) startSolve(blankSolve())(state);
    setSolve(solve)(state);
    if (doc.open !== "master" || doc.master.mode === "play") doc.master.mode = "solve";
    doc.open = "master";
    delete doc.master.typing;
    Object.assign(ui, { dialog: null, draft: "" }, isNew && { run: null });
    Object.assign(ui.compare, { source: "solve", secret: "", stopped: false, step: 1, moves: 0 });
    say([summary, ...notes].join(" "), true)(state);
  };
