import { share } from "../../effects/exporting.js";
import { boardLink } from "../../links.js";
import { fullRows, isBlank } from "../../state/document.js";
import { bringBack, setSettings } from "../../state/games.js";
import { openDialog } from "../../state/ui.js";
import { icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { choices, counted, toggle } from "../parts.js";

/** @typedef {import("../../main.js").App} App */

const THEMES = { system: "Auto", light: "Light", dark: "Dark" };
const OFFLINE = {
  ready: "Ready to use offline.",
  preparing: "Getting ready for offline use…",
  unavailable: "This browser is not keeping Clutch for offline use.",
};

/** @type {(label: string, detail: string, onClick: () => void) => unknown} */
const item = (label, detail, onClick) =>
  html`<button type="button" class="line" @click=${onClick}><span>${label}<small>${detail}</small></span>${icon("next")}</button>`;

/** @param {App} app */
export function menu(app) {
  const { doc, send, offline } = app;
  const { theme, contrast, hard, lists } = doc.settings;
  const canShare = doc.game === "wordle" && !isBlank(doc.board);
  const ownLists = lists.answers.length + lists.guesses.length > 0;
  return html`<div>
      ${canShare ? item("Share this board", "The link does not show your guesses", () => share(app, boardLink(doc), "Link")) : nothing}
      ${toggle("Hard mode", "Suggest only guesses that reuse the clues", hard, (on) => send(setSettings({ hard: on })))}
      ${toggle("Orange and blue", "In place of green and yellow", contrast, (on) => send(setSettings({ contrast: on })))}
      <div class="line"><span>Theme</span>${choices("Theme", THEMES, theme, (choice) => send(setSettings({ theme: choice })))}</div>
      ${item("Word lists", ownLists ? "Your own" : "Built in", () => send(openDialog("lists")))}
      ${item("About Clutch", OFFLINE[offline.state], () => send(openDialog("about")))}
    </div>
    ${doc.shelf.length ? html`<div><h3>Earlier games</h3>${doc.shelf.map((game, index) => item(...describe(game), () => send(bringBack(index))))}</div>` : nothing}`;
}

/** @type {(game: import("../../state/document.js").Shelved) => [label: string, detail: string]} */
function describe(game) {
  if ("play" in game) {
    const { words, guesses } = game.play;
    return ["Guess the Word", `${counted(words.length, "word")}, ${counted(guesses.length, "guess", "guesses")} made`];
  }
  if ("solve" in game) {
    const { words, clues } = game.solve;
    return [`${words[0]?.toUpperCase()} and ${counted(words.length - 1, "other")}`, `${clues.length} tried`];
  }
  const { board } = game;
  const words = board.entry === "known" ? [] : fullRows(board).map((row) => row.word.toUpperCase());
  const day = new Date(`${board.day}T12:00`).toLocaleDateString(undefined, { day: "numeric", month: "long" });
  return [words.join(" ") || (board.entry === "known" ? "Known letters" : "Unfinished row"), day];
}
