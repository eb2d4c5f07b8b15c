/**
 * The state is a set of named parts, whose shape is Python's business (`clutch/page/document.py`).
 * A part is replaced and never edited, so that undo can share it and its text need be made only once.
 */

/** @typedef {Record<string, any>} State */

/** @type {WeakMap<object, string>} */
const texts = new WeakMap();

/** @param {unknown} part */
function textOf(part) {
  if (typeof part !== "object" || part === null) return JSON.stringify(part);
  if (!texts.has(part)) texts.set(part, JSON.stringify(part));
  return /** @type {string} */ (texts.get(part));
}

/** @type {(state: State) => Record<string, string>} */
export const textsOf = (state) => Object.fromEntries(Object.entries(state).map(([name, part]) => [name, textOf(part)]));

/** @type {(state: State, changes: State) => State} A change to null removes a part. */
export const changed = (state, changes) =>
  Object.fromEntries(Object.entries({ ...state, ...changes }).filter(([, part]) => part !== null));

/** @type {(state: State, changes: object) => State} */
export const withScreen = (state, changes) => ({ ...state, screen: { ...state.screen, ...changes } });

/** @param {State} state */
export function documentText({ history: _history, screen: _screen, ...parts }) {
  const fields = Object.entries(textsOf(parts)).map(([name, text]) => `${JSON.stringify(name)}:${text}`);
  return `{${fields.join()}}`;
}

/** @param {State} state */
export const historyText = (state) => textOf(state.history);
