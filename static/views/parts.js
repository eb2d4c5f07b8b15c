/** Small pieces that many views share. */

import { html, nothing } from "lit-html";
import { PLAIN, today, usualTries } from "../state/document.js";
import { LANGUAGES } from "../state/languages.js";
import { capitals } from "../state/values.js";
import { icon } from "./icons.js";

/** @typedef {import("../main.js").App} App */

/** @type {Record<string, string>} */
export const MARK_NAMES = { b: "grey", y: "yellow", g: "green" };

export const TEXT_FILES = "text/*,.txt,.json,.csv";

export const GAME_NAMES = { wordle: "Wordle", master: "Guess the Word" };

/** @param {number | bigint | string} value */
export const number = (value) => String(value).replace(/\B(?=(\d{3})+$)/g, ",");

/** @type {(count: number | string, noun: string, plural?: string) => string} */
export const counted = (count, noun, plural = `${noun}s`) => `${number(count)} ${Number(count) === 1 ? noun : plural}`;

/** @param {string} day As `2026-12-25`. */
export function dayName(day) {
  const year = day.startsWith(today().slice(0, 4)) ? undefined : "numeric";
  return new Date(`${day}T12:00`).toLocaleDateString(undefined, { day: "numeric", month: "short", year });
}

/** @param {import("../state/document.js").Rules} rules */
export const kindName = ({ length, boards, language }) =>
  `${boards > 1 ? `${boards} boards of ` : ""}${length} letters${language === PLAIN.language ? "" : ` in ${LANGUAGES[language].name}`}`;

/**
 * Whatever sets a game apart from the plain one.
 * @param {import("../state/document.js").Variant} variant
 */
export const traitsOf = ({ length, boards, language, tries, hard, answers, guesses }) =>
  [
    language !== PLAIN.language && LANGUAGES[language].name,
    boards > 1 && `${boards} boards`,
    length !== PLAIN.length && `${length} letters`,
    tries !== usualTries(boards) && counted(tries, "try", "tries"),
    hard && "hard mode",
    (answers || guesses) && "own words",
  ].filter(Boolean);

/**
 * Keeps a click from moving the focus, so that Enter on a real keyboard does not press it again.
 * @param {Event} event
 */
export const keepFocus = (event) => event.preventDefault();

/** @type {(label: unknown, onClick: () => void, style?: string) => unknown} */
export const button = (label, onClick, style = "") =>
  html`<button type="button" class="button ${style}" @click=${onClick}>${label}</button>`;

/**
 * @param {import("./icons.js").IconName} name
 * @param {string} label
 * @param {() => void} onClick
 * @param {{disabled?: boolean, repeats?: boolean}} [options] One that repeats may be tapped again at once.
 */
export const iconButton = (name, label, onClick, { disabled = false, repeats = false } = {}) =>
  html`<button type="button" class="icon-button" data-testid=${name} aria-label=${label} title=${label}
    ?disabled=${disabled} data-repeat=${repeats ? label : nothing} @mousedown=${keepFocus} @click=${onClick}>${icon(name)}</button>`;

/** @type {(label: unknown, pressed: boolean, onClick: () => void, name?: string) => unknown} */
export const chip = (label, pressed, onClick, name) =>
  html`<button type="button" class="chip" aria-pressed=${pressed} aria-label=${name ?? nothing} title=${name ?? nothing}
    @mousedown=${keepFocus} @click=${onClick}>${label}</button>`;

/**
 * One of a few choices, side by side.
 * @template {string} T
 * @param {string} label
 * @param {Record<T, string>} names
 * @param {T} chosen
 * @param {(choice: T) => void} onChoose
 */
export const choices = (label, names, chosen, onChoose, style = "segments") =>
  html`<div class=${style} role="group" aria-label=${label}>${
    /** @type {T[]} */ (Object.keys(names)).map(
      (choice) =>
        html`<button type="button" aria-pressed=${choice === chosen} @mousedown=${keepFocus}
          @click=${() => onChoose(choice)}>${names[choice]}</button>`,
    )
  }</div>`;

