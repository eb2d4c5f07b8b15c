/** Turns taps, keys and typing into inputs for the queue. */

import { advanced, redo } from "../state/timeline.js";
import { COMMANDS } from "./commands.js";

/** @typedef {import("../main.js").App} App */

const LONGEST_LABEL = 24;

/** @param {App} app */
export function watchEvents(app) {
  addEventListener("click", ({ target }) => {
    if (target instanceof HTMLDialogElement) return COMMANDS.close(app, null);
    const control = target instanceof Element && target.closest("[data-do], [data-action]:not(form)");
    if (control instanceof HTMLElement) operate(app, control);
  });
  addEventListener("submit", (event) => {
    event.preventDefault();
    operate(app, /** @type {HTMLElement} */ (event.target), event.submitter);
  });
  addEventListener("input", ({ target }) => {
    const box = /** @type {HTMLInputElement} */ (target);
    if (box.dataset.bind) app.send(bound(box.dataset.bind, box.value, box.dataset.step));
  });
  // A tap leaves the focus alone, so that Enter on a real keyboard does not press that control again.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  });
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("textarea, select, input");
    if (!event.defaultPrevented && !isTyping && handled(app, event)) event.preventDefault();
  });
  // Escape, or the phone's Back gesture, on a dialog.
  addEventListener("cancel", ({ target }) => target instanceof HTMLDialogElement && COMMANDS.close(app, null), true);
}

/** @type {(app: App, control: HTMLElement, labelled?: HTMLElement | null) => void} */
function operate(app, control, labelled = control) {
  const { do: command, with: argument = "null", action: call = "" } = control.dataset;
  if (command) return void COMMANDS[command](app, JSON.parse(argument));
  const [action, form] = [JSON.parse(call), control.closest("form")];
  action.arguments = { ...(form && Object.fromEntries(new FormData(form))), ...action.arguments };
  const name = (labelled?.getAttribute("aria-label") ?? firstText(labelled)).trim();
  const request = { action, label: name && name.length <= LONGEST_LABEL ? `“${name}”` : undefined };
  const subjectIn = subjectOf(control);
  const subject = subjectIn(app.drawing.state);
  app.send((timeline) => (subjectIn(timeline.now) === subject ? request : timeline));
}

/**
 * What a control was drawn for. A tap is dropped if it waited behind an action that replaced that sheet or game.
 * @type {(control: Element) => (state: import("../state/parts.js").State) => string}
 */
function subjectOf(control) {
  if (control.closest("dialog")) return (state) => state.screen.sheet?.name;
  if (!control.closest(".wordle :is(.results, .remark)")) return () => "the page";
  return (state) => [state.open, state[state.open]?.started, state[state.open]?.variant?.length].join();
}

/** @type {(element: Element | null) => string} Without any small print that follows it. */
const firstText = (element) =>
  (element && document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode()?.textContent) ?? "";

/**
 * A box with `data-bind="part.field"` writes there as it is typed in. A run of typing is one step to undo.
 * @type {(path: string, value: string, step?: string) => import("../state/store.js").Input}
 */
const bound = (path, value, step) => (timeline) => {
  const [part, field] = path.split(".");
  const now = { ...timeline.now, [part]: { ...timeline.now[part], [field]: value } };
  const goesOn = timeline.done.at(-1)?.name === step && !timeline.undone.length;
  return advanced(timeline, now, goesOn ? null : step);
};

/** @type {(app: App, event: KeyboardEvent) => boolean} */
function handled(app, event) {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const sheet = document.querySelector("dialog[open]");
  // AltGr, which types letters on many keyboards, comes as Ctrl and Alt together.
  if (metaKey || (ctrlKey && !altKey)) {
    const name = sheet ? "" : key.toLowerCase();
    if (name === "y" || (name === "z" && shiftKey)) app.send(redo);
    else if (name === "z") app.undo();
    return name === "y" || name === "z";
  }
  if (altKey && /^[ -~]$|^Arrow/.test(key)) return false;
  const focused = document.activeElement instanceof HTMLElement ? document.activeElement : null;
  const control = focused?.closest("button, a, summary");
  const hasKeys = Boolean((sheet ?? document).querySelector("[data-shell=keyboard]"));
  if (key.startsWith("Arrow") && control) return movedFocus(control, key);
  if (sheet && (!hasKeys || key === "Escape")) return false;
  if (key === "Enter" || key === " ") {
    // Space colours a tile, but Enter is always about the row.
    if (!hasKeys || (control && !(key === "Enter" && control.matches("[data-testid=tile]")))) return false;
    if (key === " " && focused !== document.body && !sheet) return false;
  } else if (key.startsWith("Arrow")) {
    if (!hasKeys || focused !== document.body) return false;
  } else if (key.length > 1 && key !== "Backspace" && key !== "Escape") return false;
  if (/^\p{L}$/u.test(key) && !sheet) focused?.blur();
  COMMANDS.key(app, key);
  return true;
}

/**
 * Arrow keys move among the buttons of a group with `data-arrows`, its width, so that it is one stop for Tab.
 * @type {(control: Element, key: string) => boolean}
 */
function movedFocus(control, key) {
  const group = control.closest("[data-arrows]");
  const across = Number(group?.getAttribute("data-arrows"));
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[key] ?? 0;
  const buttons = [...(group?.querySelectorAll("button:not(.icon-button)") ?? [])];
  const next = buttons.includes(control) && buttons[buttons.indexOf(control) + step];
  if (next instanceof HTMLElement) next.focus();
  return Boolean(next);
}
