/** The dialogs that take the player's text and files. */

import { html, nothing } from "lit-html";
import { hasCamera, importList, importText, pickFile } from "../../effects/importing.js";
import { show } from "../../state/ui.js";
import { setList } from "../../state/variants.js";
import { icon } from "../icons.js";
import { button, counted, filePicker, toggle } from "../parts.js";

/** @typedef {import("../../main.js").App} App */

const KNOWN_LETTERS_LINE = /^\s*[[(]\s*[[(\]]/;

const terminalPictures = () =>
  html`<div class="buttons" role="group" aria-label="A Fallout terminal">
    ${hasCamera() ? button(html`${icon("camera")}Take a photo`, () => pickFile("photo")) : nothing}
    ${button(html`${icon("image")}Choose a picture`, () => pickFile("image"))}
  </div>`;

/** @param {App} app */
export function importBox(app) {
  const { doc, ui, send } = app;
  const wordle = doc.open === "wordle";
  const label = wordle
    ? "Or paste share text, your guesses, or rows like SLATE\u00a0bbybb"
    : "Or paste the words, a LeetCode test or a terminal's text";
  /** @param {{target: HTMLTextAreaElement}} event */
  const onInput = ({ target }) => send(show({ draft: target.value, problem: "" }));
  const fromZero = toggle("Slots count from 0", "", ui.zeroBased, (zeroBased) => send(show({ zeroBased })));
  return html`${wordle ? button(html`${icon("image")}Choose a screenshot`, () => pickFile("image"), "primary") : terminalPictures()}
    <label>${label}<textarea rows="5" ?autofocus=${!wordle && !hasCamera()} autocapitalize="off" autocomplete="off" autocorrect="off" spellcheck="false"
      .value=${ui.draft} @input=${onInput}></textarea></label>
    ${KNOWN_LETTERS_LINE.test(ui.draft) ? fromZero : nothing}
    <div class="buttons">
      ${button(wordle ? "Import text" : "Use these words", () => importText(app, app.ui.draft), wordle ? "" : "primary")}
      ${button("Choose a file", () => pickFile("file"))}
    </div>`;
}

/** @param {App} app */
export const ownLists = (app) =>
  html`<p class="soft">For Words, Hints and Best guess. Your answers replace the built-in ones, and a number beside each word is its weight. Allowed guesses are all that the game accepts: no other word is suggested, or taken from the built-in answers.</p>
    <div>${ownList(app, "answers", "Possible answers")}${ownList(app, "guesses", "Allowed guesses")}</div>`;

/** @type {(app: App, which: "answers" | "guesses", label: string) => unknown} */
function ownList(app, which, label) {
  const { variant } = app.doc.wordle;
  const list = variant[which];
  const reset = button(
    "Reset",
    () => app.send(setList(which, null, variant.length), show({ note: "" })),
    "quiet small",
  );
  const adds = which === "guesses" && !variant.answers && !list?.whole;
  const facts = list && [
    counted(list.words.length, "word"),
    list.weights?.length && "weighted",
    adds && "beside the built-in ones",
    list.name,
  ];
  const standIn =
    which === "guesses" && variant.answers ? "Built in, unless your answers are another language" : "Built in";
  return html`<div class="line" data-role=${which}>
    <span>${label}<small>${facts ? facts.filter(Boolean).join(" · ") : standIn}</small></span>
    ${list ? reset : nothing}
    <label class="button small">Choose a file${filePicker(`${which}-file`, label, (file) => importList(app, which, file))}</label>
  </div>`;
}
