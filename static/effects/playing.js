/** Taking a suggested word. */

import { playWord } from "../state/rows.js";

/**
 * Letters that Python already knows to be green start green, which saves two taps each.
 * @type {(app: import("../main.js").App, word: string) => void}
 */
export function putOnBoard({ solver, send }, word) {
  const greens = solver.answer("fit").value?.greens ?? "";
  send(playWord(word, [...word].map((letter, slot) => (greens[slot] === letter ? "g" : "b")).join("")));
  // With very large text the board may be off the screen, and it needs colouring next.
  document.querySelector(".entry")?.scrollIntoView({ block: "nearest" });
}
