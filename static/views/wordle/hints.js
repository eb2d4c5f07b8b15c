/** The ladder of hints. Each step says what it gives away before it is taken. */

import { reveal, revealHint, setSettings } from "../../state/games.js";
import { openDialog, show } from "../../state/ui.js";
import { icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { answered, button, percent, toggle } from "../parts.js";
import { KEY_ROWS } from "./keyboard.js";

/**
 * @typedef {import("../../main.js").App} App
 * @typedef {{id: string, title: string, text: string, heat?: Record<string, number>, shapes?: string[]}} Hint
 */

/** @param {App} app */
export function hintsTab(app) {
  const { doc, send } = app;
  const check = () => send(show({ checkWord: "", checkFurther: false }), openDialog("check"));
  // The next step stays at the top, under the thumb, and the newest hint comes right after it.
  const ladder = answered(
    app,
    "hints",
    ({ hints, next }) => html`${next ? step(app, next) : nothing}
    <div class="stack" aria-live="polite">${[...hints].reverse().map((hint) => hintCard(app, hint))}</div>`,
  );
  return html`<div class="scroller padded stack">
    ${ladder}
    <div>
      <button type="button" class="line" @click=${check}>
        <span>Check my guess<small>Does it agree with every clue?</small></span>${icon("next")}
      </button>
      ${toggle("Trap warning", "Warn me when many words differ in one letter", doc.settings.traps, (traps) => send(setSettings({ traps })))}
    </div>
  </div>`;
}

/** @type {(app: App, next: {id: string, title: string, warning: string}) => unknown} */
function step({ send }, { id, title, warning }) {
  const alsoOpensWords = id === "words" ? [reveal({ words: true }), show({ tab: "words" })] : [];
  return html`<div class="card next-hint">
    <div><h2>${title}</h2><p class="soft">${warning}</p></div>
    ${button(html`${icon("eye")}Show`, () => send(revealHint(id), ...alsoOpensWords), "primary")}
  </div>`;
}

/** @type {(app: App, hint: Hint) => unknown} */
const hintCard = (app, { title, text, heat, shapes }) =>
  html`<div class="card" data-testid="hint">
    <h3>${title}</h3><p>${text}</p>
    ${heat ? heatMap(heat) : nothing}
    ${shapes?.length ? html`<div class="shape-list">${shapes.map((shape) => shapeLink(app, shape))}</div>` : nothing}
  </div>`;

/** @type {(app: App, shape: string) => unknown} */
const shapeLink = ({ send }, shape) =>
  html`<button type="button" class="chip" title="List this shape’s arrangements"
    @click=${() => send(show({ tab: "letters", shape, offset: 0 }))}><span class="letters">${shape}</span></button>`;

/**
 * The keyboard shows the same heat, but may be folded away.
 * @param {Record<string, number>} heat
 */
const heatMap = (heat) =>
  html`<div class="heat-map" aria-hidden="true">${KEY_ROWS.map(
    (letters) =>
      html`<div>${[...letters].map(
        (letter) => html`<span class="key" ?data-heat=${heat[letter]} title=${percent(heat[letter] ?? 0)}
        .style=${`--heat:${heat[letter] ?? 0}`}>${letter}</span>`,
      )}</div>`,
  )}</div>`;
