import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Saving } from "../../static/state/saving.js";
import { blank } from "./shell.js";

const KEY = "clutch:document";

class Storage extends Map {
  isFull = false;
  getItem = (key) => this.get(key) ?? null;
  removeItem = (key) => this.delete(key);
  setItem(key, text) {
    if (this.isFull) throw new Error("full");
    this.set(key, text);
  }
}

beforeEach(() => Object.assign(globalThis, { localStorage: new Storage(), sessionStorage: new Storage() }));

function visit() {
  const notices = [];
  const saving = new Saving(blank(), (notice) => notices.push(notice));
  return { saving, notices, state: saving.open() };
}

const typed = (state, word) => ({ ...state, wordle: { ...state.wordle, rows: [{ word, marks: "bbbbb" }] } });
const wordIn = ({ state }) => state.wordle.rows[0]?.word;

test("what cannot be read is kept, and what is newer is left in place", () => {
  for (const text of ['{"version": 1, "board": {"ro', "null", '{"version": 99}']) {
    localStorage.clear();
    localStorage.setItem(KEY, text);
    const { saving, notices, state } = visit();
    saving.save(typed(state, "slate"));
    assert.equal(notices.length, 1);
    assert.ok([...localStorage.values()].includes(text));
    assert.equal(localStorage.getItem(KEY) === text, text.includes("99"));
    assert.equal(wordIn(visit()), "slate");
  }
});

test("with no room, the old save stays, and the tab keeps the new one through a reload", () => {
  const { saving, notices, state } = visit();
  saving.save(typed(state, "slate"));
  localStorage.isFull = true;
  saving.save(typed(state, "crane"));
  assert.match(notices[0].text, /storage is full/);
  assert.match(localStorage.getItem(KEY), /slate/);
  assert.equal(wordIn(visit()), "crane");
});

test("an earlier release's save is not written over until it changes", () => {
  localStorage.setItem(KEY, '{"version": 2}');
  const { saving, state } = visit();
  saving.save(state);
  assert.equal(localStorage.getItem(KEY), '{"version": 2}');
});

test("a tab takes on what another has saved, and cannot undo it away", () => {
  const [first, second] = [visit(), visit()];
  first.saving.save(typed(first.state, "slate"));
  const { now, done } = second.saving.newsFromElsewhere()({ now: second.state, done: [{}], undone: [] });
  assert.deepEqual([wordIn({ state: now }), done.length], ["slate", 0]);
  assert.equal(second.saving.newsFromElsewhere(), null);
});
