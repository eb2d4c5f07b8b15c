/** What a key or a tile does to the rows. These are the only rules that the shell knows. */

import { withScreen } from "../state/parts.js";
import { edit } from "../state/store.js";
import {
  bareRow,
  boardInNeed,
  gameIn,
  isBare,
  isOver,
  nextRow,
  rowsOn,
  upTo,
  waitingRow,
  withChar,
  withMarks,
  withRow,
} from "./rows.js";

/**
 * @typedef {import("./rows.js").Game} Game
 * @typedef {import("../state/parts.js").State} State
 * @typedef {import("../state/store.js").Input} Input
 * @typedef {{kind?: string, row?: number, slot?: number, typed?: string}} KeyMode As in `clutch/page/state.py`.
 * @typedef {{game?: Game, step?: string, keys?: KeyMode, say?: string}} Change
 */

/** @type {Record<string, string>} */
const NEXT_MARK = { b: "y", y: "g", g: "b" };
const SLOT_KEYS = "1234567890-";
const OVER = "This game is over. To mend it, tap a tile or a row’s pencil.";
export const CORRECTING = ["correct", "retype", "letter"];

/** @type {(state: State) => Required<KeyMode>} */
export const keyModeOf = (state) => ({ kind: "usual", row: 0, slot: 0, typed: "", ...state.screen.keys });

/** @type {(state: State, text: string) => string} */
export const inCapitals = (state, text) =>
  [...text].map((letter) => state.keyboard.capitals?.[letter] ?? letter.toUpperCase()).join("");

/** @type {(state: State, change: Change) => {state: State, step?: string}} */
function applied(state, { game, step, keys, say }) {
  const toast = say ? { text: say, undo: Boolean(step) } : undefined;
  return { state: withScreen(game ? { ...state, [state.open]: game } : state, { keys, toast, reading: false }), step };
}

/** @type {(change: (game: Game, keys: Required<KeyMode>) => Change) => Input} */
const onBoard = (change) =>
  edit((state) => {
    const game = gameIn(state);
    return game ? applied(state, change(game, keyModeOf(state))) : { state };
  });

/**
 * `forTheBoard` is for a key typed while a tap still waits for Python, whatever sheet that tap will open.
 * @type {(key: string, options?: {forTheBoard?: boolean}) => Input}
 */
export const pressKey = (key, { forTheBoard = false } = {}) =>
  edit((state) => {
    const [game, { kind }] = [gameIn(state), keyModeOf(state)];
    const letters = state.keyboard.letters[key] ?? "";
    const isOurs = ["usual", "colour", ...CORRECTING].includes(kind) && (forTheBoard || !state.screen.sheet);
    if (key === "Escape" && state.screen.keys) return { state: withScreen(state, { keys: undefined }) };
    if (!game || !isOurs || (game.secrets && key === "Enter")) {
      return { action: { name: "keys.press", arguments: { key: letters || key } }, label: "Your typing" };
    }
    if (!letters) {
      const change = otherKey(game, keyModeOf(state), key, state);
      return change ? applied(state, change) : { state };
    }
    /** @type {{state: State, step?: string}} */
    let outcome = { state };
    // One key can stand for two letters, as Ä does in German.
    for (const letter of letters) {
      const next = applied(outcome.state, typeLetter(outcome.state, letter));
      outcome = { state: next.state, step: next.step ?? outcome.step };
    }
    return outcome;
  });

/** @type {(state: State, letter: string) => Change} */
function typeLetter(state, letter) {
  const [game, keys] = [/** @type {Game} */ (gameIn(state)), keyModeOf(state)];
  if (CORRECTING.includes(keys.kind)) return typeInCorrection(state, game, keys, letter);
  if (isOver(game)) return { say: game.secrets ? "This game is over." : OVER };
  const [index, { length, tries }] = [nextRow(game), game.variant];
  if (game.secrets && index > 0 && isBare(game.rows[index - 1])) return {};
  if (index >= tries) return { say: `All ${tries} rows are full. For more tries, tap Wordle at the top.` };
  const row = game.rows[index] ?? bareRow(game, index, "");
  const word = row.word + letter;
  const typed = withRow(game, index, isBare(row) ? bareRow(game, index, word) : { ...row, word });
  // A new guess is coloured in the order that the game shows its boards.
  const board = boardInNeed(word.length === length && !game.secrets ? { ...typed, board: 0 } : typed);
  return { game: { ...typed, board }, step: `typing ${inCapitals(state, letter)}` };
}

