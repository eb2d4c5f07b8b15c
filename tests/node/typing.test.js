import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseBoard, correctRow, removeRow } from "../../static/board/editing.js";
import { redo, undo } from "../../static/state/timeline.js";
import { Shell } from "./shell.js";

test("a letter typed on a known green starts green, and the row still waits for its colours", () => {
  assert.equal(new Shell("poach:bgyyy").press("mocha").rows, "poach:bgyyy,mocha:bgbbb?");
});

test("a tap goes grey, yellow, green, and colours no other row", () => {
  const shell = new Shell().press("slatechair").tap(0, 2, 3, 3, 4, 4, 4);
  assert.equal(shell.rows, "slate:bbygb,chair:bbbbb?");
});

test("the guess after a corrected letter is a row of its own", () => {
  const floor = new Shell("flpor:bbybb").send(correctRow(0)).tap(0, 2).press("o", "chair");
  assert.equal(floor.rows, "floor:bbybb,chair:bbbbb?");
  const slate = new Shell("alate:bbybb").send(correctRow(0)).tap(0, 0).press("s", "later");
  assert.equal(slate.rows, "slate:bbybb,later:bbbbb?");
});

test("a word typed again keeps its colours, and leaving it halfway changes nothing", () => {
  assert.equal(new Shell("slaty:bbybb").send(correctRow(0)).press("slate", "c").rows, "slate:bbybb,c:bbbbb?");
  assert.equal(new Shell("slaty:bbybb").send(correctRow(0)).press("cr", "Escape").rows, "slaty:bbybb");
});

test("while a row is corrected, no tap colours", () => {
  assert.equal(
    new Shell("slate:bbybb,xhair:yyybb").send(correctRow(1)).tap(0, 0).tap(1, 0, 0).press("c").rows,
    "slate:bbybb,chair:yyybb",
  );
});

test("Enter after a new guess confirms that row, and recolours no tile", () => {
  assert.equal(new Shell().press("slate").tap(0, 2).press("mound", "Enter").rows, "slate:bbybb,mound:bbbbb");
});

test("number keys colour the last row, and the arrows choose another", () => {
  const shell = new Shell().press("slate3", "chair1233");
  assert.equal(shell.rows, "slate:bbybb,chair:yygbb");
  assert.equal(shell.press("ArrowUp", "1", "p").rows, "slate:ybybb,chair:yygbb,p:bbbbb?");
});

test("erasing and retyping keeps the colours, or says that they went", () => {
  assert.equal(new Shell("slaty:bbybg").press("Backspace", "e").rows, "slate:bbybg");
  const shell = new Shell("slate:bbybb").press(...Array(5).fill("Backspace"));
  assert.deepEqual([shell.rows, shell.said], ["", "Row 1 is erased, with its colours."]);
});

test("a key that cannot be used names its cause and changes nothing", () => {
  const causes = [
    [new Shell("slate:bbybb"), ["?"], /"\?" is not one of the letters/],
    [new Shell("slate:bbybb,m:bbbbb"), ["Enter"], /Row 2 has 1 of its 5/],
    [new Shell("slate:bbybb", { tries: 1 }), ["a"], /rows are full/],
    [new Shell("mocha:ggggg"), ["a"], /game is over/],
    [new Shell("mocha:ggggg"), ["Backspace"], /game is over/],
  ];
  for (const [shell, keys, cause] of causes) {
    const before = shell.rows;
    assert.match(shell.press(...keys).said, cause);
    assert.equal(shell.rows, before);
  }
});

test("one key can stand for two letters, as one step", () => {
  const shell = new Shell().press("bä");
  assert.equal(shell.rows, "bae:bbbbb?");
  assert.equal(shell.send(undo).rows, "b:bbbbb?");
});

test("undo says what it undid, and redo brings back the very same game", () => {
  const shell = new Shell("slate:bbybb,chair:yyybb").send(removeRow(0));
  const { wordle } = shell.store.state;
  assert.deepEqual([shell.send(undo).rows, shell.said], ["slate:bbybb,chair:yyybb", "Undid removing row 1."]);
  assert.equal(shell.send(redo).store.state.wordle, wordle);
});

test("with several boards, a guess is typed once and each board is coloured in turn", () => {
  const shell = new Shell("", { boards: 2, tries: 7 }).press("slate", "3", "Enter", "45");
  assert.equal(shell.store.state.wordle.rows[0].marks, "bbybb/bbbyy");
  assert.equal(shell.send(chooseBoard(0)).rows, "slate:bbybb");
});

test("a solved board takes no more rows, and Erase shows the board whose row it erases", () => {
  const shell = new Shell("cigar:ggggg/bbbby", { boards: 2, tries: 7 }).press("re");
  assert.equal(shell.rows, "cigar:bbbby,re:bbbbb?");
  assert.equal(shell.send(chooseBoard(0)).rows, "cigar:ggggg");
  assert.equal(shell.press("Backspace").rows, "cigar:bbbby,r:bbbbb?");
});
