/** The hints to choose from. Each says how much it would give away on this board before it is taken. */

import { html, nothing } from "lit-html";
import { reveal, revealHint, setPencil, setSettings } from "../../state/games.js";
import { openDialog, show } from "../../state/ui.js";
import { icon } from "../icons.js";
import { answered, menuItem, number, toggle } from "../parts.js";

/**
 * @typedef {import("../../main.js").App} App
 * @typedef {import("../../python/messages.js").Hint} Hint
 * @typedef {import("../../python/messages.js").Offer} Offer
 */

const SHAPES_LINKED = 24;

/** @param {App} app */
export function hintsTab(app) {
  const { doc, send } = app;
  const check = () => send(show({ checkWord: "", checkFurther: false }), openDialog("check"));
  const ladder = answered(
    app,
    "hints.ladder",
    ({ offers }) =>
      html`<div class="stack" aria-live="polite">${offers.map((each) => (each.hint ? hintCard(app, each.hint) : offer(app, each)))}</div>`,
  );
  return html`${ladder}
    <div>
      ${app.fit?.ending ? nothing : menuItem("Check my guess", "Does it agree with every clue?", check)}
      ${toggle("Trap warning", "Warn me when many words differ in one letter", doc.settings.traps, (traps) => send(setSettings({ traps })))}
    </div>`;
}

/** @type {Record<string, import("../../state/store.js").Action[]>} These two are shown in other tabs. */
const ELSEWHERE = {
  nudge: [reveal({ nudge: true, sayable: false }), show({ tab: "fits" })],
  words: [reveal({ words: true }), show({ tab: "words" })],
};

/** @type {(app: App, offer: Offer) => unknown} */
const offer = ({ send }, { id, title, giveaway: { level, label, detail } }) =>
  html`<button type="button" class="card offer" data-testid="offer-${id}" data-level=${level}
    @click=${() => send(...(ELSEWHERE[id] ?? [revealHint(id)]))}>
    <b>${icon("eye")}${title}</b><span class="giveaway" .style=${`--level:${level}`}>${label}</span><small>${detail}</small>
  </button>`;

/** @type {(app: App, hint: Hint) => unknown} */
const hintCard = (app, { title, text, shapes, chances, footnote }) =>
  html`<div class="card hint" data-testid="hint">
    <h2>${title}</h2>
    ${shapes && chances ? shapeLinks(app, shapes, chances) : html`<p>${text}</p>`}
    ${footnote ? html`<small>${footnote}</small>` : nothing}
  </div>`;

/** @type {(app: App, shapes: string[], chances: string[]) => unknown} */
const shapeLinks = ({ send }, shapes, chances) =>
  html`<p>${shapes.length === 1 ? "Real answers fit this one:" : "Real answers fit these:"}</p>
  <div class="shape-list">${shapes.slice(0, SHAPES_LINKED).map(
    (shape, index) => html`<button type="button" class="chip" title="List this shape’s arrangements"
      @click=${() => send(setPencil(shape), show({ tab: "fits" }))}><span class="letters shape">${shape}</span>
      ${shapes.length > 1 ? html`<small>${chances[index]}</small>` : nothing}</button>`,
  )}${shapes.length > SHAPES_LINKED ? html`<small>and ${number(shapes.length - SHAPES_LINKED)} more</small>` : nothing}</div>`;
