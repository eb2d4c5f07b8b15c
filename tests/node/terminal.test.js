/** A Fallout terminal's list and tries: typed, mended, read and reset. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { compared, forgetTries, setClue, toggleDud, triesAllowed } from "../../static/state/master.js";
import { applyReading } from "../../static/state/readings.js";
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
import { imported, install, visit } from "./page.js";

const WORDS = ["rambo", "dumbo", "mamba", "brink", "tanks"];
const [RAMBO, BRINK, TANKS] = [
  ["rambo", 3],
  ["brink", 0],
  ["tanks", 0],
];

const solveOf = (store) => store.state.doc.master.solve;
const leftIn = (store) => solveOf(store).allowed - solveOf(store).clues.length;

function read(store, found) {
  store.send(applyReading(imported(found)));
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

test("an edit as text leaves words unsure, and a second picture unsettles none that was sure", () => {
  const store = read(install(), { words: WORDS, unsure: ["brink"] });
  assert.deepEqual(solveOf(read(store, { words: [...WORDS, "tango"], bare: true })).unsure, ["brink"]);
  assert.equal(solveOf(read(store, { words: WORDS, unsure: ["rambo"] })).unsure, undefined);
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

for (const [name, clues, left, restored] of [
  ["a word tried twice", [BRINK, TANKS, BRINK], 1, 4],
  ["a reset in its log", [BRINK, TANKS], 4, 4],
  ["a fifth try", [], 5, 5],
  ["a try that is not in its list", [["jumbo", 1], BRINK], 2, 4],
  ["no log", [], 2, 4],
]) {
  test(`a reading with ${name} gives the tries left, read once or twice`, () => {
    const [store, reading] = [install(), { words: WORDS, clues, allowed: clues.length + left }];
    assert.deepEqual([leftIn(read(store, reading)), leftIn(read(store, reading))], [left, left]);
    store.send(resetTries);
    assert.equal(leftIn(store), restored);
  });
}

test("a later screen gives the tries left though its log has scrolled, and an earlier one gives none back", () => {
  const store = read(install(), { words: WORDS, clues: [BRINK], allowed: 4 });
  read(store, { words: WORDS, clues: [TANKS], allowed: 3 });
  assert.deepEqual([solveOf(store).clues, leftIn(store)], [[BRINK, TANKS], 2]);
  assert.equal(leftIn(read(store, { words: WORDS, allowed: 4 })), 2);
  assert.equal(leftIn(read(store, { words: WORDS, clues: [BRINK], allowed: 4 })), 2);
});

test("the tries left that came before the list still hold once it comes", () => {
  const store = read(install(), { clues: [BRINK], allowed: 3 });
  assert.equal(leftIn(read(store, { words: WORDS })), 2);
});

test("a doubtful word in a second picture does not replace the one that the player has checked", () => {
  const store = read(install(), { words: WORDS });
  read(store, { words: WORDS.with(3, "brinx"), unsure: ["brinx"], clues: [["brinx", 0]], allowed: 4 });
  const { words, clues, unsure } = solveOf(store);
  assert.deepEqual([words, clues, unsure], [WORDS, [BRINK], undefined]);
});
