/** What a real keyboard does to Solve's list. */

import { endMending, enterWord, eraseInList, stopTyping, typeInList } from "../state/typing.js";
import { say } from "../state/ui.js";
import { handleListKeys } from "./keys.js";

/** @typedef {import("../main.js").App} App */

/**
 * The word in each place, or "". While Python catches up, those that still fit stay where they are.
 * @param {App} app
 */
export function offeredWords({ doc, solver }) {
  const { value = [], stale } = solver.answer("master.complete");
  const letters = doc.master.typing?.letters ?? "";
  return value.map((word) => (!stale || (letters && word.startsWith(letters)) ? word : ""));
}

/**
 * @param {App} app
 * @param {string} key
 * @param {HTMLElement | null} control The one that has the focus, which keeps Enter and the space bar.
 * @returns {boolean} Whether the key did anything.
 */
function pressInList(app, key, control) {
  const { mode, solve, typing } = app.doc.master;
  if (mode !== "solve" || (!typing && solve.words.length)) return false;
  if (/^[a-z]$/i.test(key)) {
    control?.blur();
    app.send(typeInList(key.toLowerCase()));
    return true;
  }
  if (!typing || (control && (key === "Enter" || key === " "))) return false;
  const offered = offeredWords(app)[Number(key) - 1];
  if (offered) app.send(enterWord(offered));
  else if (key === "Backspace") app.send(eraseInList);
  else if (key === "Escape") app.send(typing.mending ? endMending() : stopTyping);
  else if (key === "Enter" && !typing.letters && !typing.mending) app.send(stopTyping);
  else if (["Enter", " ", ","].includes(key)) app.send(enterWord());
  else if (key.length === 1) app.send(say(`"${key}" is not a letter from A to Z.`));
  else return false;
  return true;
}

handleListKeys(pressInList);
