/** Draws the guesses, and says what the keys or a row are waiting for. */

import { button, element, iconButton } from "../page/elements.js";
import { CORRECTING, inCapitals, keyModeOf } from "./editing.js";
import { boardInNeed, chosenBoard, gameIn, isOver, isSolved, nextRow, rowsOn, upTo, waitingRow } from "./rows.js";

/**
 * @typedef {import("../state/parts.js").State} State
 * @typedef {import("./rows.js").Game} Game
 * @typedef {import("./rows.js").Row} Row
 */

/** @type {Record<string, string>} */
export const MARK_NAMES = { b: "grey", y: "yellow", g: "green" };
const USUAL_ROWS = 6;
const CROWDED_ROWS = 4;

/** @type {Record<string, string>} */
const WHILE_CORRECTING = {
  correct: "Tap the wrong letter, or type the word again.",
  retype: "Type the rest of the word. Its colours stay.",
  letter: "Type the right letter.",
};

/**
 * Whether the board leaves a phone's list little room.
 * @param {State} state
 */
export function isCrowded(state) {
  const game = gameIn(state);
  return game !== null && rowsOn(game).length >= CROWDED_ROWS;
}

/** @type {(state: State, facts: {clashes?: number[][]}) => Node[]} */
export function board(state, { clashes = [] }) {
  const game = gameIn(state);
  if (!game) return [];
  const [rows, { length, tries, boards }] = [rowsOn(game), game.variant];
  const canGuess = nextRow(game) < tries && !isOver(game);
  const awaitsEnter = Boolean(game.secrets) && waitingRow(game) >= 0;
  const isOpen = canGuess && nextRow(game) === rows.length && !isSolved(game) && !awaitsEnter;
  const shown = isOpen ? [...rows, { word: "", marks: "b".repeat(length) }] : rows;
  // A wide screen keeps room for a whole board, so that the keys never move.
  const spare = upTo(Math.max(0, (boards > 1 ? 0 : Math.min(tries, USUAL_ROWS)) - shown.length));
  const blanks = () => upTo(length).map(() => element("span", { class: "tile" }));
  // A phone gives the next row its room only once it is begun, except in practice, where guessing is the main job.
  const hidesEmpty = isCrowded(state) && !game.secrets;
  const attributes = {
    class: "rows",
    role: "group",
    "aria-label": "Your guesses",
    "data-arrows": length,
    "data-style": `--length:${length};--rows:${Math.max(1, hidesEmpty ? rows.length : shown.length)}`,
    "data-hides-empty": hidesEmpty,
    "data-won": isSolved(game),
  };
  const drawn = shown.map((row, index) => rowOf(state, game, row, index, clashes));
  return [
    element("div", attributes, ...drawn, ...spare.map(() => element("div", { class: "row spare" }, ...blanks()))),
    ...(canGuess ? [button("+ Guess", "enter", null, "small while-reading")] : []),
  ];
}

/** @type {(state: State, game: Game, row: Row, index: number, clashes: number[][]) => Node} */
function rowOf(state, game, row, index, clashes) {
  const [keys, name] = [keyModeOf(state), `row ${index + 1}`];
  const isOpen = CORRECTING.includes(keys.kind) && keys.row === index;
  const canCorrect = index < nextRow(game) && !game.secrets;
  const pencil = canCorrect ? iconButton("edit", `Correct ${name}`, "correct", index) : "";
  const attributes = {
    class: "row",
    role: "group",
    "aria-label": name,
    "data-uncoloured": Boolean(row.uncoloured),
    "data-empty": !row.word && !row.preset,
    "data-chosen": keys.kind === "colour" && keys.row === index,
  };
  const clashing = clashes.filter((place) => place[0] === index).map((place) => place[1]);
  return element(
    "div",
    attributes,
    element("span", { class: "gutter" }, isOpen ? iconButton("remove", `Remove ${name}`, "removeRow", index) : ""),
    ...upTo(game.variant.length).map((slot) => tile(state, game, row, [index, slot], clashing.includes(slot))),
    element("span", { class: "gutter" }, isOpen ? iconButton("done", `Finish ${name}`, "enter") : pencil),
  );
}

/** @type {(state: State, game: Game, row: Row, place: [number, number], clashes: boolean) => Node} */
function tile(state, game, row, [index, slot], clashes) {
  const keys = keyModeOf(state);
  const mode = CORRECTING.includes(keys.kind) && keys.row === index ? keys.kind : null;
  const letter = (mode === "retype" ? keys.typed : row.word)[slot] ?? "";
  // An erased letter leaves its colour behind for the next.
  const isMarked = row.word[slot] || row.preset || (row.word && !row.uncoloured && row.marks[slot] !== "b");
  const [mark, doubtful] = [isMarked ? row.marks[slot] : "", Boolean(row.doubts?.includes(slot))];
  const typesHere = !CORRECTING.includes(keys.kind) && index === nextRow(game) && slot === row.word.length;
  const colour = row.uncoloured && mark === "b" ? "not coloured yet" : MARK_NAMES[mark];
  const facts = [inCapitals(state, letter) || "empty", colour, clashes && "clashes", doubtful && "please check"];
  const attributes = {
    type: "button",
    class: "tile marked",
    "data-do": "tile",
    "data-with": `[${index},${slot}]`,
    "data-testid": "tile",
    "data-letter": letter,
    "data-mark": mark,
    "data-cursor": mode === "letter" ? slot === keys.slot : mode === "retype" ? slot === keys.typed.length : typesHere,
    "data-open": mode === "letter" ? slot === keys.slot : mode !== null,
    "data-clash": clashes,
    "data-doubt": doubtful,
    "data-repeat": "",
    "data-style": `--slot:${slot}`,
    tabindex: slot === 0 ? 0 : -1,
    "aria-label": `Letter ${slot + 1}: ${facts.filter(Boolean).join(", ")}`,
  };
  return element("button", attributes, inCapitals(state, letter));
}

/** @type {(state: State) => Node[]} */
export function prompt(state) {
  const [game, keys] = [gameIn(state), keyModeOf(state)];
  const saying = (/** @type {string} */ text) => element("p", {}, text);
  if (!game) return [];
  if (keys.kind in WHILE_CORRECTING) return [saying(WHILE_CORRECTING[keys.kind])];
  const [waiting, next] = [waitingRow(game), boardInNeed(game)];
  if (game.secrets) return waiting < 0 ? [] : [saying("Enter plays it.")];
  if (waiting >= 0) {
    const where = game.variant.boards > 1 ? ` of board ${chosenBoard(game) + 1}` : "";
    const label = rowsOn(game)[waiting].marks.includes("g") ? "The rest are grey" : "It’s all grey";
    return [saying(`Tap to colour row\u00a0${waiting + 1}${where}.`), button(label, "confirm", null, "quiet small")];
  }
  if (waitingRow(game, next) >= 0) {
    // On the left, since the next board's own buttons will come on the right.
    return [button("Next board", "board", next, "quiet small first"), saying(`Board ${next + 1} needs its colours.`)];
  }
  return keys.kind === "colour" ? [saying(`The number keys now colour row ${keys.row + 1}.`)] : [];
}
