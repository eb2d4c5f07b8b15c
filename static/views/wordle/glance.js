/** Every board of several at a glance. A tap chooses the one to work on. */

import { html, nothing } from "lit-html";
import { boardNumbers, chosenBoard, waitingRow } from "../../state/boards.js";
import { openChoices } from "../../state/palettes.js";
import { chooseBoard } from "../../state/rows.js";
import { icon } from "../icons.js";
import { counted, keepFocus, number } from "../parts.js";

/** @typedef {import("../../main.js").App} App */

/** @param {App} app */
export const glance = (app) =>
  html`<div class="glance" role="group" aria-label="Boards" .style=${`--across:${across(app.doc.wordle.boards.length)}`}>${boardNumbers(
    app.doc.wordle,
  ).map((board) => cell(app, board))}</div>`;

/** @param {number} boards */
const across = (boards) => (boards > 4 ? Math.ceil(boards / 2) : boards);

/**
 * A narrow cell has no room for both thousands and their noun.
 * @param {number} count
 */
const wordsLeft = (count) => (count < 1000 ? counted(count, "word") : number(count));

/** @type {(app: App, board: number) => unknown} */
function cell({ doc, ui, send, solver }, board) {
  const [game, isAsking] = [doc.wordle, Boolean(openChoices({ doc, ui }))];
  const found = isAsking ? undefined : solver.answer("words.glance").value?.boards[board];
  const chosen = board === chosenBoard(game);
  // A row that is being coloured nearly always clashes on the way.
  const isMidway = chosen && ui.colouring > 0;
  let [state, text] = ["open", found ? wordsLeft(found.words) : "…"];
  if (isAsking || waitingRow(game, board) >= 0) [state, text] = ["waiting", "to colour"];
  else if (found?.solved_in && !found.clash) [state, text] = ["solved", `in ${found.solved_in}`];
  else if (found && !found.words && !isMidway) [state, text] = ["wrong", found.clash ? "clash" : "no word"];
  const [greens, yellows] = [found?.greens ?? "_".repeat(game.variant.length), found?.yellows ?? ""];
  const unseen = (/** @type {string} */ words) => html`<span class="unseen">${words}</span>`;
  return html`<button type="button" data-testid="board-${board + 1}" data-state=${state} aria-pressed=${chosen}
    @mousedown=${keepFocus} @click=${() => send(chooseBoard(board))}>
    <span><b>${unseen("Board ")}${board + 1}</b> <small>${state === "solved" ? [icon("done"), unseen("solved ")] : nothing}${text}</small></span>
    <span class="letters" aria-hidden="true"><span class="placed">${greens.replaceAll("_", "·")}</span>${yellows ? html`<mark>${yellows}</mark>` : nothing}</span>
  </button>`;
}
