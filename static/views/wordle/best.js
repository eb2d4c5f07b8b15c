/** The best guesses, once the player asks for them. */

import { html, nothing } from "lit-html";
import { reveal } from "../../state/games.js";
import { playWord } from "../../state/rows.js";
import { say, show } from "../../state/ui.js";
import { capitals } from "../../state/values.js";
import { setRefused, setRules } from "../../state/variants.js";
import { icon } from "../icons.js";
import { answered, button, chip, iconButton, spoilerGate, toggle } from "../parts.js";
import { reviewTab } from "./review.js";

/**
 * @typedef {import("../../main.js").App} App
 * @typedef {import("../../python/messages.js").Suggestion} Suggestion
 */

const STATUS = { searching: "Searching…", finished: "Best found", proven: "Proven best" };

/** @param {App} app */
export function bestTab(app) {
  const { doc, send, fit } = app;
  if (fit?.ending) return reviewTab(app);
  if (!doc.wordle.shown.best) {
    const text = "The guesses that finish soonest. One of them may be the answer.";
    return spoilerGate(text, "Find the best guess", () => send(reveal({ best: true })));
  }
  const advice = answered(app, "best.best", ({ status, among, sentence, guesses, obscure, further }) => {
    const columns = Object.keys(guesses[0].figures);
    return html`<div class="heading">
        <h2 class="status" data-status=${status} data-testid="best-status" aria-live="polite">${STATUS[status]}
          <small>among ${among}</small></h2>
        ${button("Hide", () => send(reveal({ best: false })), "quiet small")}
      </div>
      <div class="guesses" .style=${`--columns:${columns.length}`}>
        <div class="columns" aria-hidden="true"><span></span>${columns.map((heading) => html`<small>${heading}</small>`)}</div>
        ${guesses.map((guess) => guessLine(app, guess))}
      </div>
      <p class="soft">${sentence}</p>
      ${obscure ? mention(app, obscure) : nothing}
      ${further ? button("Search further", () => send(show({ harder: true })), "small more") : nothing}`;
  });
  const { familiar, answers, guesses } = doc.wordle.variant;
  const choice = toggle("Familiar words", "An obscure one only if it wins far more often", familiar, (on) =>
    send(setRules({ familiar: on })),
  );
  const hasOwnWords = answers !== null || guesses !== null;
  return html`${advice}<div>
    ${struck(app)}
    ${hasOwnWords ? nothing : choice}
  </div>`;
}

/** @type {(app: App, obscure: import("../../python/messages.js").Mention) => unknown} */
const mention = (app, { guess, sentence }) =>
  html`<p>${sentence}</p><div class="guesses" .style=${"--columns:1"}>${guessLine(app, guess)}</div>`;

/** @param {App} app */
function struck({ doc, send }) {
  const { refused, length } = doc.wordle.variant;
  const words = refused.filter((word) => word.length === length);
  /** @param {string} word */
  const restore = (word) =>
    chip(
      html`<s class="letters">${word}</s>${icon("undo")}`,
      false,
      () => send(setRefused(word, false)),
      `Allow ${capitals(word)} again`,
    );
  return words.length
    ? html`<div class="line struck"><small>Refused by the game</small>${words.map(restore)}</div>`
    : nothing;
}

/**
 * From Known letters there is no board that the word would belong on.
 * @type {(app: App, guess: Suggestion) => unknown}
 */
function guessLine({ doc, send }, guess) {
  const name = capitals(guess.word);
  const strike = () => send(setRefused(guess.word, true), say(`${name} is struck out as refused.`, true));
  return html`<div class="advice">
    <button type="button" class="card columns" data-testid="best-guess" title="Put it on the board"
      ?disabled=${doc.wordle.entry === "known"} @click=${() => send(playWord(guess.word))}>
      <b class="letters">${guess.word}</b>
      ${Object.entries(guess.figures).map(([heading, figure]) => html`<span><span class="unseen">${heading}: </span>${figure}</span>`)}
      <small class="reason">${guess.reason}</small>
    </button>
    ${iconButton("ban", `The game refuses ${name}`, strike)}
  </div>`;
}
