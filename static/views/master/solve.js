/** Help with a game played elsewhere: tap the word you tried, then its number. */

import { html, nothing } from "lit-html";
import { FALLOUT_TRIES } from "../../state/document.js";
import { lettersInPlace, setClue, setSolve, toggleDud } from "../../state/master.js";
import { show } from "../../state/ui.js";
import { icon } from "../icons.js";
import { answered, button, chip, counted, iconButton, stepper } from "../parts.js";
import { listTools, newList, noList, SEARCH_ABOVE, wordList } from "./list.js";
import { recountButton, verdictCard } from "./verdict.js";

/** @typedef {import("../../main.js").App} App */

/** @param {App} app */
export function solveView(app) {
  const { doc, ui, send, solver } = app;
  const { words, struck, clues, secret } = doc.master.solve;
  if (!words.length) {
    const text =
      "For a Fallout terminal or a LeetCode test. Enter its words, then tap each one you try, and its number.";
    return noList(app, text, [12, FALLOUT_TRIES]);
  }
  const { value: advice, stale } = solver.answer("master.solve");
  const [numbers, duds] = [new Map(clues), new Set(struck)];
  const possible = advice && !advice.conflict && new Set(advice.candidates);
  const toRecheck = (advice?.conflict?.clues ?? []).map((index) => clues[index]?.[0]);
  /** @type {(word: string) => import("./list.js").Look} */
  const lookOf = (word) => {
    const worst = ui.worstCases && !numbers.has(word) && advice?.worst_by_word[word];
    const standing = !possible || possible.has(word) ? (advice?.solved ? "secret" : "possible") : "eliminated";
    return {
      matches: numbers.get(word),
      state: toRecheck.includes(word) ? "recheck" : duds.has(word) ? "dud" : standing,
      best: word === advice?.guess && !advice.solved,
      picked: word === ui.picked,
      disabled: Boolean(secret) && advice?.solved && !numbers.has(word),
      detail: worst ? `${worst.proven ? "" : "≤"}${worst.worst} at worst` : undefined,
    };
  };
  const narrows = words.length > SEARCH_ABOVE && ui.onlyPossible && !ui.filter && possible;
  const listed = narrows
    ? words.filter((word) => narrows.has(word) || numbers.has(word) || word === advice?.guess)
    : words;
  const narrowing = chip("Only possible", ui.onlyPossible, () => send(show({ onlyPossible: !ui.onlyPossible })));
  const head = html`${secret ? verdictCard(app) : nothing}
    <div class="heading"><h3>${counted(words.length, "word")}</h3>
      ${words.length > SEARCH_ABOVE && clues.length ? narrowing : nothing}${listTools(app)}</div>`;
  return html`
    <section class="standing" aria-label="Where you stand" aria-busy=${Boolean(stale)}>
      ${answered(app, "master.solve", (value, done) => standingCard(app, value, done))}
    </section>
    ${wordList(app, listed, lookOf, (word) => tap(app, word), { searchable: words.length > SEARCH_ABOVE, head })}
    <div class="dock">${ui.picked ? numberPad(app, ui.picked) : options(app)}</div>`;
}

/**
 * With a secret in hand there is no number to ask for.
 * @type {(app: App, word: string) => void}
 */
function tap({ doc, ui, send }, word) {
  const { secret, clues, struck } = doc.master.solve;
  if (secret && !new Map(clues).has(word) && !struck.includes(word))
    send(setClue(word, lettersInPlace(word, secret)), show({ filter: "" }));
  else send(show({ picked: word === ui.picked ? null : word }));
}

/** @type {(app: App, advice: import("../../python/messages.js").Standing, done: boolean) => unknown} */
function standingCard(app, { conflict, sentence, candidates, left, guess, solved, proven }, done) {
  if (conflict) {
    return html`<div class="card problem">
      <div role="alert">${icon("warning")}${conflict.message}</div>
      ${app.doc.master.solve.secret && conflict.clues.length ? recountButton(app) : nothing}
    </div>`;
  }
  if (solved) {
    return html`<div class="card">
      <div role="status"><h2 data-testid="standing">${sentence}</h2></div>
      ${button("New list", () => newList(app), "primary small")}
    </div>`;
  }
  const status = proven ? "proven best" : done ? "best found" : "searching…";
  const facts = `${counted(candidates.length, "word")} possible${left ? ` · ${counted(left, "try", "tries")} left` : ""}`;
  const next = html`<button type="button" class="button primary suggestion" data-testid="suggestion"
    @click=${() => guess && tap(app, guess)}><span class="letters">${guess}</span><small>${status}</small></button>`;
  return html`<div class="card">
    <div role="status"><h2 data-testid="standing">${sentence}</h2><p class="soft">${facts}</p></div>
    ${guess ? next : nothing}
  </div>`;
}

/** @param {App} app */
function options({ doc, ui, send }) {
  const { allowed } = doc.master.solve;
  return html`<div class="controls">
    ${stepper("Tries allowed", allowed, [1, Infinity], (value) => send(setSolve({ allowed: value })))}
    ${chip("Worst cases", ui.worstCases, () => send(show({ worstCases: !ui.worstCases })))}
  </div>`;
}

/** @type {(app: App, word: string) => unknown} */
function numberPad({ doc, send }, word) {
  const { clues, struck, secret } = doc.master.solve;
  const isDud = struck.includes(word);
  const current = new Map(clues).get(word);
  /** @param {number} matches */
  const enter = (matches) => send(setClue(word, matches), show({ filter: "" }));
  const keys = Array.from(
    { length: word.length + 1 },
    (_, matches) => html`<button type="button" class="key" data-testid="number-${matches}"
      aria-pressed=${matches === current} @click=${() => enter(matches)}>${matches}</button>`,
  );
  return html`<div class="heading">
      <p><b class="letters">${word}</b>${secret ? nothing : " got:"}</p>
      ${current === undefined ? nothing : button("Not tried", () => send(setClue(word, null)), "quiet small")}
      ${secret && !isDud ? nothing : button(isDud ? "Not a dud" : "It’s a dud", () => send(toggleDud(word)), "quiet small")}
      ${iconButton("close", "Close", () => send(show({ picked: null })))}
    </div>
    ${secret ? nothing : html`<div class="number-pad" role="group" aria-label="Letters in the right place">${keys}</div>`}`;
}