/**
 * The word changes only once the correction is whole, so that leaving it halfway loses nothing.
 * @type {(state: State, game: Game, keys: Required<KeyMode>, letter: string) => Change}
 */
function typeInCorrection(state, game, { kind, row: index, slot, typed }, letter) {
  const row = game.rows[index];
  const word = kind === "letter" ? withChar(row.word, slot, letter) : typed + letter;
  if (word.length < game.variant.length) return { keys: { kind: "retype", row: index, typed: word } };
  const doubts = kind === "letter" ? row.doubts?.filter((each) => each !== slot) : undefined;
  const mended = isBare(row) ? bareRow(game, index, word) : { ...row, word, corrected: true };
  const step = `changing ${inCapitals(state, row.word)} to ${inCapitals(state, word)}`;
  return { game: withRow(game, index, { ...mended, doubts }), step };
}

/** @type {(game: Game, keys: Required<KeyMode>, key: string, state: State) => Change | null} */
function otherKey(game, keys, key, state) {
  const [isCorrecting, last] = [CORRECTING.includes(keys.kind), Math.min(nextRow(game), rowsOn(game).length) - 1];
  const within = (/** @type {number} */ value, /** @type {number} */ most) => Math.max(0, Math.min(most, value));
  const row = keys.kind === "colour" ? keys.row : last;
  const slot = key.length === 1 ? SLOT_KEYS.slice(0, game.variant.length).indexOf(key) : -1;
  if (key === "Enter") return isCorrecting ? {} : confirmed(game);
  if (key === "Backspace") return isCorrecting ? erasedInCorrection(game, keys) : erased(game, state);
  if (isCorrecting && /^Arrow(Left|Right)$/.test(key)) {
    const next = keys.kind === "letter" ? keys.slot + (key === "ArrowLeft" ? -1 : 1) : 0;
    return { keys: { kind: "letter", row: keys.row, slot: within(next, game.variant.length - 1) } };
  }
  if (!isCorrecting && !game.secrets && last >= 0) {
    if (slot >= 0) return { ...cycled(game, row, slot), keys: state.screen.keys };
    if (key === "ArrowUp" || key === "ArrowDown") {
      return { keys: { kind: "colour", row: within(row + (key === "ArrowUp" ? -1 : 1), last) } };
    }
  }
  if (!/^\S$/u.test(key)) return null;
  return { keys: state.screen.keys, say: `"${key}" is not one of the letters of this game.` };
}

/** @type {(game: Game, keys: Required<KeyMode>) => Change} */
function erasedInCorrection(game, keys) {
  if (keys.kind === "letter") return { keys };
  const typed = keys.kind === "retype" ? keys.typed : game.rows[keys.row].word;
  return { keys: { kind: "retype", row: keys.row, typed: typed.slice(0, -1) } };
}

/**
 * A row keeps its colours until its last letter goes.
 * @type {(game: Game, state: State) => Change}
 */
