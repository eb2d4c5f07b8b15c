/** The list of words, as Solve and Play both show it, and the ways to enter one. */

import { html, nothing } from "lit-html";
import { dealExample } from "../../effects/dealing.js";
import { blankSolve } from "../../state/document.js";
import { startSolve } from "../../state/games.js";
import { openDialog, say, show, WORDS_AT_A_TIME } from "../../state/ui.js";
import { icon } from "../icons.js";
import { button, number } from "../parts.js";

/**
 * @typedef {import("../../main.js").App} App
 * @typedef {object} Look
 * @property {number} [matches] The Master's reply, if the word was tried.
 * @property {string} [detail]
 * @property {"possible" | "eliminated" | "dud" | "recheck" | "secret"} state
 * @property {boolean} [best]
 * @property {boolean} [picked]
 * @property {boolean} [unsure] Perhaps misread.
 * @property {boolean} [disabled]
 */

export const SEARCH_ABOVE = 30;

/** @param {App} app */
export function editList({ doc, ui, send }) {
  send(show({ draft: ui.draft || doc.master.solve.words.join(" ").toUpperCase() }), openDialog("import"));
}

/** @param {App} app */
export const newList = ({ send }) => send(startSolve(blankSolve()), say("List cleared.", true));

/** @type {(label: string, onClick: () => void) => unknown} */
export const newButton = (label, onClick) =>
  html`<button type="button" class="button quiet" aria-label=${label} @click=${onClick}>New</button>`;

/** @type {(app: App, onEdit?: () => void) => unknown} */
export const listTools = (app, onEdit = () => editList(app)) =>
  html`<div class="actions">
    ${button(html`${icon("edit")}List`, onEdit, "quiet")}${newButton("New list", () => newList(app))}
  </div>`;

/** @type {(app: App, text: string, example: [size: number, allowed: number]) => unknown} */
export const noList = (app, text, example) =>
  html`<div class="explained">
    <p>${text}</p>
    <div class="buttons">
      ${button("Enter the words", () => editList(app), "primary")}
      ${button("Try an example", () => dealExample(app, ...example))}
    </div>
  </div>`;

/**
 * @param {App} app
 * @param {string[]} words
 * @param {(word: string) => Look} lookOf
 * @param {(word: string) => void} onTap
 * @param {{searchable?: boolean, head?: unknown}} [options] The head scrolls with the words.
 */
export function wordList({ ui, send }, words, lookOf, onTap, { searchable = words.length > SEARCH_ABOVE, head } = {}) {
  const wanted = searchable && ui.filter.trim().toLowerCase();
  const matching = wanted ? words.filter((word) => word.includes(wanted)) : words;
  // The list keeps its order, to match the other screen and so that no word moves under the finger.
  const shown = matching.slice(0, ui.wordLimit);
  const rest = matching.length - shown.length;
  /** @param {{target: HTMLInputElement}} event */
  const onSearch = ({ target }) => send(show({ filter: target.value }));
  const search = html`<input type="search" aria-label="Find a word" placeholder="Find a word" autocapitalize="off"
    autocomplete="off" spellcheck="false" .value=${ui.filter} @input=${onSearch}>`;
  const showMore = () => send(show({ wordLimit: ui.wordLimit + WORDS_AT_A_TIME }));
  return html`<div class="scroller padded stack" data-testid="results" tabindex="0" role="group" aria-label="Words">
    ${head}${searchable ? search : nothing}
    <div class="word-grid" .style=${`--letters:${words[0]?.length}`}>${shown.map((word) => wordButton(word, lookOf(word), onTap))}</div>
    ${matching.length ? nothing : html`<p class="soft">No word in the list contains that.</p>`}
    ${rest ? button(`Show more (${number(rest)} to go)`, showMore, "small more") : nothing}
  </div>`;
}

/** @type {(word: string, look: Look, onTap: (word: string) => void) => unknown} */
function wordButton(word, { matches, detail, state, best, picked, unsure, disabled }, onTap) {
  const tried = matches !== undefined;
  const facts = [
    word.toUpperCase(),
    tried && `${matches} in place`,
    detail,
    state !== "possible" && state,
    best && "best guess",
    unsure && "perhaps misread",
  ];
  return html`<button type="button" class="word" data-testid="list-word" data-word=${word} data-state=${state}
    ?data-best=${best} ?data-tried=${tried} ?data-unsure=${unsure} ?disabled=${disabled} aria-pressed=${picked ?? nothing}
    aria-label=${facts.filter(Boolean).join(", ")} @click=${() => onTap(word)}>
    <span class="letters">${word}</span> ${tried ? html`<b class="badge">${matches}</b>` : nothing}
    ${detail ? html`<small>${detail}</small>` : nothing}
  </button>`;
}
