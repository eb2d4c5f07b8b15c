/** The real words, once the player asks for them. */

import { putOnBoard } from "../../effects/playing.js";
import { reveal } from "../../state/games.js";
import { show, WORDS_AT_A_TIME } from "../../state/ui.js";
import { html, nothing } from "../lit.js";
import { answered, button, counted, number, percent, spoilerGate } from "../parts.js";

/**
 * @typedef {import("../../main.js").App} App
 * @typedef {{word: string, chance: number, obscure: boolean}} Candidate
 */

/** @param {App} app */
export function wordsTab(app) {
  const { doc, ui, send } = app;
  if (!doc.board.shown.words) {
    const text = "The real words that fit. The answer is almost surely one of them.";
    return spoilerGate(text, "Show the words", () => send(reveal({ words: true })));
  }
  return answered(app, "words", (found) => {
    /** @type {Candidate[]} */
    const words = found.words;
    const [likely, obscure] = [false, true].map((wanted) => words.filter((each) => each.obscure === wanted));
    const showMore = () => send(show({ wordLimit: ui.wordLimit + WORDS_AT_A_TIME }));
    return html`<div class="scroller padded">
      <div class="heading">
        <h2>${found.count ? `${counted(found.count, "word")}, likeliest first` : "No words"}</h2>
        ${button("Hide", () => send(reveal({ words: false })), "quiet small")}
      </div>
      ${list(app, likely)}
      ${obscure.length ? html`<h3>Obscure, but possible</h3>${list(app, obscure)}` : nothing}
      ${found.more ? button(`Show more (${number(found.more)} to go)`, showMore, "small more") : nothing}
      ${found.note ? html`<p class="soft">${found.note}</p>` : nothing}
    </div>`;
  });
}

/** @type {(app: App, words: Candidate[]) => unknown} */
const list = (app, words) =>
  html`<div class="word-grid">${words.map(
    ({ word, chance }) => html`<button type="button" class="word chance" data-testid="word"
      ?disabled=${app.doc.board.entry === "known"} title="Put it on the board" .style=${`--share:${chance}`}
      @click=${() => putOnBoard(app, word)}><span class="letters">${word}</span><small>${percent(chance)}</small></button>`,
  )}</div>`;
