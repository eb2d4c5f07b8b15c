/** Entering the known letters. The keys fill the chosen box, or else toggle the unguessed letters. */

/** @typedef {import("./store.js").Action} Action */

/** @type {(letters: string, letter: string) => string} */
const toggled = (letters, letter) =>
  letters.includes(letter) ? letters.replace(letter, "") : [...letters, letter].sort().join("");

/** @type {(change: (letters: string, colour: string) => string) => Action} */
const changeBox =
  (change) =>
  ({ doc, ui }) => {
    if (!ui.target) return;
    const { colour, slot } = ui.target;
    const { known } = doc.board;
    known[colour] = known[colour].map((letters, each) => (each === slot ? change(letters, colour) : letters));
    ui.target = null;
  };

/** @type {(letter: string) => Action} */
export const pressKnown = (letter) => (state) => {
  const { known } = state.doc.board;
  if (!state.ui.target) known.unguessed = toggled(known.unguessed, letter);
  changeBox((letters, colour) => (colour === "green" ? letter : toggled(letters, letter)))(state);
};

export const clearBox = changeBox(() => "");

/** @type {(colour: "green" | "yellow", slot: number) => Action} */
export const chooseBox =
  (colour, slot) =>
  ({ ui }) => {
    ui.target = ui.target?.colour === colour && ui.target.slot === slot ? null : { colour, slot };
    ui.folded = false;
  };

/** @type {(changes: Partial<import("./document.js").Known>) => Action} */
export const setKnown =
  (changes) =>
  ({ doc, ui }) => {
    Object.assign(doc.board.known, changes);
    ui.target = null;
  };
