/** The best guesses, once the player asks for them. */

import { putOnBoard } from "../../effects/playing.js";
import { isSettled } from "../../queries.js";
import { reveal, setSettings } from "../../state/games.js";
import { show } from "../../state/ui.js";
import { html, nothing } from "../lit.js";
import { answered, button, chip, counted, explained, percent, spoilerGate } from "../parts.js";
import { reviewTab } from "./review.js";

/**
 * @typedef {import("../../main.js").App} App
 * @typedef {object} Guess
 * @property {string} word
 * @property {number} expected
 * @property {number | null} worst
 * @property {number} chance
 * @property {number | null} winChance
 * @property {number[]} groups
 * @property {number} groupCount
 */

/** @type {Record<string, string>} */
const STATUS = { searching: "Searching…", finished: "Best found", proven: "Proven best" };

/** @param {App} app */
export function bestTab(app) {
  const { doc, ui, send, solver } = app;
  if (solver.answer("fit").value.ending)
    return isSettled(app) ? reviewTab(app) : explained("Colour the last row first.");
  if (!doc.board.shown.best) {
    const text = "The guesses that finish soonest. One of them may be the answer.";
    return spoilerGate(text, "Find the best guess", () => send(reveal({ best: true })));
  }
  const { hard } = doc.settings;
  return answered(app, "best", ({ status, sentence, guesses }, done) => {
    const further = done && status === "finished" && !ui.harder;
    /** @type {Guess[]} */
    const shown = guesses;
    const tallest = Math.max(...shown.map(({ groups }) => groups[0] ?? 1));
    return html`<div class="scroller padded stack">
      <div class="heading">
        <h2 class="status" data-status=${status} data-testid="best-status" aria-live="polite">${STATUS[status]}</h2>
        ${chip("Hard mode", hard, () => send(setSettings({ hard: !hard })))}
        ${button("Hide", () => send(reveal({ best: false })), "quiet small")}
      </div>
      ${shown.map((guess) => guessCard(app, guess, tallest))}
      <p class="soft">${sentence}</p>
      <p class="soft">The figures count guesses, this one included. The surest win comes first, then the quickest. The bars show how a guess splits the words.</p>
      ${further ? button("Search further", () => send(show({ harder: true })), "small more") : nothing}
    </div>`;
  });
}

/** @type {(app: App, guess: Guess, tallest: number) => unknown} */
function guessCard(app, { word, expected, worst, chance, winChance, groups, groupCount }, tallest) {
  const bars = groups.map((size) => html`<i .style=${`--share:${size / tallest}`}></i>`);
  // From Known letters there is no board that the word would belong on.
  return html`<button type="button" class="card guess" data-testid="best-guess" title="Put it on the board"
    ?disabled=${app.doc.board.entry === "known"} @click=${() => putOnBoard(app, word)}>
    <span class="letters">${word}</span>
    <span class="split" role="img" aria-label="${counted(groupCount, "group")}, the largest of ${groups[0]}">${bars}</span>
    <span class="figures">
      <span><b>${expected.toFixed(2)}</b> on average</span>
      ${worst === null ? nothing : html`<span><b>${worst}</b> at worst</span>`}
      <span><b>${percent(chance)}</b> it’s the word</span>
      ${winChance !== null && winChance < 0.995 ? html`<span><b>${percent(winChance)}</b> to win in time</span>` : nothing}
    </span>
  </button>`;
}
