/** What the results' room holds until there is a clue. */

import { html, nothing } from "lit-html";
import { pickFile } from "../../effects/importing.js";
import { hasSeveral } from "../../state/boards.js";
import { blankGame, unusualIn } from "../../state/document.js";
import { startGame, switchEntry } from "../../state/games.js";
import { show } from "../../state/ui.js";
import { same } from "../../state/values.js";
import { icon } from "../icons.js";
import { button, explained, number } from "../parts.js";

const EXAMPLE = [
  { word: "slate", marks: "bbybb" },
  { word: "chair", marks: "yyybb" },
  { word: "poach", marks: "bgyyy" },
];

/** @param {import("../../main.js").App} app */
export function welcome({ doc: { wordle: game }, send, fit }) {
  if (game.entry === "known") {
    return explained(
      "Fill in what you know, and see what fits.",
      button("Enter guesses instead", () => send(switchEntry("guesses")), "quiet small"),
    );
  }
  if (game.rows.length) return explained("Colour a row to see what fits. For a finished game, just type the words.");
  if (hasSeveral(game))
    return explained(
      "Type each guess once, then colour it on every board.",
      button("Suggest a first guess", () => send(show({ screen: "reading", tab: "best" })), "quiet small"),
    );
  const example = () => send(startGame({ ...blankGame(game.variant), rows: EXAMPLE, guest: true }));
  return html`<div class="explained welcome">
    <h2>Stuck? See what still fits.</h2>
    <p>Type your guesses and tap the tiles to colour them. Nothing is spoiled until you ask.</p>
    ${button(html`${icon("image")}Use a screenshot`, () => pickFile("image"), "primary")}
    <div class="links">
      ${same(unusualIn({ ...game.variant, familiar: true }), {}) ? button("Try an example", example, "quiet small") : nothing}
      ${button("Known letters", () => send(switchEntry("known")), "quiet small")}
      ${button(`Browse all ${fit ? number(fit.count) : "strings"}`, () => send(show({ screen: "reading" })), "quiet small")}
    </div>
  </div>`;
}
