/** Starting, replacing and bringing back whole games, and what the player has asked to see of one. */

import { hasSeveral } from "./boards.js";
import { boardOf, hasClues, isBlank, positionOf, today, unusualIn, withChar, wordleGames } from "./document.js";
import { FIRST_FIELD } from "./ui.js";
import { copyOf, including, same } from "./values.js";

/**
 * @typedef {import("./store.js").Action} Action
 * @typedef {import("./document.js").Game} Game
 * @typedef {import("./document.js").Doc} Doc
 */

const SHELF_SIZE = 8;
const HINTED_POSITIONS = 24;

/**
 * What the player entered, without when they did or what they then looked at.
 * @param {import("./document.js").Shelved} game
 */
function entered(game) {
  if (!("wordle" in game)) return game;
  const { variant, day, entry, rows, left, boards } = game.wordle;
  return { variant: unusualIn(variant), day, entry, rows, left, boards };
}

/** @type {(a: import("./document.js").Shelved, b: import("./document.js").Shelved) => boolean} */
export const isSameGame = (a, b) => same(entered(a), entered(b));

/** @type {(doc: Doc, game: import("./document.js").Shelved) => void} */
export const shelve = (doc, game) => {
  // A restored backup may have filled it past its size.
  const room = Math.max(SHELF_SIZE, doc.shelf.length);
  doc.shelf = [game, ...doc.shelf.filter((other) => !isSameGame(other, game))].slice(0, room);
};

/**
 * The game in progress goes on the shelf.
 * @type {(game: Game) => Action}
 */
export const startGame =
  (game) =>
  ({ doc, ui }) => {
    if (!isBlank(doc.wordle)) shelve(doc, { wordle: doc.wordle });
    doc.wordle = copyOf(game);
    if (hasClues(game)) doc.wordle.started ??= Date.now();
    doc.open = "wordle";
    Object.assign(ui, { tab: "fits", screen: "typing", editing: null, erased: null, colouring: 0, dialog: null });
    ui.field = { ...FIRST_FIELD };
  };

/** @type {Action} */
export const keepGame = ({ doc }) => {
  doc.wordle.kept = today();
};

/**
 * Says whether a game belongs in the history, wherever the document has it.
 * @type {(isIt: (game: Game) => boolean, guest: boolean) => Action}
 */
export const setGuest =
  (isIt, guest) =>
  ({ doc }) => {
    for (const game of wordleGames(doc).filter(isIt)) game.guest = guest;
  };

/** @type {(play: import("./document.js").Play) => Action} */
export const startPlay =
  (play) =>
  ({ doc, ui }) => {
    if (doc.master.play?.guesses.length) shelve(doc, { play: doc.master.play });
    Object.assign(doc.master, { mode: "play", play });
    doc.open = "master";
    Object.assign(ui, { dialog: null, playHint: false, filter: "" });
  };

/** @type {(solve: import("./document.js").Solve) => Action} */
export const startSolve =
  (solve) =>
  ({ doc, ui }) => {
    const { master } = doc;
    if (master.solve.words.length) shelve(doc, { solve: master.solve });
    if (doc.open !== "master" || master.mode === "play") master.mode = "solve";
    master.solve = solve;
    delete master.typing;
    doc.open = "master";
    Object.assign(ui, { dialog: null, picked: null, filter: "", draft: "" });
    Object.assign(ui.compare, { source: "solve", secret: "", step: 1 });
  };

/** @type {(index: number) => Action} */
export const bringBack = (index) => (state) => {
  const [game] = state.doc.shelf.splice(index, 1);
  if (!game) return;
  if ("wordle" in game) startGame({ ...game.wordle, kept: today() })(state);
  else ("play" in game ? startPlay(game.play) : startSolve(game.solve))(state);
};

/** @type {(game: Doc["open"]) => Action} */
export const switchGame =
  (game) =>
  ({ doc, ui }) => {
    doc.open = game;
    Object.assign(ui, { toast: null, editing: null });
  };

/** @type {(entry: Game["entry"]) => Action} */
export const switchEntry =
  (entry) =>
  ({ doc, ui }) => {
    doc.wordle.entry = entry;
    Object.assign(ui, { editing: null, screen: "typing", dialog: null });
  };

/** @type {(changes: Partial<Pick<Doc["settings"], "theme" | "contrast" | "traps">>) => Action} */
export const setSettings =
  (changes) =>
  ({ doc }) => {
    Object.assign(doc.settings, changes);
  };

/** @type {(game: Game) => Game["shown"]} On the chosen board. */
export const shownOf = (game) => ({ ...game.shown, ...boardOf(game).shown });

/** @type {(changes: Partial<Game["shown"]>) => Action} */
export const reveal =
  (changes) =>
  ({ doc: { wordle: game } }) => {
    const { words, nudge, ...forAll } = { ...shownOf(game), ...changes };
    Object.assign(game.shown, forAll);
    if (hasSeveral(game)) boardOf(game).shown = { words, nudge };
    else Object.assign(game.shown, { words, nudge });
  };

/**
 * Hints belong to one position: the same hint would give away more after another guess.
 * @param {Game} game
 */
export const hintsShown = (game) => game.shown.hints.find(({ position }) => position === positionOf(game))?.ids ?? [];

/** @type {(id: string) => Action} */
export const revealHint =
  (id) =>
  ({ doc: { wordle: game } }) => {
    const position = positionOf(game);
    const others = game.shown.hints.filter((each) => each.position !== position);
    const ids = [...new Set([...hintsShown(game), id])];
    game.shown.hints = [{ position, ids }, ...others].slice(0, HINTED_POSITIONS);
  };

/**
 * Pencilled letters belong to one position too: the next guess may well rule them out.
 * @param {Game} game
 */
export function pencilOf(game) {
  const { pencil } = boardOf(game);
  return pencil?.position === positionOf(game) ? pencil.letters : null;
}

/** @type {(letters: string | null) => Action} */
export const setPencil =
  (letters) =>
  ({ doc: { wordle: game }, ui }) => {
    if (letters?.replaceAll("_", "")) boardOf(game).pencil = { position: positionOf(game), letters };
    else delete boardOf(game).pencil;
    ui.pencilSlot = null;
  };

/** @type {(slot: number, letter: string) => Action} */
export const pencilIn = (slot, letter) => (state) => {
  const game = state.doc.wordle;
  setPencil(withChar(pencilOf(game) ?? "_".repeat(game.variant.length), slot, letter))(state);
};

/**
 * Plain, then crossed out, then starred, then plain again.
 * @type {(arrangement: string) => Action}
 */
export const cycleArrangement =
  (arrangement) =>
  ({ doc }) => {
    const board = boardOf(doc.wordle);
    const [crossed, starred] = [board.crossed.includes(arrangement), board.starred.includes(arrangement)];
    board.crossed = including(board.crossed, arrangement, !crossed && !starred);
    board.starred = including(board.starred, arrangement, crossed);
  };
