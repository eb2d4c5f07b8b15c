/** What counts as a step to undo, and what a player would call it. */

import { boardOf } from "./document.js";
import { shownOf } from "./games.js";
import { capitals, same } from "./values.js";

/**
 * @typedef {import("./document.js").Doc} Doc
 * @typedef {import("./document.js").Game} Game
 */

/**
 * The games, whole. Moving between views and changing the looks are not steps.
 * @param {Doc} doc
 */
const gamesIn = ({ wordle, master, shelf, settings }) => [
  { ...wordle, entry: null, board: null },
  master.solve,
  master.play,
  master.code,
  shelf,
  settings.rules,
  settings.lists,
];

/** @type {(before: Doc, after: Doc) => boolean} */
export const isStep = (before, after) => !same(gamesIn(before), gamesIn(after));

/**
 * An earlier or later document, with what undo leaves alone: the looks, and what the Master has been asked.
 * @type {(other: Doc, current: Doc) => Doc}
 */
export function restored(other, current) {
  const { theme, contrast, traps } = current.settings;
  return { ...other, settings: { ...other.settings, theme, contrast, traps }, asked: current.asked };
}

/**
 * Completes "Undid …".
 * @type {(before: Doc, after: Doc) => string}
 */
export function describeStep(before, after) {
  const [was, now] = [before.master, after.master];
  if (was.code !== now.code) return "the change to your code";
  if (!same(before.settings.lists, after.settings.lists)) return "the change of word lists";
  if (!same(before.wordle, { ...after.wordle, entry: before.wordle.entry })) {
    return same(before.shelf, after.shelf) ? inWordle(before.wordle, after.wordle) : "opening another game";
  }
  if (!same(was.play, now.play)) {
    const isSameDeal = same({ ...was.play, guesses: 0 }, { ...now.play, guesses: 0 });
    return isSameDeal ? `guessing ${capitals(now.play?.guesses.at(-1) ?? "")}` : "the new game";
  }
  if (!same(was.solve.words, now.solve.words)) return inList(was.solve.words, now.solve.words);
  if (was.solve.secret && !now.solve.secret) return "dropping the secret";
  if (!same(was.solve.struck, now.solve.struck)) return "the dud";
  if (!same(was.solve.clues, now.solve.clues)) return "the number";
  if (was.solve.reset !== now.solve.reset) return "the reset of tries";
  if (was.solve.allowed !== now.solve.allowed) return "the change of tries";
  return same(was.solve.unsure, now.solve.unsure) ? "opening another game" : "checking a word";
}

/** @type {(was: string[], now: string[]) => string} */
function inList(was, now) {
  const [old, kept] = [new Set(was), new Set(now)];
  const [gone, added] = [was.filter((word) => !kept.has(word)), now.filter((word) => !old.has(word))];
  if (gone.length > 1 || added.length > 1 || gone.length + added.length === 0) return "the change of list";
  const [from, to] = [capitals(gone.join()), capitals(added.join())];
  return from && to ? `changing ${from} to ${to}` : from ? `removing ${from}` : `adding ${to}`;
}

/** @type {(was: Game, now: Game) => string} */
function inWordle(was, now) {
  if (!same(was.rows, now.rows)) return inRows(was.rows, now.rows);
  if (was.variant.hard !== now.variant.hard) return `turning hard mode ${now.variant.hard ? "on" : "off"}`;
  if (!same(was.variant.refused, now.variant.refused)) return "the change to the struck words";
  if (!same(was.variant, now.variant)) return "the change of rules";
  if (!same(boardOf(was).known, boardOf(now).known) || was.left !== now.left) return "the change of known letters";
  if (!same(boardOf(was).pencil, boardOf(now).pencil)) return "the pencilling";
  if (was.answer !== now.answer) return "giving the answer";
  if (was.guest !== now.guest) return "the change to the history";
  if (!was.shown.sayable !== !now.shown.sayable) return `turning Sayable ${now.shown.sayable ? "on" : "off"}`;
  const [then, shown] = [shownOf(was), shownOf(now)];
  if (!same(was.shown.hints, now.shown.hints)) return "showing a hint";
  if (then.nudge !== shown.nudge) return "the change of order";
  if (then.words !== shown.words) return `${shown.words ? "showing" : "hiding"} the words`;
  if (was.shown.best !== now.shown.best) return `${now.shown.best ? "showing" : "hiding"} the best guess`;
  return same(was.boards, now.boards) ? "keeping this board" : "marking an arrangement";
}

/** @type {(was: Game["rows"], now: Game["rows"]) => string} */
function inRows(was, now) {
  const changed = (was.length > now.length ? was : now).flatMap((_, index) =>
    same(was[index], now[index]) ? [] : index,
  );
  const index = changed[changed.length - 1];
  const [from, to] = [was[index]?.word ?? "", now[index]?.word ?? ""];
  if (was.length === now.length + 1 && from.length > 1) return `removing row ${changed[0] + 1}`;
  if (changed.length > 1) return "the change to the board";
  if (to.length > from.length && to.startsWith(from)) return `typing ${capitals(to.slice(from.length))}`;
  if (from.length > to.length && from.startsWith(to)) return `erasing ${capitals(from.slice(to.length))}`;
  return from === to ? `colouring row ${index + 1}` : `changing ${capitals(from)} to ${capitals(to)}`;
}
