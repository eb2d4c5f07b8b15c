/** Ordinary slips of the thumb, and what must come of each. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { gameFragment, openLink } from "../../static/links.js";
import { correct } from "../../static/state/correcting.js";
import { blankGame, boardOf, isCurrent, stated } from "../../static/state/document.js";
import { bringBack, reveal, startGame, startPlay, switchEntry } from "../../static/state/games.js";
import { chooseField, eraseKnown, pressKnown, ruledOut } from "../../static/state/known.js";
import { compared, guessWord, setClue, setCompare, takenBack } from "../../static/state/master.js";
import { applyReading } from "../../static/state/readings.js";
import { confirmRow, cycleMark, erase, playWord } from "../../static/state/rows.js";
import { freshStart, setList } from "../../static/state/variants.js";
import { BOARD, enter, imported, install, newList, readRows, rowsOf, type } from "./page.js";

const gameOf = (store) => store.state.doc.wordle;
const paste = (store, found) => store.send(applyReading(imported(found)));
const bare = (words) => ({ rows: words.split(" ").map((word) => ({ word, marks: "" })) });

function erased(store, times) {
  for (let time = 0; time < times; time++) store.send(erase);
}

function yesterdays(rows) {
  const store = install();
  store.send(startGame({ ...blankGame(), day: "2020-01-01", rows: readRows(rows) }), reveal({ words: true }));
  return store;
}

test("a letter typed on a known green starts green, and the row still waits for its colours", () => {
  const store = enter(install(), BOARD);
  type(store, "mocha");
  assert.deepEqual(gameOf(store).rows[3], { word: "mocha", marks: "bgbbb", uncoloured: true });
});

test("a correction changes the letter, keeps the colours and ends", () => {
  const store = enter(install(), "slate:bbybb,xhair:yyybb,poavh:bgyyy");
  for (const [row, slot, letter] of [
    [1, 0, "c"],
    [2, 3, "c"],
  ]) {
    store.send(correct(row));
    store.send(correct(row, slot));
    type(store, letter);
  }
  type(store, "mocha");
  assert.equal(rowsOf(store), `${BOARD},mocha:bgbbb`);
});

test("the rest of a word typed after its mended first letter starts no row, and a guess that only begins so does", () => {
  for (const [keys, next] of [
    ["chair", ""],
    ["chalk", ",halk:bbbbb"],
  ]) {
    const store = enter(install(), "slate:bbybb,xhair:yyybb");
    store.send(correct(1, 0));
    type(store, keys);
    assert.equal(rowsOf(store), `slate:bbybb,chair:yyybb${next}`);
  }
});

test("a tapped letter can begin a swap or the whole word, and the next guess is still its own", () => {
  for (const [typo, slot, typed, word] of [
    ["chiar", 2, "ai", "chair"],
    ["chiar", 0, "chair", "chair"],
    ["spwed", 2, "e", "speed"],
  ]) {
    const store = enter(install(), `${typo}:yyybb`);
    store.send(correct(0, slot));
    type(store, `${typed}round`);
    assert.equal(rowsOf(store), `${word}:yyybb,round:bbbbb`);
  }
});

test("colouring one row says nothing of another", () => {
  const store = install();
  type(store, "cranemoist");
  store.send(cycleMark(1, 0));
  assert.deepEqual(stated(gameOf(store)).rows, []);
  store.send(confirmRow);
  assert.equal(stated(gameOf(store)).rows.length, 2);
});

test("the squares of a game won in fewer rows are another game", () => {
  const store = enter(install(), BOARD);
  paste(store, { rows: readRows(":gbbbb,:ggggg") });
  assert.deepEqual([rowsOf(store), store.state.doc.shelf.length], [":gbbbb,:ggggg", 1]);
});

test("a whole word can be typed again", () => {
  const store = enter(install(), "crane:bbybb");
  store.send(correct(0));
  type(store, "slatec");
  assert.equal(rowsOf(store), "slate:bbybb,c:bbbbb");
});

test("Erase in a correction erases", () => {
  for (const [slot, erasures, typed] of [
    [undefined, 1, "h"],
    [4, 1, "h"],
    [4, 2, "ch"],
    [undefined, 5, "poach"],
  ]) {
    const store = enter(install(), "poacj:bgyyy");
    store.send(correct(0, slot));
    erased(store, erasures);
    type(store, typed);
    assert.deepEqual([rowsOf(store), store.state.ui.editing], ["poach:bgyyy", null]);
  }
});

test("erasing and retyping keeps the colours, or says that they went", () => {
  const store = enter(install(), "slate:bbybb,xhair:yyybb");
  erased(store, 4);
  type(store, "hair");
  assert.equal(rowsOf(store), "slate:bbybb,xhair:yyybb");
  erased(store, 5);
  assert.equal(store.state.ui.toast.text, "Row 2 is erased, with its colours.");
  type(store, "chair");
  assert.equal(rowsOf(store), "slate:bbybb,chair:yyybb");
  erased(store, 5);
  type(store, "round");
  assert.deepEqual(gameOf(store).rows[1], { word: "round", marks: "bbbbb", uncoloured: true });
});

test("in Known letters the keys fill the chosen field and no other", () => {
  const store = install();
  const keys = (kind, slot, letters) => store.send(chooseField(kind, slot), ...[...letters].map(pressKnown));
  store.send(switchEntry("known"));
  keys("yellow", 0, "ae");
  keys("green", 2, "und");
  const { green, yellow, unguessed } = boardOf(gameOf(store)).known;
  assert.deepEqual([green.join(), yellow[0], unguessed.length], [",,u,n,d", "ae", 26]);
  keys("out", 0, "st");
  assert.equal(ruledOut(gameOf(store)), "st");
  store.send(eraseKnown);
  assert.equal(ruledOut(gameOf(store)), "s");
  keys("unguessed", 0, "qwipfjkxb");
  assert.equal(boardOf(gameOf(store)).known.unguessed, "bfijkpqwx");
});

test("a row without its colours is no clue, for Python or in a link", () => {
  const store = enter(install(), "slate:bbybb");
  type(store, "fuzzy");
  const link = gameFragment(gameOf(store));
  store.send(confirmRow);
  assert.equal(stated(gameOf(store)).rows.length, 2);
  const friend = install();
  friend.send(openLink(link, friend.state.doc.settings));
  assert.equal(rowsOf(friend), "slate:bbybb");
});

test("a suggestion that is taken twice is one row", () => {
  const store = enter(install(), "slate:bbybb");
  store.send(playWord("chair"));
  store.send(playWord("chair"));
  assert.equal(gameOf(store).rows.length, 2);
});

test("undo says what it undid, and redo brings back the very same document", () => {
  const steps = {
    "typing C": (store) => type(store, "c"),
    "erasing E": (store) => store.send(erase),
    "colouring row 1": (store) => store.send(cycleMark(0, 0)),
    "showing the words": (store) => store.send(reveal({ words: true })),
    "the change of word lists": (store) => store.send(setList("answers", { words: ["mocha"] }, 5)),
    "opening another game": (store) => paste(store, { rows: readRows("crane:bbbbb"), hard: true }),
    "the change of list": (store) => store.send(newList({ words: ["bat", "cat", "hat"] })),
  };
  for (const [name, step] of Object.entries(steps)) {
    const store = enter(install(), "slate:bbybb");
    const before = store.state.doc;
    step(store);
    const after = store.state.doc;
    store.undo();
    assert.deepEqual([store.state.doc, store.state.ui.toast.text], [before, `Undid ${name}.`]);
    store.redo();
    assert.deepEqual([store.state.doc, store.canRedo], [after, false]);
  }
});

test("a guess that is taken back against the Master stays on record", () => {
  const store = install();
  store.send(startPlay({ words: ["bat", "cat"], secret: "cat", guesses: [], allowed: 1 }));
  store.send(guessWord("bat"));
  store.undo();
  store.send(guessWord("cat"));
  assert.deepEqual(takenBack(store.state.doc, store.state.doc.master.play), ["bat"]);
});

test("a test pasted over one with the same words starts afresh, and its secret is the one compared", () => {
  const words = ["acckzz", "ccbazz", "eiowzz"];
  const store = install();
  store.send(newList({ words, secret: "acckzz" }));
  store.send(setClue("acckzz", 6), setCompare({ secret: "ccbazz" }));
  store.send(newList({ words, secret: "eiowzz" }));
  assert.deepEqual([store.state.doc.master.solve.clues, compared(store.state).secret], [[], "eiowzz"]);
});

test("yesterday's board stays yesterday's", () => {
  const store = yesterdays("slate:bbybb");
  type(store, "c");
  assert.equal(isCurrent(gameOf(store)), false);
  store.send(freshStart);
  store.send(bringBack(0));
  assert.equal(gameOf(store).day, "2020-01-01");
});

test("today's import with yesterday's opener is a new game, and a later picture of today's is not", () => {
  const store = yesterdays("slate:bbybb");
  paste(store, { rows: readRows("slate:bbybb,chair:yyybb") });
  assert.equal(gameOf(store).shown.words, false);
  store.send(reveal({ words: true }));
  paste(store, { rows: readRows(BOARD) });
  assert.deepEqual([rowsOf(store), gameOf(store).shown.words], [BOARD, true]);
});

test("an import leaves the last game's known letters behind", () => {
  const store = install();
  store.send(switchEntry("known"), pressKnown("z"));
  paste(store, { rows: readRows(BOARD) });
  assert.deepEqual(gameOf(store).boards, blankGame().boards);
});

test("squares and words meet, whichever comes first", () => {
  const squares = { rows: readRows(":bbybb,:yyybb,:bgyyy") };
  const typing = (store) => type(store, "slatechairpoach");
  const [words, colours] = [bare("slate chair poach"), squares].map((found) => (store) => paste(store, found));
  for (const [first, second] of [
    [typing, colours],
    [words, colours],
    [colours, words],
    [colours, typing],
  ]) {
    const store = install();
    first(store);
    assert.deepEqual(stated(gameOf(store)).rows, []);
    second(store);
    assert.deepEqual(stated(gameOf(store)).rows, readRows(BOARD));
  }
});

test("one pasted word is the next guess", () => {
  const store = enter(install(), BOARD);
  paste(store, bare("mocha"));
  assert.equal(rowsOf(store), `${BOARD},mocha:bgbbb`);
});

test("a bad link's banner goes with the next step", () => {
  const store = install();
  store.send(openLink("#share=1.x", store.state.doc.settings));
  assert.ok(store.state.ui.notice);
  type(store, "s");
  assert.equal(store.state.ui.notice, null);
});

test("a friend's hard mode is their game's alone", () => {
  const friend = install();
  paste(friend, { rows: readRows("crane:bbbbb"), hard: true });
  const store = enter(install(), "slate:bbybb");
  const open = () => store.send(openLink(gameFragment(gameOf(friend)), store.state.doc.settings));
  open();
  assert.equal(gameOf(store).variant.hard, true);
  store.undo();
  assert.deepEqual([rowsOf(store), gameOf(store).variant.hard], ["slate:bbybb", false]);
  open();
  store.send(freshStart);
  assert.equal(gameOf(store).variant.hard, false);
});
