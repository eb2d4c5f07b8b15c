/** Help with a game played elsewhere: tap the word you tried, then its number. */

import { html, nothing } from "lit-html";
import { dealExample } from "../../effects/dealing.js";
import { hasCamera, pickFile } from "../../effects/importing.js";
import { FALLOUT_TRIES } from "../../state/document.js";
import { lettersInPlace, setClue, toggleDud } from "../../state/master.js";
import { mendWord, startTyping } from "../../state/typing.js";
import { show } from "../../state/ui.js";
import { icon } from "../icons.js";
import { answered, button, chip, counted } from "../parts.js";
import { A_DUD, dock, fitsAsChips } from "./dock.js";
import { editList, listTools, newList, SEARCH_ABOVE, wordList } from "./list.js";
import { typingView } from "./typing.js";
import { recountButton, verdictCard } from "./verdict.js";

/** @typedef {import("../../main.js").App} App */

const EXAMPLE_WORDS = 12;

/** @param {App} app */
export function solveView(app) {
  const { doc, ui, send, solver } = app;
  const { words, struck, clues, secret, unsure = [] } = doc.master.solve;
  if (doc.master.typing) return typingView(app, doc.master.typing);
  if (!words.length) return waysIn(app);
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
      unsure: unsure.includes(word),
      disabled: Boolean(secret) && advice?.solved && !numbers.has(word),
      detail: worst ? `${worst.proven ? "" : "≤"}${worst.worst} at worst` : undefined,
    };
  };
  const narrows = words.length > SEARCH_ABOVE && ui.onlyPossible && !ui.filter && possible;
  const listed = narrows
    ? words.filter((word) => narrows.has(word) || numbers.has(word) || word === advice?.guess)
    : words;
  const narrowing = chip("Only possible", ui.onlyPossible, () => send(show({ onlyPossible: !ui.onlyPossible })));
  const tools = listTools(app, fitsAsChips(words) ? () => send(startTyping) : undefined);
  const head = html`${secret ? verdictCard(app) : nothing}
    <div class="heading"><p class="soft">${counted(words.length, "word")}${unsure.length ? html` · <b>${unsure.length} to check</b>` : nothing}</p>
      ${words.length > SEARCH_ABOVE && clues.length ? narrowing : nothing}${advice?.solved ? nothing : tools}</div>`;
  return html`
    <section class="standing" aria-label="Where you stand" aria-busy=${Boolean(stale)}>
      ${answered(app, "master.solve", (value, done) => standingCard(app, value, done))}
    </section>
    ${wordList(app, listed, lookOf, (word) => tap(app, word), { searchable: words.length > SEARCH_ABOVE, head })}
    ${dock(app, advice)}`;
}

/**
 * A word that may be misread is checked first. With a secret in hand there is no number to ask for.
 * @type {(app: App, word: string) => void}
 */
function tap({ doc, ui, send }, word) {
  const { secret, clues, struck, unsure } = doc.master.solve;
  if (ui.picked === A_DUD) send(toggleDud(word));
  else if (unsure?.includes(word)) send(mendWord(word));
  else if (secret && !new Map(clues).has(word) && !struck.includes(word))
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
function waysIn(app) {
  const choose = () => pickFile("image");
  const picture = hasCamera()
    ? button(html`${icon("camera")}Take a photo`, () => pickFile("photo"), "primary")
    : button(html`${icon("image")}Choose a picture`, choose, "primary");
  return html`<div class="explained ways-in">
    <p>Enter the words of a Fallout terminal or a LeetCode test, and Clutch says which to try.</p>
    ${picture}
    <div class="buttons">${button("Type the words", () => app.send(startTyping))}${button("Paste", () => editList(app))}</div>
    <div class="links">
      ${hasCamera() ? button("Choose a picture", choose, "quiet small") : nothing}
      ${button("Try an example", () => dealExample(app, EXAMPLE_WORDS, FALLOUT_TRIES), "quiet small")}
    </div>
  </div>`;
}
