import assert from "node:assert/strict";
import { test } from "node:test";
import { pressKey } from "../../static/board/editing.js";
import { undo } from "../../static/state/timeline.js";
import { Shell } from "./shell.js";

const request = (name) => () => ({ action: { name } });

function opening(shell, word) {
  const { wordle } = shell.asked[0].now;
  return { changes: { wordle: { ...wordle, rows: [{ word, marks: "bbybb" }] } }, step: "the import" };
}

test("keys typed while an action is in flight are shown at once, and applied after it", async () => {
  const shell = new Shell().send(request("import")).press("ch");
  assert.equal(shell.rows, "ch:bbbbb?");
  await shell.answer(opening(shell, "slate"));
  assert.equal(shell.rows, "slate:bbybb,ch:bbbbb?");
  assert.equal(shell.send(undo, undo, undo).said, "Undid the import.");
});

test("actions are carried out one at a time, each on the result of what came before", async () => {
  const shell = new Shell().send(request("first")).press("c").send(request("second"));
  assert.equal(shell.asked.length, 1);
  await shell.answer(opening(shell, "slate"));
  const [{ action, now }] = shell.asked;
  assert.deepEqual([action.name, now.wordle.rows.map((row) => row.word)], ["second", ["slate", "c"]]);
});

test("a cancelled action changes nothing, even if its answer comes, and the typing stays", async () => {
  const shell = new Shell().send(request("import")).press("c");
  shell.store.cancel();
  await shell.answer(opening(shell, "slate"));
  assert.equal(shell.rows, "c:bbbbb?");
});

test("undo leaves the looks, and takes back the history with its step", async () => {
  const shell = new Shell().press("s");
  shell.store.absorb({ history: { games: ["finished"] }, looks: { theme: "dark" } });
  const { history, looks } = shell.send(undo).store.state;
  assert.deepEqual([history.games, looks], [[], { theme: "dark" }]);
});

test("a tap behind an action stays on its word, and a key on the board even if a sheet opens", async () => {
  const shell = new Shell("crane:bbbbb,moist:bbbbb").send(request("link"));
  shell
    .send(...[..."poach"].map((key) => pressKey(key, { forTheBoard: true })))
    .tap(2, 0)
    .tap(0, 0);
  const outcome = opening(shell, "slate");
  await shell.answer({ ...outcome, changes: { ...outcome.changes, screen: { sheet: { name: "menu" } } } });
  assert.equal(shell.rows, "slate:bbybb,poach:ybbbb");
});
