/** The page's state without a browser: a store on stand-in storage, and the moves that a player makes. */

import { rowText } from "../../static/state/document.js";
import { applyList } from "../../static/state/lists.js";
import { confirmRow, cycleMark, typeLetter } from "../../static/state/rows.js";
import { Store } from "../../static/state/store.js";
import { Saves } from "../../static/storage.js";

export const SAVED = "clutch:document";
export const BOARD = "slate:bbybb,chair:yyybb,poach:bgyyy";

class MemoryStorage extends Map {
  room = Infinity;
  getItem = (key) => this.get(key) ?? null;
  removeItem = (key) => this.delete(key);
  setItem(key, text) {
    if (text.length > this.room) throw new Error("full");
    this.set(key, text);
  }
}

/** A new phone, with this text saved if any. */
export function install(saved) {
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(globalThis, name, { value: new MemoryStorage(), configurable: true });
  }
  if (saved) localStorage.setItem(SAVED, saved);
  return visit();
}

export const visit = () => new Store(new Saves(), () => {});

export const rowsOf = (store) => store.state.doc.wordle.rows.map(rowText).join();

export function type(store, letters) {
  for (const letter of letters) store.send(typeLetter(letter));
}

export function enter(store, rows) {
  for (const [word, marks] of rows.split(",").map((row) => row.split(":"))) {
    type(store, word);
    const index = store.state.doc.wordle.rows.length - 1;
    for (const [slot, mark] of [...marks].entries()) {
      for (let taps = 0; taps < 2 && store.state.doc.wordle.rows[index].marks[slot] !== mark; taps++) {
        store.send(cycleMark(index, slot));
      }
    }
    if (store.state.doc.wordle.rows[index].uncoloured) store.send(confirmRow);
  }
  return store;
}

/** What Python's reader sends for these findings. */
export const imported = (found, length = 5, tries = 6, boards = 1) => ({
  reading: {
    rows: [],
    typed: "",
    doubts: [],
    colourings: [],
    known: null,
    words: [],
    clues: [],
    notes: [],
    hard: false,
    ...found,
  },
  link: null,
  length,
  tries,
  boards,
});

/** What Python sends for a list that starts a game. */
export const newList = (solve) => applyList({ solve, is_new: true, summary: "" }, []);

export const readRows = (text) =>
  text.split(",").map((row) => ({ word: row.split(":")[0] || null, marks: row.split(":")[1] }));
