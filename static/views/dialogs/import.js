/** The dialogs that take the player's text and files. */

import { importList, importText, pickFile } from "../../effects/importing.js";
import { setSettings } from "../../state/games.js";
import { show } from "../../state/ui.js";
import { icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { button, counted, filePicker, toggle } from "../parts.js";

/** @typedef {import("../../main.js").App} App */

const KNOWN_LETTERS_LINE = /^\s*[[(]\s*[[(\]]/;

/** @param {App} app */
export function importBox(app) {
  const { doc, ui, send } = app;
  const wordle = doc.game === "wordle";
  const label = wordle
    ? "Or paste share text, or rows like SLATE\u00a0bbybb"
    : "Paste or type the words, a LeetCode test or a Fallout screen";
  /** @param {{target: HTMLTextAreaElement}} event */
  const onInput = ({ target }) => send(show({ draft: target.value, problem: "" }));
  const fromZero = toggle("Slots count from 0", "", ui.zeroBased, (zeroBased) => send(show({ zeroBased })));
  return html`${wordle ? button(html`${icon("image")}Choose a screenshot`, pickFile, "primary") : nothing}
    <label>${label}<textarea rows="5" ?autofocus=${!wordle} autocapitalize="off" autocomplete="off" autocorrect="off" spellcheck="false"
      .value=${ui.draft} @input=${onInput}></textarea></label>
    ${KNOWN_LETTERS_LINE.test(ui.draft) ? fromZero : nothing}
    <div class="buttons">
      ${button(wordle ? "Import text" : "Use these words", () => importText(app, app.ui.draft), wordle ? "" : "primary")}
      ${wordle ? nothing : button("Choose a file", pickFile)}
    </div>`;
}

/** @param {App} app */
export const ownLists = (app) =>
  html`<p class="soft">For Words, Hints and Best guess. Your answers replace the built-in ones and are equally likely. Any possible answer may be guessed, besides your guesses.</p>
    <div>${ownList(app, "answers", "Possible answers")}${ownList(app, "guesses", "Allowed guesses")}</div>`;

/** @type {(app: App, which: "answers" | "guesses", label: string) => unknown} */
function ownList(app, which, label) {
  const { lists } = app.doc.settings;
  const { length } = lists[which];
  const reset = button("Reset", () => app.send(setSettings({ lists: { ...lists, [which]: [] } })), "quiet small");
  return html`<div class="line">
    <span>${label}<small>${length ? counted(length, "word") : "Built in"}</small></span>
    ${length ? reset : nothing}
    <label class="button small">Choose a file${filePicker(`${which}-file`, label, (file) => importList(app, which, file))}</label>
  </div>`;
}
