/** The results' room, and the four tabs that choose what is in it. */

import { html, nothing } from "lit-html";
import { nextWaiting, waitingRow } from "../../state/boards.js";
import { openChoices } from "../../state/palettes.js";
import { chooseBoard } from "../../state/rows.js";
import { isClued, isOver, isReading, isWon, tabOnShow } from "../../state/screen.js";
import { openBoard, show } from "../../state/ui.js";
import { lazyView } from "../lazy.js";
import { answered, button, choices, explained } from "../parts.js";
import { clashOf } from "./clash.js";
import { solved } from "./ending.js";
import { fitsTab } from "./fits.js";
import { conflictCard } from "./remarks.js";
import { welcome } from "./welcome.js";

/** @typedef {import("../../main.js").App} App */

const SPOILER_TABS = {
  hints: lazyView(async () => (await import("./hints.js")).hintsTab),
  words: lazyView(async () => (await import("./words.js")).wordsTab),
  best: lazyView(async () => (await import("./best.js")).bestTab),
};

const paletteQuestion = lazyView(async () => (await import("./palette.js")).paletteQuestion);

/** @param {App} app */
const isWelcoming = ({ doc, ui }) => !isClued(doc.wordle) && ui.screen !== "reading";

/** @param {App} app */
export function results(app) {
  const { stale } = app.solver.answer("fit.fit");
  const welcoming = isWelcoming(app) && app.solver.status.state !== "failed";
  const content = welcoming ? panel(welcome(app)) : answered(app, "fit.fit", (fit) => tabContent(app, app.fit ?? fit));
  return html`<section class="results" aria-label="What fits" aria-busy=${Boolean(stale)}>${content}</section>`;
}

/** @type {(app: App, fit: import("../../python/messages.js").Fit) => unknown} */
function tabContent(app, fit) {
  if (openChoices(app)) return panel(paletteQuestion(app));
  const { conflict, waiting = waitingRow(app.doc.wordle) } = clashOf(app);
  const tab = tabOnShow(app, fit);
  if (conflict) return conflictCard(app, conflict.message);
  const game = app.doc.wordle;
  if (fit.solved_in && tab !== "best") return solved(app, fit.solved_in);
  if (tab === "fits") return fitsTab(app, fit, waiting);
  const { foreign, unlisted = [] } = app.solver.answer("words.remarks").value ?? {};
  if (tab === "best" && isOver(app, fit) && foreign && unlisted.length === game.rows.length)
    return panel(explained("A review needs the game’s own language, or its word list."));
  // The best guess is for all the boards, so it waits for them all.
  const other = waiting < 0 && tab === "best" ? nextWaiting(game) : undefined;
  if (waiting < 0 && other === undefined) return panel(SPOILER_TABS[tab](app));
  const go = button("Go to the board", () => app.send(chooseBoard(other), openBoard), "primary");
  const text = other === undefined ? `Colour row ${waiting + 1} first.` : `Colour board ${other + 1} first.`;
  return panel(explained(text, isReading(app, fit) || other !== undefined ? go : nothing));
}

/** @type {(content: unknown) => unknown} */
const panel = (content) =>
  html`<div class="panel stack" data-testid="results" tabindex="0" role="group" aria-label="Results">${content}</div>`;

/** @param {App} app */
export function resultTabs(app) {
  const { fit, send } = app;
  if (isWelcoming(app) || openChoices(app)) return nothing;
  const help = isWon(app, fit) ? {} : { hints: "Hints", words: "Words" };
  const tabs = /** @type {Record<import("../../state/ui.js").Tab, string>} */ ({
    fits: isWon(app, fit) ? "Result" : "Fits",
    ...help,
    best: isOver(app, fit) ? "Review" : "Best guess",
  });
  /** @param {import("../../state/ui.js").Tab} tab */
  const open = (tab) => send(show({ tab, screen: "reading", colouring: 0, editing: null }));
  return choices("Results", tabs, tabOnShow(app, fit), open, "tabs");
}
