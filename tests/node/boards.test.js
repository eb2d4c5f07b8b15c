import assert from "node:assert/strict";
import { test } from "node:test";
import { gameFragment, openLink } from "../../static/links.js";
import { rowsOn, wholeRows } from "../../static/state/boards.js";
import { applyFix } from "../../static/state/correcting.js";
import { rowText, stated } from "../../static/state/document.js";
import { entryOf, gameOf } from "../../static/state/history.js";
import { applyReading } from "../../static/state/readings.js";
import { chooseBoard, confirmRow, cycleMark, endColouring, erase } from "../../static/state/rows.js";
import { isEntry } from "../../static/state/schema.js";
import { freshStart, setList, setRules } from "../../static/state/variants.js";
import { imported, install, readRows, rowsOf, type, visit } from "./page.js";

const GAME = "slate:bbybb/bbbyy,cigar:ggggg/bbbby,rebut:-/ggggg";
const game = (store) => store.state.doc.wordle;
const whole = (store) => wholeRows(game(store)).map(rowText).join();

function opened(fragment) {
  const store = install();
  store.send(openLink(fragment, store.state.doc.settings));
  return store;
}

test("a guess is typed once, and is a clue for all only when every board has its colours", () => {
  const store = install();
  store.send(setRules({ hard: true }), setRules({ boards: 3 }));
  assert.deepEqual([game(store).variant.tries, game(store).variant.hard], [8, false]);
  type(store, "slate");
  store.send(cycleMark(0, 2), confirmRow);
  assert.deepEqual([rowsOf(store), game(store).board, whole(store)], ["slate:bbybb/-/-", 1, ""]);
  store.send(confirmRow);
  store.send(confirmRow);
  assert.equal(whole(store), "slate:bbybb/bbbbb/bbbbb");
  assert.deepEqual(visit().state.doc, store.state.doc);
});

test("choosing a board is no step, and undo returns to the board that changed", () => {
  const store = opened("#rows=slate:bbybb/bbbyy");
  store.send(cycleMark(0, 0));
  store.send(chooseBoard(1));
  store.undo();
  assert.deepEqual([rowsOf(store), game(store).board ?? 0], ["slate:bbybb/bbbyy", 0]);
});

test("a solved board steps aside and takes no more rows, until it turns out not to be solved", () => {
  const store = opened("#rows=slate:bbybb/bbbyy,cigar:ggggy/bbbby");
  store.send(cycleMark(1, 4), endColouring);
  assert.equal(game(store).board, 1);
  type(store, "rebut");
  store.send(confirmRow);
  assert.equal(whole(store), "slate:bbybb/bbbyy,cigar:ggggg/bbbby,rebut:-/bbbbb");
  store.send(chooseBoard(0), cycleMark(1, 0));
  assert.deepEqual(rowsOn(game(store))[2], { word: "rebut", marks: "bbbbb", uncoloured: true });
});

test("retyping the last word keeps every board's colours, and a fix touches only its own", () => {
  const store = opened("#rows=slatr:bbybb/bbbyy");
  store.send(erase);
  type(store, "e");
  store.send(chooseBoard(1), applyFix({ rows: readRows("slate:bbbyg") }));
  assert.equal(rowsOf(store), "slate:bbybb/bbbyg");
});

test("Erase on a solved board shows the board whose row it erases", () => {
  const store = opened(`#rows=${GAME}`);
  store.send(chooseBoard(0), erase);
  assert.deepEqual([game(store).board, rowsOn(game(store))[2].word], [1, "rebu"]);
});

test("a picture of one board colours the chosen one, and another game's replaces them all", () => {
  const store = opened("#rows=slate:bbybb/bbbyy");
  store.send(chooseBoard(1), applyReading(imported({ rows: readRows("slate:gbbbb") })));
  assert.equal(rowsOf(store), "slate:bbybb/gbbbb");
  store.send(applyReading(imported({ rows: readRows("crane:gbbbb") })));
  assert.deepEqual([rowsOf(store), game(store).variant.boards, game(store).variant.tries], ["crane:gbbbb", 1, 6]);
  assert.deepEqual(visit().state.doc, store.state.doc);
});

test("bare squares colour a waiting board, but overrule no colour", () => {
  const store = opened("#rows=slate:bbybb/bbbyy");
  type(store, "crane");
  store.send(applyReading(imported({ rows: readRows(":bbybb,:bbgbb") })));
  assert.equal(rowsOf(store), "slate:bbybb/bbbyy,crane:bbgbb/-");
  store.send(applyReading(imported({ rows: readRows(":ybbbb,:ggggg") })));
  assert.deepEqual([game(store).variant.boards, store.state.doc.shelf[0].wordle.rows[0].marks], [1, "bbybb/bbbyy"]);
});

test("words with no colours yet survive a change in the number of boards", () => {
  const store = install();
  type(store, "slatecr");
  store.send(setRules({ boards: 2 }));
  assert.deepEqual([rowsOf(store), store.state.doc.shelf], ["slate:-/-,cr:-/-", []]);
  assert.deepEqual(visit().state.doc, store.state.doc);
  store.send(setRules({ boards: 1 }));
  assert.deepEqual(game(store).rows[0], { word: "slate", marks: "bbbbb", uncoloured: true });
});

test("squares that overrule the player's colours leave that board in the menu", () => {
  const store = opened("#rows=slate:bbybb/bbbyy");
  const paste = (marks) => store.send(applyReading(imported({ rows: readRows(marks) }, 5, 7, 2)));
  paste(":bbybb/bbbyy");
  assert.deepEqual(store.state.doc.shelf, []);
  paste(":bbgbb/bbbyy");
  const [{ wordle: earlier }] = visit().state.doc.shelf;
  assert.deepEqual([rowsOf(store), earlier.rows[0].marks], ["slate:bbgbb/bbbyy", "bbybb/bbbyy"]);
});

test("links and the history hold the whole game", () => {
  const original = game(opened(`#rows=${GAME}`));
  const store = opened(gameFragment(original));
  assert.deepEqual(stated(game(store)), stated(original));
  const entry = entryOf(original, 3);
  assert.deepEqual([entry.rows, entry.answer, isEntry(entry)], [GAME, "cigar rebut", true]);
  assert.deepEqual(stated(gameOf(entry, store.state.doc.settings)), stated(original));
});

test("a language has its own letters and lists, and a released link stays English", () => {
  const store = install();
  store.send(setList("past", { words: ["cigar"] }, 5), setRules({ length: 11 }), setRules({ language: "es" }));
  const { length, alphabet, past } = game(store).variant;
  assert.deepEqual([length, alphabet.at(-1), past], [5, "ñ", null]);
  store.send(openLink("#rows=slate:bbybb", store.state.doc.settings));
  assert.deepEqual([game(store).variant.language, game(store).variant.past.words], ["en", ["cigar"]]);
  store.send(freshStart);
  assert.equal(game(store).variant.language, "es");
  assert.deepEqual(visit().state.doc, store.state.doc);
});

test("a link that names no playable game is refused", () => {
  for (const variant of [
    { language: "xx" },
    { language: "fr", length: 9 },
    { boards: 2, hard: true },
    { boards: 1e9 },
  ]) {
    const store = opened(`#share=2.${btoa(JSON.stringify({ variant, rows: [] })).replaceAll("=", "")}`);
    assert.match(store.state.ui.notice.text, /could not be opened/);
  }
});
