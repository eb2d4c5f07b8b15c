/** Undo and redo, as lists of whole states. */

import { withScreen } from "./parts.js";

/**
 * @typedef {import("./parts.js").State} State
 * @typedef {{state: State, name: string}} Step The state on its far side, and what completes "Undid …".
 * @typedef {{now: State, done: Step[], undone: Step[]}} Timeline
 */

const DEPTH = 200;

/** @type {(timeline: Timeline, now: State, step?: string | null) => Timeline} */
export function advanced(timeline, now, step) {
  if (!step) return { ...timeline, now };
  return { now, done: [...timeline.done.slice(1 - DEPTH), { state: timeline.now, name: step }], undone: [] };
}

/** @param {Timeline} timeline */
export function undo({ now, done, undone }) {
  const step = done.at(-1);
  if (!step) return { now, done, undone };
  return { now: restored(step, now, "Undid"), done: done.slice(0, -1), undone: [...undone, { ...step, state: now }] };
}

/** @param {Timeline} timeline */
export function redo({ now, done, undone }) {
  const step = undone.at(-1);
  if (!step) return { now, done, undone };
  return { now: restored(step, now, "Redid"), done: [...done, { ...step, state: now }], undone: undone.slice(0, -1) };
}

/**
 * The looks stay, and so does the record of what the player has seen.
 * @type {(step: Step, now: State, verb: string) => State}
 */
function restored({ state, name }, { looks, seen, screen }, verb) {
  const sheet = screen.sheet && { name: screen.sheet.name, arguments: screen.sheet.arguments };
  return withScreen({ ...state, looks, seen, screen }, { sheet, keys: undefined, toast: { text: `${verb} ${name}.` } });
}
