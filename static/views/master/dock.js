/** What is under the thumb in Solve: a word's number pad, or else the game's tries and a terminal's brackets. */

import { html, nothing } from "lit-html";
import { forgetTries, setClue, toggleDud, triesAllowed } from "../../state/master.js";
import { allowTries, canReset, mayBeTerminal, resetTries } from "../../state/tries.js";
import { mendWord } from "../../state/typing.js";
import { show, WORDS_AT_A_TIME } from "../../state/ui.js";
import { button, chip, iconButton, stepper } from "../parts.js";

/**
 * @typedef {import("../../main.js").App} App
 * @typedef {import("../../python/messages.js").Standing} Standing
 */

/** Picked in place of a word, while the player says which one was the dud. */
export const A_DUD = "?";

/**
 * A longer list is mended as text.
 * @param {string[]} words
 */
export const fitsAsChips = (words) => words.length <= WORDS_AT_A_TIME;

/** @type {(app: App, advice?: Standing) => unknown} */
export function dock(app, advice) {
  const { picked } = app.ui;
  const content = picked === A_DUD ? whichDud(app) : picked ? numberPad(app, picked) : options(app, advice);
  return content === nothing ? nothing : html`<div class="dock">${content}</div>`;
}

/** @param {App} app */
const closeButton = ({ send }) => iconButton("close", "Close", () => send(show({ picked: null })));

/** @param {App} app */
const whichDud = (app) =>
  html`<div class="heading"><p role="status">Tap the word that turned to dots.</p>${closeButton(app)}</div>`;

/** @type {(app: App, advice?: Standing) => unknown} */
function options({ doc, ui, send }, advice) {
  const { solve } = doc.master;
  if (advice?.solved) return nothing;
  const brackets = html`${advice?.tip ? html`<p class="soft" data-testid="tip">${advice.tip}</p>` : nothing}
    <div class="brackets" role="group" aria-label="What a bracket pair did">
      ${button("Dud removed", () => send(show({ picked: A_DUD })), "small")}
      <button type="button" class="button small" ?disabled=${!canReset(solve)} @click=${() => send(resetTries)}>Tries reset</button>
    </div>`;
  return html`${mayBeTerminal(solve) ? brackets : nothing}
  <div class="controls">
    ${stepper("Tries allowed", triesAllowed(solve), [1, Infinity], (tries) => send(allowTries(tries)))}
    ${chip("Worst cases", ui.worstCases, () => send(show({ worstCases: !ui.worstCases })))}
  </div>`;
}

/** @type {(app: App, word: string) => unknown} */
function numberPad(app, word) {
  const { doc, send } = app;
  const { words, clues, struck, secret } = doc.master.solve;
  const isDud = struck.includes(word);
  const current = new Map(clues).get(word);
  /** @param {number} matches */
  const enter = (matches) => send(setClue(word, matches), show({ filter: "" }));
  const keys = Array.from(
    { length: word.length + 1 },
    (_, matches) => html`<button type="button" class="key" data-testid="number-${matches}"
      aria-pressed=${matches === current} @click=${() => enter(matches)}>${matches}</button>`,
  );
  return html`<div class="heading">
      <p><b class="letters">${word}</b>${secret ? nothing : " got:"}</p>
      ${current === undefined ? nothing : button("Not tried", () => send(forgetTries(word)), "quiet small")}
      ${isDud ? button("Not a dud", () => send(toggleDud(word)), "quiet small") : nothing}
      ${fitsAsChips(words) ? iconButton("edit", "Mend this word", () => send(mendWord(word))) : nothing}
      ${closeButton(app)}
    </div>
    ${secret ? nothing : html`<div class="number-pad" role="group" aria-label="Letters in the right place">${keys}</div>`}`;
}
