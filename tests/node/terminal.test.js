/** A Fallout terminal's list and tries: typed, mended and reset. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { compared, forgetTries, setClue, toggleDud, triesAllowed } from "../../static/state/master.js";
import { allowTries, resetTries } from "../../static/state/tries.js";
import {
  enterWord,
  eraseInList,
  mendWord,
  removeWord,
  startTyping,
  stopTyping,
  typeInList,
} from "../../static/state/typing.js";
import { install, newList, visit } from "./page.js";

const WORDS = ["rambo", "dumbo", "mamba", "brink", "tanks"];
const [RAMBO, BRINK, TANKS] = [
  ["rambo", 3],
  ["brink", 0],
  ["tanks", 0],
];

const solveOf = (store) => store.state.doc.master.solve;
const leftIn = (store) => solveOf(store).allowed - solveOf(store).clues.length;

function read(store, found) {
  store.send(newList(found));
  return store;
}

/** A space enters the word. */
function type(store, text) {
  for (const key of text) store.send(key === " " ? enterWord() : typeInList(key));
  return store;
}

test("a word of another length is refused but kept, a repeat is dropped, and both say so", () => {
  const store = type(install(), "zzyzx  rambo rambo ");
  assert.equal(store.state.ui.toast.text, "RAMBO is in the list already.");
  type(store, "tank ");
  assert.equal(store.state.ui.toast.text, "TANK has 4 letters, but ZZYZX has 5.");
  const reloaded = type(visit(), "s");
  reloaded.send(stopTyping);
  assert.deepEqual(solveOf(reloaded).words, ["zzyzx", "rambo", "tanks"]);
  reloaded.undo();
  assert.equal(reloaded.state.ui.toast.text, "Undid adding TANKS.");
});

test("a first word that lacks a letter can be mended to the right length", () => {
  const store = type(install(), "ramb ");
  store.send(mendWord("ramb"));
  assert.deepEqual(solveOf(type(store, "rambo dumbo ")).words, ["rambo", "dumbo"]);
});

test("a mended word keeps its place, its tries and its strike, and the next unsure one follows", () => {
  const store = read(install(), { words: WORDS, unsure: ["brink", "dumbo"], clues: [BRINK, BRINK], allowed: 4 });
  assert.deepEqual(solveOf(visit()).unsure, ["brink", "dumbo"]);
  store.send(mendWord("brink"), eraseInList, eraseInList);
  type(store, "ck ");
  assert.deepEqual(solveOf(store).clues, [
    ["brick", 0],
    ["brick", 0],
  ]);
  assert.equal(store.state.doc.master.typing.mending, "dumbo");
  store.send(enterWord());
  assert.deepEqual([solveOf(store).unsure, store.state.doc.master.typing], [undefined, undefined]);
  store.send(toggleDud("dumbo"), mendWord("dumbo"), enterWord("jumbo"));
  assert.deepEqual(solveOf(store).struck, ["jumbo"]);
  assert.deepEqual(solveOf(store).words, ["rambo", "jumbo", "mamba", "brick", "tanks"]);
});

test("removing a word takes its try, its mark or the secret with it", () => {
  const store = read(install(), { words: WORDS, unsure: ["brink"], clues: [BRINK] });
  store.send(startTyping, removeWord("brink"));
  assert.deepEqual([solveOf(store).clues, solveOf(store).unsure], [[], undefined]);
  read(store, { words: WORDS, secret: "tanks" }).send(startTyping, removeWord("tanks"));
  assert.deepEqual([solveOf(store).secret, store.state.ui.toast.text], ["", "Removed TANKS, the secret."]);
});

test("tries pasted before any list become its first words when it is typed", () => {
  const store = type(read(install(), { clues: [RAMBO] }), "dumbo ");
  assert.deepEqual([solveOf(store).words, solveOf(store).clues], [["rambo", "dumbo"], [RAMBO]]);
});

for (const tries of [4, 5]) {
  test(`a reset restores ${tries} tries, however often, and a try from before it gives none back`, () => {
    const store = read(install(), { words: WORDS });
    store.send(allowTries(tries), setClue(...BRINK), setClue(...TANKS), resetTries, resetTries);
    assert.deepEqual([leftIn(store), compared(store.state).allowed], [tries, tries]);
    store.send(setClue(...RAMBO), forgetTries("brink"));
    assert.equal(leftIn(store), tries - 1);
    store.send(resetTries);
    assert.deepEqual([leftIn(visit()), triesAllowed(solveOf(store))], [tries, tries]);
  });
}