/** @type {(label: string, detail: string, on: boolean, onChange: (on: boolean) => void) => unknown} */
export const toggle = (label, detail, on, onChange) =>
  html`<button type="button" class="line" role="switch" aria-checked=${on} @click=${() => onChange(!on)}>
    <span>${label}<small>${detail}</small></span><span class="switch"></span>
  </button>`;

/** @type {(label: string, detail: string, onClick: () => void) => unknown} */
export const menuItem = (label, detail, onClick) =>
  html`<button type="button" class="line" @click=${onClick}><span>${label}<small>${detail}</small></span>${icon("next")}</button>`;

/** @type {(label: string, value: number, range: [number, number], onChange: (value: number) => void) => unknown} */
export const stepper = (label, value, [least, most], onChange) =>
  html`<div class="stepper" role="group" aria-label=${label}>
    <span>${label}</span>
    ${iconButton("minus", `${label}: one fewer`, () => onChange(value - 1), { disabled: value <= least, repeats: true })}
    <b aria-live="polite">${value}</b>
    ${iconButton("plus", `${label}: one more`, () => onChange(value + 1), { disabled: value >= most, repeats: true })}
  </div>`;

/** @type {(label: string, progress?: number | null) => unknown} */
export const progressBar = (label, progress) =>
  html`<progress aria-label=${label} value=${progress ?? nothing}></progress>`;

/** @type {(text: string, action?: unknown) => unknown} */
export const explained = (text, action) => html`<div class="explained"><p>${text}</p>${action}</div>`;

/** @type {(text: string, label: string, onAsk: () => void) => unknown} */
export const spoilerGate = (text, label, onAsk) =>
  explained(text, button(html`${icon("eye")}${label}`, onAsk, "primary"));

/** @type {(app: App, text: string) => unknown} */
function failure({ solver, refresh }, text) {
  const retry = () => {
    solver.retry();
    refresh();
  };
  return html`<div class="explained" role="alert"><p>${text} Everything you entered is safe.</p>
    ${button("Try again", retry, "primary")}</div>`;
}

/**
 * An answer from Python, or the reason there is none yet.
 * @template {import("../python/solver.js").Kind} K
 * @param {App} app
 * @param {K} name
 * @param {(value: import("../python/messages.js").Results[K], done: boolean) => unknown} view
 */
export function answered(app, name, view) {
  const { value, problem, fault, done } = app.solver.answer(name);
  const { state, progress, message = "" } = app.solver.status;
  if (state === "failed") return failure(app, message);
  if (fault) return failure(app, fault);
  if (problem) return explained(problem);
  if (value) return view(value, Boolean(done));
  if (state === "ready") return html`<div class="explained delayed">${progressBar("Working")}</div>`;
  const downloading = typeof progress === "number";
  const text = downloading ? "Downloading the solver, just this once. You can type meanwhile." : "Starting the solver…";
  return explained(text, progressBar("Loading the solver", progress));
}

/** @type {(word: string, marks: string) => unknown} */
export const miniRow = (word, marks) =>
  html`<span class="mini-row" role="img"
    aria-label="${capitals(word)}: ${[...marks].map((mark) => MARK_NAMES[mark]).join(", ")}">${[...marks].map(
      (mark, slot) => html`<span class="marked" data-mark=${mark}>${word[slot]}</span>`,
    )}</span>`;

/** @type {(id: string, label: string, onFile: (file: File) => void, accept?: string, camera?: "environment") => unknown} */
export function filePicker(id, label, onFile, accept = TEXT_FILES, camera) {
  /** @param {{target: HTMLInputElement}} event */
  const onChange = ({ target }) => {
    const file = target.files?.[0];
    if (file) onFile(file);
    target.value = ""; // So that the same file can be chosen again.
  };
  return html`<input type="file" class="unseen" id=${id} data-testid=${id} aria-label=${label} @change=${onChange}
    accept=${accept} capture=${camera ?? nothing}>`;
}
