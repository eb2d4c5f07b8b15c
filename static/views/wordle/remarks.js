/** What is, or may be, wrong with the board, and the fixes on offer. None of it names a word that fits. */

import { html, nothing } from "lit-html";
import { chosenBoard, hasSeveral, nextWaiting, rowsOn, waitingRow } from "../../state/boards.js";
import { applyFix } from "../../state/correcting.js";
import { allGrey, fullRows } from "../../state/document.js";
import { openChoices } from "../../state/palettes.js";
import { acceptDoubts, chooseBoard, confirmRow } from "../../state/rows.js";
import { isOver, isReading, tabOnShow } from "../../state/screen.js";
import { enterBoard, openDialog, show } from "../../state/ui.js";
import { capitals } from "../../state/values.js";
import { icon } from "../icons.js";
import { button } from "../parts.js";
import { answerButton, otherAnswerButton, recolourButton } from "./ending.js";
import { keysPrompt } from "./known.js";

/**
 * @typedef {import("../../main.js").App} App
 * @typedef {import("../../python/messages.js").Results} Results
 * @typedef {import("../messages.js").Remark} Remark
 */

/** @type {<K extends keyof Results>(app: App, name: K) => Results[K] | undefined} */
function fresh({ solver }, name) {
  const { value, stale } = solver.answer(name);
  return stale ? undefined : value;
}

/** @param {App} app */
export const fixButtons = (app) =>
  html`<div class="fixes">${recolourButton(app)}${fresh(app, "words.remarks")?.fixes.map((fix) =>
    button(fix.description, () => app.send(applyFix(fix))),
  )}</div>`;

/** @type {(app: App, message: string) => unknown} */
export const conflictCard = (app, message) =>
  html`<div class="summary"><p role="status"><b data-testid="arrangement-count">0</b> fit: the clues clash</p></div>
    <div class="panel stack" data-testid="results" tabindex="0" role="group" aria-label="The clash">
      <p class="card problem" role="alert">${icon("warning")}${message}</p>${fixButtons(app)}
    </div>`;

/** @type {(label: string, onClick: () => void) => unknown} */
const action = (label, onClick) => button(label, onClick, "quiet small");

/**
 * The one thing most worth saying: what the keys or the board are waiting for, or else what Python noticed.
 * @type {(app: App) => Remark | undefined}
 */
export function remarkOn(app) {
  const { doc, ui, send, fit } = app;
  const game = doc.wordle;
  if (ui.pencilSlot !== null && ui.roomy) return { text: `Keys now pencil a letter into slot ${ui.pencilSlot + 1}.` };
  if (game.entry === "known") return isReading(app, fit) ? noticed(app) : { text: keysPrompt(app) };
  if (ui.editing) {
    const isOneLetter = ui.editing.slot === ui.editing.last;
    return { text: isOneLetter ? "Type the right letter." : "Tap the wrong letter, or type the word again." };
  }
  if (openChoices(app)) return;
  if (game.rows.some((row) => row.doubts?.length)) {
    return { text: "Check the tiles marked ?", action: action("They’re right", () => send(acceptDoubts)) };
  }
  const waiting = waitingRow(game);
  const next = nextWaiting(game);
  if (waiting < 0 && next !== undefined) {
    return {
      text: `Board ${next + 1} needs its colours.`,
      // On the left, since the next board's own buttons will come on the right.
      lead: action("Next board", () => send(chooseBoard(next), enterBoard)),
    };
  }
  if (waiting < 0) return noticed(app);
  // There the tab itself says so, and the small board's tiles take no colour.
  if (isReading(app, fit) && tabOnShow(app, fit) !== "fits") return;
  const label = rowsOn(game)[waiting].marks === allGrey(game.variant) ? "It’s all grey" : "The rest are grey";
  const mayBeLost =
    !hasSeveral(game) && fullRows(game).length === game.variant.tries && waiting + 1 < game.variant.tries;
  const actions = [
    action(label, () => send(confirmRow)),
    answerButton(app),
    mayBeLost ? otherAnswerButton(app, "I lost") : nothing,
  ];
  return {
    text: hasSeveral(game)
      ? `Colour row ${waiting + 1} of board ${chosenBoard(game) + 1}.`
      : `Tap the tiles of row ${waiting + 1} to colour them.`,
    action: html`<div class="actions">${actions}</div>`,
  };
}

/** @type {(app: App) => Remark | undefined} */
function noticed(app) {
  const { send, fit } = app;
  const { unlisted = [], foreign, wordless, fixes = [] } = fresh(app, "words.remarks") ?? {};
  if (fit?.conflict) return;
  if (foreign) return { text: foreign, action: action("Change language", () => send(openDialog("game"))) };
  const [likeliest] = fixes;
  if (likeliest?.respelt) {
    return {
      text: likeliest.description,
      action: action(`Use ${capitals(likeliest.respelt)}`, () => send(applyFix(likeliest))),
    };
  }
  if (wordless) {
    return { text: wordless, action: likeliest ? action("See fixes", () => send(openDialog("fixes"))) : nothing };
  }
  if (fit?.ending === "lost" && isOver(app, fit) && tabOnShow(app, fit) !== "best") {
    return { text: "Out of guesses.", action: action("Review", () => send(show({ tab: "best", screen: "reading" }))) };
  }
  const warning = fresh(app, "hints.trap")?.warning;
  if (warning) return { text: warning };
  if (unlisted.length) return { text: `Not in the word list, but counted: ${capitals(unlisted.join(", "))}` };
}
