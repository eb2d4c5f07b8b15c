/** Solve's list as chips to mend or remove, over a keyboard that completes words. */

import { html, nothing } from "lit-html";
import { offeredWords } from "../../effects/list-keys.js";
import { LANGUAGES } from "../../state/languages.js";
import { wordLength } from "../../state/master.js";
import {
  chooseLength,
  enterWord,
  eraseInList,
  mendWord,
  removeWord,
  stopTyping,
  typeInList,
} from "../../state/typing.js";
import { icon } from "../icons.js";
import { GAP, keyGrid } from "../keyboard.js";
import { button, counted, keepFocus } from "../parts.js";
import "./in-view.js";
import { editList } from "./list.js";

/**
 * @typedef {import("../../main.js").App} App
 * @typedef {import("../../state/document.js").Typing} Typing
 */

const TERMINAL_LENGTHS = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
const LONGEST_THREE_ACROSS = 9;

/** @type {(app: App, typing: Typing) => unknown} */
export function typingView(app, typing) {
  const { doc, send } = app;
  const { words, unsure = [] } = doc.master.solve;
  const length = wordLength(doc.master);
  const keys = LANGUAGES.en.keys.map((row) =>
    [...row].map(
      (letter) => html`<button type="button" class="key" data-testid="key-${letter}" data-repeat
        tabindex=${letter === "q" ? 0 : -1} @click=${() => send(typeInList(letter))}>${letter}</button>`,
    ),
  );
  const detail = unsure.length ? `${unsure.length} to check` : length && `${length} letters each`;
  const current = typing.mending ?? words.at(-1);
  const chips = html`<div class="word-chips" .style=${`--letters:${length}`}>${words.map((word) => wordChip(app, word, word === current))}</div>`;
  return html`<div class="scroller typed" data-testid="results" tabindex="0" role="group" aria-label="Words">
      <div class="heading">
        <p role="status"><b data-testid="word-count">${counted(words.length, "word")}</b> <small>${detail}</small></p>
        ${button("Import", () => editList(app), "quiet small")}
        ${button("Done", () => send(stopTyping), words.length ? "primary small" : "small")}
      </div>
      ${words.length ? chips : html`<p class="soft">Type the terminal’s words, in any order.</p>`}
    </div>
    <div class="dock typing">
      ${entryLine(app, typing, length)}
      ${length ? offers(app, typing, length) : lengths(app)}
      ${keyGrid(keys, GAP, () => send(eraseInList))}
    </div>`;
}

/** @type {(app: App, word: string, isCurrent: boolean) => unknown} */
function wordChip({ doc: { master }, ui, send }, word, isCurrent) {
  const [name, unsure] = [word.toUpperCase(), master.solve.unsure?.includes(word)];
  // A note takes its room from the chips.
  return html`<in-view data-testid="chip" data-word=${word} ?data-unsure=${unsure}
    about=${isCurrent ? `${word} ${Boolean(ui.toast)}` : ""} @mousedown=${keepFocus}>
    <button type="button" class="letters" aria-label="Mend ${name}${unsure ? ", perhaps misread" : ""}"
      aria-pressed=${word === master.typing?.mending} @click=${() => send(mendWord(word))}>${word}</button>
    <button type="button" aria-label="Remove ${name}" @click=${() => send(removeWord(word))}>${icon("close")}</button>
  </in-view>`;
}

/** @type {(app: App, typing: Typing, length?: number) => unknown} */
function entryLine({ send }, { letters, mending }, length = 0) {
  const blanks = "_".repeat(Math.max(0, length - letters.length));
  const action = mending ? (letters ? "Change" : "It’s right") : "Add";
  return html`<div class="entry-line">
    <output aria-label=${mending ? `In place of ${mending.toUpperCase()}` : "Next word"} data-testid="typed"
      .style=${`--letters:${Math.max(length, letters.length, 1)}`}>
      ${mending && !letters ? html`<mark>${mending}</mark>` : html`${letters}<span aria-hidden="true">${blanks}</span>`}
    </output>
    <button type="button" class="button" ?disabled=${!letters && !mending} @mousedown=${keepFocus}
      @click=${() => send(enterWord())}>${action}</button>
  </div>`;
}

/** @param {App} app */
const lengths = ({ send }) =>
  html`<div class="offers lengths" role="group" aria-label="Letters in a word" @mousedown=${keepFocus}>
    <small>Letters in a word</small>
    ${TERMINAL_LENGTHS.map((length) => html`<button type="button" @click=${() => send(chooseLength(length))}>${length}</button>`)}
  </div>`;

/** @type {(app: App, typing: Typing, length: number) => unknown} */
function offers(app, { letters, mending }, length) {
  const words = offeredWords(app);
  /** @type {(word: string, place: number) => unknown} */
  const offer = (word, place) =>
    word
      ? html`<button type="button" class="letters" data-testid="completion" data-key=${place + 1}
          @click=${() => app.send(enterWord(word))}>${word}</button>`
      : html`<span></span>`;
  const advice = mending ? "Type it again, or erase from its end." : "Type a letter or two, then tap the word here.";
  return html`<div class="offers" role="group" aria-label="Completions" ?data-long=${length > LONGEST_THREE_ACROSS}
    aria-busy=${Boolean(letters || mending) && !app.solver.answer("master.complete").done} @mousedown=${keepFocus}>
    ${words.some(Boolean) ? words.map(offer) : letters ? nothing : html`<small>${advice}</small>`}
  </div>`;
}
