/** Trying a guess out before spending it. */

import { putOnBoard } from "../../effects/playing.js";
import { SLOTS } from "../../state/document.js";
import { show } from "../../state/ui.js";
import { icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { answered, button } from "../parts.js";
import { keyboard } from "../wordle/keyboard.js";

/** @typedef {import("../../main.js").App} App */

/** @param {App} app */
export function check(app) {
  const { checkWord } = app.ui;
  const tiles = SLOTS.map(
    (slot) =>
      html`<span class="tile marked" data-mark="" ?data-cursor=${slot === checkWord.length}>${checkWord[slot]}</span>`,
  );
  const prompt = html`<p class="soft">Type a guess. You will not be told whether it is the answer.</p>`;
  return html`<div class="row" role="img" aria-label="Your guess: ${checkWord.toUpperCase() || "empty"}">${tiles}</div>
    <div class="verdicts stack" aria-live="polite">
      ${checkWord.length === SLOTS.length ? answered(app, "check", (result) => verdicts(app, result)) : prompt}
    </div>
    ${keyboard(app, "check-key", html`<span class="key wide gap"></span>`)}`;
}

/** @type {(app: App, result: {fits: boolean, legal: boolean, sentences: string[], reasons: string[]}) => unknown} */
function verdicts(app, { fits, legal, sentences, reasons }) {
  const { doc, ui, send } = app;
  const further = button("How much would it narrow things?", () => send(show({ checkFurther: true })), "small");
  const play = button("Put it on the board", () => putOnBoard(app, ui.checkWord), "small");
  return html`${[fits, legal].map(
    (holds, index) =>
      html`<p class="verdict" ?data-holds=${holds}>${icon(holds ? "done" : "close")}${sentences[index]}</p>`,
  )}
    ${reasons.filter((reason) => !sentences.join().includes(reason)).map((reason) => html`<p class="soft">${reason}</p>`)}
    ${ui.checkFurther ? answered(app, "compare", ({ sentence }) => html`<p>${sentence}</p>`) : nothing}
    <div class="buttons">${ui.checkFurther ? nothing : further}${doc.board.entry === "guesses" ? play : nothing}</div>`;
}
