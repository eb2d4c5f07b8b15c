/** The count, the four tabs, and whatever needs saying about the board. */

import { isSettled } from "../../queries.js";
import { ALL_GREY } from "../../state/document.js";
import { confirmRows } from "../../state/rows.js";
import { show } from "../../state/ui.js";
import { lazyView } from "../lazy.js";
import { html, nothing } from "../lit.js";
import { answered, button, choices, counted, explained, iconButton, number, progressBar } from "../parts.js";
import { clashOf } from "./clash.js";
import { lettersTab } from "./letters.js";
import { conflictCard, remark } from "./remarks.js";

/** @typedef {import("../../main.js").App} App */

/** On a screen this short, a tab that is for reading needs the keyboard's room. */
const SHORT_SCREEN = "(max-height: 46rem) and (max-width: 55rem)";

const SPOILER_TABS = {
  hints: lazyView(async () => (await import("./hints.js")).hintsTab),
  words: lazyView(async () => (await import("./words.js")).wordsTab),
  best: lazyView(async () => (await import("./best.js")).bestTab),
};

/** @param {App} app */
export function results(app) {
  const { doc, ui, send, solver } = app;
  const { value: fit, stale } = solver.answer("fit");
  const { conflict, waiting } = clashOf(app);
  const over = fit?.ending && isSettled(app);
  const tabs = { letters: "Letters", hints: "Hints", words: "Words", best: over ? "Review" : "Best guess" };
  /** @param {import("../../state/ui.js").Tab} tab */
  const openTab = (tab) => send(show(matchMedia(SHORT_SCREEN).matches ? { tab, folded: tab !== "letters" } : { tab }));
  const panel = () => {
    if (conflict) return conflictCard(app, conflict.message);
    if (ui.tab === "letters") return lettersTab(app, fit);
    return waiting === undefined ? SPOILER_TABS[ui.tab](app) : explained(`Colour row ${waiting + 1} first.`);
  };
  const waitingRow = doc.board.rows[waiting ?? -1];
  const isUntouched = waitingRow?.uncoloured && waitingRow.marks === ALL_GREY;
  const { state, progress } = solver.status;
  return html`<section class="results" aria-label="What fits" aria-busy=${Boolean(stale)}>
    <div class="summary">
      <p role="status">${summary(fit, conflict, waiting)}</p>
      ${isUntouched ? button("It’s all grey", () => send(confirmRows), "quiet small") : nothing}
      ${ui.folded ? iconButton("keyboard", "Show the keyboard", () => send(show({ folded: false }))) : nothing}
      ${fit && state === "loading" ? progressBar("Loading the solver", progress) : nothing}
    </div>
    ${conflict ? nothing : choices("Results", tabs, ui.tab, openTab, "tabs")}
    <div class="panel">${answered(app, "fit", panel)}</div>
    ${remark(app)}
  </section>`;
}

/** @type {(fit: any, conflict: unknown, waiting?: number) => unknown} */
function summary(fit, conflict, waiting) {
  if (!fit) return nothing;
  const count = conflict ? 0 : fit.count;
  const noun = count === 1 ? "arrangement" : "arrangements";
  let words = `${noun} in ${counted(fit.shapes?.length, "shape")}`;
  if (conflict) words = `${noun}: the clues clash`;
  else if (waiting !== undefined) words = `while you colour row ${waiting + 1}`;
  else if (fit.shapes[0] === "_____") words = noun;
  return html`<b data-testid="arrangement-count">${number(count)}</b> ${words}`;
}