function erased(game, state) {
  if (isOver(game)) return { say: game.secrets ? "This game is over." : OVER };
  const next = nextRow(game);
  const index = game.rows[next]?.word || next === 0 ? next : next - 1;
  const row = game.rows[index];
  if (!row || (game.secrets && !isBare(row))) return {};
  // A solved board does not show the later rows, and nothing is erased unseen.
  const board = rowsOn(game)[index] ? game.board : upTo(game.variant.boards).find((each) => rowsOn(game, each)[index]);
  const [word, step] = [row.word.slice(0, -1), `erasing ${inCapitals(state, row.word.slice(-1)) || "a row"}`];
  if (word || (row.word && row.preset)) {
    const doubts = row.doubts?.filter((slot) => slot < word.length);
    const shorter = isBare(row) ? bareRow(game, index, word) : { ...row, word, doubts };
    return { game: { ...withRow(game, index, shorter), board }, step };
  }
  const say = isBare(row) ? undefined : `Row ${index + 1} is erased, with its colours.`;
  return { game: { ...game, board, rows: game.rows.toSpliced(index, 1) }, step, say };
}

/** @type {(game: Game, index: number, slot: number) => Change} */
function cycled(game, index, slot) {
  const { marks } = rowsOn(game)[index];
  const step = `colouring row ${index + 1}`;
  return { game: withMarks(game, index, withChar(marks, slot, NEXT_MARK[marks[slot]])), step };
}

/**
 * The player says that the first row that waits for its colours has them already. The next board follows.
 * @type {(game: Game) => Change}
 */
function confirmed(game) {
  const [waiting, index] = [waitingRow(game), nextRow(game)];
  const coloured = waiting < 0 ? game : withMarks(game, waiting, rowsOn(game)[waiting].marks);
  const next = { ...coloured, board: boardInNeed(coloured) };
  if (waiting >= 0) return { game: next, step: `colouring row ${waiting + 1}` };
  const short = game.rows[index]?.word;
  if (!short) return { game: next };
  const count = `Row ${index + 1} has ${short.length} of its ${game.variant.length} letters.`;
  return { say: `${count} For words of another length, tap Wordle at the top.` };
}

export const confirmRow = onBoard(confirmed);

/**
 * A tap may be made again after a waiting action has moved the rows or replaced the game. So it follows the word
 * that was tapped, and does nothing if that is gone.
 * @type {(tapped: number, change: (game: Game, index: number, keys: Required<KeyMode>) => Change) => Input}
 */
function onRow(tapped, change) {
  /** @type {Game | undefined} */
  let seen;
  return onBoard((game, keys) => {
    seen ??= game;
    const word = seen.rows[tapped]?.word;
    if (word === undefined || game.secrets || game.variant.length !== seen.variant.length) return {};
    const index = game.rows[tapped]?.word === word ? tapped : game.rows.findLastIndex((row) => row.word === word);
    return index < 0 ? {} : change(game, index, keys);
  });
}

/** @type {(row: number, slot: number) => Input} */
export const tapTile = (tapped, slot) =>
  onRow(tapped, (game, index, { kind }) => {
    const row = rowsOn(game)[index];
    if (!row) return {};
    if (CORRECTING.includes(kind)) return index < nextRow(game) ? { keys: { kind: "letter", row: index, slot } } : {};
    return row.word[slot] || row.preset ? cycled(game, index, slot) : {};
  });

/**
 * It starts at a letter that a picture left in doubt, if there is one.
 * @type {(row: number) => Input}
 */
export const correctRow = (tapped) =>
  onRow(tapped, (game, index) => {
    const slot = game.rows[index].doubts?.[0];
    return index < nextRow(game) ? { keys: { kind: slot === undefined ? "correct" : "letter", row: index, slot } } : {};
  });

/** @type {(row: number) => Input} */
export const removeRow = (tapped) =>
  onRow(tapped, (game, index) => ({
    game: { ...game, rows: game.rows.toSpliced(index, 1) },
    step: `removing row ${index + 1}`,
    say: `Row ${index + 1} removed.`,
  }));

/** @type {(board: number) => Input} */
export const chooseBoard = (board) =>
  edit((state) => {
    const game = gameIn(state);
    if (!game || board >= game.variant.boards) return { state };
    const reading = Boolean(state.screen.reading) && waitingRow(game, board) < 0;
    return { state: withScreen({ ...state, [state.open]: { ...game, board } }, { keys: undefined, reading }) };
  });
