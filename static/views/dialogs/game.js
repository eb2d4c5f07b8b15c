/** The choice of game: Wordle in any of its variants, or Guess the Word. */

import { html, nothing } from "lit-html";
import { withWordsFor } from "../../effects/languages.js";
import { hasSeveral } from "../../state/boards.js";
import { LENGTHS, MOST_BOARDS, MOST_TRIES } from "../../state/document.js";
import { switchGame } from "../../state/games.js";
import { LANGUAGES } from "../../state/languages.js";
import { openDialog, say, show } from "../../state/ui.js";
import { changedRules, needsNewGame, setRules, shareRows, translate } from "../../state/variants.js";
import { button, choices, GAME_NAMES, kindName, menuItem, stepper, toggle } from "../parts.js";
import { pastItem } from "../wordle/past.js";

/**
 * @typedef {import("../../main.js").App} App
 * @typedef {import("../../state/document.js").Rules} Rules
 */

const BOARD_COUNTS = Array.from({ length: MOST_BOARDS }, (_, index) => index + 1);
const LANGUAGE_NAMES = Object.fromEntries(Object.entries(LANGUAGES).map(([code, { name }]) => [code, name]));

/** @param {App} app */
export const gameChoice = (app) =>
  html`${choices("Game", GAME_NAMES, app.doc.open, (game) => app.send(switchGame(game), openDialog(null)))}
    <p class="soft">Guess the Word is for Fallout and LeetCode 843.</p>
    ${app.doc.open === "wordle" ? variantChoice(app) : nothing}`;

/** @type {(one: Rules, other: Rules) => boolean} */
const differInLanguageAlone = (one, other) =>
  one.language !== other.language && shareRows({ ...one, language: other.language }, other);

/** @param {string} language */
const keeping = (language) => [
  translate(language),
  openDialog(null),
  say(`The words are now ${LANGUAGE_NAMES[language]}.`, true),
];

/** @param {App} app */
function variantChoice(app) {
  const [{ ui, send }, game] = [app, app.doc.wordle];
  const { tries, hard, answers, guesses } = game.variant;
  const wanted = changedRules(game.variant, ui.rules);
  /** @param {Partial<Rules>} changes */
  function choose(changes) {
    const { length, boards, language } = changedRules(wanted, changes);
    const rules = { length, boards, language };
    const next = changedRules(game.variant, rules);
    // A player who was told that the guesses are not in this language has no need to be asked.
    const isMeant = app.solver.answer("words.remarks").value?.foreign && differInLanguageAlone(next, game.variant);
    withWordsFor(
      app,
      next,
      ...(isMeant ? keeping(language) : [needsNewGame(game, next) ? show({ rules }) : setRules(rules)]),
    );
  }
  /** @type {(label: string, name: "length" | "boards", numbers: number[]) => unknown} */
  const numberField = (label, name, numbers) =>
    field(label, Object.fromEntries(numbers.map((each) => [each, String(each)])), String(wanted[name]), (choice) =>
      choose({ [name]: Number(choice) }),
    );
  const start = () => send(setRules(ui.rules), say("Your earlier board is in the menu.", true));
  const others = html`<div>
    ${stepper("Tries", tries, [Math.max(1, game.rows.length), MOST_TRIES], (value) => send(setRules({ tries: value })))}
    ${hasSeveral(game) ? nothing : toggle("Hard mode", "Every guess must reuse the clues", hard, (on) => send(setRules({ hard: on })))}
    ${menuItem("Word lists", answers || guesses ? "Your own" : "Built in", () => send(openDialog("lists")))}
    ${pastItem(app)}
  </div>`;
  const keep = () => send(...keeping(wanted.language));
  const mayKeep = differInLanguageAlone(wanted, game.variant);
  const confirm = html`<div class="explained">
    <p>${mayKeep ? `Are the guesses on screen ${LANGUAGE_NAMES[wanted.language]}?` : "That needs a new game. The one on screen will be kept in the menu."}</p>
    ${
      mayKeep
        ? html`<div class="buttons">${button("Yes, keep them", keep, "primary")}${button("No, new game", start)}</div>`
        : button(`Start a game of ${kindName(wanted)}`, start, "primary")
    }
  </div>`;
  const { longest, note } = LANGUAGES[wanted.language];
  return html`${numberField(
    "Letters",
    "length",
    LENGTHS.filter((length) => length <= longest),
  )}
    ${numberField("Boards", "boards", BOARD_COUNTS)}
    ${field("Words in", LANGUAGE_NAMES, wanted.language, (language) => choose({ language }), note)}
    <div class="variant-rest">${shareRows(wanted, game.variant) ? others : confirm}</div>`;
}

/** @type {(label: string, names: Record<string, string>, chosen: string, onChoose: (choice: string) => void, note?: string) => unknown} */
const field = (label, names, chosen, onChoose, note) =>
  html`<div class="field"><span>${label}<small>${note}</small></span>${choices(label, names, chosen, onChoose)}</div>`;
