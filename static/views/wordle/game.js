/** The Wordle screen: what the player knows, what follows from it, and the keyboard. */

import { isBlank } from "../../state/document.js";
import { freshStart, switchEntry } from "../../state/games.js";
import { openDialog } from "../../state/ui.js";
import { icon } from "../icons.js";
import { html } from "../lit.js";
import { button, choices, iconButton } from "../parts.js";
import { board } from "./board.js";
import { mainKeyboard } from "./keyboard.js";
import { knownLetters } from "./known.js";
import { results } from "./results.js";

/** @param {import("../../main.js").App} app */
export function wordleGame(app) {
  const { doc, ui, send } = app;
  const { entry } = doc.board;
  const ways = { guesses: "Guesses", known: "Known letters" };
  return html`<main class="wordle" ?data-folded=${ui.folded}>
    <div class="toolbar">
      ${choices("How to enter your clues", ways, entry, (way) => send(switchEntry(way)))}
      ${button(html`${icon("import")}Import`, () => send(openDialog("import")), "quiet")}
      ${iconButton("plus", "New game", () => send(freshStart), isBlank(doc.board))}
    </div>
    ${entry === "guesses" ? board(app) : knownLetters(app)}
    ${results(app)}
    ${mainKeyboard(app)}
  </main>`;
}
