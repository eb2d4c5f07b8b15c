/** A picture whose colours could mean more than one thing. Until the player says which, its tiles are doubted. */

import { hasSeveral, setMarks } from "./boards.js";
import { slotsOf } from "./document.js";
import { copyOf, same } from "./values.js";

/**
 * @typedef {import("./store.js").Action} Action
 * @typedef {import("./store.js").State} State
 * @typedef {import("./document.js").Game} Game
 * @typedef {import("./document.js").Row} Row
 * @typedef {{asked: Row[], choices: Row[][]}} Palettes The rows while the question is open, and after each answer.
 */

/** @type {(game: Game, colouring: readonly string[]) => Row[]} */
function recoloured(game, colouring) {
  const copy = { ...game, rows: copyOf(game.rows) };
  for (const [index, marks] of colouring.entries()) {
    if (hasSeveral(game) && !marks.includes("/")) setMarks(copy, index, marks);
    else copy.rows[index].marks = marks;
  }
  return copy.rows;
}

/**
 * The doubts are saved and the question is not, so after a reload the tiles are still marked.
 * @type {(colourings: readonly (readonly string[])[]) => Action}
 */
export const askPalette =
  (colourings) =>
  ({ doc: { wordle: game }, ui }) => {
    const choices = [[], ...colourings].map((colouring) => recoloured(game, colouring));
    for (const [index, row] of game.rows.entries()) {
      const marksAt = (/** @type {number} */ slot) =>
        choices.map((rows) => rows[index].marks.split("/").map((marks) => marks[slot])).map(String);
      const doubts = slotsOf(game.variant).filter(
        (slot) => row.doubts?.includes(slot) || new Set(marksAt(slot)).size > 1,
      );
      if (doubts.length) row.doubts = doubts;
    }
    Object.assign(ui, { palettes: { asked: copyOf(game.rows), choices }, screen: "reading" });
  };

/**
 * The question lapses when the rows are changed, and comes back if that is undone.
 * @type {(state: State) => Row[][] | undefined}
 */
export const openChoices = ({ doc, ui: { palettes } }) =>
  palettes && doc.wordle.entry === "guesses" && same(palettes.asked, doc.wordle.rows) ? palettes.choices : undefined;

/** @type {(rows: Row[]) => Action} */
export const choosePalette =
  (rows) =>
  ({ doc, ui }) => {
    if (same(rows, doc.wordle.rows)) ui.palettes = null;
    doc.wordle.rows = copyOf(rows);
    Object.assign(ui, { toast: null, tab: "fits", screen: rows.some((row) => row.doubts) ? "typing" : "reading" });
  };
