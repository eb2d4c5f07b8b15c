/** Every arrangement that fits, words or not, and the shapes that group them. */

import { html, nothing } from "lit-html";
import { listingName } from "../../queries.js";
import { boardOf } from "../../state/document.js";
import { cycleArrangement, pencilOf, reveal, setPencil, shownOf } from "../../state/games.js";
import { isReading } from "../../state/screen.js";
import { openDialog, SHAPES_AT_A_TIME, say, show } from "../../state/ui.js";
import { capitals, same } from "../../state/values.js";
import "../endless-list.js";
import { icon } from "../icons.js";
import { button, chip, counted, iconButton, keepFocus, number, progressBar } from "../parts.js";
import { pencilChip, pencilRow } from "./pencil.js";

/**
 * @typedef {import("../../main.js").App} App
 * @typedef {import("../../python/messages.js").Fit} Fit
 */

const ROWS_TO_BE_STUCK = 3;
const A_SCREENFUL = 24;

/**
 * @param {App} app
 * @param {Fit} fit
 * @param {number} waiting The row that the list does not yet take in, or -1.
 */
export function fitsTab(app, fit, waiting) {
  const { doc, ui, send } = app;
  const listing = listingName(app);
  /** @type {import("../endless-list.js").Source} */
  const source = {
    identity: listing,
    count: BigInt(fit.listed),
    letters: doc.wordle.variant.length,
    offset: BigInt(fit.offset),
    items: fit.page,
    draw: (word, first) => arrangement(app, word, first),
    onNeed(offset) {
      const page = { listing, offset: String(offset) };
      if (!same(page, app.ui.page)) send(show({ page }));
    },
  };
  const hasRoom = ui.roomy || isReading(app, fit);
  const list = html`${hasRoom ? [shapeStrip(app, fit), pencilRow(app, fit)] : nothing}<endless-list .source=${source}></endless-list>`;
  return html`${summary(app, fit, waiting, hasRoom)}${list}`;
}

/** @type {(app: App, fit: Fit, waiting: number, hasRoom: boolean) => unknown} */
function summary({ doc, send, solver }, fit, waiting, hasRoom) {
  const [{ nudge, sayable = false }, pencil] = [shownOf(doc.wordle), pencilOf(doc.wordle)];
  const count = html`<b data-testid="arrangement-count">${number(fit.count)}</b>`;
  const verb = fit.count === "1" ? "fits" : "fit";
  let text = html`${count} ${verb}${fit.grouped ? `, in ${counted(fit.shape_count, "shape")}` : ""}`;
  if (waiting >= 0) text = html`${count} ${verb} before row ${waiting + 1}`;
  if (pencil || sayable) {
    // With room, the pencilled letters have a row of their own.
    const letters = pencil && !hasRoom ? html` are <span class="letters shape">${pencil}</span>` : nothing;
    const hidden = sayable ? html` <small>${number(fit.unsayable)} unsayable hidden</small>` : nothing;
    text = html`<b data-testid="listed-count">${number(fit.listed)}</b> of ${count}${letters}${hidden}`;
  }
  const isStuck = waiting < 0 && doc.wordle.rows.length >= ROWS_TO_BE_STUCK && Number(fit.count) > A_SCREENFUL;
  const toggleSayable = () => send(reveal({ sayable: !sayable, nudge: false }));
  const tools = [
    pencil && !hasRoom ? button("Show all", () => send(setPencil(null)), "quiet small") : nothing,
    nudge ? chip("Word-like first", true, () => send(reveal({ nudge: false }), say("Back to A–Z."))) : nothing,
    ((hasRoom || isStuck) && !nudge) || sayable ? chip("Sayable", sayable, toggleSayable) : nothing,
    hasRoom ? iconButton("share", "Copy or save the list", () => send(openDialog("export"))) : nothing,
  ];
  const { state, progress } = solver.status;
  return html`<div class="summary">
    <p role="status">${text}</p>
    ${state === "loading" && progress !== undefined ? progressBar("Loading the solver", progress) : nothing}${tools}
  </div>`;
}

/** @type {(app: App, fit: Fit) => unknown} */
function shapeStrip(app, fit) {
  const [{ ui, send }, pencil] = [app, pencilOf(app.doc.wordle)];
  const { shapes, shape_count: total, starred } = fit;
  const offered = total > 1 && fit.grouped ? shapes : [];
  if (!fit.greens.includes("_")) return nothing;
  /** @param {string} shape */
  const isPinned = (shape) => [...shape].every((letter, slot) => letter === "_" || letter === pencil?.[slot]);
  const more = () => send(show({ shapeLimit: ui.shapeLimit + SHAPES_AT_A_TIME }));
  /** @param {string} shape */
  const shapeChip = (shape) =>
    chip(
      html`<span class="letters shape">${shape}</span>`,
      isPinned(shape),
      () => send(setPencil(isPinned(shape) ? null : shape)),
      `Shape ${capitals(shape)}`,
    );
  /** @param {string} word */
  const starChip = (word) =>
    html`<button type="button" class="chip starred" aria-label="Unstar ${capitals(word)}"
      @click=${() => send(cycleArrangement(word))}>${icon("star")}<span class="letters">${word}</span></button>`;
  return html`<div class="chips" role="group" aria-label="Ways to narrow the list">
    ${pencilChip(app, fit)}${starred.map(starChip)}${offered.map(shapeChip)}
    ${offered.length && offered.length < total ? button("More", more, "quiet small") : nothing}
  </div>`;
}

/** @type {(app: App, word: string, first: boolean) => unknown} */
function arrangement({ doc, send }, word, first) {
  const { starred, crossed } = boardOf(doc.wordle);
  const state = starred.includes(word) ? "starred" : crossed.includes(word) ? "crossed out" : "";
  return html`<button type="button" class="arrangement letters" data-testid="arrangement" data-state=${state || nothing}
    aria-label="${capitals(word)}${state && `, ${state}`}" aria-description=${[...capitals(word)].join(" ")}
    data-repeat=${word} tabindex=${first ? 0 : -1}
    @mousedown=${keepFocus} @click=${() => send(cycleArrangement(word))}>${word}</button>`;
}
