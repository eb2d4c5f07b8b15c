/** Small pieces that many views share. */

import { icon } from "./icons.js";
import { html, nothing } from "./lit.js";

/** @typedef {import("../main.js").App} App */

/** @type {Record<string, string>} */
export const MARK_NAMES = { b: "grey", y: "yellow", g: "green" };

/** @param {number} value */
export const number = (value) => String(value).replace(/\B(?=(\d{3})+$)/g, ",");

/** @type {(count: number, noun: string, plural?: string) => string} */
export const counted = (count, noun, plural = `${noun}s`) => `${number(count)} ${count === 1 ? noun : plural}`;

/**
 * Rounding never turns a small chance into none, or a large one into certainty.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance > 0.995 && chance < 1 - 1e-9) return ">99%";
  return `${(chance * 100).toFixed(chance > 0 && chance < 0.1 ? 1 : 0)}%`;
}

/**
 * Keeps a click from moving the focus, so that Enter on a real keyboard does not press it again.
 * @param {Event} event
 */
export const keepFocus = (event) => event.preventDefault();

/** @type {(label: unknown, onClick: () => void, style?: string) => unknown} */
export const button = (label, onClick, style = "") =>
  html`<button type="button" class="button ${style}" @click=${onClick}>${label}</button>`;

/** @type {(name: import("./icons.js").IconName, label: string, onClick: () => void, disabled?: boolean) => unknown} */
export const iconButton = (name, label, onClick, disabled = false) =>
  html`<button type="button" class="icon-button" aria-label=${label} title=${label} ?disabled=${disabled}
    @mousedown=${keepFocus} @click=${onClick}>${icon(name)}</button>`;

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

/** @type {(label: string, value: number, range: [number, number], onChange: (value: number) => void) => unknown} */
export const stepper = (label, value, [least, most], onChange) =>
  html`<div class="stepper" role="group" aria-label=${label}>
    <span>${label}</span>
    ${iconButton("minus", `${label}: one fewer`, () => onChange(value - 1), value <= least)}
    <b aria-live="polite">${value}</b>
    ${iconButton("plus", `${label}: one more`, () => onChange(value + 1), value >= most)}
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
 * @param {App} app
 * @param {string} name
 * @param {(value: any, done: boolean) => unknown} view
 */
export function answered(app, name, view) {
  const { value, problem, fault, done } = app.solver.answer(name);
  const { state, progress, message = "" } = app.solver.status;
  if (state === "failed") return failure(app, message);
  if (fault) return failure(app, `Something went wrong while working that out (${fault}).`);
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
    aria-label="${word.toUpperCase()}: ${[...marks].map((mark) => MARK_NAMES[mark]).join(", ")}">${[...marks].map(
      (mark, slot) => html`<span class="marked" data-mark=${mark}>${word[slot]}</span>`,
    )}</span>`;

/** @type {(id: string, label: string, onFile: (file: File) => void) => unknown} */
export function filePicker(id, label, onFile) {
  /** @param {{target: HTMLInputElement}} event */
  const onChange = ({ target }) => {
    const file = target.files?.[0];
    if (file) onFile(file);
    target.value = ""; // So that the same file can be chosen again.
  };
  return html`<input type="file" class="unseen" id=${id} data-testid=${id} aria-label=${label} @change=${onChange}
    accept="image/*,text/*,.txt,.json,.csv">`;
}
