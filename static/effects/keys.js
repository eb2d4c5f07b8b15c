/** What a key does, on the screen's keyboard or a real one. */

import { wholeRows } from "../state/boards.js";
import { moveCursor } from "../state/correcting.js";
import { pencilIn } from "../state/games.js";
import { eraseKnown, pressKnown } from "../state/known.js";
import { folded, small } from "../state/languages.js";
import { confirmRow, erase, typeLetter } from "../state/rows.js";
import { complain, show } from "../state/ui.js";

/** @typedef {import("../main.js").App} App */

/** @type {(app: App, letter: string) => void} */
export function pressLetter({ doc, ui, send, wonIn }, letter) {
  if (ui.dialog === "check") {
    const checkWord = ui.checkWord.length < doc.wordle.variant.length ? ui.checkWord + letter : letter;
    send(show({ checkWord, checkFurther: false, problem: "" }));
  } else if (ui.pencilSlot !== null) send(pencilIn(ui.pencilSlot, letter));
  else if (doc.wordle.entry === "known") send(pressKnown(letter));
  else if (!ui.editing && isWon(doc.wordle, wonIn)) send(complain("This game is won. New game is in the menu."));
  else send(typeLetter(letter));
}

/**
 * The last answer may be for the board as it was a moment ago, so it counts only if its winning row is still there.
 * @type {(game: import("../state/document.js").Game, wonIn: number | null) => boolean}
 */
const isWon = (game, wonIn) => Boolean(wonIn && wholeRows(game)[wonIn - 1]);

/** @param {App} app */
export function pressErase({ doc, ui, send }) {
  if (ui.dialog === "check") send(show({ checkWord: ui.checkWord.slice(0, -1), checkFurther: false }));
  else if (ui.pencilSlot !== null) send(pencilIn(ui.pencilSlot, "_"));
  else send(doc.wordle.entry === "known" ? eraseKnown : erase);
}

/** @param {EventTarget | null} target */
export const isTextField = (target) =>
  target instanceof Element && target.matches("textarea, select, input:is([type=text], [type=search], [type=number])");

/** @type {(app: App, key: string, control: HTMLElement | null) => boolean} */
let pressInList = () => false;

/**
 * Guess the Word's keys come with its views, which the first paint does without.
 * @param {typeof pressInList} handler
 */
export function handleListKeys(handler) {
  pressInList = handler;
}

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
    const name = altKey || ui.dialog ? "" : key.toLowerCase();
    if (name === "y" || (name === "z" && shiftKey)) app.redo();
    else if (name === "z") app.undo();
    return name === "y" || name === "z";
  }
  if (ui.dialog && ui.dialog !== "check") return false;
  const { alphabet, language } = doc.wordle.variant;
  const letters = key.length === 1 ? [...folded(small(key, alphabet), language)] : [];
  const onControl = target instanceof HTMLElement && target.matches("button:focus-visible, a, input");
  if (doc.open === "master" && pressInList(app, key, onControl ? target : null)) return true;
  if (key === "Escape" && !ui.dialog) send(show({ editing: null, picked: null, pencilSlot: null }));
  else if (doc.open !== "wordle") return false;
  else if (letters.length && letters.every((each) => alphabet.includes(each)))
    for (const each of letters) pressLetter(app, each);
  else if (key === "Backspace") pressErase(app);
  else if (key === "Enter" && !onControl && !ui.dialog && doc.wordle.entry === "guesses") send(confirmRow);
  else if (ui.editing && /^Arrow(Left|Right)$/.test(key)) send(moveCursor(key === "ArrowLeft" ? -1 : 1));
  else if (/^\S$/u.test(key)) send(complain(`"${key}" is not one of the letters of this game.`));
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
