/** Every arrangement, all drawn alike: nothing here knows which are words. */

import { isSettled } from "../../queries.js";
import { fullRows } from "../../state/document.js";
import { cycleArrangement, freshStart, reveal } from "../../state/games.js";
import { openDialog, say, show } from "../../state/ui.js";
import "../endless-list.js";
import { icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { button, chip, iconButton, keepFocus } from "../parts.js";

/** @typedef {import("../../main.js").App} App */

/** @type {(app: App, fit: any) => unknown} */
export function lettersTab(app, fit) {
  const { doc, ui, send } = app;
  if (fit.ending === "won" && isSettled(app)) return solved(app);
  const shapes = fit.shapes.filter((/** @type {string} */ shape) => /[a-z]/.test(shape));
  const { nudge } = doc.board.shown;
  const toggleNudge = () => {
    const text = nudge ? "Back to A–Z." : "Word-like arrangements now come first.";
    send(reveal({ nudge: !nudge }), show({ offset: 0 }), say(text));
  };
  /** @type {import("../endless-list.js").Source} */
  const source = {
    identity: JSON.stringify([fit.listed, fit.shapes, fit.shape, fit.keys, nudge]),
    count: fit.listed,
    offset: fit.offset,
    items: fit.page,
    draw: (word, first) => arrangement(app, fit, word, first),
    onNeed: (offset) => offset !== app.ui.offset && send(show({ offset })),
  };
  return html`
    <div class="strip">
      <div class="chips" role="group" aria-label="Starred arrangements and shapes">
        ${fit.starred.map((/** @type {string} */ word) => starredChip(app, word))}
        ${shapes.map((/** @type {string} */ shape) =>
          chip(
            html`<span class="letters">${tinted(shape, fit)}</span>`,
            shape === fit.shape,
            () => send(show({ shape: shape === ui.shape ? null : shape, offset: 0 })),
            `Shape ${shape.toUpperCase()}`,
          ),
        )}
        ${shapes.length + fit.starred.length ? nothing : html`<span class="soft">Every one, word or not</span>`}
      </div>
      ${chip("Nudge", nudge, toggleNudge, "Nudge: word-like first, which may put the answer on top")}
      ${iconButton("share", "Copy or save the list", () => send(openDialog("export")))}
    </div>
    <endless-list .source=${source}></endless-list>`;
}

/** @type {(text: string, fit: any) => unknown} */
const tinted = (text, { greens, keys }) =>
  [...text].map((letter, slot) => {
    const mark = /[gy]/.test(keys[letter] ?? "") && (greens[slot] === letter ? "g" : "y");
    return mark ? html`<b data-tint=${mark}>${letter}</b>` : letter;
  });

/** @type {(app: App, fit: any, word: string, first: boolean) => unknown} */
function arrangement({ doc: { board }, send }, fit, word, first) {
  const state = board.starred.includes(word) ? "starred" : board.crossed.includes(word) ? "crossed out" : "";
  return html`<button type="button" class="arrangement letters" data-testid="arrangement" data-state=${state || nothing}
    aria-label="${word.toUpperCase()}${state && `, ${state}`}" aria-description=${[...word.toUpperCase()].join(" ")}
    tabindex=${first ? 0 : -1}
    @mousedown=${keepFocus} @click=${() => send(cycleArrangement(word))}>${tinted(word, fit)}</button>`;
}

/** @type {(app: App, word: string) => unknown} */
const starredChip = ({ send }, word) =>
  html`<button type="button" class="chip starred" aria-label="Unstar ${word.toUpperCase()}"
    @click=${() => send(cycleArrangement(word))}>${icon("star")}<span class="letters">${word}</span></button>`;

/** @param {App} app */
const solved = ({ doc, send }) =>
  html`<div class="explained">
    <h2>Solved in ${fullRows(doc.board).findIndex((row) => row.marks === "ggggg") + 1}</h2>
    <div class="buttons">
      ${button("Review my game", () => send(show({ tab: "best", folded: true })), "primary")}
      ${button("New game", () => send(freshStart))}
    </div>
  </div>`;
