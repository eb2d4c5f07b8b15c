/** Trying a guess out before spending it. */

import { html, nothing } from "lit-html";
import { slotsOf } from "../../state/document.js";
import { playWord } from "../../state/rows.js";
import { show } from "../../state/ui.js";
import { capitals } from "../../state/values.js";
import { icon } from "../icons.js";
import { GAP } from "../keyboard.js";
import { answered, button } from "../parts.js";
import { keyboard } from "../wordle/keyboard.js";

/** @typedef {import("../../main.js").App} App */

/** @param {App} app */
export function check(app) {
  const { checkWord } = app.ui;
  const { variant } = app.doc.wordle;
  const tiles = slotsOf(variant).map(
    (slot) =>
      html`<span class="tile marked" data-mark="" ?data-cursor=${slot === checkWord.length}>${checkWord[slot]}</span>`,
  );
  const prompt = html`<p class="soft">Type a guess. You will not be told whether it is the answer.</p>`;
  return html`<div class="row" role="img" aria-label="Your guess: ${capitals(checkWord) || "empty"}">${tiles}</div>
    <div class="verdicts stack" aria-live="polite">
      ${checkWord.length === variant.length ? answered(app, "hints.check", (result) => verdicts(app, result)) : prompt}
    </div>
    ${keyboard(app, "check-key", GAP)}`;
}

/** @type {(app: App, result: import("../../python/messages.js").Checked) => unknown} */
function verdicts(app, { verdicts: said, reasons }) {
  const { doc, ui, send } = app;
  const further = button("How much would it narrow things?", () => send(show({ checkFurther: true })), "small");
  const play = button("Put it on the board", () => send(playWord(ui.checkWord)), "small");
  return html`${said.map(
    ({ holds, sentence }) =>
      html`<p class="verdict" ?data-holds=${holds}>${icon(holds ? "done" : "close")}${sentence}</p>`,
  )}
    ${reasons.map((reason) => html`<p class="soft">${reason}</p>`)}
    ${ui.checkFurther ? answered(app, "best.compare", ({ sentence }) => html`<p>${sentence}</p>`) : nothing}
    <div class="buttons">${ui.checkFurther ? nothing : further}${doc.wordle.entry === "guesses" ? play : nothing}</div>`;
}
