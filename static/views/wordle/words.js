/** The real words, once the player asks for them. */

import { html, nothing } from "lit-html";
import { PLAIN } from "../../state/document.js";
import { reveal, shownOf } from "../../state/games.js";
import { playWord } from "../../state/rows.js";
import { show, WORDS_AT_A_TIME } from "../../state/ui.js";
import { answered, button, chip, counted, number, spoilerGate } from "../parts.js";
import { pastItem } from "./past.js";

/**
 * @typedef {import("../../main.js").App} App
 * @typedef {import("../../python/messages.js").ShownWord} Candidate
 */

/** @param {App} app */
export function wordsTab(app) {
  const { doc, send } = app;
  if (!shownOf(doc.wordle).words) {
    const text = "The real words that fit. The answer is almost surely one of them.";
    return spoilerGate(text, "Show the words", () => send(reveal({ words: true })));
  }
  return answered(
    app,
    "words.words",
    (found) => html`<div>
      <div class="heading">
        <h2>${found.count ? `${counted(found.count, "word")}, likeliest first` : "No words"}</h2>
        ${found.words.length ? meaningsChip(app) : nothing}
        ${button("Hide", () => send(reveal({ words: false })), "quiet small")}
      </div>
      ${wordList(app, found)}
    </div>
    ${found.count ? html`<div>${pastItem(app)}</div>` : nothing}`,
  );
}

/** @param {import("../../state/document.js").Game} game */
export const hasMeanings = (game) => game.variant.language === PLAIN.language;

/** @param {App} app */
export const meaningsChip = ({ doc, ui, send }) =>
  !hasMeanings(doc.wordle) ? nothing : chip("Meanings", ui.meanings, () => send(show({ meanings: !ui.meanings })));

/** @type {(app: App, found: import("../../python/messages.js").ShownWords) => unknown} */
export function wordList(app, { words, more, note }) {
  const defined = app.ui.meanings && hasMeanings(app.doc.wordle);
  const [likely, obscure] = [false, true].map((wanted) => words.filter((each) => each.obscure === wanted));
  const showMore = () => app.send(show({ wordLimit: app.ui.wordLimit + WORDS_AT_A_TIME }));
  // An answer that stands in for the one with meanings would claim that there are none.
  const lacking = app.solver.answer("words.words").stale ? "…" : "Not in the dictionary";
  /** @param {Candidate[]} some */
  const grid = (some) =>
    html`<div class="word-grid" ?data-defined=${defined}>${some.map((each) => wordCard(app, each, defined && (each.meaning ?? lacking)))}</div>`;
  return html`${grid(likely)}
    ${obscure.length ? html`<h3>Obscure, but possible</h3>${grid(obscure)}` : nothing}
    ${more ? button(`Show more (${number(more)} to go)`, showMore, "small more") : nothing}
    ${note ? html`<p class="soft">${note}</p>` : nothing}`;
}

/** @type {(app: App, candidate: Candidate, meaning: string | false) => unknown} */
const wordCard = (app, { word, spelling, chance, percent, past }, meaning) =>
  html`<button type="button" class="word chance" data-testid="word" title="Put it on the board"
    ?disabled=${app.doc.wordle.entry === "known" || Boolean(app.fit?.ending)} .style=${`--share:${chance}`}
    @click=${() => app.send(playWord(word))}><span class="letters">${spelling}</span><small>${percent}</small>${
      past ? html`<span class="past">past</span>` : nothing
    }${meaning ? html`<small class="meaning">${meaning}</small>` : nothing}</button>`;
