/** What a key does, on the screen's keyboard or a real one. */

import { clearBox, pressKnown } from "../state/known.js";
import { confirmRows, erase, moveCursor, typeLetter } from "../state/rows.js";
import { complain, show } from "../state/ui.js";

/** @typedef {import("../main.js").App} App */

/** @type {(app: App, letter: string) => void} */
export function pressLetter({ doc, ui, send }, letter) {
  if (ui.dialog === "check") {
    const checkWord = ui.checkWord.length < 5 ? ui.checkWord + letter : letter;
    send(show({ checkWord, checkFurther: false, problem: "" }));
  } else send(doc.board.entry === "known" ? pressKnown(letter) : typeLetter(letter));
}

/** @param {App} app */
export function pressErase({ doc, ui, send }) {
  if (ui.dialog === "check") send(show({ checkWord: ui.checkWord.slice(0, -1), checkFurther: false }));
  else send(doc.board.entry === "known" ? clearBox : erase);
}

/** @param {EventTarget | null} target */
export const isTextField = (target) =>
  target instanceof Element && target.matches("textarea, select, input:is([type=text], [type=search], [type=number])");

/** @param {App} app */
export function watchKeys(app) {
  addEventListener("keydown", (event) => {
    if (!event.defaultPrevented && !isTextField(event.target) && handled(app, event)) event.preventDefault();
  });
}

/** @type {(app: App, event: KeyboardEvent) => boolean} */
function handled(app, { key, target, ctrlKey, metaKey, altKey, shiftKey }) {
  const { doc, ui, send } = app;
  if (ctrlKey || metaKey || altKey) {
    const isUndo = key.toLowerCase() === "z" && !shiftKey && !altKey && !ui.dialog;
    if (isUndo) app.undo();
    return isUndo;
  }
  if (ui.dialog && ui.dialog !== "check") return false;
  const onControl = target instanceof Element && target.matches("button:focus-visible, a, input");
  if (key === "Escape" && !ui.dialog) send(show({ editing: null, target: null, picked: null }));
  else if (doc.game !== "wordle") return false;
  else if (/^[a-z]$/i.test(key)) pressLetter(app, key.toLowerCase());
  else if (key === "Backspace") pressErase(app);
  else if (key === "Enter" && !onControl && !ui.dialog && doc.board.entry === "guesses") send(confirmRows);
  else if (ui.editing && /^Arrow(Left|Right)$/.test(key)) send(moveCursor(key === "ArrowLeft" ? -1 : 1));
  else if (/^\S$/u.test(key)) send(complain(`"${key}" is not one of the letters A to Z.`));
  else return false;
  return true;
}

/**
 * Arrow keys move the focus among a group's buttons, so that the whole group is one stop for Tab.
 * @param {KeyboardEvent} event
 * @param {number} columns
 * @returns {boolean} Whether the focus moved.
 */
export function moveFocus(event, columns, selector = "button") {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  const group = /** @type {HTMLElement} */ (event.currentTarget);
  const buttons = /** @type {HTMLElement[]} */ ([...group.querySelectorAll(selector)]);
  const index = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
  const next = index < 0 ? undefined : buttons[index + steps[event.key]];
  if (!next) return false;
  event.preventDefault();
  next.focus();
  return true;
}
