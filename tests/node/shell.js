/** The shell's store and saving, with a stand-in for Python that answers only when it is told to. */

import { pressKey, tapTile } from "../../static/board/editing.js";
import { gameIn, rowsOn } from "../../static/board/rows.js";
import { Store } from "../../static/state/store.js";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

export const blank = (variant = {}) => ({
  version: 3,
  open: "wordle",
  wordle: { variant: { length: 5, tries: 6, boards: 1, ...variant }, rows: [] },
  keyboard: { letters: { ...Object.fromEntries(LETTERS.map((each) => [each, each])), ä: "ae" } },
  looks: {},
  history: { version: 1, games: [], lists: [] },
  screen: {},
});

export class Shell {
  asked = [];

  constructor(rows = "", variant = {}) {
    const state = blank(variant);
    for (const [word, marks] of rows.split(",").map((row) => row.split(":"))) {
      if (word) state.wordle.rows.push({ word, marks });
    }
    const perform = (now, { action }) => new Promise((answer) => this.asked.push({ now, action, answer }));
    this.store = new Store(state, { perform, onChange() {}, onEffect() {} });
  }

  get rows() {
    const shown = ({ word, marks, uncoloured }) => `${word}:${marks}${uncoloured ? "?" : ""}`;
    return rowsOn(gameIn(this.store.state)).map(shown).join();
  }

  get said() {
    return this.store.state.screen.toast?.text;
  }

  send(...inputs) {
    for (const input of inputs) this.store.send(input);
    return this;
  }

  /** Each is a run of characters, or the name of a key. */
  press(...keys) {
    return this.send(
      ...keys.flatMap((each) => (/^[A-Z]\w+/.test(each) ? [each] : [...each])).map((key) => pressKey(key)),
    );
  }

  tap(row, ...slots) {
    return this.send(...slots.map((slot) => tapTile(row, slot)));
  }

  async answer(outcome) {
    this.asked.shift().answer(outcome);
    await new Promise(setImmediate);
  }
}
