/** The game looked back on, a guess at a time. */

import { html, nothing } from "lit-html";
import { share } from "../../effects/exporting.js";
import { chosenBoard, hasSeveral } from "../../state/boards.js";
import { show } from "../../state/ui.js";
import { capitals } from "../../state/values.js";
import { icon } from "../icons.js";
import { answered, iconButton, miniRow, number, progressBar, spoilerGate } from "../parts.js";
import { keepButton, otherAnswerButton } from "./ending.js";
import { hasMeanings, meaningsChip, wordList } from "./words.js";

/**
 * @typedef {import("../../main.js").App} App
 * @typedef {import("../../python/messages.js").Turn} Turn
 */

const WORDS_IN_A_TURN = 24;

/** @param {App} app */
export function reviewTab(app) {
  const [won, { answer }] = [app.fit?.ending === "won", app.doc.wordle];
  if (!app.ui.review && !won && !answer) {
    const text = "Skill, luck and the best guess at each turn. It may name the answer.";
    return spoilerGate(text, "Review my game", () => app.send(show({ review: true })));
  }
  return answered(app, "history.review", ({ turns, bars, score, complete, share: summary }) => {
    const shareButton = iconButton("share", "Share, without spoilers", () => share(app, summary, "Summary"));
    return html`<div class="stack">
      <div class="heading">
        <h2 class="score">Score <b data-testid="score">${score ?? (complete ? "–" : "…")}</b> <small>of 100</small></h2>
        ${complete ? shareButton : progressBar("Reviewing")}
      </div>
      ${turns.map((turn, index) => turnCard(app, turn, index, bars[index]))}
      <div class="buttons">
        ${won ? nothing : otherAnswerButton(app, answer ? `It was ${capitals(answer)}` : `Enter the answer${hasSeveral(app.doc.wordle) ? "s" : ""}`)}${keepButton(app)}
      </div>
      <p class="soft">Skill is 100 for the best guess and 0 for a wasted turn, and the score is its mean. Luck averages 50. The bars show the words left, on a log scale.</p>
    </div>`;
  });
}

/** @type {(app: App, turn: Turn, index: number, bar: [number, number]) => unknown} */
function turnCard(app, { guess, marks, before, after, skill, luck, legal, reason }, index, bar) {
  const several = hasSeveral(app.doc.wordle);
  const [open, won] = [app.ui.openTurn === index, !several && app.wonIn === index + 1];
  const toggle = () => app.send(show({ openTurn: open ? null : index, wordLimit: WORDS_IN_A_TURN }));
  const isDefined = won && hasMeanings(app.doc.wordle);
  const label = isDefined ? "Meaning" : html`${number(before)} → <b>${number(after)}</b> left`;
  return html`<div class="card turn" data-testid="turn">
    ${several ? html`<b class="letters">${guess}</b>` : miniRow(guess, marks)}
    <button type="button" class="button quiet small opener" aria-expanded=${open} ?disabled=${!after} @click=${toggle}>
      <span>${label}</span>${icon("fold")}</button>
    ${several ? squares(marks) : nothing}
    <span class="narrowing" aria-hidden="true" .style=${`--before:${bar[0]};--after:${bar[1]}`}></span>
    <span class="figures">
      <span>Skill <b>${(legal ? skill : null) ?? "–"}</b></span>
      <span>Luck <b>${luck ?? "–"}</b></span>
    </span>
    ${legal ? html`<p>${reason ?? "No word in the list fitted, so there is nothing to judge by."}</p>` : html`<p class="forbidden">${icon("warning")}Hard mode does not allow this guess.</p>`}
    ${open ? html`<div class="left">${wordsLeft(app, isDefined)}</div>` : nothing}
  </div>`;
}

/** @type {(app: App, won: boolean) => unknown} */
const wordsLeft = (app, won) =>
  answered(app, "words.words", (found) =>
    won
      ? html`<p class="soft">${found.words[0]?.meaning ?? "Not in the dictionary"}</p>`
      : html`<div class="heading"><h3>${hasSeveral(app.doc.wordle) ? `Left on board ${chosenBoard(app.doc.wordle) + 1}` : "The words left"}</h3>${meaningsChip(app)}</div>
        ${wordList(app, found)}`,
  );

/** @param {string} marks Of several boards. */
const squares = (marks) =>
  html`<span class="squares">${marks.split("/").map((each) => (each === "-" ? html`<span></span>` : miniRow("", each)))}</span>`;
