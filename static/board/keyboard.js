/** The keyboard grid. Its keys show what is known of each letter. */

import { element, icon } from "../page/elements.js";
import { MARK_NAMES } from "./board.js";
import { CORRECTING, inCapitals, keyModeOf } from "./editing.js";
import { gameIn, isOver } from "./rows.js";

/**
 * @typedef {import("../state/parts.js").State} State
 * @typedef {object} Facts
 * @property {Record<string, string>} [marks]
 * @property {string} [name] Sets one keyboard apart from another in the document.
 * @property {"fold" | "enter"} [corner] What goes left of the bottom row.
 */

const USUAL_ACROSS = 10;

/** @type {(state: State, facts: Facts) => Node[]} */
export function keyboard(state, { marks = {}, name = "key", corner }) {
  const game = gameIn(state);
  if (name === "key" && game && isOver(game) && !CORRECTING.includes(keyModeOf(state).kind)) return [];
  /** @type {string[]} */
  const rows = state.keyboard.rows;
  /** @type {(letter: string, isFirst: boolean) => Node} */
  const letterKey = (letter, isFirst) =>
    key(letter, inCapitals(state, letter), {
      class: "key marked",
      "data-testid": `${name}-${letter}`,
      "data-mark": marks[letter] ?? "",
      "aria-label": [inCapitals(state, letter), MARK_NAMES[marks[letter]]].filter(Boolean).join(", "),
      tabindex: isFirst ? 0 : -1,
    });
  const keys = rows.map((row, index) => [...row].map((letter, place) => letterKey(letter, index + place === 0)));
  keys.at(-1)?.unshift(cornerKey(corner));
  keys.at(-1)?.push(key("Backspace", icon("erase"), { class: "key wide", "aria-label": "Erase" }));
  const across = Math.max(USUAL_ACROSS, ...keys.map((row) => row.length));
  const attributes = { class: "keys", role: "toolbar", "aria-label": "Keyboard", "data-arrows": across };
  return [
    element(
      "div",
      { ...attributes, "data-style": `--across:${across}` },
      ...keys.map((row) => element("div", {}, ...row)),
    ),
  ];
}

/** @param {Facts["corner"]} corner */
function cornerKey(corner) {
  if (corner === "enter") return key("Enter", "Enter", { class: "key wide enter", "data-repeat": false });
  if (!corner) return element("span", { class: "key wide gap" });
  const attributes = { type: "button", class: "key wide fold", "data-do": "read", tabindex: -1 };
  return element("button", { ...attributes, "aria-label": "Hide the keyboard" }, icon("fold"));
}

/** @type {(name: string, label: Node | string, attributes: import("../page/elements.js").Attributes) => Node} */
const key = (name, label, attributes) =>
  element(
    "button",
    {
      type: "button",
      "data-do": "key",
      "data-with": JSON.stringify(name),
      "data-repeat": "",
      tabindex: -1,
      ...attributes,
    },
    label,
  );
