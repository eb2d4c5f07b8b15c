/** The five strategies side by side, and any one of them step by step. */

import { html, nothing } from "lit-html";
import { replayLoss, seriesFor } from "../../state/code.js";
import { compared, setCompare, stepThrough } from "../../state/master.js";
import { answered, button, choices, counted, explained, iconButton, number, progressBar } from "../parts.js";
import { chart } from "./chart.js";
import "./in-view.js";
import { listTools, noList } from "./list.js";
import { verdictCard } from "./verdict.js";

/**
 * @typedef {import("../../main.js").App} App
 * @typedef {import("../../state/ui.js").Strategy} Strategy
 */

const STRATEGIES = { first: "First", random: "Random", overlap: "Overlap", minimax: "Minimax", optimal: "Optimal" };
const SECRETS_LISTED = 200;
const CANDIDATES_NAMED = 12;

/** @param {App} app */
export function compareView(app) {
  const { doc, ui, send } = app;
  const { words, allowed, secret, fromPlay } = compared(app);
  if (!words.length) return noList(app, "See how five strategies fare on one list, over every secret.", [60, 6]);
  const { source, stopped, strategy } = ui.compare;
  const lists = { solve: "My list", play: "Last game" };
  const bothLists = doc.master.solve.words.length && (source === "play" || doc.master.play);
  const about = app.solver.answer("master.compare").value?.strategies.find((each) => each.name === strategy);
  const resume = explained(
    "Stopped.",
    button("Start again", () => send(setCompare({ stopped: false }))),
  );
  return html`<div class="scroller padded stack" data-testid="results">
    <div class="heading">
      <h2>${counted(words.length, "word")}, ${counted(allowed, "try", "tries")}</h2>
      ${bothLists ? choices("List", lists, source, (choice) => send(setCompare({ source: choice, step: 1, moves: 0 }))) : nothing}
      ${fromPlay ? nothing : listTools(app)}
    </div>
    ${doc.master.solve.secret && !fromPlay && !stopped ? verdictCard(app) : nothing}
    ${stopped ? resume : answered(app, "master.compare", (value, done) => results(app, value, done))}
    <h2>Step by step</h2>
    ${choices("Strategy", STRATEGIES, strategy, (choice) => send(stepThrough({ strategy: choice })))}
    <p class="soft">${about?.trades_worst_case ? nothing : about?.summary}</p>
    ${secretPicker(app, words, secret)}
    ${stopped ? nothing : answered(app, "master.steps", (value) => steps(app, value))}
  </div>
  ${stopped ? nothing : stepControls(app, secret)}`;
}

/** @type {(app: App, value: import("../../python/messages.js").Chart, done: boolean) => unknown} */
function results(app, { strategies, progress }, done) {
  const { words, allowed } = compared(app);
  const own = seriesFor(app, { words, allowed });
  const cancel = button("Cancel", () => app.send(setCompare({ stopped: true })), "quiet small");
  /** @type {(name: string, secret: string) => void} */
  const onLost = (name, secret) =>
    app.send(
      name === own?.name ? replayLoss(secret, true) : stepThrough({ strategy: /** @type {Strategy} */ (name), secret }),
    );
  return html`${strategies.length ? chart(own ? [own, ...strategies] : strategies, allowed, onLost) : nothing}
    ${done ? nothing : html`<div class="task">${progressBar("Comparing", progress)}${cancel}</div>`}`;
}

/** @type {(app: App, words: string[], secret: string) => unknown} */
function secretPicker({ send }, words, secret) {
  /** @param {{target: HTMLInputElement}} event */
  const onChange = ({ target }) => {
    const word = target.value.trim().toLowerCase();
    const listed = words.includes(word);
    target.setCustomValidity(listed ? "" : "That word is not in the list.");
    if (target.reportValidity()) send(stepThrough({ secret: word }));
  };
  const field =
    words.length > SECRETS_LISTED
      ? html`<input type="text" autocapitalize="off" spellcheck="false" .value=${secret.toUpperCase()} @change=${onChange}>`
      : html`<select @change=${onChange}>${words.map(
          (word) => html`<option value=${word} .selected=${word === secret}>${word.toUpperCase()}</option>`,
        )}</select>`;
  return html`<label class="line"><span>Secret</span>${field}</label>`;
}

/**
 * They stay under the thumb while the steps scroll.
 * @type {(app: App, secret: string) => unknown}
 */
function stepControls({ ui, send, solver }, secret) {
  const count = solver.answer("master.steps").value?.steps.length ?? 0;
  const step = Math.min(ui.compare.step, count);
  return html`<div class="dock stepping">
    ${iconButton("previous", "Previous guess", () => send(stepThrough({ step: step - 1 })), { disabled: step <= 1, repeats: true })}
    <p>${count ? `Guess ${step} of ${count}` : "…"}<small>${STRATEGIES[ui.compare.strategy]}, on ${secret.toUpperCase()}</small></p>
    ${iconButton("next", "Next guess", () => send(stepThrough({ step: step + 1 })), { disabled: step === count, repeats: true })}
  </div>`;
}

/** @type {(app: App, game: import("../../python/messages.js").Steps) => unknown} */
function steps(app, { steps: all, verdict }) {
  const { step: wanted, moves } = app.ui.compare;
  const step = Math.min(wanted, all.length);
  const { candidates } = all[step - 1];
  const named = candidates.slice(0, CANDIDATES_NAMED).join(" ").toUpperCase();
  const remaining = `Still possible: ${named}${candidates.length > CANDIDATES_NAMED ? " …" : ""}`;
  const { allowed } = compared(app);
  // The chart above grows as each strategy is finished, and would push the step out of sight.
  const charted = app.solver.answer("master.compare").value?.strategies.length;
  return html`<ol class="steps" aria-live="polite">${all.slice(0, step).map(
    ({ guess, matches, candidates: left }, index) => html`<li data-testid="step" ?data-late=${index >= allowed}
      aria-current=${index === step - 1 ? "step" : nothing}>
      <span class="letters">${guess}</span><b class="badge">${matches}</b>
      <span class="soft">${index >= allowed ? "too late · " : ""}${number(left.length)} left</span>
    </li>`,
  )}</ol>
    <in-view class="soft" about=${moves ? `${moves} ${charted}` : ""}>${step === all.length ? verdict : remaining}</in-view>`;
}
